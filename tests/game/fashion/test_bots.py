from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import pytest

from game import GAMES
from game.fashion import design_team as team
from game.fashion import dress_for_the_occasion as dress
from game.fashion import dressed_in, seen
from game.fashion import editors_request as request
from game.fashion.bots.characters import CHARACTERS, character_by_id, character_of
from game.fashion.bots.computer import computer_at
from game.fashion.bots.designing import design
from game.fashion.dressing.placements import stick_out
from game.fashion.dressing.sight import hidden_cards
from game.fashion.knowledge.entries import ideas, tables_in
from game.fashion.knowledge.features import bare_share, features
from game.fashion.model import is_model
from game.fashion.outfit import check_outfit
from game.fashion.table import Phase
from game.fashion.themes import Theme
from game.fashion.wardrobe import ACCESSORIES, CARDS, TEMPLATES, THEME_OF, TOPS
from game.slices import at_once
from tests.game.fashion.playing import ADA, BO, CY, NAMES, TABLES_AND_RULES, until, whole_game
from tests.game.fashion.redeal import redealt

LEVELS = ("beginner", "steady", "expert")
MODES = ("dress_for_the_occasion", "editors_request", "design_team")
SIX = (
    Theme("pirate-captain"), Theme("rock-concert"), Theme("first-date"),
    Theme("north-pole"), Theme("sports-day"), Theme("pop-star"),
)  # fmt: skip
SKULLS = dressed_in(("t-shirt", "slim-trousers"), "bones", "waves")
PIRATE = stick_out(SKULLS, "denim", "pirate-hat")
HEARTS = dressed_in(("puff-blouse", "mini-skirt"), "hearts", "roses")


def played(key, levels, seed, **options):
    game, rng = GAMES[key], Random(seed)
    state = game.start(NAMES[: len(levels)], seed=seed, **options)
    while waiting := game.awaiting(state):
        seat = rng.choice(sorted(waiting))
        state = game.apply(
            state, seat, game.BOTS[levels[seat]](game.view(state, {seat}), seat, rng)
        )
    return state


@cache
def experts_outfits(scissors):
    games = (played(MODES[0], ["expert"] * 4, seed, scissors=scissors) for seed in range(4))
    return [outfit for state in games for past in state.history for outfit in past.outfits]


def guessing(outfits, themes=SIX):
    """Ada's view, with the last letter her own, of the others' outfits."""
    state = until(dress.start(NAMES[:3], seed=1), Phase.GUESS)
    return replace(dress.view(state, {ADA}), themes=themes, letter="F", outfits=(HEARTS, *outfits))


def reasons(level, view):
    ballot = dress.BOTS[level](view, ADA, Random(0), "button").letters
    past = dress.Round(0, view.themes, ("F", "A", "B"), view.outfits, (ballot,) * 3)
    return [dress.why_guessed(level, view.players, past, ADA, seat, "button") for seat in (BO, CY)]


def judged(level, theme, outfits, editor="Ada"):
    players = (editor, "Bo", "Cy")
    view = request.view(until(request.start(players, seed=1, first=ADA), Phase.JUDGE), {ADA})
    award = request.BOTS[level](replace(view, theme=theme, outfits=outfits), ADA, Random(0))
    past = request.Round(ADA, theme, view.designers, outfits, award.designer)
    return award.designer, request.why_awarded(level, players, past)


@pytest.mark.parametrize(("key", "seats", "options"), TABLES_AND_RULES)
def test_computers_play_any_table_to_its_end_and_can_say_why(key, seats, options):
    levels = [LEVELS[(seat + seats) % 3] for seat in range(seats)]
    pack = ["Xyzzy", "A funny clown", "Snowstorm", "海賊"]
    state = played(key, levels, seats, themes=pack, **{"scissors": seats % 2 == 0, **options})
    GAMES[key].check(state)
    for past in state.history:
        for outfit, reason in reasons_of(key, levels, state.players, past):
            in_sight = {name for f in features(outfit) for name in (f.name, *f.parts)}
            assert all({clue.name, clue.card} & in_sight for clue in reason.clues)
            assert reason.clues or reason.ground not in ("clues", "association", "taste")
            assert (reason.ground == "no-idea") == (reason.theme.name in ("Xyzzy", "海賊"))


