"""Which page each address opens. A page's code is imported when it is asked for, or just before."""

from collections.abc import Iterator
from importlib import import_module

from game.listings import LISTINGS
from web.context import AppContext
from web.pages.home import HomePage
from web.runtime.page import Page

_AFTER_HOME = ("web.games.opening", "web.play.fashion.page", "web.games.fashion")


def page_at(address: str, app: AppContext) -> Page:
    match address.split("/", 1):
        case ["setup", game] if game in LISTINGS:
            from web.games.opening import open_setup

            return open_setup(app, game)
        case ["lesson", which]:
            from web.games.lessons import open_lesson

            return open_lesson(app, which)
        case ["game", game_id]:
            from web.games.opening import open_game

            return open_game(app, game_id)
        case ["phones"]:
            from web.games.opening import HomeWithLobby

            return HomeWithLobby(app)
        case ["join" | "rejoin" as way, *code]:
            from web.games.phone_by_link import LinkedPhonePage

            return LinkedPhonePage(app, "".join(code) if way == "join" else "")
        case ["design" | "brief" as way, code]:
            from web.games.phone_by_code import CodePage

            return CodePage(app, code if way == "design" else "")
        case ["phone", name]:
            from web.games.phone_by_code import open_stored

            return open_stored(app, name)
        case ["lookbook", *rest]:
            from web.pages.lookbook.page import LookbookPage

            return LookbookPage(app, *rest)
        case ["records", *whose]:
            from web.pages.records.page import RecordsPage

            return RecordsPage(app, *whose)
        case ["settings"]:
            from web.pages.settings.page import SettingsPage

            return SettingsPage(app)
        case ["packs", *pack_id]:
            from web.pages.packs.page import open_packs

            return open_packs(app, *pack_id)
        case ["challenges", *challenge_id]:
            from web.pages.challenges.page import open_challenges

            return open_challenges(app, *challenge_id)
        case ["studio", *reopening]:
            from web.pages.studio.page import StudioPage

            return StudioPage(app, *reopening)
    return HomePage(app)


def import_what_follows(address: str) -> Iterator[None]:
    """The code for the way from home into a game, a module at a step."""
    for module in () if address else _AFTER_HOME:
        import_module(module)
        yield
