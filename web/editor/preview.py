"""The stage during a drag: a pile of sheets, each drawn once, of which the compositor moves some.

A card moves under a stencil, which is the outfit with a hole wherever that card may show. A garment
or a shape moves between what is behind it and what is in front. The sheets are drawn again only
when the layout changes, as when a hat leaves the hair. Turning a sheet is the costly part of a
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
    Body,
    Pane,
    Ply,
    cutout_of,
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

# Where something lies in an outfit. A sheet that follows it moves as it does.
_Follow: TypeAlias = Callable[[Outfit], Pose]


class _Sheet(NamedTuple):
    markup: Markup
    # One for each `data-moves` in the markup, in order.
    follows: tuple[_Follow, ...] = ()


def layout_of(outfit: Outfit, held: Piece | None) -> Hashable:
    """All that moving a sheet can't change."""
    worn = tuple((each.card, each.under, each.shape, each.behind) for each in outfit.cards)
    if held is None or isinstance(held, Cloth) or (isinstance(held, PlacedCard) and held.under):
        return worn
    return worn, tuple(map(_without_pose, plies(outfit)))


def _without_pose(ply: Ply) -> Hashable:
    if isinstance(ply, Body):
        return ply
    window = ply.window
    return window if window.name in (LOOSE_HAT, LOOSE_BAG) else (window.name, window.pose.mirrored)


@dataclass(frozen=True, eq=False)
class Preview:
    """The sheets are drawn from `outfit`, and then moved. `serial` tells one pile from the last."""

    outfit: Outfit
    held: Piece | None
    layout: Hashable
    serial: int

    def draw(self, name: str) -> Markup:
        sheets = (sheet.markup for sheet in self._sheets)
        return tag("div.editor-preview", sheets, id=f"{name}-drag-{self.serial}", aria_hidden=True)

    def transforms(self, now: Outfit) -> list[str]:
        """In CSS, for each `data-moves`. A sheet is as large as the stage, and so is 100%."""
        wide = breadth(now.model)
        moves = (follow(now).carrying(back) for follow, back in self._origins)
        return [
            f"scaleX({wide}) translate({100 * x / WIDTH:z.3f}%, {100 * y / HEIGHT:z.3f}%) "
            f"rotate({angle}deg) scale({scale / wide:.4f}, {scale:.4f})"
            for x, y, angle, _, scale in moves
        ]

    @cached_property
    def _origins(self) -> list[tuple[_Follow, Pose]]:
        follows = (follow for sheet in self._sheets for follow in sheet.follows)
        return [(follow, follow(self.outfit).inverse()) for follow in follows]

    @cached_property
    def _sheets(self) -> list[_Sheet]:
        # Two editors may be in a drag at once, and ids are the whole page's.
        prefix, outfit, held = f"drag-{id(self):x}", self.outfit, self.held
        if held is None:
            return [_sheet(outfit, draw_plies(plies(outfit), prefix, ready_cloth))]
        if isinstance(held, Cloth) or (isinstance(held, PlacedCard) and not held.shape):
            return list(_under_a_stencil(prefix, outfit, held))
        return list(_between_sheets(prefix, outfit, id_of(held)))


def _pose_of_window(piece_id: str, outfit: Outfit) -> Pose:
    piece = find(outfit, piece_id)
    assert piece
    return garment_pose(piece) if isinstance(piece, PlacedTemplate) else pose_of(outfit, piece)


def _pose_of_card(card: str, outfit: Outfit) -> Pose:
    return next(card_pose(outfit, placed) for placed in outfit.cards if placed.card == card)


def _between_sheets(prefix: str, outfit: Outfit, held: str) -> Iterator[_Sheet]:
    # These lie on the stage, so they don't go with a garment, and one that is all over may grow.
    on_stage = {p.card for p in outfit.cards if p.under in (ALL_OVER, None) and not p.shape}
    if not isinstance(find(outfit, held), PlacedTemplate):
        on_stage = set()
    follow = partial(_pose_of_window, held)

    def is_held(ply: Ply) -> bool:
        if isinstance(ply, Body):
            return False
        window = ply.window
        return held == (window.name if window.depth == "garment" else window.cards[0][0])

    def stage_card_in(ply: Ply) -> str | None:
        if not isinstance(ply, Pane) or ply.window.depth != "garment":
            return None
        return next((c for c, _ in ply.window.cards[ply.start : ply.stop] if c in on_stage), None)

    slices = (each for ply in plies(outfit) for each in _sliced_at(ply, on_stage))
    runs = groupby(slices, lambda ply: (is_held(ply), stage_card_in(ply) and ply))
    for number, ((moves, alone), these) in enumerate(runs):
        own = f"{prefix}-{number}"
        if isinstance(alone, Pane) and (card := stage_card_in(alone)):
            yield _seen_through(own, outfit, alone.window, card)
        else:
            yield _sheet(outfit, draw_plies(these, own, ready_cloth), follow if moves else None)


