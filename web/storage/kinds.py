"""Every kind of document, and whether it stays with its device."""

from typing import Any, cast

from game.saves.codec import Json
from web.storage.deletions import DELETIONS
from web.storage.documents import UNREADABLE, DocumentStore, DocumentType
from web.storage.drafts import UNFINISHED
from web.storage.games import SAVED_GAMES
from web.storage.lookbook.chunks import LOOKBOOK
from web.storage.packs import PACKS
from web.storage.phone import PROFILE, SEAT_WORK
from web.storage.players import ROSTER
from web.storage.records import LATEST, RESULTS
from web.storage.seen_themes import SEEN_THEMES
from web.storage.settings import SETTINGS
from web.storage.stars import BESTS, STARS
from web.storage.studio import STUDIO_DRAFT
from web.storage.tables import LAST_TABLES

# Two devices that swap backups end up with the same of these: see `web.storage.restoring`.
SHARED: tuple[DocumentType[Any], ...] = (
    ROSTER,
    PACKS,
    STARS,
    BESTS,
    LOOKBOOK,
    SAVED_GAMES,
    RESULTS,
)
# A backup gives these only to a device that has nothing yet, such as a newly installed app.
PERSONAL: tuple[DocumentType[Any], ...] = (SETTINGS, STUDIO_DRAFT, LAST_TABLES, SEEN_THEMES)
# No backup gives these. Each draft has its own page's shape.
LOCAL: tuple[DocumentType[Any], ...] = (
    LATEST,
    DELETIONS,
    PROFILE,
    SEAT_WORK,
    DocumentType(UNFINISHED, cast(Any, Json)),
)
DOCUMENT_TYPES = {each.kind: each for each in (*SHARED, *PERSONAL, *LOCAL)}


def unreadable_items(store: DocumentStore) -> list[tuple[str, str]]:
    """The lookbook and the records, which are slow to read whole, report on themselves."""
    checked = {each.kind for each in (SAVED_GAMES, PACKS, SETTINGS, ROSTER, LAST_TABLES)}
    return [
        (kind, name)
        for kind, name in store.places()
        if kind == UNREADABLE
        or (kind in checked and store.find(DOCUMENT_TYPES[kind], name) is None)
    ]


def delete_unreadable(store: DocumentStore) -> None:
    for kind, name in unreadable_items(store):
        store.remove(kind, name)
