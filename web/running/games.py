"""The app's running games, and which of them the phones are playing."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.saves.codec import Json
from web.context import AppContext
from web.link.registry import PhoneRegistry
from web.running.game import RunningGame
from web.runtime.page import AppService, Dialog, Page
from web.runtime.tasks import Tasks
from web.storage.games import SavedGame, find_game, read_game
from web.storage.players import roster_in
from web.storage.seats import Player
from web.table.opening import open_table
from web.table.seating import as_now_known


def running_games(app: AppContext) -> "RunningGames":
    return app.service(RunningGames, lambda: RunningGames(app))


class RunningGames(AppService):
    """The phones stay with the last game on show, until a set-up or another game opens."""

    def __init__(self, app: AppContext) -> None:
        self._app, self._tasks = app, Tasks(app, app.device.clock)
        self.phones = PhoneRegistry(app.store, app.device.links, self._tasks.group(), self._seat)
        self._games: dict[str, RunningGame] = {}
        self._current: RunningGame | None = None
        self._set_up: tuple[Page, Callable[[], Sequence[Player]]] | None = None
        # By seat, at the set-up or the game that is on show.
        self.players: Sequence[Player] = ()
        self.game = ""

    def open(self, game_id: str) -> RunningGame | None:
        """None if no such game is stored. Raises `BadSave`."""
        app = self._app
        if game_id in self._games:
            self._compare_with_store(self._games[game_id])
        if game_id not in self._games and (saved := read_game(app.store, game_id)):
            table = open_table(app.store, app.device, game_id, saved)
            self._games[game_id] = RunningGame(
                game_id, table, self._tasks.group(), app.device.chance
            )
        return self._games.get(game_id)

    def prepare(self, page: Page, game: str, players: Callable[[], Sequence[Player]]) -> None:
        """While this set-up is on show, its players may link their phones."""
        self._set_up, self.game = (page, players), game

    def follow(self, page: Page, dialog: Dialog | None) -> None:
        if self._set_up and self._set_up[0] is not page:
            self._set_up = None
        shown = self._games.get(page.game_id)
        if shown or self._set_up:
            self._current = shown
            self.game = shown.table.saved.game if shown else self.game
        for game in list(self._games.values()):
            game.set_on_show(game is shown)
            if game is not shown and game.table.saved.finished:
                self._close(game)
        if self._current and not shown:
            self._compare_with_store(self._current)
        self.players = shown.table.players if shown else self._set_up[1]() if self._set_up else ()
        self._seat()

    def keeps_awake(self) -> bool:
        return self.phones.has_links()

    def has_links(self) -> bool:
        return self.phones.has_links()

    def stop(self) -> None:
        for game in list(self._games.values()):
            self._close(game)

    def _compare_with_store(self, game: RunningGame) -> None:
        """Away from its page, a game can be deleted or replaced, and its players renamed."""
        store, ours = self._app.store, game.table.saved
        stored = find_game(store, game.id)
        if stored is None or _progress(stored) != _progress(ours):
            self._close(game)
        elif (known := as_now_known(roster_in(store), ours)).players != ours.players:
            game.table.relabel(known)

    def _close(self, game: RunningGame) -> None:
        del self._games[game.id]
        game.close()
        if game is self._current:
            self._current = None

    def _seat(self) -> None:
        game = self._current
        seats = self.phones.seats_at(game.table.players if game else self.players)
        playing = {phone: seat for phone, seat in seats.items() if game and phone.wants_seat}
        if game:
            game.seat_phones(playing)
        for phone in self.phones:
            if phone not in playing:
                phone.wait(is_playing=phone in seats or not game)


def _progress(saved: SavedGame) -> SavedGame:
    """All but the names, and what the store adds to a table's copy."""
    state = saved.state | {"players": None} if isinstance(saved.state, dict) else None
    return replace(saved, played_at=0, played_after=0, version=(), players=(), state=Json(state))
