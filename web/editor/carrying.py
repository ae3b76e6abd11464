"""The stage during a drag: a pile of sheets, each drawn once, of which the compositor moves some.

A card moves under a stencil, which is the outfit with a hole wherever that card may show. A garment
or a shape moves between what is behind it and what is in front. Turning a sheet is the costly part
of a frame, so the selection's marks are left out until the piece is put down.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from game.fashion.dressing.plane import Pose
from game.fashion.dressing.stage import HEIGHT, WIDTH
from game.fashion.dressing.windows import Window
from game.fashion.outfit import Outfit, PlacedCard
from web.editor.pieces import Piece, id_of, pose_of, posed
from web.plate import layers
from web.plate.drawing import (
    BACKDROP,
    VIEW_BOX,
    Body,
    Pane,
    Ply,
    draw_card,
    draw_plies,
    plies,
    transform_of,
    widened,
)
from web.plate.model import breadth
from web.plate.pictures import ready_cloth
from web.ui.markup import Child, Markup, join, tag

_EVERYWHERE = "M-3000-3000H3000V3000H-3000z"


class Carried(NamedTuple):
    """A piece as it lay when the fingers took it. The sheets are drawn so, and then moved."""

    outfit: Outfit
    piece: Piece

    def transform(self, wanted: Pose) -> str:
        """In CSS, for the piece's sheets. They are as large as the stage, and so is 100%."""
        outfit, wide = self.outfit, breadth(self.outfit.model)
        now = pose_of(outfit, posed(outfit, self.piece, wanted))
        moved = now.carrying(pose_of(outfit, self.piece).inverse())
        shifted = f"translate({100 * moved.x / WIDTH:z.3f}%, {100 * moved.y / HEIGHT:z.3f}%)"
        turned = f"rotate({moved.angle}deg) scale({moved.scale / wide:.4f}, {moved.scale:.4f})"
        return f"scaleX({wide}) {shifted} {turned}"


@lru_cache(maxsize=2)
def draw_carried(name: str, carried: Carried) -> Markup:
    is_under = isinstance(carried.piece, PlacedCard) and not carried.piece.shape
    sheets = (_under_a_stencil if is_under else _between_sheets)(f"{name}-carried", carried)
    return tag("div.editor-carried", sheets, aria_hidden=True)


def _between_sheets(prefix: str, carried: Carried) -> Iterator[Markup]:
    def is_held(ply: Ply) -> bool:
        if isinstance(ply, Body):
            return False
        name, depth, *_, cards = ply.window
        return id_of(carried.piece) == (name if depth == "garment" else cards[0][0])

    for moves, these in groupby(plies(carried.outfit), is_held):
        drawn = widened(carried.outfit, draw_plies(these, prefix, ready_cloth))
        yield _sheet(drawn, moves=moves)


def _under_a_stencil(prefix: str, carried: Carried) -> Iterator[Markup]:
    outfit, card = carried.outfit, id_of(carried.piece)
    beneath: list[Ply] = []
    since_the_card: list[Ply] = []
    stencil = BACKDROP
    for ply in plies(outfit):
        beneath.append(_without(ply, card))
        if not (halves := _split(ply, card)):
            since_the_card.append(ply)
            continue
        lower, upper = halves
        own = f"{prefix}-{len(beneath)}"
        so_far = join(stencil, draw_plies([*since_the_card, lower], own, ready_cloth))
        stencil, since_the_card = _holed(so_far, lower.window, own), [upper]
    above = draw_plies(since_the_card, f"{prefix}-above", ready_cloth)
    pose = pose_of(*carried)
    yield _sheet(widened(outfit, draw_plies(beneath, f"{prefix}-beneath", ready_cloth)))
    yield _sheet(widened(outfit, draw_card(card, pose, prefix, ready_cloth)), moves=True)
    # All of a card shows faintly, so that it is plain what is coming into the garment.
    veil = tag("g", stencil, above, class_=pose.scale == 1 and "editor-sheer")
    yield _sheet(widened(outfit, veil))


def _without(ply: Ply, card: str) -> Ply:
    if not (halves := _split(ply, card)):
        return ply
    lower, upper = (half.window for half in halves)
    return Pane(lower._replace(cards=lower.cards + upper.cards))


def _split(ply: Ply, card: str) -> tuple[Pane, Pane] | None:
    """What is under this card in a garment, and what is over it."""
    if not isinstance(ply, Pane) or ply.window.depth != "garment":
        return None
    window, names = ply.window, [name for name, _ in ply.window.cards]
    if card not in names:
        return None
    place = names.index(card)
    lower, upper = window.cards[:place], window.cards[place + 1 :]
    return (
        Pane(window._replace(cards=lower), has_seams=False),
        Pane(window._replace(cards=upper), has_calico=False),
    )


def _holed(content: Child, garment: Window, prefix: str) -> Markup:
    outside = _EVERYWHERE + layers.tailored(garment.name).hole
    edge = tag("path", d=outside, clip_rule="evenodd", transform=transform_of(garment.pose))
    clip = tag("clipPath", edge, id=f"{prefix}-outside")
    return join(clip, tag("g", content, clip_path=f"url(#{prefix}-outside)"))


def _sheet(content: Child, *, moves: bool = False) -> Markup:
    return tag("div", tag("svg", content, viewBox=VIEW_BOX), data_moves=moves)
