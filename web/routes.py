"""Which page each address opens. A page's code is imported when it is asked for, or just before."""

from collections.abc import Iterator
from importlib import import_module

from web.pages.home import HomePage
from web.runtime.device import Device
from web.runtime.effects import Effects
from web.runtime.page import Page
from web.storage.vault import Vault
from web.table.listings import LISTINGS


def page_at(address: str, effects: Effects, vault: Vault, device: Device) -> Page:
    match address.split("/", 1):
        case ["setup", game] if game in LISTINGS:
            from web.pages.setup.page import open_setup

            return open_setup(effects, vault, device, game)
        case ["game", game_id]:
            from web.pages.game import open_game

            return open_game(effects, vault, device, game_id)
        case ["brief", code]:
            from web.play.fashion.phone_codes.page import open_link

            return open_link(effects, vault, device, code)
        case ["join" | "rejoin" as way, code]:
            from web.pages.guest.page import GuestPage

            return GuestPage(effects, vault, device, code, is_spare=way == "rejoin")
        case ["phone", name]:
            from web.play.fashion.phone_codes.page import open_stored

            return open_stored(effects, vault, device, name)
        case ["lookbook"]:
            from web.pages.lookbook.page import LookbookPage

            return LookbookPage(effects, vault, device)
        case ["records", *whose]:
            from web.pages.records.page import RecordsPage

            return RecordsPage(effects, vault, *whose)
        case ["settings"]:
            from web.pages.settings.page import SettingsPage

            return SettingsPage(effects, vault, device)
        case ["packs", *pack_id]:
            from web.pages.packs.page import open_packs

            return open_packs(effects, vault, device, *pack_id)
        case ["challenges", *challenge_id]:
            from web.pages.challenges.page import open_challenges

            return open_challenges(effects, vault, device, *challenge_id)
        case ["studio", *reopening]:
            from web.pages.studio.page import StudioPage

            return StudioPage(effects, vault, device, *reopening)
    return HomePage(effects, vault, device)


def import_what_follows(address: str) -> Iterator[None]:
    """The code for the way from home into a game, a module at a step."""
    match address.split("/", 1):
        case [""]:
            modules = ["web.pages.setup.page", "web.pages.game"]
        case ["setup", "trendy"]:
            modules = ["web.pages.game", "web.play.trendy.page"]
        case ["setup", game]:
            modules = ["web.pages.game", "web.play.fashion.page", f"web.play.fashion.{game}.flow"]
        case _:
            modules = []
    for module in modules:
        import_module(module)
        yield
