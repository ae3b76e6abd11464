"""Outfits, cards and templates as images. With no label, one is decoration."""

from functools import cache, lru_cache

from game.fashion.cloths import cloth_of
from game.fashion.dressing.outlines import CARD_HEIGHT, CARD_WIDTH, box_of
from game.fashion.dressing.plane import Box
from game.fashion.dressing.stage import HEIGHT, WIDTH
from game.fashion.model import Model
from game.fashion.outfit import Outfit
from web.plate import window_art
from web.plate.art import garment_art, with_id_prefix
from web.plate.backdrops import scenery
from web.plate.drawing import Layer, draw_layers, draw_outfit, layers_on_the_face, vector_cloth
from web.plate.model import Expression, portrait, widened
from web.runtime.phrase import Words
from web.runtime.picture import Picture
from web.ui.drawings import whole_drawing
from web.ui.markup import Markup, tag

_MARGIN = 10
# Of the screen's longer side.
_LARGE, _BACKDROP, _SMALL, _CARD, _HEAD = 0.6, 0.55, 0.2, 0.12, 0.1
# The parts of the stage that an expression and a blink change.
_FACE, _EYES = Box(-32, -350, 32, -276), Box(-32, -324, 32, -308)
_OPEN_EYED: tuple[Expression, ...] = ("smile", "sheepish", "astonished")


def outfit_picture(
    outfit: Outfit,
    *,
    label: Words | None = None,
    is_small: bool = False,
    backdrop: str | None = None,
    expression: Expression = "smile",
) -> Markup:
    """One image. With no backdrop it is see-through, and the style sheet gives it paper."""
    picture = Picture(_outfit, (outfit, backdrop, expression), _SMALL if is_small else _LARGE)
    return _image("img.plate", picture, label, WIDTH, HEIGHT)


def layered_picture(
    outfit: Outfit,
    *,
    label: Words | None = None,
    backdrop: str | None = None,
    expression: Expression = "smile",
    blinks: bool = True,
) -> Markup:
    """A large picture whose backdrop, figure, face and eyelids can each be animated.

    The figure is the same image whatever its face and backdrop, so it is painted only once.
    """
    return tag(
        "span.plate-layers",
        backdrop and backdrop_picture(backdrop),
        outfit_picture(outfit, label=label),
        expression != "smile" and _patch("img.expression", outfit, expression, _FACE),
        blinks and expression in _OPEN_EYED and _patch("img.blink", outfit, "blinking", _EYES),
    )


def face_picture(model: Model, expression: Expression = "smile") -> Markup:
    return _image("img", Picture(_head, (model, expression), _HEAD), None, 128, 128)


@cache
def backdrop_picture(backdrop: str) -> Markup:
    """It fills the nearest positioned element round it."""
    picture = Picture(whole_drawing, ("backdrops", backdrop), _BACKDROP)
    return tag("span.backdrop", _image("img", picture, None, WIDTH, HEIGHT))


@cache
def card_picture(card: str, *, label: Words | None = None) -> Markup:
    picture = Picture(_card, (cloth_of(card),), _CARD)
    return _image("img.card-picture", picture, label, CARD_WIDTH, CARD_HEIGHT)


@cache
def template_picture(template: str, *, label: Words | None = None) -> Markup:
    """The garment as a flat sketch in calico."""
    picture = Picture(_flat_sketch, (template,), _SMALL)
    return _image("img.template-picture", picture, label, *_view_of(template)[2:])


def ready_cloth(card: str, _prefix: str) -> Markup:
    """For `draw_outfit`, where the outfit keeps changing and so is not a picture itself."""
    picture = Picture(_card, (cloth_of(card),), _LARGE)
    return tag("image", href=picture, width=CARD_WIDTH, height=CARD_HEIGHT)


def _image(selector: str, picture: Picture, label: Words | None, width: int, height: int) -> Markup:
    return tag(
        selector, src=picture, alt=label or "", width=width, height=height, draggable="false"
    )


@lru_cache(maxsize=32)
def _patch(selector: str, outfit: Outfit, expression: Expression, part: Box) -> Markup:
    """A fringe or a brim still lies over it. Outfits that leave a face clear share its picture."""
    width, height = int(part.right - part.left), int(part.bottom - part.top)
    layers = layers_on_the_face(outfit, expression, part)
    view = f"{part.left} {part.top} {width} {height}"
    picture = Picture(_detail, (layers, outfit.model, view), _LARGE)
    return _image(selector, picture, None, width, height)


def _outfit(outfit: Outfit, backdrop: str | None, expression: Expression) -> str:
    behind = backdrop and scenery(backdrop)
    return draw_outfit(outfit, prefix="a", expression=expression, behind=behind)


def _detail(layers: tuple[Layer, ...], model: Model, view: str) -> str:
    return tag("svg", widened(model, draw_layers(layers, "a", vector_cloth)), viewBox=view)


def _head(model: Model, expression: Expression) -> str:
    return portrait(model, "close-up", expression)


def _card(cloth: str) -> str:
    return tag(
        "svg",
        with_id_prefix(window_art.card_face(cloth), "a"),
        viewBox=f"0 0 {CARD_WIDTH} {CARD_HEIGHT}",
    )


def _flat_sketch(template: str) -> str:
    inside = f"<g {window_art.ROUND}>{garment_art(template).inside}</g>"
    _, definitions, calico, seams = window_art.art_of_cut_shape(template)
    sketch = with_id_prefix(inside + definitions + calico + seams, "a")
    return tag("svg", sketch, viewBox=" ".join(map(str, _view_of(template))))


def _view_of(template: str) -> tuple[int, int, int, int]:
    left, top, right, low = map(round, box_of(template))
    return left - _MARGIN, top - _MARGIN, right - left + 2 * _MARGIN, low - top + 2 * _MARGIN
