"""Which tip matters at this moment of a first game."""

from collections.abc import Collection

from game.trendy import View, count


def tip_for_hand(view: View, dismissed: Collection[str]) -> str | None:
    if len(view.history) > 1 or view.seat is None:
        return None
    lap = len(view.history[0].turns) // len(view.players)
    in_play = [card for card in view.hand if count(view.table, card.designer)]
    matters = {
        "goal": lap == 0,
        "out": any(card.is_out for card in in_play),
        "supermodel": any(card.is_supermodel for card in in_play),
        "share": lap in (1, 2) and bool(view.table),
    }
    keys = (f"trendy.tip.{tip}" for tip, does in matters.items() if does)
    return next((key for key in keys if key not in dismissed), None)


def tip_for_curtain(view: View) -> str | None:
    is_first_lap = len(view.history) == 1 and len(view.history[0].turns) < len(view.players)
    return "trendy.tip.curtain" if is_first_lap else None
