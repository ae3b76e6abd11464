"""All that an editor remembers: the outfit's history, the selection and any gesture under way."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from game.fashion.dressing.arrangements import upper_and_lower
from game.fashion.dressing.placements import without
from game.fashion.outfit import Outfit, PlacedCard
from web.editor.edits import find, with_piece
from web.editor.gestures import Gesture
from web.editor.history import History, Step
from web.editor.pieces import Piece, id_of, posed

# A small editor shows one of these at a time. A roomy one shows all but the last together.
Tab: TypeAlias = Literal["place", "shapes", "move", "layers", "templates"]


class Hold(NamedTuple):
    """A piece in the fingers. A card that `may_cross` can be dragged under the other garment."""

    piece: Piece
    gesture: Gesture
    may_cross: bool = False
    is_over_hand: bool = False


@dataclass(slots=True)
class EditorState:
    history: History[Step]
    scissors: tuple[str, ...]
    tab: Tab = "place"
    card: str | None = None
    template: str | None = None
    hold: Hold | None = None

    @property
    def hand(self) -> tuple[str, ...]:
        return self.history.present.hand

    @property
    def outfit(self) -> Outfit:
        return self.history.present.outfit

    @property
    def as_taken(self) -> Outfit:
        """The outfit with the held piece in it, before the fingers moved that."""
        outfit, piece = self.outfit, self.hold and self.hold.piece
        if isinstance(piece, PlacedCard) and piece not in outfit.cards:
            # It is new to its garment, so it goes on top of what is there.
            return with_piece(without(outfit, piece.card), piece)
        return outfit

    @property
    def shown(self) -> Outfit:
        """The outfit with the held piece where the fingers have it now."""
        outfit, hold = self.as_taken, self.hold
        return with_piece(outfit, posed(outfit, hold.piece, hold.gesture.pose)) if hold else outfit

    @property
    def on_templates(self) -> bool:
        return self.tab == "templates"

    @property
    def selected(self) -> Piece | None:
        if self.on_templates:
            return find(self.outfit, self.template) or upper_and_lower(self.outfit)[0]
        return find(self.outfit, self.card)

    @property
    def stack(self) -> tuple[Piece, ...]:
        """The pieces that can be selected now, from the back to the front."""
        if self.on_templates:
            return self.outfit.templates
        return tuple(sorted(self.outfit.cards, key=_depth))

    def select(self, piece: Piece | None) -> None:
        if self.on_templates:
            self.template = id_of(piece) if piece else self.template
        else:
            self.card = id_of(piece) if piece else None


def _depth(placed: PlacedCard) -> int:
    return 0 if not placed.shape else -1 if placed.behind else 1
