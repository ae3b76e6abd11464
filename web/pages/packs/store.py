"""Theme packs: the two that come with the app, and those kept on the device."""

from collections.abc import Container
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import count
from typing import NamedTuple

from game.errors import require_possible
from game.fashion.themes import MOST_THEMES, are_storable_themes
from game.players import likeness, tidy
from web.context import AppContext
from web.runtime.phrase import Language, Words, said
from web.storage.documents import DocumentStore, DocumentType
from web.words.catalogue import entry
from web.words.shipped import SHIPPED, shipped_name, shipped_themes, translatable

LONGEST_NAME = 40


@dataclass(frozen=True, slots=True)
class Pack:
    name: str
    themes: tuple[str, ...]


class PackLabel(NamedTuple):
    id: str
    name: Words
    size: int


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


def shipped_pack(pack_id: str, language: Language) -> Pack:
    themes = (said(translatable(theme), language) for theme in shipped_themes(pack_id))
    return Pack(said(shipped_name(pack_id), language), tuple(themes))


def pack_labels(store: DocumentStore) -> tuple[PackLabel, ...]:
    """Cheap enough for every keystroke: no pack is read until one comes, goes or is saved."""
    return _labels(store, tuple(store.names(PACKS.kind)))


@lru_cache(maxsize=1)
def _labels(store: DocumentStore, *_what_they_depend_on: object) -> tuple[PackLabel, ...]:
    packs = own_packs(store).items()
    own = (PackLabel(pack_id, pack.name, len(pack.themes)) for pack_id, pack in packs)
    shipped = (PackLabel(each, shipped_name(each), len(shipped_themes(each))) for each in SHIPPED)
    return *own, *shipped


def save_pack(store: DocumentStore, pack_id: str, pack: Pack) -> None:
    store.put(PACKS, pack, pack_id)
    _labels.cache_clear()


def names_taken(store: DocumentStore, *, but: str = "") -> set[str]:
    """The likeness of each pack's name, but for the pack with this id."""
    own = [pack.name for pack_id, pack in own_packs(store).items() if pack_id != but]
    return set(map(likeness, [*own, *(entry("en", f"shipped.{each}.name") for each in SHIPPED)]))


def free_name(wanted: str, taken: Container[str]) -> str:
    """This name, cut to length, and numbered if its likeness is taken."""
    if likeness(name := tidy(wanted[:LONGEST_NAME])) not in taken:
        return name
    numbered = (f"{_stem(wanted)} {number}" for number in count(2))
    return next(name for name in numbered if likeness(name) not in taken)


def _stem(name: str) -> str:
    return tidy(name[: LONGEST_NAME - 4])


class PackAdopter:
    """Takes in a backup's packs. It looks through those that are here once, not once for each."""

    def __init__(self, app: AppContext) -> None:
        self._app = app

    @cached_property
    def _taken(self) -> set[str]:
        return names_taken(self._app.store)

    @cached_property
    def _names_by_themes(self) -> dict[tuple[str, ...], list[str]]:
        names: dict[tuple[str, ...], list[str]] = {}
        for pack in own_packs(self._app.store).values():
            names.setdefault(pack.themes, []).append(pack.name)
        return names

    def adopt(self, pack_id: str, stored: str) -> int:
        pack = PACKS.read(stored)
        alike = self._names_by_themes.setdefault(pack.themes, [])
        if any(_is_copy_of(name, pack.name) for name in alike):
            return 0
        # Or it has been renamed, here or there.
        if alike and (ours := self._app.store.find(PACKS, pack_id)) and ours.themes == pack.themes:
            return 0
        name = free_name(pack.name, self._taken)
        # A game names its pack by id for a rematch, so the id is kept where it can be.
        if not self._app.store.is_free_id(PACKS.kind, pack_id):
            pack_id = self._app.device.chance.new_id()
        save_pack(self._app.store, pack_id, replace(pack, name=name))
        alike.append(name)
        self._taken.add(likeness(name))
        return 1


def _is_copy_of(name: str, original: str) -> bool:
    """Whether `free_name` might have made this of the original."""
    stem, _, number = name.rpartition(" ")
    return name == original or (stem == _stem(original) and number.isdecimal())
