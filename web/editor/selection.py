"""What marks the selected piece: a line round what can be seen of it, and its handles."""

from functools import lru_cache

from game.fashion.dressing.outlines import CARD
from game.fashion.dressing.plane import Box, Point, Pose, bounds
from game.fashion.dressing.sight import seen_areas
from game.fashion.dressing.stage import HEIGHT, TOP, WIDTH, box_of_area
from game.fashion.dressing.windows import Window, windows
from game.fashion.outfit import Outfit, PlacedTemplate
from web.editor.hit_test import figure_between
from web.editor.pieces import Cloth, Piece, box_round, card_of, id_of, pose_of, within
from web.plate.drawing import art_of_window, transform_of
from web.plate.model import breadth, widened
from web.ui.icons import icon_path
from web.ui.markup import Markup, join, tag

_CARD_EDGE = f"M{CARD.left:g} {CARD.top:g}H{CARD.right:g}V{CARD.bottom:g}H{CARD.left:g}z"
# How far a handle stands off from the piece, from the stage's edge, and from the other handle.
_STALK, _MARGIN, _APART = 64, 50, 130
# The room that the buttons take in the upper corners of a small stage.
_BUTTONS_ACROSS, _BUTTONS_DOWN = 150, 270


def card_outline(name: str, outfit: Outfit, card: str, window: Window) -> tuple[str, Markup] | None:
    """For `draw_outfit`'s `highlight`.

    Every edge that can bound the card is traced, and cut to the card. The window then cuts off what
    is outside it, and whatever lies in front covers the rest.
    """
    names = [each for each, _ in window.cards]
    if card not in names:
        return None
    stack, place = windows(outfit), names.index(card)
    edges = [_edge_of(each) for each in stack[stack.index(window) :]]
    if window.depth != "garment":
        return card, _traced(edges, "editor-seen")
    cards = [(_CARD_EDGE, pose) for _, pose in window.cards[place:]]
    clip_id = f"{name}-outline-in-{window.name}"
    clip = tag("clipPath", _path(*cards[0]), id=clip_id)
    traced = tag("g", _traced(edges + cards, "editor-seen"), clip_path=f"url(#{clip_id})")
    return card, join(clip, traced)


def draw_selection(outfit: Outfit, piece: Piece) -> Markup:
    """Drawn over the outfit: the handles, and a template's outline."""
    turn, other = handle_spots(outfit, piece)
    card = card_of(piece)
    whole = (_edge_of(w) for w in windows(outfit) if w.name == id_of(piece))
    return tag(
        "g.editor-selection",
        widened(outfit.model, _traced(list(whole), "editor-whole")),
        _handle("turn", "turn-right", turn),
        bool(card and card.shape)
        and _handle("other", "move" if isinstance(piece, Cloth) else "cloth", other),
    )


@lru_cache(maxsize=4)
def handle_spots(outfit: Outfit, piece: Piece) -> tuple[Point, Point]:
    """In the picture, beside what is seen of the piece: clear of the buttons and the figure."""
    wide, (left, top, right, bottom) = breadth(outfit.model), _extent(outfit, piece)
    is_left = left + right < 60
    level = (top + bottom) / 2
    leftmost, rightmost = figure_between(outfit, level - _MARGIN, level + _APART + _MARGIN)
    edge = min(left, leftmost) - _STALK if is_left else max(right, rightmost) + _STALK
    x = within(edge * wide, _MARGIN - WIDTH / 2, WIDTH / 2 - _MARGIN)
    is_by_buttons = abs(x) > WIDTH / 2 - _MARGIN - _BUTTONS_ACROSS
    highest = TOP + _MARGIN + _BUTTONS_DOWN * is_by_buttons
    y = within(level, highest, TOP + HEIGHT - _MARGIN - _APART)
    if bottom < TOP + _BUTTONS_DOWN:
        # Round a hat there is no room on one side for both, so they flank it.
        x, y = WIDTH / 2 - _MARGIN - _BUTTONS_ACROSS, max(TOP + _MARGIN, bottom + _STALK / 2)
        return (-x, y), (x, y)
    if left * wide - _MARGIN < x < right * wide + _MARGIN and bottom - top < 2 * _APART:
        # There is no room beside a bag, and they would hide it.
        y = within(bottom + _STALK, highest, TOP + HEIGHT - _MARGIN)
        return (x, y), (x + (_APART if is_left else -_APART), y)
    return (x, y), (x, y + _APART)


def _extent(outfit: Outfit, piece: Piece) -> Box:
    if not isinstance(piece, PlacedTemplate) and (area := seen_areas(outfit).get(id_of(piece))):
        return box_of_area(area)
    return bounds((pose_of(outfit, piece).lay(box_round(piece).corners),))


def _edge_of(window: Window) -> tuple[str, Pose]:
    art, pose = art_of_window(window)
    return art.hole, pose


def _path(data: str, pose: Pose) -> Markup:
    return tag("path", d=data, transform=transform_of(pose))


def _traced(edges: list[tuple[str, Pose]], kind: str) -> Markup:
    paths = join(_path(*edge) for edge in edges)
    lines = tag("g.editor-halo", paths), tag("g.editor-line", paths)
    return tag("g.editor-outline", lines, class_=kind)


def _handle(name: str, symbol: str, at: Point) -> Markup:
    knob = tag(
        "g.editor-knob",
        tag("circle", r=17),
        tag("path", d=icon_path(symbol), transform="scale(.8) translate(-12 -12)"),
    )
    grip = tag("path.editor-grip", d="M0 0h.01")
    return tag("g", grip, knob, data_handle=name, transform=transform_of(Pose(*at)))
