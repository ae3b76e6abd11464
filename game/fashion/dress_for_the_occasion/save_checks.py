"""Whether real play could have reached a loaded game of Dress for the Occasion."""

from game.errors import require_possible
from game.fashion import save_checks
from game.fashion.dress_for_the_occasion.rules import check_ballot
from game.fashion.dress_for_the_occasion.state import (
    FEWEST,
    MOST,
    ROUND_COUNTS,
    Ballot,
    Round,
    State,
)
from game.fashion.shapes import allowed_shapes
from game.fashion.table import Phase
from game.fashion.themes import LETTERS


def check(state: State) -> None:
    seats = len(state.players)
    save_checks.check_seats(state.players, state.first, FEWEST, MOST)
    require_possible(state.rounds in ROUND_COUNTS and len(state.history) <= state.rounds, "rounds")
    for number, past in enumerate(state.history):
        require_possible(past.first == (state.first + number) % seats, "first player")
        _check_past(past, state)
    save_checks.check_dealt_shapes(state, ([o] for past in state.history for o in past.outfits))
    if state.phase is Phase.OVER:
        save_checks.check_deck(state.deck, seats, 0, ())
        in_play = state.letters or state.picks or state.outfits or state.ballots
        require_possible(not in_play, "rounds")
        return
    save_checks.check_deck(state.deck, seats, len(LETTERS), state.designers)
    save_checks.check_picks(state.draft)
    require_possible(state.draft.is_over or not state.dealt_templates, "draft")
    save_checks.check_sealed(state.outfits, state.deck, state.draft, allowed_shapes(state))
    _check_guesses(state.letters, state.ballots, seats)
    require_possible(None in state.ballots, "ballots")
    require_possible(state.phase is Phase.GUESS or set(state.ballots) == {None}, "ballots")


def _check_past(past: Round, state: State) -> None:
    seats = len(state.players)
    save_checks.check_themes(past.themes, len(LETTERS))
    require_possible(len(past.outfits) == seats, "past outfits")
    save_checks.check_shown(past.outfits, past.themes, state.deck, state.scissors)
    if state.draft.one_of_each:
        save_checks.check_top_and_bottom(past.outfits)
    _check_guesses(past.letters, past.ballots, seats)


def _check_guesses(
    letters: tuple[str, ...], ballots: tuple[Ballot | None, ...], seats: int
) -> None:
    require_possible(len(letters) == len(set(letters) & set(LETTERS)) == seats, "letters")
    require_possible(len(ballots) == seats, "ballots")
    with save_checks.by_the_rules("ballots"):
        for seat, ballot in enumerate(ballots):
            if ballot is not None:
                check_ballot(ballot, seat, letters)
