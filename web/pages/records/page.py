"""The records' page: everyone and every game, or one player's figures."""

from zlib import crc32

from web.context import AppContext
from web.pages.records.editing import PlayerEditor
from web.pages.records.figures import figures_of, games_of, wins_of
from web.pages.records.game_list import GameList
from web.pages.records.panels import panels
from web.plate.model import portrait
from web.runtime.intents import do
from web.runtime.page import Page, Scene
from web.runtime.requests import Go, SaveBackup
from web.storage.models import model_of
from web.storage.players import Person, is_roster_damaged, roster_in
from web.storage.records import all_results, are_records_damaged
from web.table.costly_turns import count_costly_turns
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.seats import emblem, seat_class
from web.ui.widgets import button, page_bar, problem
from web.words.text import text


class RecordsPage(Page):
    def __init__(self, app: AppContext, whose: str = "") -> None:
        """`whose` is the end of a player's address."""
        self._app, self._whose = app, whose
        self._list = GameList(app)
        self.update()

    def opened(self) -> None:
        if self._person:
            self._app.tasks.work(count_costly_turns(self._app.store), lambda _: None)

    def update(self) -> None:
        store = self._app.store
        self._roster, self._results = roster_in(store), all_results(store)
        self._person = next((p for p in self._roster.people if _slug(p) == self._whose), None)
        self.address = f"records/{self._whose}" if self._person else "records"
        self._is_damaged = are_records_damaged(store) or is_roster_damaged(store)

    def is_returned_to(self) -> bool:
        return True

    def scene(self) -> Scene:
        if self._person:
            return Scene("player", self._one(self._person), key=self._whose)
        is_blank = not self._results and not self._roster.people
        content = tag("div.records.of-everyone", self._damage(), self._players(), self._games())
        body = page_bar(text("records.title")), (self._damage(), _blank()) if is_blank else content
        return Scene("records", body)

    def _damage(self) -> Child:
        backup = button(text("common.save_backup"), do(SaveBackup), kind="small")
        return self._is_damaged and tag(
            "div.records-damage", problem(text("records.damaged")), backup
        )

    def _games(self) -> Markup:
        if not self._results:
            return tag("section.game-list", tag("h2", text("records.none.title")), _about_none())
        return self._list.draw(self._results, self._roster)

    def _players(self) -> Child:
        """Whoever has won most comes first."""
        wins = {each.id: wins_of(each, self._results) for each in self._roster.people}
        most = max(wins.values(), default=0)
        cards = (
            tag(
                "li",
                tag(
                    "button.player-card",
                    _face(each),
                    tag(
                        "span",
                        tag("bdi.display", each.name, 0 < most == wins[each.id] and _crown()),
                        " ",
                        self._totals(each),
                        most > 0
                        and tag("progress", value=wins[each.id], max=most, aria_hidden=True),
                    ),
                    icon("next"),
                    type="button",
                    data_do=do(Go, f"records/{_slug(each)}"),
                ),
            )
            for each in sorted(self._roster.people, key=lambda each: -wins[each.id])
        )
        heading = tag("h2", text("records.most_wins" if most else "records.players"))
        return bool(wins) and tag("section.player-list", heading, tag("ul", cards))

    def _totals(self, person: Person) -> Markup:
        games = games_of(person, self._results)
        wins = text("records.wins", count=wins_of(person, games))
        return tag("span.hint", text("records.totals", count=len(games), wins=wins))

    def _one(self, person: Person) -> Child:
        figures = figures_of(person, self._roster, self._results)
        edit = button(
            text("records.edit.open"), do(self.edit, person), kind="small", symbol="pencil"
        )
        heading = tag(
            "header.player-heading",
            _face(person),
            tag("div", tag("h2", tag("bdi", person.name)), self._totals(person)),
            edit,
        )
        history = [
            tag("div.player-figures", panels(person, self._roster, figures)),
            self._list.draw(figures.results, self._roster),
        ]
        content = self._damage(), heading, history if figures.results else _about_none()
        sheet = tag("div.records", content, class_=seat_class(person.badge))
        return page_bar(text("records.title"), back=do(Go, "records")), sheet

    def edit(self, person: Person) -> None:
        self._app.show_dialog(PlayerEditor(self._app, person))


def _slug(person: Person) -> str:
    """An old name's id may be in any script, which an address would garble."""
    return f"{crc32(person.id.encode()):08x}"


def _crown() -> Markup:
    return tag("span.leader", icon("crown", solid=True))


def _face(person: Person) -> Markup:
    face = tag("span.model-button", portrait(model_of(person)))
    return tag("span.model-badge", face, emblem(person.badge), class_=seat_class(person.badge))


def _about_none() -> Markup:
    return tag("p.lead", text("records.none.body"))


def _blank() -> Markup:
    return tag(
        "div.notice",
        tag("p.kicker", text("records.none.kicker")),
        tag("h2", text("records.none.title")),
        _about_none(),
        tag("div.actions", button(text("records.none.play"), do(Go), primary=True)),
    )
