"""The cover of the magazine: the games, those in progress, and the way to everything else."""

from collections.abc import Callable, Sequence

from game.listings import LISTINGS
from web.context import AppContext
from web.pages.result_words import headline_of
from web.pages.unfinished_games import UnfinishedGames, ago
from web.runtime.intents import do
from web.runtime.page import Dialog, Page, Scene
from web.runtime.phrase import Language, Phrase
from web.runtime.requests import ChooseLanguage, Go
from web.storage.games import unrecorded_games
from web.storage.players import roster_in
from web.storage.records import Result, find_result, is_whole, last_result
from web.storage.settings import settings_in
from web.storage.tables import last_table
from web.ui.dialogs import sheet
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import button, icon_button, paragraphs
from web.words.text import text

_FIRST_MODE = "dress_for_the_occasion"
_PLACES = {
    "phones": "phone",
    "lookbook": "book",
    "records": "trophy",
    "packs": "tag",
    "settings": "sliders",
}


class HomePage(Page):
    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._read()

    def update(self) -> None:
        if not self._has_read_all and self._app.device.downloads.is_whole():
            self._read()

    def _read(self) -> None:
        """What takes a game's own code to read is left out until that has come."""
        store, device = self._app.store, self._app.device
        self._has_read_all = has_all = device.downloads.is_whole()
        games = unrecorded_games(store)
        unfinished = {key: each for key, each in games.items() if each and not each.finished}
        self._unfinished = UnfinishedGames(self._app, unfinished)
        # A game from before last tables were kept has left only one of the other two traces.
        self._has_tried_first_mode = bool(
            last_table(store, _FIRST_MODE)
            or self._unfinished.of(_FIRST_MODE)
            or _FIRST_MODE in settings_in(store).learned
        )
        # A finished game that couldn't be recorded is impossible, or else the store is refusing.
        self._unreadable = [
            key
            for key, each in games.items()
            if not each or (has_all and each.finished and not find_result(store, key))
        ]
        self._last = last_result(store)
        self._on_phone: list[Markup] = []
        if has_all:
            from web.pages.phone.returning import dial_known_phones, resume_links

            self._on_phone = [_row(*each) for each in resume_links(self._app)]
            dial_known_phones(self._app)

    def scene(self) -> Scene:
        rows = [
            *self._on_phone,
            *(_row("home.unreadable", "home.see_why", f"game/{key}") for key in self._unreadable),
        ]
        return home(
            rows,
            self._offline(),
            self._last_result(self._last) if self._last else None,
            self._unfinished.on_tile,
            suggested="" if self._has_tried_first_mode else _FIRST_MODE,
        )

    def _last_result(self, result: Result) -> Markup:
        game, when = (
            text(f"games.{result.game}.name"),
            ago(self._app.device.clock.now() - result.at),
        )
        return tag(
            "button.home-tile.home-last",
            icon("trophy"),
            tag("span.home-game-name", headline_of(result, roster_in(self._app.store))),
            tag("span.home-game-pitch", text("home.last_result", game=game, when=when)),
            type="button",
            data_do=do(
                Go, f"game/{result.id}" if is_whole(self._app.store, result.id) else "records"
            ),
        )

    def _offline(self) -> Child:
        offline = self._app.device.site.offline()
        is_possible = offline.state != "unavailable"
        more = text("home.offline.install" if is_possible else "home.offline.why")
        update = button(
            text("home.update"), do(self._app.device.site.apply_update), kind="strong small"
        )
        return [
            tag(
                "p",
                offline.state == "ready" and icon("tick"),
                text(f"home.offline.{offline.state}"),
                data_offline=offline.state,
            ),
            offline.update_waiting and update,
            not offline.installed
            and button(more, do(self.explain_installing, is_possible), kind="quiet small"),
        ]

    def explain_installing(self, is_possible: bool) -> None:
        self._app.show_dialog(_Installing(is_possible))


def home(
    rows: Sequence[Markup] = (),
    offline: Child = None,
    last: Child = None,
    way_back: Callable[[str], Child] = lambda game: None,
    suggested: str = _FIRST_MODE,
) -> Scene:
    """`rows` are for what needs attention and has no tile. `way_back` gives a game's Continue."""

    def section(heading: str, *, is_fashion: bool) -> Markup:
        tiles = (
            tag("div.home-slot", _game(game, is_suggested=game == suggested), way_back(game))
            for game, listing in LISTINGS.items()
            if listing.is_fashion == is_fashion
        )
        return tag("section", tag("h2.kicker", text(heading)), tag("div", tiles))

    places = (
        button(text(f"home.{address}"), do(Go, address), kind="quiet", symbol=symbol)
        for address, symbol in _PLACES.items()
    )
    body = [
        tag(
            "header.masthead",
            tag("h1", text("common.name")),
            tag("p", text("home.tagline")),
            icon_button("globe", text("settings.language"), do(ChooseLanguage)),
            tag("nav", places, aria_label=text("home.more")),
        ),
        bool(rows) and tag("ul.home-rows", rows, aria_label=text("home.in_progress")),
        tag(
            "div.home-games",
            section("home.card_game", is_fashion=False),
            section("home.fashion_police", is_fashion=True),
        ),
        tag("div.home-few", _tile("challenges", "star"), _tile("studio", "hanger"), last),
        tag(
            "footer.home-footer",
            tag("div", offline),
            tag("a", text("home.notices"), href=Phrase(_notices_address, ())),
        ),
    ]
    return Scene("home", body, classes="home")


def _notices_address(language: Language) -> str:
    return f"notices.html#{language.code}"


def cover(game: str) -> Markup:
    """The game's picture, which the build draws: see `haute_seat.builder.covers`."""
    return tag("img.cover", src=f"covers/{game}.svg", alt="")


def _game(game: str, *, is_suggested: bool) -> Markup:
    listing = LISTINGS[game]
    return tag(
        "button.home-game",
        cover(game),
        tag(
            "span.home-game-words",
            tag("span.home-game-name", text(f"games.{game}.name")),
            is_suggested and tag("span.home-first", text("home.start_here")),
            tag("span.home-game-pitch", text(f"games.{game}.pitch")),
            tag(
                "span.home-game-facts",
                tag("span", icon("people"), text("home.players", most=listing.most)),
                tag("span", icon("clock"), text(f"games.{game}.length")),
                tag("span", icon("robot"), text(f"games.{game}.for_few")),
            ),
        ),
        type="button",
        data_game=game,
        data_do=do(Go, f"setup/{game}"),
    )


def _tile(address: str, symbol: str) -> Markup:
    return tag(
        "button.home-tile",
        icon(symbol),
        tag("span.home-game-name", text(f"home.{address}")),
        tag("span.home-game-pitch", text(f"home.{address}_pitch")),
        type="button",
        data_do=do(Go, address),
    )


def _row(title: str, hint: str, address: str) -> Markup:
    words = [tag("strong", text(title)), tag("span.hint", text(hint))]
    return tag("li.home-continue", tag("button", words, type="button", data_do=do(Go, address)))


class _Installing(Dialog):
    def __init__(self, is_possible: bool) -> None:
        self._is_possible = is_possible

    def draw(self) -> Markup:
        if not self._is_possible:
            return sheet(text("home.insecure.title"), paragraphs(text("home.insecure.body")))
        steps = (
            [
                tag("h3", text(f"home.install.{kind}.title")),
                tag("p", text(f"home.install.{kind}.body")),
            ]
            for kind in ("ipad", "android")
        )
        why, moving = text("home.install.why"), text("home.install.moving")
        return sheet(text("home.install.title"), tag("p", why), steps, tag("p.hint", moving))