def reasons_of(key, levels, players, past):
    if key == "design_team":
        for place, entry in enumerate(past.entries):
            yield entry.outfit, team.why_matched(levels[past.police], players, past, place)
    elif key == "editors_request":
        winning = past.outfits[past.designers.index(past.winner)]
        yield winning, request.why_awarded(levels[past.editor], players, past)
        for seat, outfit in zip(past.designers, past.outfits, strict=True):
            yield outfit, request.pitch(levels[seat], players, seat, outfit, past.theme)
    else:
        for seat, outfit in list(enumerate(past.outfits))[1:]:
            yield outfit, dress.why_guessed(levels[ADA], players, past, ADA, seat)


@pytest.mark.parametrize("key", MODES)
@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_does_not_depend_on_what_the_seat_cannot_see(key, level):
    game, rng = GAMES[key], Random(1)
    for state in whole_game(key, 3, seed=2, scissors=True)[:16]:
        for seat in game.awaiting(state):
            first, second = (
                game.BOTS[level](game.view(dealt, {seat}), seat, Random(5))
                for dealt in (state, redealt(state, {seat}, rng))
            )
            assert first == second


@pytest.mark.parametrize("level", LEVELS)
def test_a_card_out_of_sight_changes_no_guess(level):
    buried = replace(HEARTS, cards=(replace(HEARTS.cards[0], card="bones"), *HEARTS.cards))
    assert reasons(level, guessing((buried, PIRATE))) == reasons(level, guessing((HEARTS, PIRATE)))


@pytest.mark.parametrize("key", MODES)
def test_thinking_in_slices_gives_the_same_move(key):
    game = GAMES[key]
    state = until(game.start(NAMES[:3], seed=1, scissors=True), Phase.DESIGN)
    seat = min(game.awaiting(state))
    asked = (game.view(state, {seat}), seat)
    assert len(list(game.thinking("expert", *asked, Random(3)))) > 20
    move = at_once(game.thinking("expert", *asked, Random(3)))
    assert move == game.BOTS["expert"](*asked, Random(3))


def test_an_unknown_level_or_a_public_view_is_refused():
    state = dress.start(NAMES[:3], seed=1)
    with pytest.raises(ValueError, match="'genius' is not a level"):
        at_once(dress.thinking("genius", dress.view(state, {ADA}), ADA, Random(0)))
    with pytest.raises(ValueError, match="its own seat"):
        dress.BOTS["expert"](dress.view(state, ()), ADA, Random(0))


@pytest.mark.parametrize("scissors", [False, True])
def test_outfits_are_finished_and_varied(scissors):
    outfits = experts_outfits(scissors)
    assert all(bare_share(outfit) < 0.05 and not hidden_cards(outfit) for outfit in outfits)
    assert all(sum(t.template in TOPS for t in outfit.templates) == 1 for outfit in outfits)
    assert len({len(outfit.cards) for outfit in outfits}) >= 3
    shapes = Counter(placed.shape for outfit in outfits for placed in outfit.cards if placed.shape)
    assert len(shapes.keys() & set(ACCESSORIES)) >= 10 if scissors else len(shapes) == 2
    layered = [o for o in outfits if sum(not placed.shape for placed in o.cards) > 2]
    assert len(layered) >= 4


def test_it_dresses_any_two_templates():
    rng = Random(1)
    for number, pair in enumerate(combinations(TEMPLATES, 2)):
        computer = computer_at(LEVELS[number % 3], NAMES, number % 6, None)
        aim = computer.aim(Theme(THEME_OF[rng.choice(CARDS)]), (), rng)
        hand, scissors = rng.sample(CARDS, 5), number % 2 == 0
        outfit = at_once(design(computer, aim, hand, pair, ACCESSORIES if scissors else (), rng))
        check_outfit(outfit, hand, pair, scissors)
        assert bare_share(outfit) < 0.05


def test_it_plans_again_when_a_person_takes_its_theme():
    def move(state):
        return team.apply(state, CY, team.BOTS["steady"](team.view(state, {CY}), CY, Random(0)))

    state = move(move(team.start(NAMES[:3], seed=4, first=ADA)))
    letter = state.claims[CY][0].letter
    state = move(move(team.apply(state, BO, team.Grab(letter))))
    assert state.claims[BO][0].letter == letter != state.claims[CY][0].letter
    assert state.agreed == {CY}


