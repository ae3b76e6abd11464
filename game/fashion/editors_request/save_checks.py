"""Whether real play could have reached a loaded game of Editor's Request."""

from dataclasses import replace

from game.errors import require_possible
from game.fashion import save_checks
from game.fashion.editors_request.state import (
    DUEL_SEATS,
    FEWEST,
    MOST,
    THEMES_OFFERED,
    Round,
    State,
    designers_for,
    possible_editors,
)
from game.fashion.shapes import allowed_shapes
from game.fashion.table import handed_in


def check(state: State) -> None:
    save_checks.check_seats(state.players, state.first, FEWEST, MOST)
    require_possible(len(state.players) == DUEL_SEATS or not state.duel, "players")
    for number, past in enumerate(state.history):
        _check_past(past, replace(state, history=state.history[:number]))
    if state.outfits:
        _check_round(state)
    else:
        _check_end(state)


def _check_past(past: Round, before: State) -> None:
    require_possible(past.editor in possible_editors(before), "editor")
    require_possible(past.designers == designers_for(before, past.editor), "designers")
    require_possible(past.winner in past.designers, "award")
    require_possible(len(past.outfits) == len(past.designers), "past outfits")
    save_checks.check_themes([past.theme], 1)
    save_checks.check_shown(past.outfits, [past.theme], before.deck, before.scissors)
    if before.dealt_templates:
        save_checks.check_top_and_bottom(past.outfits)


def _check_round(state: State) -> None:
    require_possible(state.editor in possible_editors(state) and not state.shared, "editor")
    save_checks.check_deck(state.deck, len(state.players), THEMES_OFFERED, state.designers)
    _check_shapes(state)
    if state.theme is None:
        require_possible(not state.picks, "draft")
    else:
        save_checks.check_themes([state.theme], 1)
        require_possible(state.theme.own or state.theme in state.deck.themes, "themes")
        require_possible(state.draft.is_over or not state.dealt_templates, "draft")
    save_checks.check_picks(state.draft)
    save_checks.check_sealed(state.outfits, state.deck, state.draft, allowed_shapes(state))


def _check_end(state: State) -> None:
    editors = possible_editors(state)
    require_possible(not handed_in(editors), "rounds")
    require_possible(editors or not state.shared, "shared win")
    require_possible(state.editor is None and state.theme is None and not state.picks, "rounds")
    save_checks.check_deck(state.deck, len(state.players), 0, ())
    _check_shapes(state)


def _check_shapes(state: State) -> None:
    save_checks.check_dealt_shapes(state, ([o] for past in state.history for o in past.outfits))
