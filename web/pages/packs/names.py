"""The players' own packs and those that come with the app, under their names."""

from typing import NamedTuple

from game.players import likeness
from web.runtime.phrase import Language, Words, said
from web.storage.documents import DocumentStore
from web.storage.packs import Pack, pack_sizes
from web.words.catalogue import entry
from web.words.shipped import SHIPPED, shipped_name, shipped_themes, translatable


class PackLabel(NamedTuple):
    id: str
    name: Words
    size: int


def shipped_pack(pack_id: str, language: Language) -> Pack:
    themes = (said(translatable(theme), language) for theme in shipped_themes(pack_id))
    return Pack(said(shipped_name(pack_id), language), tuple(themes))


def pack_labels(store: DocumentStore) -> tuple[PackLabel, ...]:
    """Cheap enough for every keystroke."""
    shipped = (PackLabel(each, shipped_name(each), len(shipped_themes(each))) for each in SHIPPED)
    return *(PackLabel(*each) for each in pack_sizes(store)), *shipped


def names_taken(store: DocumentStore, *, but: str = "") -> set[str]:
    """The likeness of each pack's name, but for the pack with this id."""
    own = [name for pack_id, name, _ in pack_sizes(store) if pack_id != but]
    return set(map(likeness, [*own, *(entry("en", f"shipped.{each}.name") for each in SHIPPED)]))
