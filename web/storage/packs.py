"""The players' own theme packs."""

from collections.abc import Container
from dataclasses import dataclass
from functools import lru_cache
from itertools import count

from game.errors import require_possible
from game.fashion.themes import MOST_THEMES, are_storable_themes
from game.players import likeness, tidy
from web.storage.documents import DocumentStore, DocumentType

LONGEST_NAME = 40


@dataclass(frozen=True, slots=True)
class Pack:
    name: str
    themes: tuple[str, ...]


def _check(pack: Pack) -> None:
    require_possible(pack.name.strip() and len(pack.name) <= LONGEST_NAME, "name")
    require_possible(1 <= len(pack.themes) <= MOST_THEMES, "themes")
    require_possible(are_storable_themes(pack.themes), "theme")


PACKS = DocumentType("pack", Pack, _check)


def own_packs(store: DocumentStore) -> dict[str, Pack]:
    """By id, in the order of their names."""
    found = {pack_id: store.find(PACKS, pack_id) for pack_id in store.names(PACKS.kind)}
    packs = [(pack_id, pack) for pack_id, pack in found.items() if pack]
    return dict(sorted(packs, key=lambda each: likeness(each[1].name)))


def find_pack(store: DocumentStore, pack_id: str) -> Pack | None:
    return store.find(PACKS, pack_id)


def themes_in_pack(store: DocumentStore, pack_id: str) -> tuple[str, ...]:
    pack = store.find(PACKS, pack_id)
    return pack.themes if pack else ()


def pack_sizes(store: DocumentStore) -> tuple[tuple[str, str, int], ...]:
    """Each pack's id, name and size. No pack is read again until one comes, goes or is saved."""
    return _sizes(store, tuple(store.names(PACKS.kind)))


@lru_cache(maxsize=1)
def _sizes(store: DocumentStore, _ids: object) -> tuple[tuple[str, str, int], ...]:
    return tuple((key, pack.name, len(pack.themes)) for key, pack in own_packs(store).items())


def save_pack(store: DocumentStore, pack_id: str, pack: Pack) -> None:
    store.put(PACKS, pack, pack_id)
    _sizes.cache_clear()


def delete_pack(store: DocumentStore, pack_id: str) -> None:
    store.remove(PACKS.kind, pack_id)


def free_name(wanted: str, taken: Container[str]) -> str:
    """This name, cut to length, and numbered if its likeness is taken."""
    if likeness(name := tidy(wanted[:LONGEST_NAME])) not in taken:
        return name
    numbered = (f"{_stem(wanted)} {number}" for number in count(2))
    return next(name for name in numbered if likeness(name) not in taken)


def _stem(name: str) -> str:
    return tidy(name[: LONGEST_NAME - 4])
