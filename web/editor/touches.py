"""Which piece a touch takes, and how its gesture ends."""

from collections.abc import Callable

from game.fashion.outfit import PlacedCard
from web.editor import gestures
from web.editor.edits import find
from web.editor.gestures import Dragging, Finished, Touch
from web.editor.poses import Point
from web.editor.workbench import Workbench
from web.plate.sight import in_card, on_board
from web.plate.stage import Piece, id_of


class Touches:
    def __init__(self, bench: Workbench, on_drop: Callable[[Piece], None]) -> None:
        self._bench, self._on_drop = bench, on_drop
        self._selection_before = (bench.tab, bench.card, bench.template)

    @property
    def held(self) -> Piece | None:
        """The piece under the fingers, where it is at this moment."""
        return self._bench.gesture.piece if self._bench.gesture else None

    @property
    def is_moving(self) -> bool:
        gesture = self._bench.gesture
        if isinstance(gesture, Dragging) and not gesture.under_way:
            return gesture.piece != find(self._bench.outfit, id_of(gesture.piece))
        return gesture is not None

    def press(self, touch: Touch, *, on_handle: bool = False) -> bool:
        """Say whether the selection changed."""
        bench = self._bench
        if bench.gesture:
            bench.gesture = bench.gesture.pressed(touch)
            return False
        if touch.is_palm:
            return False
        self._selection_before = (bench.tab, bench.card, bench.template)
        selected = bench.selected
        if on_handle and selected:
            bench.gesture = gestures.turn(selected, touch)
            return False
        candidates = (selected, *reversed(bench.stack))
        taken = next((piece for piece in candidates if piece and _is_at(piece, touch.at)), None)
        bench.select(taken)
        bench.gesture = gestures.drag(taken, touch) if taken else None
        return bench.selected != selected

    def carry_in(self, card: str, touch: Touch) -> None:
        """A card that was dragged from the hand has reached the stage."""
        bench = self._bench
        if bench.gesture or touch.is_palm:
            return
        self._selection_before = (bench.tab, bench.card, bench.template)
        bench.tab, bench.card = "place" if bench.on_templates else bench.tab, card
        bench.gesture = Dragging(PlacedCard(card), Point(0, 0), touch, under_way=True)

    def move(self, touch: Touch) -> None:
        if self._bench.gesture:
            if gesture := self._bench.gesture.moved(touch):
                self._bench.gesture = gesture
            else:
                self.cancel()

    def lift(self, finger: int) -> None:
        if self._bench.gesture:
            outcome = self._bench.gesture.lifted(finger)
            if isinstance(outcome, Finished):
                self._bench.gesture = None
                self._on_drop(outcome.piece)
            else:
                self._bench.gesture = outcome

    def cancel(self, finger: int | None = None) -> None:
        """Roll back the gesture that this finger is part of, or whichever is under way."""
        bench = self._bench
        if bench.gesture and (finger is None or finger in bench.gesture.fingers):
            bench.gesture = None
            bench.tab, bench.card, bench.template = self._selection_before


def _is_at(piece: Piece, point: Point) -> bool:
    return in_card(piece, point) if isinstance(piece, PlacedCard) else on_board(piece, point)