def test_it_drafts_and_designs_for_its_own_theme():
    state = dress.start(NAMES[:3], seed=1, first=ADA, scissors=True)
    hand = ("hearts", "bones", "lemons", "breton", "gingham")
    view = replace(dress.view(state, {ADA}), themes=(Theme("under-the-sea"), *SIX[:5]), letter="A")
    assert dress.BOTS["expert"](view, ADA, Random(0)).template in ("mermaid-skirt", "vest-top")
    view = dress.view(until(state, Phase.DESIGN), {ADA})
    view = replace(view, themes=SIX, letter="A", hands=(hand,) * 3)
    (outfit,) = dress.BOTS["expert"](view, ADA, Random(0)).outfits
    assert next(iter(seen(outfit))) in ("bones", "breton")
    assert "pirate-hat" in [placed.shape for placed in outfit.cards]
    assert outfit.model == character_of(view.players, ADA).model


def test_a_better_level_scores_more():
    games = [played(MODES[0], LEVELS, seed, first=seed % 3) for seed in range(15)]
    beginner, steady, expert = map(sum, zip(*map(dress.scores, games), strict=True))
    assert beginner < steady < expert


def test_a_guess_names_what_decided_it():
    pirate, date = reasons("expert", guessing((PIRATE, HEARTS)))
    assert (pirate.ground, pirate.theme) == ("clues", SIX[0])
    assert {clue.name for clue in pirate.clues} == {"pirate-hat", "bones"}
    assert (date.theme, date.clues[0].kind) == (SIX[2], "card")


def test_only_the_expert_guesses_by_elimination():
    view = guessing((PIRATE, SKULLS))
    assert [reason.theme for reason in reasons("steady", view)] == [SIX[0], SIX[0]]
    second = reasons("expert", view)[1]
    assert (second.ground, second.theme) == ("elimination", SIX[1])


def test_an_outfit_that_suits_nothing_known_goes_to_the_unknown_theme():
    themes = (*SIX[:2], Theme("Xyzzy", own=True), *SIX[3:])
    reason = reasons("expert", guessing((PIRATE, HEARTS), themes))[1]
    assert (reason.ground, reason.theme, reason.clues) == ("no-idea", themes[2], ())


@pytest.mark.parametrize("level", LEVELS)
def test_an_editor_rewards_the_theme(level):
    winner, reason = judged(level, SIX[0], (HEARTS, PIRATE))
    assert (winner, reason.ground) == (CY, "clues")


def test_an_editor_falls_back_on_its_taste_and_on_the_finish():
    unknown = Theme("Xyzzy", own=True)
    assert judged("expert", unknown, (HEARTS, SKULLS), "Button")[0] == BO
    winner, reason = judged("expert", unknown, (HEARTS, SKULLS), "Velvet")
    assert (winner, reason.ground, reason.clues[0].name) == (CY, "no-idea", "bones")
    half_dressed = replace(SKULLS, cards=SKULLS.cards[:1])
    winner, reason = judged("expert", SIX[1], (half_dressed, SKULLS))
    assert (winner, reason.ground) == (CY, "finish")


def test_an_editor_asks_for_a_theme_that_it_knows():
    view = request.view(request.start(NAMES[:3], seed=1, first=ADA), {ADA})
    view = replace(view, themes=(*(Theme(f"Xyzzy {n}", own=True) for n in range(4)), SIX[0]))
    picked = {request.BOTS["beginner"](view, ADA, Random(seed)).theme for seed in range(9)}
    assert picked == {SIX[0]}


@pytest.mark.parametrize("level", LEVELS)
def test_a_computer_plans_round_a_teammates_claim_and_then_agrees(level):
    state = team.start(NAMES[:3], seed=4, first=ADA)
    (wanted,) = team.BOTS[level](team.view(state, {CY}), CY, Random(0)).claims
    state = team.apply(state, BO, team.Plan((wanted,)))
    state = team.apply(state, CY, team.BOTS[level](team.view(state, {CY}), CY, Random(0)))
    assert state.claims[BO] == (wanted,)
    assert team.BOTS[level](team.view(state, {CY}), CY, Random(0)) == team.Agree()


