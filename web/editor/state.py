"""What an editor remembers between gestures: the outfit's history, and the selection."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from game.fashion.outfit import Outfit, PlacedCard, PlacedTemplate
from web.editor.history import History, Step
from web.editor.pieces import Cloth, Piece, card_of, find, id_of

Tab: TypeAlias = Literal["place", "shapes", "move", "layers", "templates"]


class Selection(NamedTuple):
    piece_id: str | None = None
    is_cloth: bool = False
    # The tab that the designer has opened for this piece.
    tab: Tab | None = None


@dataclass(slots=True)
class EditorState:
    history: History[Step]
    # Those that may be cut with scissors.
    shapes: tuple[str, ...]
    selection: Selection = Selection()  # noqa: RUF009

    @property
    def hand(self) -> tuple[str, ...]:
        return self.history.present.hand

    @property
    def outfit(self) -> Outfit:
        return self.history.present.outfit

    @property
    def selected(self) -> Piece | None:
        piece = find(self.outfit, self.selection.piece_id)
        if self.selection.is_cloth and isinstance(piece, PlacedCard) and piece.shape:
            return Cloth(piece)
        return piece

    @property
    def card(self) -> PlacedCard | None:
        """The selected card, whether by its shape or by its cloth."""
        return card_of(self.selected)

    @property
    def template(self) -> PlacedTemplate | None:
        return piece if isinstance(piece := self.selected, PlacedTemplate) else None

    @property
    def tab(self) -> Tab:
        """Until another is opened, the one with the likeliest tools."""
        if self.selection.tab:
            return self.selection.tab
        if card := self.card:
            return "shapes" if card.shape else "place"
        return "templates"

    def select(self, piece: Piece | None) -> None:
        piece_id = id_of(piece) if piece else None
        tab = self.selection.tab if piece_id == self.selection.piece_id else None
        self.selection = Selection(piece_id, isinstance(piece, Cloth), tab)
