"""The app's running games, and which of them the phones are playing."""

from dataclasses import replace

from game.saves.codec import Json
from web.context import AppContext
from web.running.game import RunningGame
from web.running.phones import PhoneSeating, SetUp
from web.runtime.page import AppService, Dialog, Page
from web.runtime.tasks import Tasks
from web.storage.games import SavedGame, find_game, read_game
from web.storage.players import roster_in
from web.table.opening import open_table
from web.table.seating import as_now_known


def running_games(app: AppContext) -> "RunningGames":
    return app.service(RunningGames, lambda: RunningGames(app))


class RunningGames(AppService):
    """The phones stay with the last game on show, until a set-up or another game opens."""

    def __init__(self, app: AppContext) -> None:
        self._app, self._tasks = app, Tasks(app, app.device.clock)
        self.seating = PhoneSeating(app, self._tasks.group())
        self.phones = self.seating.phones
        self._games: dict[str, RunningGame] = {}
        self._set_up_page: Page | None = None
        # The key of the game that is being set up or played.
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

    def prepare(self, page: Page, game: str, set_up: SetUp) -> None:
        """While this set-up is on show, phones take seats at it."""
        self._set_up_page, self.game = page, game
        self.seating.open_set_up(set_up)

    def follow(self, page: Page, dialog: Dialog | None) -> None:
        seating, shown = self.seating, self._games.get(page.game_id)
        if page is not self._set_up_page:
            self._set_up_page = seating.set_up = None
        if shown or seating.set_up:
            seating.game = shown
            self.game = shown.table.saved.game if shown else self.game
        seating.is_on_show = shown is not None
        for game in list(self._games.values()):
            game.set_on_show(game is shown)
            if game is not shown and game.table.saved.finished:
                self._close(game)
        if seating.game and not shown:
            self._compare_with_store(seating.game)
        seating.update()

    def keeps_awake(self) -> bool:
        return any(phone.status != "none" for phone in self.phones)

    def has_links(self) -> bool:
        return self.phones.has_links()

    def stop(self) -> None:
        self.phones.hang_up()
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
        if game is self.seating.game:
            self.seating.game = None


def _progress(saved: SavedGame) -> SavedGame:
    """All but the names, and what the store adds to a table's copy."""
    state = saved.state_without_names
    return replace(saved, played_at=0, played_after=0, version=(), players=(), state=Json(state))
