"""The one drawing of an outfit, for the editor, the runway, thumbnails and exports."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import dropwhile
from typing import NamedTuple, TypeAlias

from game.fashion.dressing.outlines import CARD, home_of
from game.fashion.dressing.plane import Box, Point, Pose, bounds, contains, overlap
from game.fashion.dressing.stage import HEIGHT, LEFT, TOP, WIDTH
from game.fashion.dressing.windows import Depth, Window, windows
from game.fashion.outfit import Outfit
from game.fashion.wardrobe import ACCESSORIES
from web.plate import window_art
from web.plate.art import PAPER, garment_art, with_id_prefix
from web.plate.model import Expression, model_art, model_overlay, widened
from web.runtime.phrase import Words
from web.ui.markup import Attribute, Child, Markup, join, tag

BACKDROP = tag("rect.plate-backdrop", x=LEFT, y=TOP, width=WIDTH, height=HEIGHT, fill=PAPER)
VIEW_BOX = f"{LEFT} {TOP} {WIDTH} {HEIGHT}"
_TOP_OF_THE_HEAD = (0, -368)
# How far an accessory's art may reach past its cloth, as a bag's strap does.
_REACH = 90
_FROM_THE_CORNER = f"translate({CARD.left:g} {CARD.top:g})"

# Draws a card's face, given the card and a prefix for its ids.
Cloth: TypeAlias = Callable[[str, str], Markup]


class ModelLayer(NamedTuple):
    """The model, or the parts of the model that lie over the clothes."""

    selector: str
    art: str


class LiningLayer(NamedTuple):
    """The back of a collar or a hood, which the model stands in front of."""

    window: Window


class WindowLayer(NamedTuple):
    """A window with its cards. A drag splits one into slices, each with a range of the cards."""

    window: Window
    start: int = 0
    stop: int | None = None
    has_calico: bool = True
    has_seams: bool = True
    # A card, and markup in the stage's coordinates to draw straight over it, inside the window.
    highlight: tuple[str, Markup] | None = None


Layer: TypeAlias = ModelLayer | LiningLayer | WindowLayer


def vector_cloth(card: str, prefix: str) -> Markup:
    return with_id_prefix(window_art.card_face(card), prefix)


def draw_outfit(
    outfit: Outfit,
    *,
    prefix: str,
    label: Words | None = None,
    overlay: Child = None,
    cloth: Cloth = vector_cloth,
    expression: Expression = "smile",
    behind: Child = BACKDROP,
    highlight: Callable[[Window], tuple[str, Markup] | None] | None = None,
    **attributes: Attribute,
) -> Markup:
    """A self-contained <svg>. Its ids start with `prefix`, which must be unique on the page.

    With no label the picture is decoration. `overlay` is drawn last, in stage coordinates, and
    further attributes go on the <svg>. `highlight` gives each window's `WindowLayer.highlight`.
    """
    defaults: dict[str, Attribute] = {
        "viewBox": VIEW_BOX,
        "role": "img" if label else None,
        "aria_label": label or None,
        "aria_hidden": None if label else True,
    }
    stage = tag("clipPath", BACKDROP, id=f"{prefix}-stage")
    stack = layers_of(outfit, expression)
    if highlight:
        stack = [
            WindowLayer(layer.window, highlight=highlight(layer.window))
            if isinstance(layer, WindowLayer)
            else layer
            for layer in stack
        ]
    figure = widened(outfit.model, draw_layers(stack, prefix, cloth))
    picture = tag("g", behind, figure, clip_path=f"url(#{prefix}-stage)")
    return tag("svg.plate", stage, picture, overlay, **defaults | attributes)


def layers_of(outfit: Outfit, expression: Expression = "smile") -> list[Layer]:
    """From the back to the front."""
    behind, garments, in_front = (_at(outfit, d) for d in ("behind", "garment", "in-front"))
    model = model_art(
        outfit.model, hatted=_cover(in_front, _TOP_OF_THE_HEAD), expression=expression
    )
    hand_and_hair = model_overlay(outfit.model, lambda point: _cover(garments, point))
    worn = windows(outfit)[len(behind) :]
    outermost = worn.index(garments[-1]) + 1
    return [
        *map(WindowLayer, behind),
        *(LiningLayer(garment) for garment in garments if garment_art(garment.name).inside),
        ModelLayer("g.plate-model", model),
        *map(WindowLayer, worn[:outermost]),
        ModelLayer("g.plate-hand-and-hair", hand_and_hair),
        *map(WindowLayer, worn[outermost:]),
    ]


def layers_on_the_face(outfit: Outfit, expression: Expression, part: Box) -> tuple[Layer, ...]:
    """The model, and whatever may lie over this part of its face."""
    on_top = dropwhile(
        lambda layer: not isinstance(layer, ModelLayer), layers_of(outfit, expression)
    )
    return tuple(
        layer for layer in on_top if isinstance(layer, ModelLayer) or _reaches(layer.window, part)
    )


def _reaches(window: Window, part: Box) -> bool:
    reach = _REACH if window.name in ACCESSORIES else 2
    left, top, right, bottom = bounds(window.outline)
    extent = Box(left - reach, top - reach, right + reach, bottom + reach)
    return bool(overlap(window.pose.lay(extent.corners), part.corners))


def draw_layers(these: Iterable[Layer], prefix: str, cloth: Cloth) -> Markup:
    return join(_draw_layer(layer, prefix, cloth) for layer in these)


def draw_card(card: str, pose: Pose, prefix: str, cloth: Cloth, *, repeats: bool = False) -> Markup:
    face = tag("g", cloth(card, f"{prefix}-{card}"), transform=_FROM_THE_CORNER)
    if repeats:
        face = window_art.repeated(face, f"{prefix}-{card}")
    return tag(
        "g.plate-card", face, id=f"{prefix}-{card}", data_worn=card, transform=transform_of(pose)
    )


def transform_of(pose: Pose) -> str:
    across = -pose.scale if pose.mirrored else pose.scale
    scale = "" if across == pose.scale == 1 else f" scale({across:g} {pose.scale:g})"
    return f"translate({pose.x:z.2f} {pose.y:z.2f}) rotate({pose.angle}){scale}"


def art_of_window(window: Window) -> tuple[window_art.WindowArt, Pose]:
    """A window's art, and the pose that lays it on the stage."""
    name, depth, outline, pose, *_ = window
    if name in ACCESSORIES:
        return window_art.art_of_cut_shape(name), pose.carrying(Pose(*home_of(name)).inverse())
    return window_art.art_of_cut_shape(
        name
    ) if depth == "garment" else window_art.art_of_uncut_card(name, outline[0]), pose


