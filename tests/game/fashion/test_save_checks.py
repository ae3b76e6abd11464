"""A save that is well-formed, but that no real game could have reached, is refused."""

from dataclasses import fields, is_dataclass, replace
from random import Random

import pytest

from game import BadSave
from game.fashion import design_team, dress_for_the_occasion, editors_request
from game.fashion.design_team import Claim
from game.fashion.table import Phase
from game.fashion.themes import Theme
from tests.game.fashion.playing import (
    NAMES,
    TABLES_AND_RULES,
    game_of,
    outfit,
    step,
    until,
    whole_game,
)

DRESS = until(dress_for_the_occasion.start(NAMES[:3], seed=1, first=0), Phase.GUESS, 1)
REQUEST = until(editors_request.start(NAMES[:3], seed=1, first=0), Phase.JUDGE, 1)
TEAM = until(design_team.start(NAMES[:3], seed=1, first=0), Phase.MATCH, 1)


def with_deck(state, **changes):
    return replace(state, deck=replace(state.deck, **changes))


def with_past(state, **changes):
    return replace(state, history=(replace(state.history[0], **changes),))


IMPOSSIBLE = [
    ("players", replace(DRESS, players=("Ada", "ada", "Cy"))),
    ("first player", replace(DRESS, first=3)),
    ("cards", with_deck(DRESS, pile=DRESS.deck.pile[1:])),
    ("cards", with_deck(DRESS, discards=DRESS.deck.discards + DRESS.deck.pile[:1])),
    ("discards", with_deck(DRESS, pile=DRESS.deck.pile + DRESS.deck.discards, discards=())),
    ("themes", with_deck(DRESS, themes=DRESS.deck.themes[::-1])),
    ("letters", replace(DRESS, letters=("A", "A", "B"))),
    ("draft", replace(DRESS, picks=("cape",) * 6)),
    ("outfits", replace(DRESS, picks=DRESS.picks[:3])),
    ("outfits", replace(DRESS, outfits=DRESS.outfits[::-1])),
    ("ballots", replace(DRESS, ballots=(DRESS.letters, None, None))),
    ("past outfits", with_past(DRESS, outfits=(outfit(["zip"], ["cape", "shorts"]),) * 3)),
    ("rounds", replace(DRESS, history=DRESS.history * 4)),
    ("rounds", replace(DRESS, rounds=6)),
    ("rounds", replace(TEAM, rounds=4)),
    ("draft", replace(dress_for_the_occasion.start(NAMES[:3], seed=1), dealt_templates=True)),
    ("players", replace(editors_request.start(NAMES[:4], seed=1), duel=True)),
    ("editor", replace(REQUEST, duel=True)),
    ("editor", replace(REQUEST, editor=None)),
    ("award", with_past(REQUEST, winner=0)),
    ("themes", replace(REQUEST, theme=Theme(" ", own=True))),
    ("rounds", replace(REQUEST, outfits=())),
    ("police", with_past(TEAM, police=1)),
    ("letters", with_past(TEAM, matches=("A", "A"))),
    ("claims", replace(TEAM, claims=((Claim(),), (), (Claim(),)))),
    ("outfits", replace(TEAM, agreed=frozenset())),
]


@pytest.mark.parametrize(("what", "state"), IMPOSSIBLE, ids=[what for what, _ in IMPOSSIBLE])
def test_an_impossible_state_is_refused_with_its_cause(what, state):
    with pytest.raises(BadSave) as refusal:
        game_of(state).check(state)
    assert refusal.value.details == {"what": what}


def damaged(value, rng):
    """The same types, with one thing changed somewhere inside."""
    if is_dataclass(value):
        name = rng.choice(fields(value)).name
        return replace(value, **{name: damaged(getattr(value, name), rng)})
    if isinstance(value, tuple) and value:
        place = rng.randrange(len(value))
        item = value[place]
        middle = rng.choice([(), (item, item), (rng.choice(value),), *[(damaged(item, rng),)] * 4])
        return value[:place] + middle + value[place + 1 :]
    if isinstance(value, frozenset):
        return value ^ {rng.randrange(7)}
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return rng.randrange(-2, 8)
    return rng.choice(["", "A", "F", "cape", "denim"]) if isinstance(value, str) else value


@pytest.mark.parametrize(("key", "seats", "options"), TABLES_AND_RULES)
def test_a_damaged_state_is_refused_or_else_can_be_played_on(key, seats, options):
    rng, refusals = Random(seats), 0
    states = whole_game(key, seats, seed=seats, **options)
    for _ in range(200):
        state = damaged(rng.choice(states), rng)
        game = game_of(state)
        try:
            game.check(state)
        except BadSave:
            refusals += 1
            continue
        game.view(state, ())
        if game.awaiting(state):
            game.check(step(state, rng))
    assert refusals > 50
