"""The themes of the latest rounds on this device, so that new games can deal others."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.fashion.themes import Theme
from web.storage.documents import DocumentStore, DocumentType

_MOST_KEPT = 500


@dataclass(frozen=True, slots=True)
class SeenThemes:
    themes: tuple[Theme, ...] = ()


SEEN_THEMES = DocumentType("seen", SeenThemes, may_make_room=True)


def seen_themes(store: DocumentStore) -> tuple[Theme, ...]:
    """Each once, the oldest first."""
    return (store.find(SEEN_THEMES) or SeenThemes()).themes


def note_themes(store: DocumentStore, themes: Iterable[Theme]) -> None:
    if latest := dict.fromkeys(themes):
        earlier = (each for each in seen_themes(store) if each not in latest)
        store.put(SEEN_THEMES, SeenThemes((*earlier, *latest)[-_MOST_KEPT:]))
