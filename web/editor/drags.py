"""A gesture under way, and the outfit that it would leave if it ended now."""

from dataclasses import dataclass, replace
from functools import cached_property

from game.fashion.dressing.placements import without
from game.fashion.dressing.plane import Point
from game.fashion.outfit import Outfit, PlacedCard
from web.editor import drops
from web.editor.gestures import Dragging, Gesture
from web.editor.hit_test import garment_at
from web.editor.pieces import Piece, card_of, find, id_of, moved, reaches, with_piece

# A card changes garments only once the finger is this far from its own, so a nudge never does it.
_CLEAR_OF_ITS_GARMENT = 60


@dataclass(frozen=True)
class Drag:
    """`piece` lies in `outfit` as it did when it was taken, unless it is `from_hand`."""

    outfit: Outfit
    piece: Piece
    gesture: Gesture
    shapes: tuple[str, ...]
    from_hand: bool = False
    # A card that one finger has by its cloth can go to the other garment, the head or the hand.
    may_leave_garment: bool = False

    @cached_property
    def result(self) -> Outfit:
        outfit, piece_id, gesture = self.outfit, id_of(self.piece), self.gesture
        if self.from_hand and isinstance(gesture, Dragging):
            if gesture.touch.is_off_stage:
                return outfit
            return drops.from_hand(outfit, piece_id, gesture.touch.at, self.shapes)
        if self.is_taking_off:
            return without(outfit, piece_id)
        slid = moved(outfit, self.piece, gesture.pose)
        if not (finger := self._roaming_finger):
            return slid
        if worn := drops.on_head_or_hand(outfit, piece_id, finger, self.shapes):
            return worn
        has_left = self._is_clear_of_garment and drops.has_left_its_garment(slid, piece_id)
        return drops.beside(outfit, piece_id, finger) if has_left else slid

    @property
    def is_taking_off(self) -> bool:
        gesture = self.gesture
        is_over_hand = isinstance(gesture, Dragging) and gesture.touch.is_over_hand
        return is_over_hand and not self.from_hand and card_of(self.piece) is not None

    def continued(self, gesture: Gesture) -> "Drag":
        # After a twist, the finger that is left may be anywhere.
        may_leave = self.may_leave_garment and isinstance(gesture, Dragging)
        drag = Drag(self.outfit, self.piece, gesture, self.shapes, self.from_hand, may_leave)
        return drag._under_nearest_garment()

    @property
    def _roaming_finger(self) -> Point | None:
        gesture = self.gesture
        if self.may_leave_garment and isinstance(gesture, Dragging) and gesture.under_way:
            return gesture.touch.at
        return None

    @cached_property
    def _is_clear_of_garment(self) -> bool:
        card, finger = card_of(self.piece), self._roaming_finger
        own = card and find(self.outfit, card.under)
        return bool(own and finger and not reaches(self.outfit, own, finger, _CLEAR_OF_ITS_GARMENT))

    def _under_nearest_garment(self) -> "Drag":
        outfit, card, finger = self.outfit, self.piece, self._roaming_finger
        if not finger or not isinstance(card, PlacedCard) or not self._is_clear_of_garment:
            return self
        if not (other := garment_at(outfit, finger)):
            return self
        # It is new to that garment, so it goes on top of what is there.
        card = replace(card, under=other)
        return replace(self, outfit=with_piece(without(outfit, card.card), card), piece=card)
