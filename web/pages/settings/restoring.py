"""Opens a backup, one document at a time. It adds what is missing here, and replaces nothing."""

from collections import Counter
from collections.abc import Generator
from dataclasses import replace
from functools import cached_property
from zlib import crc32

from game import BadSave
from game.players import likeness
from web.context import AppContext
from web.pages.packs.names import names_taken
from web.storage import players, settings, stars, studio, tables
from web.storage.backup import BackedUp, read_backup
from web.storage.documents import UNREADABLE
from web.storage.games import SAVED_GAMES, SavedGame
from web.storage.lookbook import book as lookbook
from web.storage.old_names import everyone, take_in_old_names
from web.storage.packs import PACKS, _stem, free_name, own_packs, save_pack
from web.storage.records import RESULTS, add_results, find_result, has_room_for
from web.table.opening import check_saved, checked_result, record


class Restore:
    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._packs = PackAdopter(app)
        self.added: Counter[str] = Counter()
        self.refused: list[BadSave] = []
        # Games that are here already, at another point. By id, as the backup has them.
        self.earlier_games: dict[str, SavedGame] = {}
        self.later_games: dict[str, SavedGame] = {}

    def steps(self, data: bytes) -> Generator[int, None, None]:
        """Yields the percentage done. A file that is no backup raises `BadSave` at the first."""
        entries = read_backup(data)
        everyone(self._app.store)
        done, whole = 0, sum(len(entry.text) for entry in entries) or 1
        for entry in entries:
            yield 100 * done // whole
            try:
                self.added[entry.kind] += self._adopt(entry)
            except BadSave as error:
                self.refused.append(error)
                # Outfits that merely don't fit are still in the file, and would crowd out games.
                if error.code != "lookbook_full":
                    self._app.store.set_aside(entry.text)
            done += len(entry.text)
        known = len(players.roster_in(self._app.store).people)
        take_in_old_names(self._app.store)
        self.added["players"] += len(players.roster_in(self._app.store).people) - known

    def _adopt(self, entry: BackedUp) -> int:
        """Store what is new in a document, and count it."""
        match entry.kind:
            case "game":
                return self._adopt_game(entry.name, SAVED_GAMES.read(entry.text))
            case "pack":
                return self._packs.adopt(entry.name, entry.text)
            case "lookbook":
                return lookbook.adopt(self._app.store, entry.text)
            case "studio":
                return studio.adopt(self._app.store, entry.text)
            case "players":
                return players.adopt(self._app.store, entry.text)
            case "results":
                return add_results(self._app.store, RESULTS.read(entry.text).results)
            case "latest":
                return 0  # It follows from the games and the results.
            case "table":
                return tables.adopt(self._app.store, entry.name, entry.text)
            case "stars":
                return stars.adopt(self._app.store, entry.name, entry.text)
            case "settings":
                return settings.adopt(self._app.store, entry.text)
        raise BadSave("set_aside" if entry.kind == UNREADABLE else "foreign")

    def _adopt_game(self, game_id: str, theirs: SavedGame) -> int:
        """The lookbook and the phones know a game by its id, so it never gets a second one."""
        check_saved(theirs)
        if not (
            self._app.store.is_free_id("game", game_id) or self._app.store.text("game", game_id)
        ):
            # Not an id that the app makes. The same one must stand in for it every time.
            game_id = f"{crc32(ascii(game_id).encode()):012x}"
        ours, result = self._playable(game_id), find_result(self._app.store, game_id)
        if result and not theirs.finished:
            self.earlier_games[game_id] = theirs
        elif ours is None and theirs.finished:
            # One that is too old to keep whole only passes through.
            if has_room_for(self._app.store, theirs.played_at):
                self._app.store.put(SAVED_GAMES, theirs, game_id)
                record(self._app.store, game_id, theirs)
            else:
                add_results(self._app.store, (checked_result(game_id, theirs),))
        elif ours is None:
            self._app.store.put(SAVED_GAMES, theirs, game_id)
        elif ours.finished and theirs.finished:
            pass  # They can differ in how far the review has got, and the result counts once.
        elif theirs.revision > ours.revision or theirs.played_at > ours.played_at:
            self.later_games[game_id] = theirs
        elif theirs != ours:
            self.earlier_games[game_id] = theirs
        return int(ours is None and result is None)

    def _playable(self, game_id: str) -> SavedGame | None:
        """The game here with this id. One that won't open makes way, and is set aside."""
        try:
            if ours := self._app.store.get(SAVED_GAMES, game_id):
                check_saved(ours)
        except BadSave:
            self._app.store.set_aside(self._app.store.text(SAVED_GAMES.kind, game_id) or "")
            return None
        return ours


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
