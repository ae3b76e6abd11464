"""The players' own theme packs."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import count

from game.errors import require_possible
from game.fashion.themes import MOST_THEMES, are_storable_themes
from game.players import likeness, tidy
from game.saves.codec import OPTIONAL
from web.storage.deletions import delete
from web.storage.documents import DocumentStore, DocumentType
from web.storage.versions import Version, edited

LONGEST_NAME = 40


@dataclass(frozen=True, slots=True)
class Pack:
    name: str
    themes: tuple[str, ...]
    version: Version = field(default=(), metadata=OPTIONAL, compare=False)


def _check(pack: Pack) -> None:
    require_possible(pack.name.strip() and len(pack.name) <= LONGEST_NAME, "name")
    require_possible(1 <= len(pack.themes) <= MOST_THEMES, "themes")
    require_possible(are_storable_themes(pack.themes), "theme")


PACKS = DocumentType("pack", Pack, _check)


def stored_packs(store: DocumentStore) -> dict[str, Pack]:
    return {key: pack for key in store.names(PACKS.kind) if (pack := store.find(PACKS, key))}


def own_packs(store: DocumentStore) -> dict[str, Pack]:
    """By id, in the order of their names.

    Backups can leave two with one name. The second is numbered as it is read, since a stored
    number would be one more edit for the next backup to carry.
    """
    packs = sorted(stored_packs(store).items(), key=lambda e: (likeness(e[1].name), e[1].themes))
    taken, seen, named = {likeness(pack.name) for _, pack in packs}, set(), {}
    for key, pack in packs:
        name = free_name(pack.name, taken) if likeness(pack.name) in seen else pack.name
        taken.add(likeness(name))
        seen.add(likeness(name))
        named[key] = replace(pack, name=name)
    return named


def find_pack(store: DocumentStore, pack_id: str) -> Pack | None:
    return own_packs(store).get(pack_id) if store.has(PACKS.kind, pack_id) else None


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
    was = store.find(PACKS, pack_id)
    if pack != was:
        version = edited(was.version if was else (), (pack.name, pack.themes))
        put_pack(store, pack_id, replace(pack, version=version))


def put_pack(store: DocumentStore, pack_id: str, pack: Pack) -> None:
    """With the version that it has."""
    store.put(PACKS, pack, pack_id)
    _sizes.cache_clear()


def delete_pack(store: DocumentStore, pack_id: str) -> None:
    pack = store.find(PACKS, pack_id)
    delete(store, PACKS.kind, pack_id, pack.version if pack else None)


def free_name(wanted: str, taken: Container[str]) -> str:
    """This name, cut to length, and numbered if its likeness is taken."""
    if likeness(name := tidy(wanted[:LONGEST_NAME])) not in taken:
        return name
    numbered = (f"{_stem(wanted)} {number}" for number in count(2))
    return next(name for name in numbered if likeness(name) not in taken)


def _stem(name: str) -> str:
    return tidy(name[: LONGEST_NAME - 4])
