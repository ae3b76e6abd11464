"""The stage during a drag: a stack of layers, each drawn once, of which the compositor moves some.

A card moves under a stencil, which is the outfit with a hole wherever that card may show. A garment
or a shape moves between what is behind it and what is in front. The layers are drawn again only
when the layout changes, as when a hat leaves the hair. Turning a layer is the costly part of a
frame, so the selection's outline and handles are left out until the piece is put down.
"""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import groupby
from typing import NamedTuple, TypeAlias

from game.fashion.dressing.plane import Pose
from game.fashion.dressing.stage import HEIGHT, LEFT, TOP, WIDTH
from game.fashion.dressing.windows import LOOSE_BAG, LOOSE_HAT, Window, card_pose, garment_pose
from game.fashion.outfit import ALL_OVER, Outfit, PlacedCard, PlacedTemplate
from web.editor.pieces import Cloth, Piece, find, id_of, pose_of
from web.plate.drawing import (
    BACKDROP,
    VIEW_BOX,
    Layer,
    ModelLayer,
    WindowLayer,
    art_of_window,
    draw_card,
    draw_layers,
    layers_of,
    transform_of,
)
from web.plate.model import breadth, widened
from web.plate.pictures import ready_cloth
from web.ui.markup import Child, Markup, join, tag

_EVERYWHERE = "M-3000-3000H3000V3000H-3000z"

# Where something lies in an outfit. A layer that follows it moves as it does.
_Follow: TypeAlias = Callable[[Outfit], Pose]


class _DragLayer(NamedTuple):
    markup: Markup
    # One for each `data-moves` in the markup, in order.
    follows: tuple[_Follow, ...] = ()


def layout_of(outfit: Outfit, held: Piece | None) -> Hashable:
    """All that moving a layer can't change."""
    worn = tuple((each.card, each.under, each.shape, each.behind) for each in outfit.cards)
    if held is None or isinstance(held, Cloth) or (isinstance(held, PlacedCard) and held.under):
        return worn
    return worn, tuple(map(_without_pose, layers_of(outfit)))


def _without_pose(layer: Layer) -> Hashable:
    if isinstance(layer, ModelLayer):
        return layer
    window = layer.window
    return window if window.name in (LOOSE_HAT, LOOSE_BAG) else (window.name, window.pose.mirrored)


@dataclass(frozen=True, eq=False)
class Preview:
    """The layers are drawn from `outfit`, then moved. `serial` tells one stack from the last."""

    outfit: Outfit
    held: Piece | None
    layout: Hashable
    serial: int

    def draw(self, name: str) -> Markup:
        drag_layers = (layer.markup for layer in self._drag_layers)
        return tag(
            "div.editor-preview", drag_layers, id=f"{name}-drag-{self.serial}", aria_hidden=True
        )

    def transforms(self, now: Outfit) -> list[str]:
        """In CSS, for each `data-moves`. A layer is as large as the stage, and so is 100%."""
        wide = breadth(now.model)
        moves = (follow(now).carrying(back) for follow, back in self._origins)
        return [
            f"scaleX({wide}) translate({100 * x / WIDTH:z.3f}%, {100 * y / HEIGHT:z.3f}%) "
            f"rotate({angle}deg) scale({scale / wide:.4f}, {scale:.4f})"
            for x, y, angle, _, scale in moves
        ]

    @cached_property
    def _origins(self) -> list[tuple[_Follow, Pose]]:
        follows = (follow for layer in self._drag_layers for follow in layer.follows)
        return [(follow, follow(self.outfit).inverse()) for follow in follows]

    @cached_property
    def _drag_layers(self) -> list[_DragLayer]:
        # Two editors may be in a drag at once, and ids are the whole page's.
        prefix, outfit, held = f"drag-{id(self):x}", self.outfit, self.held
        if held is None:
            return [_drag_layer(outfit, draw_layers(layers_of(outfit), prefix, ready_cloth))]
        if isinstance(held, Cloth) or (isinstance(held, PlacedCard) and not held.shape):
            return list(_under_a_stencil(prefix, outfit, held))
        return list(_between_drag_layers(prefix, outfit, id_of(held)))


def _pose_of_window(piece_id: str, outfit: Outfit) -> Pose:
    piece = find(outfit, piece_id)
    assert piece
    return garment_pose(piece) if isinstance(piece, PlacedTemplate) else pose_of(outfit, piece)


def _pose_of_card(card: str, outfit: Outfit) -> Pose:
    return next(card_pose(outfit, placed) for placed in outfit.cards if placed.card == card)


def _between_drag_layers(prefix: str, outfit: Outfit, held: str) -> Iterator[_DragLayer]:
    # These lie on the stage, so they don't go with a garment, and one that is all over may grow.
    on_stage = {p.card for p in outfit.cards if p.under in (ALL_OVER, None) and not p.shape}
    if not isinstance(find(outfit, held), PlacedTemplate):
        on_stage = set()
    follow = partial(_pose_of_window, held)

    def is_held(layer: Layer) -> bool:
        if isinstance(layer, ModelLayer):
            return False
        window = layer.window
        return held == (window.name if window.depth == "garment" else window.cards[0][0])

    def stage_card_in(layer: Layer) -> str | None:
        if not isinstance(layer, WindowLayer) or layer.window.depth != "garment":
            return None
        return next(
            (c for c, _ in layer.window.cards[layer.start : layer.stop] if c in on_stage), None
        )

    slices = (each for layer in layers_of(outfit) for each in _sliced_at(layer, on_stage))
    runs = groupby(slices, lambda layer: (is_held(layer), stage_card_in(layer) and layer))
    for number, ((moves, alone), these) in enumerate(runs):
        own = f"{prefix}-{number}"
        if isinstance(alone, WindowLayer) and (card := stage_card_in(alone)):
            yield _seen_through(own, outfit, alone.window, card)
        else:
            yield _drag_layer(
                outfit, draw_layers(these, own, ready_cloth), follow if moves else None
            )


