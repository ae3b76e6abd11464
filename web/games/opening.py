"""Opens a saved game where it was left: its table, its computers, and this screen's seats."""

from dataclasses import replace
from functools import partial

from game import BadSave
from web.context import AppContext
from web.games.description import description_of
from web.link.remote_seat import OpenGame
from web.pages.home import HomePage
from web.pages.setup.page import SetupPage
from web.pages.trouble import UnreadablePage
from web.play.context import GameContext, ResultsSummary, TabletControls
from web.play.joining.companion import linked_phones
from web.runtime.intents import do
from web.runtime.page import Page
from web.storage.games import SAVED_GAMES
from web.storage.old_names import everyone
from web.storage.old_seats import with_ids
from web.storage.seats import people_in
from web.table.any_game import AnyClient, AnyOptions
from web.table.computers import Computers
from web.table.opening import open_table
from web.table.recording import result_of
from web.table.seating import badges_of
from web.words.text import text


def open_game(app: AppContext, game_id: str) -> Page:
    try:
        if (saved := app.store.get(SAVED_GAMES, game_id)) is None:
            app.tell(text("trouble.no_such_game"))
            return HomePage(app)
        if not all(each.bot or each.person for each in saved.players):
            everyone(app.store)
        saved = replace(saved, players=with_ids(saved.players))
        table = open_table(app.store, app.device, game_id, saved)
    except BadSave as error:
        return UnreadablePage(app, error, game_id)
    people = people_in(saved.players)
    client = AnyClient(partial(table.join, people, is_host=True))

    def play_again(at_once: bool) -> None:
        setup = open_setup(app, saved.game)
        are_all_here = setup.fill_in_again(client.now.players, client.now.options)
        app.open(setup)
        if at_once and are_all_here:
            setup.start()

    def share(shown: ResultsSummary) -> None:
        from web.pages.records.sharing import share_results

        players, stored = client.now.players, app.store.find(SAVED_GAMES, game_id) or saved
        result = result_of(game_id, replace(stored, players=players), table)
        share_results(app, result, badges_of(players), shown)

    phones = linked_phones(app)
    again = do(play_again, True), do(play_again, False)
    host = TabletControls(Computers(table, game_id, app), *again, share, phones.way_in)
    context = GameContext(app, saved.game, game_id, f"game/{game_id}", host)
    page = description_of(saved.game).page(context, client, table.in_hindsight)
    phones.attend(page, saved.game, lambda: people, OpenGame(saved.game, game_id, table))
    return page


def open_setup(app: AppContext, game: str) -> SetupPage[AnyOptions]:
    return SetupPage(app, game, description_of(game).form(app))
