"""Each screen of Dress for the Occasion, from what its audience may know."""

from collections.abc import Mapping, Sequence

from game.fashion.dress_for_the_occasion import Round, View, why_guessed
from game.fashion.table import Phase
from game.fashion.themes import lettered
from game.players import clockwise
from web.play.fashion.drafting import pair
from web.play.fashion.gallery import looks_line_up
from web.play.fashion.guessing import Candidate
from web.play.fashion.pieces import captioned, footer, hand, heading, line_up, onward, score_strip
from web.play.fashion.remarks import guess_remark
from web.play.fashion.revealing import guess_row, reveal_screen
from web.play.fashion.themes import six_themes, theme_face
from web.play.results import standings, winners_headline
from web.runtime.intents import Intent
from web.runtime.phrase import Words
from web.storage.looks import Guessed
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.seats import emblem, player
from web.words.text import listed, text


def in_public(table: View) -> Child:
    is_dealt = table.dealt_templates and table.phase is Phase.DESIGN
    is_new = len(table.awaiting) == len(table.players) if is_dealt else not table.draft.picks
    return [
        tag("p.kicker", text("fashion.themes")),
        six_themes(table.themes, dealing=is_new),
        bool(table.history) and score_strip(table.players, table.scores),
    ]


def secret_theme(mine: View) -> Markup:
    assert mine.letter is not None
    return tag(
        "div.brief.secret",
        tag("p.kicker", text("dress_for_the_occasion.secret_theme")),
        tag("p", theme_face(lettered(mine.themes, mine.letter), mine.letter)),
    )


def first_look(mine: View, seat: int, done: Intent) -> Child:
    title = text("dress_for_the_occasion.secret.title", name=mine.players[seat])
    materials = tag("div", hand(mine.hands[seat]), pair(mine.draft.templates(seat)))
    return [
        heading(title, text("dress_for_the_occasion.secret.lead")),
        tag("div.first-look", secret_theme(mine), materials),
        footer(onward(text("common.got_it"), done)),
    ]


def meanwhile(table: View) -> Child:
    if not table.outfits:
        return six_themes(table.themes)
    worn = enumerate(table.outfits)
    return line_up([captioned(each, player(n, table.players[n])) for n, each in worn])


def candidate(table: View, seat: int) -> Candidate:
    name = text("fashion.outfit_of", name=table.players[seat])
    return Candidate(table.outfits[seat], name, emblem(seat))


def paper(table: View, still_guessing: Sequence[int], enter: Intent) -> Markup:
    names = listed(table.players[seat] for seat in still_guessing)
    label = (
        text("dress_for_the_occasion.paper.waiting", names=names)
        if still_guessing
        else text("dress_for_the_occasion.paper.enter")
    )
    return tag(
        "div.guessing.on-paper",
        heading(
            text("dress_for_the_occasion.paper.title"), text("dress_for_the_occasion.paper.lead")
        ),
        meanwhile(table),
        six_themes(table.themes),
        footer(onward(label, enter, ready=not still_guessing)),
    )


def gather(table: View, begin: Intent, *, is_for_everyone: bool) -> Child:
    places = [
        captioned(look.outfit, player(look.designer, table.players[look.designer]))
        for n, look in enumerate(table.history[-1].looks)
    ]
    return [
        heading(
            text("dress_for_the_occasion.gather.title"),
            text("dress_for_the_occasion.gather.lead") if is_for_everyone else "",
        ),
        line_up(places),
        footer(onward(text("dress_for_the_occasion.gather.begin"), begin)),
    ]


def reveal(table: View, step: int, levels: Mapping[int, str], go_on: Intent) -> Child:
    past, names = table.history[-1], table.players
    look = past.looks[step - 1]
    right = past.guessed_by(look.designer)

    def row(seat: int) -> Markup:
        letter = past.ballots[seat][look.designer]
        assert letter is not None
        gain = seat in right and tag("strong.gain", text("fashion.plus", count=1))
        theme = lettered(past.themes, letter)
        why = seat in levels and why_guessed(levels[seat], names, past, seat, look.designer)
        remark = guess_remark(why) if why else ""
        return guess_row(seat, names[seat], letter, theme, seat in right, remark, gain)

    label = "fashion.reveal.next" if step < len(names) else "dress_for_the_occasion.round.open"
    return reveal_screen(
        names,
        look,
        past.letters[look.designer],
        results(past)[step - 1],
        map(row, clockwise(look.designer, len(names))[1:]),
        upshot(names, past, look.designer),
        score_strip(names, _scores_after(table, step), (*right, look.designer) if right else ()),
        onward(text(label), go_on),
    )


def upshot(names: Sequence[str], past: Round, designer: int) -> Words:
    right = past.guessed_by(designer)
    guessers = listed(names[seat] for seat in right)
    return text(
        "dress_for_the_occasion.upshot", count=len(right), guessers=guessers, name=names[designer]
    )


def _scores_after(table: View, step: int) -> list[int]:
    """The totals, leaving out the points of the outfits that are still to be revealed."""
    past, scores = table.history[-1], list(table.scores)
    for look in past.looks[step:]:
        for seat in past.guessed_by(look.designer):
            scores[seat] -= 1
            scores[look.designer] -= 1
    return scores


def round_scores(table: View, close: Intent) -> Child:
    past, names = table.history[-1], table.players
    columns = ("player", "guessed", "was_guessed", "total")
    head = tag(
        "tr",
        (tag("th", text(f"dress_for_the_occasion.round.{each}"), scope="col") for each in columns),
    )
    rows = (
        tag(
            "tr",
            tag("th", player(seat, names[seat]), scope="row"),
            tag("td", text("fashion.plus", count=past.right_guesses(seat))),
            tag("td", text("fashion.plus", count=len(past.guessed_by(seat)))),
            tag("td", tag("strong", table.scores[seat])),
        )
        for seat in sorted(range(len(names)), key=lambda seat: -table.scores[seat])
    )
    sheet = tag("table.round-sheet", tag("thead", head), tag("tbody", rows))
    label = "fashion.to_results" if table.phase is Phase.OVER else "fashion.next_round"
    return [
        heading(text("dress_for_the_occasion.round.title", number=len(table.history))),
        tag("div.round-up", looks(names, past), sheet),
        footer(onward(text(label), close)),
    ]


def results(past: Round) -> list[Guessed]:
    others = len(past.looks) - 1
    return [Guessed(len(past.guessed_by(look.designer)), others) for look in past.looks]


def looks(names: Sequence[str], past: Round) -> Markup:
    guessed = results(past)
    return looks_line_up(names, past.looks, guessed, [_guessed_by(each.right) for each in guessed])


def _guessed_by(count: int) -> Markup:
    words = text("dress_for_the_occasion.guessed_by", count=count)
    return tag("span.guessed-by", icon("tick"), count, role="img", aria_label=words, title=words)


def verdict(table: View) -> tuple[Words, Child]:
    names = table.players
    notes = [
        text("dress_for_the_occasion.right_guesses", count=count) for count in table.right_guesses
    ]
    tied = table.scores.count(max(table.scores))
    return winners_headline(names, table.winners), [
        tied > len(table.winners) and tag("p.lead", text("dress_for_the_occasion.tie_broken")),
        standings(names, table.scores, table.winners, notes if tied > 1 else ()),
    ]
