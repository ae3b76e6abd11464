"""Who is playing, and how. Everything is filled in, so a game can start with one tap."""

from dataclasses import replace
from functools import partial
from typing import Generic

from game import BadSetup
from game.errors import require_possible
from game.listings import LISTINGS
from game.players import likeness
from game.saves.codec import decode, encode
from web.context import AppContext
from web.pages.home import cover
from web.pages.setup.form import Form
from web.pages.setup.names import SpareNames
from web.pages.setup.seats import LEVELS, bench, free_seats, name_field, played_by, seat_row
from web.play.joining.companion import linked_phones
from web.runtime.badges import USUAL_BADGES
from web.runtime.intents import do, on_text
from web.runtime.page import Page, Scene
from web.runtime.phrase import Words
from web.runtime.requests import ShowRules
from web.storage.autosave import UNFINISHED, Autosave
from web.storage.documents import DocumentType
from web.storage.old_names import everyone
from web.storage.players import GUEST, Person, id_of_old_name, keep_roster, roster_in
from web.storage.seats import BotLevel, Player, people_in
from web.storage.settings import settings_in
from web.storage.tables import ANY_GAME, LAST_TABLES, FilledIn
from web.table.messages import Options
from web.table.seating import badges_for, person_in
from web.ui.icons import icon
from web.ui.markup import Markup, tag
from web.ui.widgets import button, page_bar
from web.words.catalogue import LANGUAGES
from web.words.text import text

# Enough of a pasted name to see that it is too long.
_LONGEST_KEPT = 400
_USUAL_SEATS = 3


