"""Whether real play could have reached a loaded game of Design Team."""

from game.errors import require_possible
from game.fashion import save_checks
from game.fashion.design_team.claims import check_claims, most_outfits
from game.fashion.design_team.rules import check_matches
from game.fashion.design_team.state import FEWEST, MOST, ROUND_COUNTS, Round, State
from game.fashion.moves import Design, check_design
from game.fashion.outfit import HAND_SIZE
from game.fashion.shapes import allowed_shapes
from game.fashion.table import Phase
from game.fashion.themes import LETTERS
from game.players import clockwise


def check(state: State) -> None:
    seats = len(state.players)
    save_checks.check_seats(state.players, state.first, FEWEST, MOST)
    require_possible(state.rounds in ROUND_COUNTS and len(state.history) <= state.rounds, "rounds")
    for number, past in enumerate(state.history):
        require_possible(past.police == (state.first + number) % seats, "police")
        _check_past(past, state)
    made = (
        [entry.outfit for entry in past.entries if entry.designer == seat]
        for past in state.history
        for seat in range(seats)
    )
    save_checks.check_dealt_shapes(state, made)
    if not state.designers:
        save_checks.check_deck(state.deck, seats, 0, ())
        require_possible(not (state.claims or state.agreed or state.outfits), "rounds")
        return
    save_checks.check_deck(state.deck, seats, len(LETTERS), state.designers)
    require_possible(len(state.claims) == len(state.outfits) == seats, "claims")
    require_possible(not (state.claims[state.police] or state.outfits[state.police]), "police")
    require_possible(state.agreed <= set(state.designers), "claims")
    for seat in state.designers:
        _check_designer(state, seat)


def _check_designer(state: State, seat: int) -> None:
    claims, outfits = state.claims[seat], state.outfits[seat]
    with save_checks.by_the_rules("claims"):
        check_claims(claims, state.claims_besides(seat), len(state.players))
    require_possible(seat not in state.agreed or all(c.is_whole for c in claims), "claims")
    if outfits:
        require_possible(state.phase is not Phase.PLAN, "outfits")
        with save_checks.by_the_rules("outfits"):
            check_design(
                Design(outfits),
                state.deck.hands[seat],
                [c.templates for c in claims],
                allowed_shapes(state)[seat],
            )


def _check_past(past: Round, state: State) -> None:
    seats, entries = len(state.players), len(past.entries)
    team = clockwise(past.police, seats)[1:]
    allowed = [team * count for count in range(1, most_outfits(seats) + 1)]
    require_possible(tuple(entry.designer for entry in past.entries) in allowed, "designers")
    save_checks.check_themes(past.themes, len(LETTERS))
    outfits = [entry.outfit for entry in past.entries]
    save_checks.check_shown(outfits, past.themes, state.deck, state.scissors)
    used = sum(len(outfit.cards) for outfit in outfits)
    require_possible(used <= HAND_SIZE * len(team), "past outfits")
    with save_checks.by_the_rules("letters"):
        check_matches(past.letters, entries)
        check_matches(past.matches, entries)
