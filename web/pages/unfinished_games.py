"""The games in progress: Continue on a game's tile at home, and the list of its earlier ones."""

from web.context import AppContext
from web.runtime.intents import do
from web.runtime.page import Dialog
from web.runtime.phrase import Words
from web.runtime.requests import Go
from web.storage.games import SavedGame, delete_game
from web.storage.players import roster_in
from web.table.seating import as_now_known
from web.ui.dialogs import Confirm, sheet
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import icon_button
from web.words.text import listed, text


class UnfinishedGames:
    def __init__(self, app: AppContext, games: dict[str, SavedGame]) -> None:
        """`games` are by id, the last played first."""
        self._app, self._games = app, games

    def of(self, game: str) -> list[str]:
        return [game_id for game_id, saved in self._games.items() if saved.game == game]

    def on_tile(self, game: str) -> Child:
        """The last one played, and beside it a way to delete it or to see them all."""
        if not (ids := self.of(game)):
            return None
        label = text("home.all_unfinished", game=_name(game), number=len(ids))
        others = tag(
            "button.icon-button.home-others",
            tag("span.unseen", label),
            tag("span", text("home.more_unfinished", number=len(ids) - 1), aria_hidden=True),
            type="button",
            aria_haspopup="dialog",
            data_do=do(self.show_all, game),
        )
        way_back = self._way_back(ids[0], self._players(ids[0]))
        return tag("div.home-continue", way_back, others if ids[1:] else self._bin(ids[0]))

    def row(self, game_id: str) -> Markup:
        when = ago(self._app.device.clock.now() - self._games[game_id].played_at)
        about = text("home.who_and_when", who=self._players(game_id), when=when)
        return tag("li.home-continue", self._way_back(game_id, about), self._bin(game_id))

    def _way_back(self, game_id: str, about: Words) -> Markup:
        saved = self._games[game_id]
        return tag(
            "button",
            tag("span.unseen", text("home.continue", game=_name(saved.game))),
            tag("strong", text("home.resume"), aria_hidden=True),
            tag("span", text("home.round", number=saved.show.rounds_closed + 1)),
            tag("span.hint", about),
            type="button",
            data_do=do(Go, f"game/{game_id}"),
        )

    def _bin(self, game_id: str) -> Markup:
        label = text("home.delete.label", game=self._described(game_id))
        return icon_button("bin", label, do(self.abandon, game_id))

    def _players(self, game_id: str) -> Words:
        saved = as_now_known(roster_in(self._app.store), self._games[game_id])
        return listed(player.name for player in saved.players)

    def _described(self, game_id: str) -> Words:
        game = _name(self._games[game_id].game)
        return text("home.game_with", game=game, who=self._players(game_id))

    def show_all(self, game: str) -> None:
        self._app.show_dialog(_UnfinishedList(self, game))

    def abandon(self, game_id: str) -> None:
        def delete() -> None:
            delete_game(self._app.store, game_id)
            if not self.of(self._games.pop(game_id).game):
                self._app.close_dialog()

        outcome = text("home.delete.body", game=self._described(game_id))
        question, yes = text("home.delete.title"), text("common.delete")
        self._app.show_dialog(Confirm(self._app, question, outcome, yes, delete))


class _UnfinishedList(Dialog):
    def __init__(self, games: UnfinishedGames, game: str) -> None:
        self._games, self._game = games, game

    def draw(self) -> Markup:
        rows = map(self._games.row, self._games.of(self._game))
        return sheet(_name(self._game), tag("ul.home-rows", rows))


def _name(game: str) -> Words:
    return text(f"games.{game}.name")


def ago(milliseconds: int) -> Words:
    minutes = max(0, milliseconds) // 60_000
    if minutes < 60:
        return text("home.ago.minutes", count=minutes)
    if minutes < 24 * 60:
        return text("home.ago.hours", count=minutes // 60)
    return text("home.ago.days", count=minutes // (24 * 60))
