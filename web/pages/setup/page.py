"""Who is playing, and how. Everything is filled in, so a game can start with one tap."""

from dataclasses import replace
from functools import partial
from typing import Generic

from game import BadSetup
from game.listings import LISTINGS
from game.players import likeness, seated, whole
from web.context import AppContext
from web.pages.home import cover
from web.pages.setup import seat_rows
from web.pages.setup.faces import model_in_seat
from web.pages.setup.form import Form
from web.pages.setup.known_players import (
    language_in_seat,
    nearly_named,
    not_seated,
    recognised,
    with_choices,
)
from web.pages.setup.lineup import Lineup
from web.pages.setup.new_seats import seat_of, with_distinct_computers
from web.pages.setup.party import Party, party_choice, table_for_one, table_of_people
from web.pages.setup.seat_dialog import SeatDialog
from web.play.joining.status import linked_phones
from web.play.lesson.offer import first_time_offer
from web.running.games import running_games
from web.runtime.intents import do, on_text
from web.runtime.page import Page, Scene
from web.runtime.phrase import Words
from web.runtime.requests import ShowRules
from web.storage.players import keep_roster, roster_in
from web.storage.seats import Player, is_alone, people_in
from web.table.messages import Options
from web.table.seating import badges_for
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import button, page_bar
from web.words.text import listed, sentences, text

# Enough of a pasted name to see that it is too long.
_LONGEST_KEPT = 400