def _sliced_at(ply: Ply, cards: set[str]) -> Iterator[Ply]:
    """Each of these cards gets a slice to itself."""
    if not isinstance(ply, Pane) or ply.window.depth != "garment":
        yield ply
        return
    start = 0
    for place, (card, _) in enumerate(ply.window.cards):
        if card in cards:
            yield Pane(ply.window, start, place, has_calico=start == 0, has_seams=False)
            yield Pane(ply.window, place, place + 1, has_calico=False, has_seams=False)
            start = place + 1
    yield Pane(ply.window, start, has_calico=start == 0)


def _seen_through(prefix: str, outfit: Outfit, garment: Window, card: str) -> _Sheet:
    """A sheet that is cut to the garment and moves with it, round one that keeps the card still."""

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
    inner = _sheet(outfit, face, within_garment)
    outer = tag("div", inner.markup, data_moves=True, data_clip=f"polygon(evenodd,{corners})")
    return _Sheet(outer, (partial(_pose_of_window, garment.name), within_garment))


def _under_a_stencil(prefix: str, outfit: Outfit, held: PlacedCard | Cloth) -> Iterator[_Sheet]:
    card, is_cloth = id_of(held), isinstance(held, Cloth)
    beneath: list[Ply] = []
    since_the_card: list[Ply] = []
    stencil = BACKDROP
    for ply in plies(outfit):
        if not (halves := _split(ply, card)):
            beneath.append(ply)
            since_the_card.append(ply)
            continue
        lower, upper = halves
        window = lower.window
        beneath.append(Pane(window._replace(cards=tuple(c for c in window.cards if c[0] != card))))
        own = f"{prefix}-{len(beneath)}"
        so_far = join(stencil, draw_plies([*since_the_card, lower], own, ready_cloth))
        stencil, since_the_card = _holed(so_far, window, own), [upper]
    above = draw_plies(since_the_card, f"{prefix}-above", ready_cloth)
    pose = pose_of(outfit, held)
    # Cloth always fills its shape, so nothing beneath it can come into sight.
    if not is_cloth:
        yield _sheet(outfit, draw_plies(beneath, f"{prefix}-beneath", ready_cloth))
    face = draw_card(card, pose, prefix, ready_cloth, repeats=is_cloth)
    yield _sheet(outfit, face, partial(_pose_of_card, card))
    # All of a card shows faintly, so that it is plain what is coming into sight.
    fills_stage = not isinstance(held, PlacedCard) or held.under == ALL_OVER
    veil = tag("g", stencil, above, class_="editor-faint" if fills_stage else "editor-sheer")
    yield _sheet(outfit, veil)


def _split(ply: Ply, card: str) -> tuple[Pane, Pane] | None:
    """What is under this card in a window, and what is over it."""
    if not isinstance(ply, Pane) or ply.window.name in (LOOSE_HAT, LOOSE_BAG):
        return None
    window, names = ply.window, [name for name, _ in ply.window.cards]
    if card not in names:
        return None
    place = names.index(card)
    return Pane(window, 0, place, has_seams=False), Pane(window, place + 1, has_calico=False)


def _holed(content: Child, window: Window, prefix: str) -> Markup:
    art, pose = cutout_of(window)
    edge = tag("path", d=_EVERYWHERE + art.hole, clip_rule="evenodd", transform=transform_of(pose))
    clip = tag("clipPath", edge, id=f"{prefix}-outside")
    return join(clip, tag("g", content, clip_path=f"url(#{prefix}-outside)"))


def _sheet(outfit: Outfit, content: Child, follow: _Follow | None = None) -> _Sheet:
    picture = tag("svg", widened(outfit, content), viewBox=VIEW_BOX)
    return _Sheet(tag("div", picture, data_moves=bool(follow)), (follow,) if follow else ())
