"""The outfit that is being made in the studio."""

from dataclasses import dataclass, field

from game.errors import IllegalMove, require_possible
from game.fashion.cloths import STUDIO_CARDS
from game.fashion.outfit import HAND_SIZE, Outfit, check_draft
from game.fashion.save_checks import is_possible_theme
from game.fashion.themes import Theme
from game.fashion.wardrobe import TEMPLATES
from game.saves.codec import OPTIONAL
from web.storage.documents import DocumentStore, DocumentType
from web.storage.drafts import Autosave
from web.storage.lookbook.checks import is_outfit_name
from web.storage.looks import Look, Place


@dataclass(frozen=True, slots=True)
class StudioDraft:
    # A card's theme, the players' `own` words, or "" for none.
    theme: str
    hand: tuple[str, ...]
    outfit: Outfit
    own: bool = field(default=False, metadata=OPTIONAL)
    name: str = field(default="", metadata=OPTIONAL)
    # The id of the pack that themes are dealt from.
    pack: str = field(default="", metadata=OPTIONAL)
    # Where the outfits that it came from or has been kept as are in the lookbook, the latest last.
    kept: tuple[Place, ...] = field(default=(), metadata=OPTIONAL)

    # The editor's own record of what can be undone.
    undo: str = field(default="", metadata=OPTIONAL)

    @property
    def look(self) -> Look:
        theme = Theme(self.theme, self.own) if self.theme else None
        return Look(self.outfit, theme, name=self.name)


def _check(work: StudioDraft) -> None:
    theme = work.look.theme
    require_possible(
        (theme is None or is_possible_theme(theme)) and is_outfit_name(work.name), "theme"
    )
    require_possible(len(set(work.hand) & STUDIO_CARDS) == len(work.hand) == HAND_SIZE, "hand")
    try:
        check_draft(work.outfit, work.hand, TEMPLATES)
    except IllegalMove as error:
        require_possible(False, error.code)


STUDIO_DRAFT = DocumentType("studio", StudioDraft, _check)


def open_studio_draft(store: DocumentStore, fresh: StudioDraft) -> Autosave[StudioDraft]:
    return Autosave(store, STUDIO_DRAFT, fresh)
