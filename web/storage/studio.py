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
from web.storage.lookbook.checks import is_outfit_name
from web.storage.looks import Look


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
    # Once it has been finished or reopened: its issue and its mark in the lookbook.
    kept: tuple[str, str] | None = field(default=None, metadata=OPTIONAL)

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


def adopt(store: DocumentStore, text: str) -> int:
    """A backup's outfit is taken only if nothing is being worn in this studio."""
    theirs, ours = STUDIO_DRAFT.read(text), store.find(STUDIO_DRAFT)
    if not theirs.outfit.cards or (ours and ours.outfit.cards):
        return 0
    store.put(STUDIO_DRAFT, theirs)
    return 1
