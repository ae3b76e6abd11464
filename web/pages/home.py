"""The cover of the magazine: the games, those in progress, and the way to everything else."""

from collections.abc import Sequence

from game.listings import LISTINGS
from web.context import AppContext
from web.pages.result_words import headline_of
from web.runtime.intents import do
from web.runtime.page import Dialog, Page, Scene
from web.runtime.phrase import Language, Phrase, Words
from web.runtime.requests import ChooseLanguage, Go
from web.storage.games import SavedGame, delete_game, unrecorded_games
from web.storage.players import roster_in
from web.storage.records import Result, find_result, is_whole, last_result
from web.table.seating import as_now_known
from web.ui.dialogs import Confirm, sheet
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import button, icon_button, paragraphs
from web.words.text import listed, text

_FIRST_MODE = "dress_for_the_occasion"
_PLACES = {
    "studio": "hanger",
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
        if has_all and any(each and each.finished for each in unrecorded_games(store).values()):
            from web.table.opening import record_any_missed

            record_any_missed(store)
        games = unrecorded_games(store)
        self._unfinished = {key: each for key, each in games.items() if each and not each.finished}
        # A finished game that couldn't be recorded is impossible, or else the store is refusing.
        self._unreadable = [
            key
            for key, each in games.items()
            if not each or (has_all and each.finished and not find_result(store, key))
        ]
        self._last = last_result(store)
        self._on_phone = None
        if has_all:
            from web.storage.phone_briefs import in_progress

            self._on_phone = in_progress(store, device.clock.now())

    def scene(self) -> Scene:
        rows = [
            *(
                [_row("phones.resume", "phones.resume_hint", self._on_phone)]
                if self._on_phone
                else []
            ),
            *(self._saved(game_id, saved) for game_id, saved in self._unfinished.items()),
            *(_row("home.unreadable", "home.see_why", f"game/{key}") for key in self._unreadable),
        ]
        return home(rows, self._offline(), self._last_result(self._last) if self._last else None)

    def _saved(self, game_id: str, saved: SavedGame) -> Markup:
        who, when = self._players(saved), _ago(self._app.device.clock.now() - saved.played_at)
        title = text("home.continue", game=text(f"games.{saved.game}.name"))
        delete = text("home.delete.label", game=self._described(saved))
        return tag(
            "li",
            _way_back(title, text("home.who_and_when", who=who, when=when), f"game/{game_id}"),
            icon_button("bin", delete, do(self.abandon, game_id)),
        )

    def _players(self, saved: SavedGame) -> Words:
        return listed(
            player.name for player in as_now_known(roster_in(self._app.store), saved).players
        )

    def _described(self, saved: SavedGame) -> Words:
        game = text(f"games.{saved.game}.name")
        return text("home.game_with", game=game, who=self._players(saved))

    def _last_result(self, result: Result) -> Markup:
        game, when = (
            text(f"games.{result.game}.name"),
            _ago(self._app.device.clock.now() - result.at),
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

    def abandon(self, game_id: str) -> None:
        def delete() -> None:
            delete_game(self._app.store, game_id)
            del self._unfinished[game_id]

        outcome = text("home.delete.body", game=self._described(self._unfinished[game_id]))
        question, yes = text("home.delete.title"), text("common.delete")
        self._app.show_dialog(Confirm(self._app, question, outcome, yes, delete))

    def explain_installing(self, is_possible: bool) -> None:
        self._app.show_dialog(_Installing(is_possible))


def home(in_progress: Sequence[Markup] = (), offline: Child = None, last: Child = None) -> Scene:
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
        bool(in_progress)
        and tag(
            "section.home-saved", tag("h2.kicker", text("home.in_progress")), tag("ul", in_progress)
        ),
        tag(
            "div.home-games",
            _section(
                "home.card_game", [game for game in LISTINGS if not LISTINGS[game].is_fashion]
            ),
            _section(
                "home.fashion_police", [game for game in LISTINGS if LISTINGS[game].is_fashion]
            ),
        ),
        tag("div.home-few", last, _challenges()),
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


def _section(heading: str, games: list[str]) -> Markup:
    return tag("section", tag("h2.kicker", text(heading)), tag("div", map(_game, games)))


def _game(game: str) -> Markup:
    listing = LISTINGS[game]
    return tag(
        "button.home-game",
        cover(game),
        tag(
            "span.home-game-words",
            tag("span.home-game-name", text(f"games.{game}.name")),
            game == _FIRST_MODE and tag("span.home-first", text("home.start_here")),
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


def _challenges() -> Markup:
    return tag(
        "button.home-tile",
        icon("star", solid=True),
        tag("span.home-game-name", text("home.challenges")),
        tag("span.home-game-pitch", text("home.challenges_pitch")),
        tag("span.home-game-facts", tag("span", icon("people"), text("home.one_player"))),
        type="button",
        data_do=do(Go, "challenges"),
    )


def _row(title: str, hint: str, address: str) -> Markup:
    return tag("li", _way_back(text(title), text(hint), address))


def _way_back(title: Words, hint: Words, address: str) -> Markup:
    words = [tag("strong", title), tag("span.hint", hint)]
    return tag("button", words, type="button", data_do=do(Go, address))


def _ago(milliseconds: int) -> Words:
    minutes = max(0, milliseconds) // 60_000
    if minutes < 60:
        return text("home.ago.minutes", count=minutes)
    if minutes < 24 * 60:
        return text("home.ago.hours", count=minutes // 60)
    return text("home.ago.days", count=minutes // (24 * 60))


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
