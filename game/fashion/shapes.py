"""Which accessories each designer may cut: none, all of them, or three that are dealt."""

from collections.abc import Collection, Iterable
from typing import Protocol, TypeAlias

from game.fashion.outfit import Outfit
from game.fashion.table import OFF_OR_ON, chosen_option
from game.fashion.wardrobe import ACCESSORIES, HATS
from game.shuffle import shuffled

SHAPES_DEALT = 3
_ON_THE_HEAD = frozenset({*HATS, "crown"})

ShapesBySeat: TypeAlias = tuple[tuple[str, ...], ...]


class HasShapes(Protocol):
    """Any mode's state. `shapes` is this round's deal, and is empty unless shapes are dealt."""

    @property
    def players(self) -> tuple[str, ...]: ...
    @property
    def designers(self) -> tuple[int, ...]: ...
    @property
    def seed(self) -> int: ...
    @property
    def history(self) -> tuple[object, ...]: ...
    @property
    def scissors(self) -> bool: ...
    @property
    def dealt_shapes(self) -> bool: ...
    @property
    def shapes(self) -> ShapesBySeat: ...


def chosen_dealt_shapes(dealt_shapes: bool, scissors: bool) -> bool:
    """The option, or `BadSetup`. There are no shapes to deal without scissors."""
    return chosen_option("dealt_shapes", dealt_shapes, OFF_OR_ON if scissors else (False,))


def deal_shapes(state: HasShapes) -> ShapesBySeat:
    """For the round that is beginning. Designers share a shape only if the pile runs short."""
    if not state.dealt_shapes:
        return ()
    pile = [
        shape
        for copy in range(len(state.designers))
        for shape in shuffled(ACCESSORIES, state.seed, "shapes", len(state.history), copy)
    ]
    dealt: list[tuple[str, ...]] = [()] * len(state.players)
    for seat in state.designers * SHAPES_DEALT:
        shape = next(shape for shape in pile if could_be_dealt((*dealt[seat], shape)))
        pile.remove(shape)
        dealt[seat] += (shape,)
    return tuple(dealt)


def could_be_dealt(shapes: Collection[str]) -> bool:
    """Whether one designer could hold all of these: at most three, and at most one hat."""
    are_different = len(set(shapes).intersection(ACCESSORIES)) == len(shapes)
    hats = _ON_THE_HEAD.intersection(shapes)
    return are_different and len(shapes) <= SHAPES_DEALT and len(hats) <= 1


def allowed_shapes(state: HasShapes) -> ShapesBySeat:
    """What each seat may cut now, under any house rule."""
    every = ACCESSORIES if state.scissors else ()
    seats = range(len(state.players))
    return state.shapes or tuple(every if seat in state.designers else () for seat in seats)


def shapes_cut(outfits: Iterable[Outfit]) -> set[str]:
    worn = {placed.shape for outfit in outfits for placed in outfit.cards}
    return {shape for shape in ACCESSORIES if shape in worn}