class SetupPage(Page, Generic[Options]):
    def __init__(self, app: AppContext, game: str, form: Form[Options]) -> None:
        self.address = f"setup/{game}"
        self._app, self._game, self._form, self._listing = app, game, form, LISTINGS[game]
        self._phones = linked_phones(app)
        self._lineup = Lineup(app, game, form)
        # The seat whose name Start refused, and why, for as long as the table stays the same.
        self._refusal: tuple[tuple[Player, ...], int, Words] | None = None
        # The ids that typing has made here. Typing over any other makes a new person.
        self._being_typed: set[str] = set()
        # The table as it was before the last change between playing alone and together.
        self._other_table: tuple[tuple[Player, ...], Options] | None = None
        self._shows_more = False

    @property
    def players(self) -> tuple[Player, ...]:
        return self._lineup.players

    @property
    def options(self) -> Options:
        return self._lineup.options

    def fill_in(self, players: tuple[Player, ...], options: Options) -> None:
        self._lineup.fill_in(players, options)

    def fill_in_again(self, players: tuple[Player, ...], options: Options) -> bool:
        """As they were for a game that has been played. Says whether they are all still here."""
        are_all_here = self._lineup.take_up(self._form.as_entered(options, players), options)
        self.fill_in(self.players, self.options)
        return are_all_here

    def opened(self) -> None:
        running_games(self._app).prepare(self, self._game, self)

    def update(self) -> None:
        self._lineup.roster = roster_in(self._app.store)
        self.badges = badges_for(self._lineup.roster, self.players)

    def scene(self) -> Scene:
        minutes = self._form.minutes(self.options, self.players)
        rules = button(
            text("common.how_to_play"), do(ShowRules, self._game), kind="small", symbol="book"
        )
        about = [cover(self._game), tag("p.lead", text(f"games.{self._game}.about"))]
        body = [
            page_bar(text(f"games.{self._game}.name"), rules),
            first_time_offer(self._app.store, self._game),
            tag("div.setup-columns", self._table(), self._choices(), tag("div.setup-about", about)),
            tag(
                "footer.action-bar",
                tag("p", icon("clock"), text("setup.length", count=minutes)),
                button(text("setup.start"), do(self.start), primary=True),
            ),
        ]
        return Scene("setup", body, classes="setup with-action-bar")

    def _table(self) -> Markup:
        seats, linked = len(self.players), self._phones.linked_count()
        party: Party = "phones" if linked else "one_tablet"
        me = min(people_in(self.players), default=0)
        answers = party_choice(
            "alone" if is_alone(self.players) else party,
            {
                "alone": do(self.play_alone),
                "one_tablet": do(self.play_together),
                "phones": do(self.show_phones),
            },
            linked,
            model_in_seat(self._lineup.roster, self.players[me], self.badges[me]),
        )
        waiting = not_seated(self._lineup.roster, self.players)
        faces = seat_rows.known_faces((each, do(self.seat, each.id)) for each in waiting)
        has_room = self._seat_to_take() < self._listing.most
        return tag(
            "section.setup-players",
            tag("h2", text("setup.players"), id="who-plays"),
            answers,
            tag("ol", map(self._row, range(seats))),
            seats < self._listing.most
            and seat_rows.add_buttons(do(self.add, seats), do(self.add_computer, seats)),
            has_room and bool(faces) and tag("div.faces", faces),
        )

    def _row(self, seat: int) -> Markup:
        roster, sitter = self._lineup.roster, self.players[seat]
        model = model_in_seat(roster, sitter, self.badges[seat])
        refusal = self._refusal and self._refusal[:2] == (self.players, seat) and self._refusal[2]
        fields: Child
        if sitter.bot:
            shown = with_distinct_computers(self.players)[seat]
            fields = seat_rows.computer_fields(shown, on_text(self.choose_level, seat))
        else:
            rename = on_text(self.rename, seat)
            fields = [
                seat_rows.name_field(seat, sitter.name, rename, is_refused=bool(refusal)),
                seat_rows.seat_notes(sitter, language_in_seat(roster, sitter)),
            ]
        meant = nearly_named(roster, self.players, seat)
        return seat_rows.seat_row(
            seat,
            [seat_rows.seat_face(seat, model, do(self.open_seat, seat)), fields],
            do(self.remove, seat, [each.name for each in self.players]),
            seat_rows.refusal_line(refusal)
            if refusal
            else seat_rows.offers((each, do(self.recognise, seat, each.id)) for each in meant),
            can_leave=len(self.players) > self._listing.fewest,
        )

    def _choices(self) -> Markup:
        choices = self._form.draw(self.options, self.players, self.choose, self.resize)
        unusual = bool(choices.unusual) and tag("span.hint", listed(choices.unusual))
        fold = tag(
            "button.fold",
            tag("span.switch-words", tag("span", text("setup.more")), unusual),
            icon("next"),
            type="button",
            data_do=do(self.show_more, not self._shows_more),
            aria_expanded=self._shows_more,
        )
        return tag(
            "section.setup-options",
            tag("h2", text("setup.options")),
            choices.in_view,
            fold,
            self._shows_more and tag("div.more-choices", choices.folded),
        )

    def show_more(self, is_open: bool) -> None:
        self._shows_more = is_open
        if is_open:
            self._app.focus(".more-choices > :first-child")

    def choose(self, options: Options) -> None:
        self._lineup.choose(options)

    def play_alone(self) -> None:
        if not is_alone(self.players):
            self._change_party(table_for_one(self._lineup.new, self._listing))

    def play_together(self) -> None:
        if len(people_in(self.players)) < 2:
            self._change_party(table_of_people(self._lineup.new, self._listing))

    def _change_party(self, players: tuple[Player, ...]) -> None:
        """Changing back loses nothing."""
        other, self._other_table = self._other_table, (self.players, self.options)
        if other and len(people_in(other[0])) > 0 and is_alone(other[0]) == is_alone(players):
            self.fill_in(*other)
        else:
            self._lineup.replace_all(players)

    def show_phones(self) -> None:
        self.play_together()
        # Phones know their seats by id, so the ids must outlast this page.
        self.fill_in(self.players, self.options)
        self._lineup.share_with_other_games()
        self._phones.show_phones()

    def open_seat(self, seat: int) -> None:
        lineup, badge = self._lineup, self.badges[seat]
        dialog = SeatDialog(self._app, lineup.new, seat, badge, partial(lineup.put, seat))
        self._app.show_dialog(dialog)

    def add(self, seat: int) -> None:
        self._join(seat, self._lineup.new.person(seat))

    def add_computer(self, seat: int) -> None:
        self._join(seat, self._lineup.new.computer())

    def seat(self, person_id: str) -> None:
        if person := self._lineup.roster.known_as(person_id):
            self._join(self._seat_to_take(), seat_of(person))

    def named_players(self) -> list[Player]:
        return [each for each in self.players if not self._is_unclaimed(each)]

    def seat_from_phone(self, player: Player, replacing: str) -> None:
        """Seats that nobody has claimed give way to it, and at a full table so does a computer."""
        ids = [each.person for each in self.players]
        own = [ids.index(each) for each in (player.person, replacing) if each and each in ids]
        computers = [seat for seat, each in enumerate(self.players) if each.bot]
        seats = [*own, self._seat_to_take(), *reversed(computers)]
        if (seat := next((each for each in seats if each < self._listing.most), None)) is None:
            return
        self._lineup.put(seat, player)
        for other, each in reversed(list(enumerate(self.players))):
            is_spare = other in own[1:] or self._is_unclaimed(each)
            if is_spare and other != seat and len(self.players) > self._listing.fewest:
                self._lineup.remove(other)

    def _is_unclaimed(self, sitter: Player) -> bool:
        """Whether a seat has only a default name, and nobody behind it."""
        phones = running_games(self._app).phones
        return (
            sitter.name in ("", *self._lineup.new.default_names)
            and sitter == Player(sitter.name, person=sitter.person)
            and not (sitter.is_guest or self._lineup.roster.known_as(sitter.person))
            and not (phones.of(sitter.person) or sitter.person in phones.by_code)
        )

    def _seat_to_take(self) -> int:
        unclaimed = (seat for seat, each in enumerate(self.players) if self._is_unclaimed(each))
        return next(unclaimed, len(self.players))

    def _join(self, seat: int, newcomer: Player) -> None:
        self._lineup.put(seat, newcomer)
        self._app.announce(text("setup.added", name=newcomer.name))

    def remove(self, seat: int, names: list[str]) -> None:
        """With all the names, so that a double tap can't remove whoever moves up."""
        self._lineup.remove(seat)
        self._app.announce(text("setup.removed", name=names[seat]))

    def resize(self, seats: int) -> None:
        while len(self.players) > seats:
            self.remove(len(self.players) - 1, [each.name for each in self.players])
        while len(self.players) < seats:
            (self.add_computer if is_alone(self.players) else self.add)(len(self.players))

    def choose_level(self, seat: int, level: str) -> None:
        bot = next((each for each in seat_rows.LEVELS if each == level), self.players[seat].bot)
        self._lineup.put(seat, replace(self.players[seat], bot=bot))

    def rename(self, seat: int, name: str) -> None:
        """Another name is another person. The records are where a player is renamed."""
        was, roster = self.players[seat], self._lineup.roster
        offered = nearly_named(roster, self.players, seat)
        typed = replace(was, name=whole(name)[:_LONGEST_KEPT])
        is_same = was.is_guest or likeness(typed.name) == likeness(was.name)
        if not is_same and was.person not in self._being_typed:
            typed = replace(typed, person=self._lineup.new.new_id())
            self._being_typed.add(typed.person)
        self._retype(seat, typed)
        if (meant := nearly_named(roster, self.players, seat)) and meant != offered:
            self._app.announce(sentences(*(text("setup.offer", name=each.name) for each in meant)))

    def recognise(self, seat: int, person_id: str) -> None:
        if person := self._lineup.roster.known_as(person_id):
            self._retype(seat, recognised(self.players[seat], person))
            self._app.announce(text("setup.added", name=person.name))
            self._app.focus(f"#seat-{seat}")

    def _retype(self, seat: int, sitter: Player) -> None:
        """The same human is in the seat, though perhaps with another id."""
        running_games(self._app).phones.follow(self.players[seat].person, sitter.person)
        self._lineup.put(seat, sitter)

    def start(self) -> None:
        listing, lineup, store = self._listing, self._lineup, self._app.store
        try:
            names = [each.name for each in with_distinct_computers(self.players)]
            seated(names, listing.fewest, listing.most)
        except BadSetup as refusal:
            seat = int(refusal.details["seat"])
            why = text(f"setup.refused.{refusal.code}", **refusal.details)
            self._refusal = self.players, seat, why
            self._app.focus(f"#name-{seat}")
            return
        lineup.roster = roster = roster_in(store)
        for seat, each in enumerate(self.players):
            for person in nearly_named(roster, self.players, seat)[:1]:
                if likeness(person.name) == likeness(each.name):
                    self._retype(seat, recognised(each, person))
        keep_roster(store, with_choices(roster, self.players))
        players = [replace(each, language=language_in_seat(roster, each)) for each in self.players]
        try:
            game_id = self._form.deal(self.options, with_distinct_computers(players))
        finally:
            # A draft that the rules refuse would otherwise be refused for ever.
            lineup.discard_draft()
        lineup.keep_as_last_table()
        self._app.device.site.ask_to_keep_storage()
        self._app.go(f"game/{game_id}")
