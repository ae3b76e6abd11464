"""A game's later copy replaces the earlier. Copies that have parted are kept as two games."""

from dataclasses import replace

from game import BadSave
from web.storage import records
from web.storage.deletions import deletions_of
from web.storage.documents import DocumentStore
from web.storage.filling_in import Summarise, keep_players_and_outfits
from web.storage.games import SAVED_GAMES, SavedGame, find_game, unrecorded_games
from web.storage.records import Result, Results, add_results, endings_of, free_result_id
from web.storage.restoring.report import Deleted, Parted, Progress, Report
from web.storage.versions import includes, is_old, matching_copy, origin_of, usable_id, was_deleted


class GameMerger:
    """Finished games come as results first, and whole only after all else has found room."""

    def __init__(self, store: DocumentStore, summarise: Summarise) -> None:
        self._summarise = summarise
        # Those here that can be played on, by id, and how many rounds each had had before.
        self._open: dict[str, SavedGame] = {}
        self._rounds_before: dict[str, int] = {}
        # Each finished game of the backup, under its id here.
        self.finished: list[tuple[Result, SavedGame]] = []
        self._new: set[str] = set()
        for game_id, saved in unrecorded_games(store).items():
            if saved and (rounds := self._rounds_in(game_id, saved)) is not None:
                self._open[game_id], self._rounds_before[game_id] = saved, rounds

    def merge_game(
        self, store: DocumentStore, report: Report, name: str, theirs: SavedGame
    ) -> None:
        summary = self._summarise(usable_id(name), theirs)
        if summary.result:
            (result,) = self._merge_results(store, report, [summary.result])
            self.finished.append((result, theirs))
        elif not self._merge_unfinished(store, report, name, theirs, summary.rounds_played):
            return
        keep_players_and_outfits(store, theirs, summary)

    def merge_results(
        self, store: DocumentStore, report: Report, _name: str, theirs: Results
    ) -> None:
        self._merge_results(store, report, [replace(e, id=usable_id(e.id)) for e in theirs.results])

    def keep_whole(
        self, store: DocumentStore, report: Report, result: Result, saved: SavedGame
    ) -> None:
        """No game here shrinks for it, so for a while there may be twice the usual number."""
        ours = find_game(store, result.id) if records.is_whole(store, result.id) else None
        if ours and ours.finished and (ours == saved or self._rounds_in(result.id, ours)):
            return
        is_new, was_open = result.id in self._new, result.id in self._open
        if was_open or len(records.whole_games(store)) < records.KEPT_WHOLE * (1 + is_new):
            # Listed first, or after a crash it would pass for a game that has just ended here.
            records.list_as_whole(store, result)
            self._put(store, result.id, saved)
            self._open.pop(result.id, None)
            if is_new and not was_open:
                report.added.update(results=-1, game=1)

    def close_ended_games(self, store: DocumentStore) -> None:
        """Those that went on to end elsewhere, and have shrunk to their results there."""
        for game_id, saved in self._open.items():
            endings = (each.version for each in endings_of(store, origin_of(game_id)))
            has_ended = any(each and includes(each, saved.version) for each in endings)
            if has_ended and not saved.finished:
                store.remove(SAVED_GAMES.kind, game_id)

    def _merge_unfinished(
        self, store: DocumentStore, report: Report, name: str, theirs: SavedGame, rounds: int
    ) -> bool:
        """Says whether it has been stored."""
        origin = origin_of(usable_id(name))
        copies, endings = self._copies_of(origin), endings_of(store, origin)
        if any(_has_gone_on_from(each, theirs) for each in endings):
            report.behind += 1
            return False
        if match := matching_copy(theirs, copies, _are_alike):
            key, later = match
            ours = copies[key]
            if ours.version == theirs.version:
                later = max(ours, theirs, key=lambda e: (e.show.rounds_closed, e.show.step))
            if later is ours:
                report.behind += ours.version != theirs.version
                return False
            self._put(store, key, later)
            report.updated["game"] += later is theirs
        elif was_deleted(deletions_of(store, SAVED_GAMES.kind), origin, theirs.version) and (
            report.holds_back(Deleted("game", name), theirs.game, *_names(theirs))
        ):
            return False
        else:
            is_free = origin not in self._open and not endings
            key, later = origin if is_free else free_result_id(store, origin, ()), theirs
            self._put(store, key, theirs)
            report.added["game"] += 1
            self._note_parting(
                report, origin, endings, theirs.game, _names(theirs), Progress(rounds, False)
            )
        self._open[key] = later
        return True

    def _merge_results(
        self, store: DocumentStore, report: Report, results: list[Result]
    ) -> list[Result]:
        """Gives each under its id here."""
        known: dict[str, list[Result]] = {}
        placed: list[Result] = []
        new: list[Result] = []
        ended = 0
        for theirs in results:
            origin = origin_of(theirs.id)
            endings = known[origin] = known.get(origin) or endings_of(store, origin)
            if same := next((each for each in endings if each.is_same_ending(theirs)), None):
                placed.append(replace(theirs, id=same.id))
                continue
            taken = {each.id for each in endings}
            copies = (e for e in self._copies_of(origin).items() if e[0] not in taken)
            key = next((k for k, each in copies if includes(theirs.version, each.version)), None)
            if key is None:
                progress = Progress(theirs.rounds, True)
                self._note_parting(report, origin, endings, theirs.game, theirs.names, progress)
            ended += key is not None
            is_free = origin not in taken and origin not in self._open
            result = replace(
                theirs, id=key or (origin if is_free else free_result_id(store, origin, taken))
            )
            for each in (endings, placed, new):
                each.append(result)
        add_results(store, placed)
        if new:
            records.note_last(store, max(new, key=lambda each: each.at))
        self._new.update(each.id for each in new)
        report.added["results"] += len(new) - ended
        report.updated["game"] += ended
        return placed

    def _note_parting(
        self,
        report: Report,
        origin: str,
        endings: list[Result],
        game: str,
        names: tuple[str, ...],
        there: Progress,
    ) -> None:
        """If a copy was here before this backup was opened."""
        here = [Progress(each.rounds, True) for each in endings if each.id not in self._new]
        here += [
            Progress(n, False) for k, n in self._rounds_before.items() if origin_of(k) == origin
        ]
        if here:
            report.parted.append(Parted(game, names, max(here), there))

    def _copies_of(self, origin: str) -> dict[str, SavedGame]:
        return {key: each for key, each in self._open.items() if origin_of(key) == origin}

    def _rounds_in(self, game_id: str, saved: SavedGame | None) -> int | None:
        """None if it won't open."""
        try:
            return self._summarise(game_id, saved).rounds_played if saved else None
        except BadSave:
            return None

    def _put(self, store: DocumentStore, game_id: str, saved: SavedGame) -> None:
        """A game here that won't open makes way, and is set aside."""
        if game_id not in self._open and (damaged := store.text(SAVED_GAMES.kind, game_id)):
            store.set_aside(damaged)
        store.put(SAVED_GAMES, saved, game_id)


def _has_gone_on_from(result: Result, saved: SavedGame) -> bool:
    return includes(result.version, saved.version) if result.version else is_old(saved.version)


def _are_alike(ours: SavedGame, theirs: SavedGame) -> bool:
    """As when a computer has made the same move on both devices."""
    return (ours.state_without_names, ours.work) == (theirs.state_without_names, theirs.work)


def _names(saved: SavedGame) -> tuple[str, ...]:
    return tuple(each.name for each in saved.players)