def test_it_leaves_the_templates_that_a_teammates_theme_needs():
    state = team.apply(team.start(NAMES[:3], seed=4, first=ADA), BO, team.Plan((team.Claim("A"),)))
    view = replace(
        team.view(state, {CY}), themes=(Theme("red-carpet"), *[Theme("under-the-sea")] * 5)
    )
    (claim,) = team.BOTS["expert"](view, CY, Random(0)).claims
    assert "mermaid-skirt" not in claim.templates


def test_it_can_finish_a_lone_designers_several_outfits():
    claims = (team.Claim("A", ("cape", "shorts")), team.Claim("B", ("hoodie", "blazer")))
    state = team.apply(team.start(NAMES[:2], seed=1, first=ADA), BO, team.Plan(claims))
    state = team.apply(state, BO, team.Agree())
    state = team.apply(state, BO, team.BOTS["steady"](team.view(state, {BO}), BO, Random(0)))
    assert state.phase is Phase.MATCH


def test_every_seat_has_a_character_of_its_own():
    players = ("Ada", "bobbin", "Cy", "Velvet", "Ed", "Flo")
    cast = [character_of(players, seat) for seat in range(6)]
    assert set(cast) == set(CHARACTERS)
    assert (cast[1].id, cast[3].id) == ("bobbin", "velvet")
    assert all(is_model(c.model) and set(c.taste) <= set(ideas()) for c in CHARACTERS)


@pytest.mark.parametrize("key", MODES)
def test_an_id_decides_the_character_whatever_the_seats_are_called(key):
    game = GAMES[key]
    state = until(game.start(("Velvet", "Tweedy", "Button"), seed=1), Phase.DESIGN)
    seat = min(game.awaiting(state))
    move = game.BOTS["steady"](game.view(state, {seat}), seat, Random(0), character="flax")
    assert move.outfits[0].model == character_by_id("flax").model
    with pytest.raises(ValueError, match="'Flax' is not a character"):
        game.BOTS["steady"](game.view(state, {seat}), seat, Random(0), "Flax")


def test_a_reason_is_that_of_the_character_whose_id_is_given():
    past = request.Round(ADA, Theme("Xyzzy", own=True), (BO, CY), (HEARTS, SKULLS), CY)
    players = ("Button", "Bo", "Cy")
    assert request.why_awarded("expert", players, past, "velvet").clues[0].name == "bones"
    assert not request.why_awarded("expert", players, past).clues


def test_every_character_has_associations_of_its_own_for_every_card_and_shape():
    tables = tables_in("associations")
    assert list(tables) == [character.id for character in CHARACTERS]
    for table in tables.values():
        assert table.keys() == {*CARDS, *ACCESSORIES}
        assert set(" ".join(table.values()).split()) <= set(THEME_OF.values())
    for thing in CARDS:
        assert len({frozenset(table[thing].split()) for table in tables.values()}) == len(tables)


def test_a_guess_that_only_one_character_would_make_says_what_reminded_it():
    roses = dressed_in(("t-shirt", "mini-skirt"), "roses", "lace-edge")
    view = guessing((roses, PIRATE), (Theme("haunted-house"), *SIX[:5]))
    said = {}
    for character in ("velvet", "taffeta"):
        ballot = dress.BOTS["steady"](view, ADA, Random(0), character).letters
        past = dress.Round(0, view.themes, ("F", "D", "B"), view.outfits, (ballot,) * 3)
        said[character] = dress.why_guessed("steady", view.players, past, ADA, BO, character)
    assert said["taffeta"].theme == Theme("first-date")
    assert (said["velvet"].ground, said["velvet"].theme) == ("association", Theme("haunted-house"))
    assert {clue.name for clue in said["velvet"].clues} == {"roses", "lace-edge"}
    assert said["velvet"].character == "velvet"


@pytest.mark.parametrize("level", ["steady", "expert"])
def test_chance_changes_no_guess(level):
    outfits = experts_outfits(True)
    for pair in zip(outfits[:12], outfits[12:24], strict=True):
        assert len({dress.BOTS[level](guessing(pair), ADA, Random(n)) for n in range(4)}) == 1
