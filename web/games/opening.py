"""Opens a saved game where it was left: its table, its computers, and this screen's seats."""

from dataclasses import replace

from game import BadSave
from web.context import AppContext
from web.games.description import description_of
from web.games.saving_covers import CoverSaver
from web.pages.home import HomePage
from web.pages.setup.page import SetupPage
from web.pages.trouble import UnreadablePage
from web.play.context import GameContext, ResultsSummary, TabletControls
from web.play.joining.status import linked_phones
from web.running.games import running_games
from web.runtime.intents import do
from web.runtime.page import Page
from web.storage.games import find_game
from web.table.any_game import AnyOptions
from web.table.recording import result_of
from web.table.seating import badges_of
from web.words.text import text


def open_game(app: AppContext, game_id: str) -> Page:
    try:
        running = running_games(app).open(game_id)
    except BadSave as error:
        return UnreadablePage(app, error, game_id)
    if running is None:
        app.tell(text("trouble.no_such_game"))
        return HomePage(app)
    table, client, game = running.table, running.client, running.table.saved.game

    def play_again(at_once: bool) -> None:
        setup = open_setup(app, game)
        are_all_here = setup.fill_in_again(client.now.players, client.now.options)
        app.open(setup)
        if at_once and are_all_here:
            setup.start()

    def share(shown: ResultsSummary) -> None:
        from web.pages.records.sharing import share_results

        players, stored = client.now.players, find_game(app.store, game_id) or table.saved
        result = result_of(game_id, replace(stored, players=players), table)
        share_results(app, result, badges_of(players), shown)

    running.rematch = lambda: play_again(True)
    host = TabletControls(
        clock=running.clock,
        rematch=do(play_again, True),
        change_setup=do(play_again, False),
        share=share,
        way_to_phones=linked_phones(app).lobby_button,
        show_phones=do(linked_phones(app).show_phones),
        phones=running_games(app).phones,
    )
    address, save_cover = f"game/{game_id}", CoverSaver(app).save_cover
    context = GameContext(
        app, game, game_id, address, host, save_cover, computers=running.computers
    )
    page = description_of(game).page(context, client, table.finished_state)
    page.game_id = game_id
    return page


def open_setup(app: AppContext, game: str) -> SetupPage[AnyOptions]:
    return SetupPage(app, game, description_of(game).form(app))


class HomeWithLobby(HomePage):
    def opened(self) -> None:
        super().opened()
        linked_phones(self._app).show_phones()