def _at(outfit: Outfit, depth: Depth) -> list[Window]:
    return [window for window in windows(outfit) if window.depth == depth]


def _cover(these: list[Window], point: Point) -> bool:
    return any(contains(window.outline, window.pose.inverse().at(point)) for window in these)


@lru_cache(maxsize=64)
def _draw_layer(layer: Layer, prefix: str, cloth: Cloth) -> Markup:
    """Remembered, since an edit changes only one or two."""
    if isinstance(layer, ModelLayer):
        return _art(layer.selector, layer.art, prefix)
    if isinstance(layer, WindowLayer):
        return _draw_window_layer(layer, prefix, cloth)
    name = layer.window.name
    art = _art("g", garment_art(name).inside, f"{prefix}-{name}")
    return tag(
        "g.plate-inside", art, stroke_linejoin="round", transform=transform_of(layer.window.pose)
    )


def _draw_window_layer(layer: WindowLayer, prefix: str, cloth: Cloth) -> Markup:
    name, depth, _, _, cards, repeats = layer.window
    # Two cards may stick out in the same shape.
    own = f"{prefix}-{name}" if depth == "garment" else f"{prefix}-{name}-of-{cards[0][0]}"
    art, pose = art_of_window(layer.window)
    laid = []
    for card, at in cards[layer.start : layer.stop]:
        laid.append(draw_card(card, pose.inverse().carrying(at), own, cloth, repeats=repeats))
        if layer.highlight and layer.highlight[0] == card:
            laid.append(tag("g", layer.highlight[1], transform=transform_of(pose.inverse())))
    return tag(
        "g.plate-window",
        _art("g", art.definitions + art.under * layer.has_calico, own),
        tag("g", laid, clip_path=f"url(#{own}-{name}-cloth)"),
        layer.has_seams and _art("g.plate-seams", art.over, own),
        id=own,
        data_window=name,
        transform=transform_of(pose),
    )


def _art(selector: str, art: str, prefix: str) -> Markup:
    return tag(selector, with_id_prefix(art, prefix))