class SetupPage(Page, Generic[Options]):
    def __init__(self, app: AppContext, game: str, form: Form[Options]) -> None:
        self.address = f"setup/{game}"
        self._app = app
        self._game, self._form, self._listing = game, form, LISTINGS[game]
        self._phones = linked_phones(app)
        self._refusals: dict[int, Words] = {}
        self._roster = everyone(app.store)
        self.players: tuple[Player, ...] = ()
        last = app.store.find(DocumentType(LAST_TABLES.kind, FilledIn, self._check), game)
        fresh = last or FilledIn(self._people_last_here(), encode(form.usual))
        self._stored = Autosave(
            app.store, DocumentType(UNFINISHED, FilledIn, self._check), fresh, self.address
        )
        filled_in = self._stored.value
        self._take_up(filled_in.players, decode(filled_in.options, type(form.usual), "options"))

    def _check(self, filled_in: FilledIn) -> None:
        decode(filled_in.options, type(self._form.usual), "options")
        seats = len(filled_in.players)
        require_possible(self._listing.fewest <= seats <= self._listing.most, "players")

    def _people_last_here(self) -> tuple[Player, ...]:
        """For a game that hasn't been played yet: the people at the last table of any other.

        If they played with computers, then computers make up the numbers.
        """
        if last := self._app.store.find(LAST_TABLES, ANY_GAME):
            people = tuple(each for each in last.players if not each.bot)[: self._listing.most]
            level = next((each.bot for each in last.players if each.bot), None)
            self.players = people
            while people and level and len(self.players) < self._listing.fewest:
                self.players += (Player(self._names.for_the_next_seat(is_bot=True), level),)
            return self.players
        names = settings_in(self._app.store).names[: self._listing.most]
        return tuple(Player(name, person=id_of_old_name(name)) for name in names)

    def _take_up(self, players: tuple[Player, ...], options: Options) -> bool:
        """As they are known now. Says whether all are here, and none removed or merged away."""
        seated: list[Player] = []
        for each in players:
            if each.bot or each.person in ("", GUEST):
                seated.append(replace(each, badge=None, person="" if each.bot else each.person))
            elif (person := self._roster.known_as(each.person)) and _at(person) not in seated:
                seated.append(_at(person))
            else:
                options = self._form.without_seat(options, len(seated))
        self.players = tuple(seated)
        self.options = options
        while len(self.players) < (self._listing.fewest if players else _USUAL_SEATS):
            self.players += (Player(self._names.for_the_next_seat()),)
        return len(seated) == len(players)

    def fill_in(self, players: tuple[Player, ...], options: Options) -> None:
        self._stored.change(FilledIn(players, encode(options)))
        self.players, self.options, self._refusals = players, options, {}

    def fill_in_again(self, players: tuple[Player, ...], options: Options) -> bool:
        """As they were for a game that has been played. Says whether they are all still here."""
        are_all_here = self._take_up(self._form.as_entered(options, players), options)
        self.fill_in(self.players, self.options)
        return are_all_here

    def update(self) -> None:
        self._roster = roster_in(self._app.store)
        at_the_table = list(badges_for(self._roster, self.players))
        for seat in range(len(at_the_table), len(USUAL_BADGES)):
            at_the_table.append(self._roster.spare_badge(seat, at_the_table))
        self.badges = at_the_table

    def opened(self) -> None:
        self._phones.attend(self, self._game, lambda: people_in(self.players))

    def scene(self) -> Scene:
        minutes = self._form.minutes(self.options, self.players)
        rules = button(text("common.how_to_play"), do(ShowRules, self._game), symbol="book")
        body = [
            page_bar(text(f"games.{self._game}.name")),
            tag(
                "div.setup-columns",
                tag(
                    "div.setup-about",
                    cover(self._game),
                    tag("p.lead", text(f"games.{self._game}.about")),
                    rules,
                ),
                self._table(),
                tag(
                    "section.setup-options",
                    tag("h2", text("setup.options")),
                    self._form.draw(self.options, self.players, self.choose, self.resize),
                ),
            ),
            tag(
                "footer.action-bar",
                tag("p", icon("clock"), text("setup.length", count=minutes)),
                button(text("setup.start"), do(self.start), primary=True),
            ),
        ]
        return Scene("setup", body, classes="with-action-bar")

    def _table(self) -> Markup:
        free = range(len(self.players), self._listing.most)
        taken = {likeness(each.name) for each in self.players}
        waiting = [each for each in self._roster.people if likeness(each.name) not in taken]
        has_room = bool(waiting) and self._seat_to_take() < self._listing.most
        phones = self._phones.way_in_with_count()
        return tag(
            "section.setup-players",
            tag("div.setup-heading", tag("h2", text("setup.players")), phones),
            tag("ol", map(self._seat, range(len(self.players)))),
            has_room and bench((each, do(self.seat, each.id)) for each in waiting),
            free_seats(free, do(self.add, None, free.start), do(self.add, "steady", free.start)),
        )

    def _seat_to_take(self) -> int:
        """The first that has only a default name and nobody behind it, else a new one."""
        defaults = self._names.defaults
        empty = (
            seat
            for seat, each in enumerate(self.players)
            if each == Player(each.name)
            and each.name in ("", *defaults)
            and not self._roster.called(each.name)
        )
        return next(empty, len(self.players))

    def _seat(self, seat: int) -> Markup:
        sitter, refusal = self.players[seat], self._refusals.get(seat)
        language = (person_in(self._roster, sitter) or sitter).language
        controls = [
            self._form.badge(seat, self.players, partial(self._reseat, seat)),
            name_field(seat, sitter.name, on_text(self.rename, seat), is_refused=bool(refusal)),
            played_by(seat, sitter, language, on_text(self.hand_to, seat)),
        ]
        remove = do(self.remove, seat, self.players)
        can_leave = len(self.players) > self._listing.fewest
        return seat_row(seat, controls, remove, refusal, can_leave=can_leave)

    @property
    def _names(self) -> SpareNames:
        language, of_computers = self._app.language, self._form.computer_names
        return SpareNames(language, self._roster, self.players, of_computers)

    def add(self, bot: BotLevel | None, seat: int) -> None:
        self._join(seat, Player(self._names.for_the_next_seat(is_bot=bot is not None), bot))

    def seat(self, person_id: str) -> None:
        if person := self._roster.known_as(person_id):
            self._join(self._seat_to_take(), _at(person))

    def _join(self, seat: int, newcomer: Player) -> None:
        self._reseat(seat, newcomer)
        self._app.announce(text("setup.added", name=newcomer.name))

    def remove(self, seat: int, players: tuple[Player, ...]) -> None:
        options = self._form.without_seat(self.options, seat)
        self.fill_in(players[:seat] + players[seat + 1 :], options)
        self._app.announce(text("setup.removed", name=players[seat].name))

    def resize(self, seats: int) -> None:
        while len(self.players) > seats:
            self.remove(len(self.players) - 1, self.players)
        while len(self.players) < seats:
            self.add(None, len(self.players))

    def rename(self, seat: int, name: str) -> None:
        """Another name is another player. The records are where a player is renamed."""
        was = self.players[seat]
        self._reseat(
            seat,
            replace(was, name=name[:_LONGEST_KEPT], person=GUEST if was.person == GUEST else ""),
        )

    def hand_to(self, seat: int, whom: str) -> None:
        """`whom` is a computer's level, GUEST, a language, or "" for a player in the device's."""
        bot = next((each for each in LEVELS if each == whom), None)
        language = whom if whom in LANGUAGES else ""
        is_guest = whom == GUEST or bool(language and self.players[seat].person == GUEST)
        name = self.players[seat].name
        if whom == GUEST or not is_guest:
            name = self._names.after_handing_over(name, to_bot=bool(bot), to_guest=is_guest)
        was = self.players[seat]
        sitter = Player(name, bot, language, GUEST if is_guest else "", model=was.model)
        person = person_in(roster := roster_in(self._app.store), sitter)
        if person and (language or person_in(roster, was) == person):
            keep_roster(self._app.store, roster.with_person(replace(person, language=language)))
        self._reseat(seat, _at(person) if person else sitter)

    def _reseat(self, seat: int, sitter: Player) -> None:
        self.fill_in((*self.players[:seat], sitter, *self.players[seat + 1 :]), self.options)

    def choose(self, options: Options) -> None:
        self.fill_in(self.players, options)

    def start(self) -> None:
        try:
            game_id = self._form.deal(self.options, self.players)
        except BadSetup as refusal:
            if "seat" not in refusal.details:
                self._stored.discard()
                raise
            seat = int(refusal.details["seat"])
            self._refusals = {seat: text(f"setup.refused.{refusal.code}", **refusal.details)}
            self._app.focus(f"#name-{seat}")
            return
        self._stored.discard()
        roster = roster_in(self._app.store)
        seated = (_at(p) if (p := person_in(roster, each)) else each for each in self.players)
        table = FilledIn(tuple(seated), encode(self.options))
        for game in (self._game, ANY_GAME):
            self._app.store.put(LAST_TABLES, table, game)
        self._app.device.site.ask_to_keep_storage()
        self._app.go(f"game/{game_id}")


def _at(person: Person) -> Player:
    return Player(person.name, person=person.id)
