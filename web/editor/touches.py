"""Which piece a touch takes, and how its gesture ends."""

from collections.abc import Callable
from dataclasses import replace

from game.fashion.dressing.arrangements import height_of
from game.fashion.dressing.placements import without
from game.fashion.dressing.plane import Point, Pose
from game.fashion.dressing.sight import patch_at, window_area
from game.fashion.dressing.stage import cell_at
from game.fashion.dressing.windows import windows
from game.fashion.outfit import Outfit, PlacedCard
from web.editor import gestures
from web.editor.edits import find
from web.editor.gestures import Dragging, Finished, Touch
from web.editor.pieces import Piece, id_of, pose_of, reaches
from web.editor.state import EditorState, Hold
from web.plate.model import breadth

# A card changes garments only once the finger is this far from its own, so a nudge never does it.
_CLEAR_OF_ITS_GARMENT = 60
# A fingertip that just misses a thin piece still takes it.
_NEAR_MISSES = ((0, 0), (0, -12), (0, 12), (-12, 0), (12, 0))


class Touches:
    """`on_drop` is given the outfit that a gesture has made, and the id of the piece."""

    def __init__(self, bench: EditorState, on_drop: Callable[[Outfit, str], None]) -> None:
        self._bench, self._on_drop = bench, on_drop
        self._selection_before = (bench.tab, bench.card, bench.template)

    @property
    def is_holding(self) -> bool:
        return self._bench.hold is not None

    @property
    def is_moving(self) -> bool:
        bench = self._bench
        if bench.hold and isinstance(drag := bench.hold.gesture, Dragging) and not drag.under_way:
            return bench.shown != bench.outfit
        return self.is_holding

    @property
    def pose(self) -> Pose | None:
        """Where the fingers want the piece that they hold."""
        return self._bench.hold and self._bench.hold.gesture.pose

    @property
    def is_over_hand(self) -> bool:
        """If the fingers lifted now, the card would come off."""
        return self._bench.hold is not None and self._bench.hold.is_over_hand

    def press(self, touch: Touch, *, on_handle: bool = False) -> bool:
        """Say whether the selection changed."""
        bench, touch = self._bench, self._on_the_figure(touch)
        if hold := bench.hold:
            gesture = hold.gesture.pressed(touch)
            # After a twist, the finger that is left may be anywhere.
            bench.hold = hold if gesture == hold.gesture else Hold(hold.piece, gesture)
            return False
        if touch.is_palm:
            return False
        self._selection_before = (bench.tab, bench.card, bench.template)
        outfit, selected = bench.outfit, bench.selected
        if on_handle and selected:
            bench.hold = Hold(selected, gestures.turn(pose_of(outfit, selected), touch))
            return False
        seen = find(outfit, (_garment_at if bench.on_templates else _card_at)(outfit, touch.at))
        taken = seen or (selected if selected and reaches(outfit, selected, touch.at) else None)
        bench.select(taken)
        if taken:
            bench.hold = Hold(taken, gestures.drag(pose_of(outfit, taken), touch), bool(seen))
        return bench.selected != selected

    def carry_in(self, card: str, touch: Touch) -> None:
        """A card that was dragged from the hand has reached the stage."""
        bench, touch = self._bench, self._on_the_figure(touch)
        if bench.hold or touch.is_palm:
            return
        self._selection_before = (bench.tab, bench.card, bench.template)
        bench.tab, bench.card = "place" if bench.on_templates else bench.tab, card
        nearest = min(bench.outfit.templates, key=lambda t: abs(height_of(t) - touch.at[1]))
        piece = PlacedCard(card, under=_garment_at(bench.outfit, touch.at) or nearest.template)
        bench.hold = Hold(piece, Dragging(Pose(), (0, 0), touch, under_way=True), may_cross=True)

    def move(self, touch: Touch) -> None:
        bench, touch = self._bench, self._on_the_figure(touch)
        if not (hold := bench.hold):
            return
        if not (gesture := hold.gesture.moved(touch)):
            self.cancel()
        elif gesture.fingers == (touch.finger,) and isinstance(gesture, Dragging):
            piece = self._crossed(hold.piece, touch.at) if hold.may_cross else hold.piece
            comes_off = touch.is_over_hand and isinstance(piece, PlacedCard)
            bench.hold = Hold(piece, gesture, hold.may_cross, comes_off)
        else:
            bench.hold = hold._replace(gesture=gesture)

    def lift(self, finger: int) -> None:
        bench = self._bench
        if not (hold := bench.hold):
            return
        outcome = hold.gesture.lifted(finger)
        if isinstance(outcome, Finished):
            piece_id = id_of(hold.piece)
            outfit = without(bench.outfit, piece_id) if hold.is_over_hand else bench.shown
            bench.hold = None
            self._on_drop(outfit, piece_id)
        else:
            bench.hold = hold._replace(gesture=outcome)

    def cancel(self, finger: int | None = None) -> None:
        """Roll back the gesture that this finger is part of, or whichever is under way."""
        bench = self._bench
        if bench.hold and (finger is None or finger in bench.hold.gesture.fingers):
            bench.hold = None
            bench.tab, bench.card, bench.template = self._selection_before

    def _on_the_figure(self, touch: Touch) -> Touch:
        x, y = touch.at
        return touch._replace(at=(x / breadth(self._bench.outfit.model), y))

    def _crossed(self, piece: Piece, finger: Point) -> Piece:
        outfit = self._bench.outfit
        if not isinstance(piece, PlacedCard) or not (own := find(outfit, piece.under)):
            return piece
        is_worn = find(outfit, piece.card) is not None
        if is_worn and reaches(outfit, own, finger, _CLEAR_OF_ITS_GARMENT):
            return piece
        return replace(piece, under=_garment_at(outfit, finger) or piece.under)


def _card_at(outfit: Outfit, point: Point) -> str | None:
    near = (patch_at(outfit, (point[0] + x, point[1] + y)) for x, y in _NEAR_MISSES)
    return next((patch.card for patch in near if patch), None)


def _garment_at(outfit: Outfit, point: Point) -> str | None:
    garments = (window for window in reversed(windows(outfit)) if window.depth == "garment")
    return next((window.name for window in garments if window_area(window) & cell_at(point)), None)
