"""One award for each player of a finished game, true of how they played.

A game's own awards come from `earned(view)` in the module here that is named by its key. It need
not have one: every Fashion Police mode has the awards of `outfits` too.
"""

from collections.abc import Iterator
from importlib import import_module
from typing import Any

from game.awards.award import Award
from game.awards.sharing_out import share_out
from game.listings import LISTINGS

__all__ = ["Award", "awards"]


def awards(game: str, view: Any) -> tuple[Award, ...]:
    """In seat order, from the public view. A seat of which nothing can be said is left out."""
    return share_out(list(_earned(game, view)), getattr(view, "winners", ()))


def _earned(game: str, view: Any) -> Iterator[Award]:
    for source in (game, "outfits") if LISTINGS[game].is_fashion else (game,):
        name = f"{__name__}.{source}"
        try:
            module = import_module(name)
        except ModuleNotFoundError as error:
            if error.name != name:
                raise
        else:
            yield from module.earned(view)
