"""All that an editor remembers: the outfit's history, the selection and any gesture under way."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from game.fashion.outfit import Outfit
from web.editor.edits import find, with_piece
from web.editor.gestures import Gesture
from web.editor.history import History
from web.plate.stage import Piece, id_of, upper_and_lower

# A small editor shows one of these at a time. A roomy one shows the first three together.
Tab: TypeAlias = Literal["place", "move", "layers", "templates"]


@dataclass(slots=True)
class Workbench:
    hand: tuple[str, ...]
    history: History
    tab: Tab = "place"
    card: str | None = None
    template: str | None = None
    gesture: Gesture | None = None

    @property
    def outfit(self) -> Outfit:
        return self.history.present

    @property
    def shown(self) -> Outfit:
        """The outfit as it would be if the fingers lifted now."""
        return with_piece(self.outfit, self.gesture.piece) if self.gesture else self.outfit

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
        """The pieces that can be selected now, from the bottom up."""
        return self.outfit.templates if self.on_templates else self.outfit.cards

    def select(self, piece: Piece | None) -> None:
        if self.on_templates:
            self.template = id_of(piece) if piece else self.template
        else:
            self.card = id_of(piece) if piece else None