def _sliced_at(layer: Layer, cards: set[str]) -> Iterator[Layer]:
    """Each of these cards gets a slice to itself."""
    if not isinstance(layer, WindowLayer) or layer.window.depth != "garment":
        yield layer
        return
    start = 0
    for place, (card, _) in enumerate(layer.window.cards):
        if card in cards:
            yield WindowLayer(layer.window, start, place, has_calico=start == 0, has_seams=False)
            yield WindowLayer(layer.window, place, place + 1, has_calico=False, has_seams=False)
            start = place + 1
    yield WindowLayer(layer.window, start, has_calico=start == 0)


def _seen_through(prefix: str, outfit: Outfit, garment: Window, card: str) -> _DragLayer:
    """A layer that is cut to the garment and moves with it, round one that keeps the card still."""

    def within_garment(now: Outfit) -> Pose:
        moved = _pose_of_window(garment.name, now).carrying(garment.pose.inverse())
        return moved.inverse().carrying(_pose_of_card(card, now))

    wide = breadth(outfit.model)
    # One path that returns to its start after each polygon is the same region, by even-odd.
    path = (point for each in garment.outline for point in (*each, each[0], garment.outline[0][0]))
    corners = ",".join(
        f"{100 * (x * wide - LEFT) / WIDTH:.2f}% {100 * (y - TOP) / HEIGHT:.2f}%"
        for x, y in garment.pose.lay(tuple(path))
    )
    face = draw_card(card, _pose_of_card(card, outfit), prefix, ready_cloth)
    inner = _drag_layer(outfit, face, within_garment)
    outer = tag("div", inner.markup, data_moves=True, data_clip=f"polygon(evenodd,{corners})")
    return _DragLayer(outer, (partial(_pose_of_window, garment.name), within_garment))


def _under_a_stencil(prefix: str, outfit: Outfit, held: PlacedCard | Cloth) -> Iterator[_DragLayer]:
    card, is_cloth = id_of(held), isinstance(held, Cloth)
    beneath: list[Layer] = []
    since_the_card: list[Layer] = []
    stencil = BACKDROP
    for layer in layers_of(outfit):
        if not (halves := _split(layer, card)):
            beneath.append(layer)
            since_the_card.append(layer)
            continue
        lower, upper = halves
        window = lower.window
        beneath.append(
            WindowLayer(window._replace(cards=tuple(c for c in window.cards if c[0] != card)))
        )
        own = f"{prefix}-{len(beneath)}"
        so_far = join(stencil, draw_layers([*since_the_card, lower], own, ready_cloth))
        stencil, since_the_card = _holed(so_far, window, own), [upper]
    above = draw_layers(since_the_card, f"{prefix}-above", ready_cloth)
    pose = pose_of(outfit, held)
    # Cloth always fills its shape, so nothing beneath it can come into sight.
    if not is_cloth:
        yield _drag_layer(outfit, draw_layers(beneath, f"{prefix}-beneath", ready_cloth))
    face = draw_card(card, pose, prefix, ready_cloth, repeats=is_cloth)
    yield _drag_layer(outfit, face, partial(_pose_of_card, card))
    # All of a card shows faintly, so that it is plain what is coming into sight.
    fills_stage = not isinstance(held, PlacedCard) or held.under == ALL_OVER
    veil = tag("g", stencil, above, class_="editor-faint" if fills_stage else "editor-sheer")
    yield _drag_layer(outfit, veil)


def _split(layer: Layer, card: str) -> tuple[WindowLayer, WindowLayer] | None:
    """What is under this card in a window, and what is over it."""
    if not isinstance(layer, WindowLayer) or layer.window.name in (LOOSE_HAT, LOOSE_BAG):
        return None
    window, names = layer.window, [name for name, _ in layer.window.cards]
    if card not in names:
        return None
    place = names.index(card)
    return WindowLayer(window, 0, place, has_seams=False), WindowLayer(
        window, place + 1, has_calico=False
    )


def _holed(content: Child, window: Window, prefix: str) -> Markup:
    art, pose = art_of_window(window)
    edge = tag("path", d=_EVERYWHERE + art.hole, clip_rule="evenodd", transform=transform_of(pose))
    clip = tag("clipPath", edge, id=f"{prefix}-outside")
    return join(clip, tag("g", content, clip_path=f"url(#{prefix}-outside)"))


def _drag_layer(outfit: Outfit, content: Child, follow: _Follow | None = None) -> _DragLayer:
    picture = tag("svg", widened(outfit.model, content), viewBox=VIEW_BOX)
    return _DragLayer(tag("div", picture, data_moves=bool(follow)), (follow,) if follow else ())
