"""What a played card sounds like. It goes by the turn alone, which the whole table saw."""

from game.trendy import Laid, Turn
from web.runtime.effects import Effects


def sound_the_card(effects: Effects, turn: Turn) -> None:
    card = turn.card
    effects.show_sound("stamp" if card.is_out else "supermodel" if card.is_supermodel else "lay")
    if turn.outcome == Laid(count=card.designer - 1):
        effects.show_sound("one_short")
