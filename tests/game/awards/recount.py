"""Every award's number, counted again from the whole state and with none of the awards' code."""

from collections import Counter, defaultdict


def recount(key, state):
    """By seat, and then by award id, or by id and subject."""
    counts = defaultdict(Counter)
    if key == "trendy":
        _trendy(state, counts)
    else:
        _outfits(state, counts)
        {"dress_for_the_occasion": _dress, "editors_request": _request, "design_team": _team}[key](
            state, counts
        )
    return counts


def _at_least(counts, award, number):
    counts[award] = max(counts[award], number)


def _trendy(state, counts):
    """Plays the cards again by the printed rules."""
    seats = range(len(state.players))
    totals, designers, last = Counter(), defaultdict(set), None
    for round_ in state.dealt:
        groups = defaultdict(list)
        for number, code in enumerate(map(str, round_.plays)):
            seat, designer = (round_.dealer + 1 + number) % len(seats), int(code[0])
            counts[seat]["biggest_fan", code[0]] += 1
            if "X" in code:
                lost = groups.pop(designer, [])
                counts[seat]["spring_clean"] += len([1 for owner, _ in lost if owner != seat])
                continue
            groups[designer].append((seat, code))
            if sum(len(each) for _, each in groups[designer]) < designer:
                continue
            won = Counter()
            for owner, each in groups[designer]:
                won[owner] += designer
                counts[owner]["star_maker"] += "S" in each
                designers[owner].add(designer)
            groups.clear()
            totals += won
            counts[seat]["trendsetter"] += 1
            last = seat, won[seat]
            for other in seats:
                counts[other]["front_row"] += other != seat and other in won
                counts[other]["collector"] = len(designers[other])
                _at_least(counts[other], "jackpot", won[other])
                _at_least(counts[other], "comeback", max(totals.values()) - totals[other])
    counts[last[0]]["grand_finale"] = last[1]
    for seat in seats:
        if totals[seat] < max(totals.values()):
            del counts[seat]["comeback"]


def _outfits(state, counts):
    used = defaultdict(set)
    for seat, outfit in ((k.designer, k.outfit) for past in state.history for k in past.looks):
        own = counts[seat]
        _at_least(own, "more_is_more", len(outfit.cards))
        own["less_is_more"] += len(outfit.cards) == 1
        own["head_to_toe"] += "both" in [each.under for each in outfit.cards]
        for each in outfit.cards:
            used[seat].add(each.card)
            own["scissor_wizard"] += each.shape not in (None, "corner", "square", "edge", "whole")
            own["hat_maker"] += each.shape == "cap" or str(each.shape).endswith("-hat")
        own["pattern_hunter"] = len(used[seat])
        one, other = (each.template for each in outfit.templates)
        bottoms = ("trousers", "shorts", "skirt")
        own["rule_breaker"] += one.endswith(bottoms) == other.endswith(bottoms)
        own.update([("signature_piece", one), ("signature_piece", other)])


def _dress(state, counts):
    for past in state.history:
        for designer, letter in enumerate(past.letters):
            right = [seat for seat, ballot in enumerate(past.ballots) if ballot[designer] == letter]
            counts[designer]["crystal_clear"] += len(right) + 1 == len(state.players)
            counts[designer]["mystery"] += not right
            for seat in right:
                counts[seat].update(mind_reader=1, sharp_eye=len(right) == 1)


def _request(state, counts):
    run, before = 0, None
    for past in state.history:
        run, before = run + 1 if past.winner == before else 1, past.winner
        _at_least(counts[past.winner], "on_a_roll", run)
        counts[past.winner]["cover_star"] += 1
        counts[past.editor]["talent_scout"] += 1


def _team(state, counts):
    for past in state.history:
        right = [n for n in range(len(past.entries)) if past.letters[n] == past.matches[n]]
        counts[past.police]["super_sleuth"] += len(right)
        counts[past.police]["case_closed"] += len(right) == len(past.entries)
        for n in right:
            counts[past.entries[n].designer]["spot_on"] += 1
        for seat, made in Counter(entry.designer for entry in past.entries).items():
            _at_least(counts[seat], "busy_bee", made)
