"""Turns the touches on a stage into a selection, a drag and at last an edit."""

from collections.abc import Callable
from itertools import count
from typing import Literal, TypeAlias

from game.fashion.dressing.plane import Pose
from game.fashion.outfit import Outfit, PlacedCard, PlacedTemplate
from web.editor import gestures
from web.editor.drags import Drag
from web.editor.gestures import Dragging, Finished, Touch
from web.editor.hit_test import garment_at, garment_meant, piece_at
from web.editor.pieces import Cloth, Piece, card_of, find, id_of, pose_of, reaches
from web.editor.preview import Preview, layout_of
from web.editor.state import EditorState
from web.plate.model import breadth

# A shape has a second handle, for whichever of the shape and its cloth is not selected.
Handle: TypeAlias = Literal["turn", "other"]


class Touches:
    """`on_drop` is given the outfit that a gesture has made, and the id of the piece."""

    def __init__(self, state: EditorState, on_drop: Callable[[Outfit, str], None]) -> None:
        self._state, self._on_drop = state, on_drop
        self._drag: Drag | None = None
        self._preview: Preview | None = None
        self._previewed: Drag | None = None
        self._serials = count()
        self._selection_before = state.selection
        # What is selected if the finger lifts without having moved.
        self._tapped: Piece | None = None

    @property
    def is_holding(self) -> bool:
        return self._drag is not None

    @property
    def is_moving(self) -> bool:
        drag = self._drag
        if drag and isinstance(drag.gesture, Dragging) and not drag.gesture.under_way:
            return drag.result != self._state.outfit
        return self.is_holding

    @property
    def is_taking_off(self) -> bool:
        return self._drag is not None and self._drag.is_taking_off

    @property
    def result(self) -> Outfit:
        """The outfit as it would be if the fingers lifted now."""
        return self._drag.result if self._drag else self._state.outfit

    @property
    def is_card_at_finger(self) -> bool:
        """Whether the stage shows the dragged card there: in a garment, or as a hat or a bag."""
        card = self._drag and card_of(find(self.result, id_of(self._drag.piece)))
        return bool(card and not card.behind and self.result != self._state.outfit)

    @property
    def preview(self) -> Preview | None:
        """The same one for as long as moving its layers can show `result`."""
        if not (drag := self._drag) or not self.is_moving:
            return None
        if drag is not self._previewed:
            piece: Piece | None = find(drag.result, id_of(drag.piece))
            if isinstance(drag.piece, Cloth) and isinstance(piece, PlacedCard):
                piece = Cloth(piece)
            layout = layout_of(drag.result, piece)
            if not self._preview or self._preview.layout != layout:
                self._preview = Preview(drag.result, piece, layout, next(self._serials))
            self._previewed = drag
        return self._preview

    def press(self, touch: Touch, handle: Handle | None = None) -> bool:
        """Say whether the selection changed."""
        state, touch = self._state, self._on_the_figure(touch)
        if drag := self._drag:
            if not drag.from_hand:
                self._drag = drag.continued(drag.gesture.pressed(touch))
            return False
        if touch.is_palm:
            return False
        self._selection_before, self._preview = state.selection, None
        outfit, selected = state.outfit, state.selected
        taken = self._tapped = self._touched(touch, handle)
        if selected and not handle and self._keeps_hold_of(selected, touch):
            taken = selected
        state.select(taken)
        if taken:
            begin = gestures.turn if handle == "turn" else gestures.drag
            is_seen = isinstance(taken, PlacedCard) and bool(taken.under) and taken == self._tapped
            gesture = begin(pose_of(outfit, taken), touch)
            self._drag = Drag(outfit, taken, gesture, state.shapes, may_leave_garment=is_seen)
        return state.selected != selected

    def carry_in(self, card: str, touch: Touch) -> bool:
        """A card that was dragged from the hand has reached the stage. Say whether it is taken."""
        state, touch = self._state, self._on_the_figure(touch)
        if self._drag or touch.is_palm:
            return False
        self._selection_before, self._preview = state.selection, None
        gesture = Dragging(Pose(), (0, 0), touch, under_way=True)
        self._drag = Drag(state.outfit, PlacedCard(card), gesture, state.shapes, from_hand=True)
        return True

    def move(self, touch: Touch) -> None:
        if not (drag := self._drag):
            return
        if gesture := drag.gesture.moved(self._on_the_figure(touch)):
            self._drag = drag.continued(gesture)
        else:
            self.cancel()

    def lift(self, finger: int) -> None:
        if not (drag := self._drag):
            return
        if not isinstance(outcome := drag.gesture.lifted(finger), Finished):
            self._drag = drag.continued(outcome)
            return
        was_moving, self._drag = self.is_moving, None
        if not was_moving:
            self._state.select(self._tapped)
        elif drag.result != self._state.outfit:
            self._state.select(drag.piece)
            self._on_drop(drag.result, id_of(drag.piece))

    def cancel(self, finger: int | None = None) -> None:
        """Roll back the gesture that this finger is part of, or whichever is under way."""
        if self._drag and (finger is None or finger in self._drag.gesture.fingers):
            self._drag, self._state.selection = None, self._selection_before

    def _touched(self, touch: Touch, handle: Handle | None) -> Piece | None:
        selected = self._state.selected
        if handle == "other" and (card := self._state.card) and card.shape:
            return card if isinstance(selected, Cloth) else Cloth(card)
        return selected if handle else piece_at(self._state.outfit, touch.at, selected)

    def _keeps_hold_of(self, selected: Piece, touch: Touch) -> bool:
        """A drag moves a selected garment from anywhere on it, and a buried card by its margin."""
        outfit = self._state.outfit
        if isinstance(selected, PlacedTemplate):
            is_in_a_garment = isinstance(self._tapped, PlacedCard) and not self._tapped.shape
            find_garment = garment_meant if is_in_a_garment else garment_at
            return find_garment(outfit, touch.at) == selected.template
        return self._tapped is None and reaches(outfit, selected, touch.at)

    def _on_the_figure(self, touch: Touch) -> Touch:
        x, y = touch.at
        return touch._replace(at=(x / breadth(self._state.outfit.model), y))
