"""Who is in each seat at set-up and what they have chosen, kept through a reload or Back."""

from dataclasses import fields, replace
from typing import Any, Generic, cast

from game.errors import require_possible
from game.listings import LISTINGS
from game.saves.codec import decode, encode
from web.context import AppContext
from web.pages.setup.form import Form
from web.pages.setup.known_players import recognised
from web.pages.setup.new_seats import NewSeats, seat_of
from web.pages.setup.party import USUAL_SEATS
from web.storage.drafts import Draft
from web.storage.models import solo_player
from web.storage.players import roster_in
from web.storage.seats import Player, is_alone
from web.storage.tables import ANY_GAME, FilledIn, keep_last_table, last_table
from web.table.messages import Options


class Lineup(Generic[Options]):
    """It opens as it was left, else as this game's last table, else with the last people here."""

    def __init__(self, app: AppContext, game: str, form: Form[Options]) -> None:
        self._app, self._game, self._form, self._listing = app, game, form, LISTINGS[game]
        self.roster = roster_in(app.store)
        self.players: tuple[Player, ...] = ()
        self.options = form.usual(())
        # The options that someone has set by hand, which no change of seats undoes.
        self._set_by_hand: set[str] = set()
        blank = FilledIn((), encode(None))
        self._draft = Draft(app.store, f"setup/{game}", FilledIn, blank, self._check)
        last = last_table(app.store, game, self._check)
        is_draft = self._draft.value is not blank
        if kept := self._draft.value if is_draft else last:
            options = decode(kept.options, form.options, "options")
            self.take_up(kept.players, options, keeps_choices=is_draft)
        elif last := last_table(app.store):
            self._seat_people_from(last.players)
        else:
            self._seat_a_first_table()

    def _check(self, kept: FilledIn) -> None:
        decode(kept.options, self._form.options, "options")
        require_possible(self._listing.fewest <= len(kept.players) <= self._listing.most, "players")

    def _seat_a_first_table(self) -> None:
        """Whoever has played the challenges already has a name and a model, and sits first."""
        if person := solo_player(self._app.store):
            self.players = (seat_of(person),)
        while len(self.players) < USUAL_SEATS:
            self.players += (self.new.person(len(self.players)),)

    def _seat_people_from(self, players: tuple[Player, ...]) -> None:
        """If they played with computers, then computers make up the numbers."""
        people = tuple(each for each in players if not each.bot)[: self._listing.most]
        computers = tuple(each for each in players if each.bot and people)
        seats = USUAL_SEATS if is_alone(players) else self._listing.fewest
        while computers and len(people + computers) < seats:
            computers += (replace(self.new, seated=computers).computer(),)
        self.take_up(people + computers[: max(0, seats - len(people))], self.options)
        self.options = self._form.usual(self.players)

    @property
    def new(self) -> NewSeats:
        app = self._app
        return NewSeats(app.language, self.roster, app.device.chance.new_id, self.players)

    def take_up(
        self, players: tuple[Player, ...], options: Options, *, keeps_choices: bool = False
    ) -> bool:
        """Seats them as they are known now. Says whether none was removed or merged away."""
        seated: list[Player] = []
        for each in players:
            if each.bot:
                each = replace(self.new, seated=seated).computer(each.bot, each.character)
            elif person := self.roster.known_as(each.person):
                each = recognised(each, person) if keeps_choices else seat_of(person)
            if each.bot or each.person not in self.roster.removed | {p.person for p in seated}:
                seated.append(replace(each, badge=None))
            else:
                options = self._form.without_seat(options, len(seated))
        self.players, self.options = tuple(seated), options
        while len(self.players) < (self._listing.fewest if players else USUAL_SEATS):
            self.players += (self.new.person(len(self.players)),)
        return len(seated) == len(players)

    def fill_in(self, players: tuple[Player, ...], options: Options) -> None:
        for seat, each in enumerate(players):
            each = replace(self.new, seated=players).identified(each)
            players = (*players[:seat], each, *players[seat + 1 :])
        self._draft.change(FilledIn(players, encode(options)))
        self.players, self.options = players, options

    def choose(self, options: Options) -> None:
        self._set_by_hand |= _differences(self.options, options).keys()
        self.fill_in(self.players, options)

    def reseat(self, players: tuple[Player, ...], options: Options | None = None) -> None:
        """Options that are usual for one kind of table follow it, unless someone has set them."""
        options = options or self.options
        before, after = self._form.usual(self.players), self._form.usual(players)
        own = self._set_by_hand | _differences(before, options).keys()
        changes = {name: to for name, to in _differences(before, after).items() if name not in own}
        self.fill_in(players, replace(cast(Any, options), **changes))

    def put(self, seat: int, sitter: Player) -> None:
        self.reseat((*self.players[:seat], sitter, *self.players[seat + 1 :]))

    def remove(self, seat: int) -> None:
        players = self.players[:seat] + self.players[seat + 1 :]
        self.reseat(players, self._form.without_seat(self.options, seat))

    def replace_all(self, players: tuple[Player, ...]) -> None:
        options = self.options
        for seat in reversed(range(len(self.players))):
            if self.players[seat : seat + 1] != players[seat : seat + 1]:
                options = self._form.without_seat(options, seat)
        self.reseat(players, options)

    def share_with_other_games(self) -> None:
        """A game that has no last table of its own opens with these people."""
        keep_last_table(self._app.store, ANY_GAME, FilledIn(self.players, encode(self.options)))

    def keep_as_last_table(self) -> None:
        keep_last_table(self._app.store, self._game, FilledIn(self.players, encode(self.options)))
        self.share_with_other_games()

    def discard_draft(self) -> None:
        self._draft.discard()


def _differences(before: Any, after: Any) -> dict[str, object]:
    """The fields of one dataclass that another has changed, with their new values."""
    values = {each.name: getattr(after, each.name) for each in fields(after)}
    return {name: value for name, value in values.items() if value != getattr(before, name)}
