"""Computers at Editor's Request. Each gets its seat's view and a random source, no more."""

from collections.abc import Sequence
from random import Random

from game.fashion.bots.computer import bots_from, computer_at
from game.fashion.bots.designing import design
from game.fashion.bots.drafting import best_template
from game.fashion.bots.judging import favourite, pitch_for, request, verdict
from game.fashion.bots.reasons import Reason
from game.fashion.editors_request.rules import SPOKESPERSON, Award, Move, PickTheme, ShareWin
from game.fashion.editors_request.state import Round
from game.fashion.editors_request.views import View
from game.fashion.knowledge.wishes import studying
from game.fashion.moves import Design, TakeTemplate
from game.fashion.outfit import Outfit
from game.fashion.table import Phase
from game.fashion.themes import Theme
from game.slices import Sliced


def thinking(
    level: str, view: View, seat: int, rng: Random, character: str | None = None
) -> Sliced[Move]:
    """Returns the same move as `BOTS[level]`, and yields every few milliseconds on the way."""
    computer = computer_at(level, view.players, seat, character)
    if view.phase is Phase.ALL_TIED:
        return ShareWin()
    yield from studying([view.theme] if view.theme else view.themes)
    if view.theme is None:
        return PickTheme(request(computer, view.themes, rng))
    if view.phase is Phase.JUDGE:
        return Award(view.designers[favourite(computer, view.outfits, view.theme)])
    aim, held = computer.aim(view.theme, (), rng), view.draft.templates(seat)
    if view.phase is Phase.DRAFT:
        return TakeTemplate(best_template(aim, view.draft.choices, held))
    return Design(
        ((yield from design(computer, aim, view.hands[seat], held, view.shapes[seat], rng)),)
    )


BOTS = bots_from(thinking)


def pitch(
    level: str,
    players: Sequence[str],
    seat: int,
    outfit: Outfit,
    theme: Theme,
    character: str | None = None,
) -> Reason:
    """What a computer says for its own outfit on the runway."""
    return pitch_for(computer_at(level, players, seat, character), outfit, theme)


def why_awarded(
    level: str, players: Sequence[str], played: Round, character: str | None = None
) -> Reason:
    """Why a computer, as Editor, chose this round's winner."""
    seat = SPOKESPERSON if played.editor is None else played.editor
    editor = computer_at(level, players, seat, character)
    return verdict(editor, played.outfits, played.designers.index(played.winner), played.theme)
