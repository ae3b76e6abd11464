"""Fills seats with people, guests and computers who already have names, so nobody has to type."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count

from game.fashion.bots.characters import CHARACTERS, character_by_id
from game.players import likeness
from web.play.fashion.remarks import name_of
from web.runtime.phrase import Language, said
from web.storage.players import Person, Roster
from web.storage.seats import BotLevel, Player, guest_id
from web.words.text import text

_SEATS = range(6)


@dataclass(frozen=True)
class NewSeats:
    """Each method makes a seat that can stand beside those in `seated`."""

    language: Language
    roster: Roster
    random_id: Callable[[], str]
    seated: Sequence[Player]

    @property
    def default_names(self) -> list[str]:
        return [said(text(f"setup.names.{seat}"), self.language) for seat in _SEATS]

    def new_id(self) -> str:
        taken = {each.person for each in self.seated} | self.roster.removed
        ids = (self.random_id() for _ in count())
        return next(each for each in ids if each not in taken and not self.roster.known_as(each))

    def person(self, seat: int) -> Player:
        """With the seat's default name, or another that no known player has."""
        defaults = self.default_names
        names = chain(defaults[seat:], defaults[:seat], _numbered(defaults[seat]))
        return Player(_first_free(names, [*self.seated, *self.roster.people]), person=self.new_id())

    def guest(self) -> Player:
        names = (said(text("setup.guest_name", number=n), self.language) for n in count(1))
        return Player(_first_free(names, self.seated), person=guest_id(self.new_id()))

    def computer(self, level: BotLevel | None = None, character: str = "") -> Player:
        """This character if it is free, else the first that is. By default as good as the last."""
        level = level or next((each.bot for each in reversed(self.seated) if each.bot), "steady")
        free = free_characters(self.seated)
        character = character if character in free else free[0]
        name = said(name_of(character_by_id(character)), self.language)
        return Player(name, level, character=character)

    def identified(self, player: Player) -> Player:
        """With an id, if it has none."""
        if player.bot:
            return replace(player, character=player.character or free_characters(self.seated)[0])
        return player if player.person else replace(player, person=self.new_id())


def seat_of(person: Person) -> Player:
    return Player(person.name, person=person.id)


def free_characters(seated: Sequence[Player]) -> list[str]:
    taken = {each.character for each in seated}
    return [each.id for each in CHARACTERS if each.id not in taken]


def with_distinct_computers(players: Sequence[Player]) -> tuple[Player, ...]:
    """The rules need names that differ, so beside a person called Tweedy it is "Tweedy 2"."""
    people = [each for each in players if not each.bot]
    return tuple(
        replace(each, name=_first_free(chain([each.name], _numbered(each.name)), people))
        if each.bot
        else each
        for each in players
    )


def _numbered(name: str) -> Iterable[str]:
    return (f"{name} {number}" for number in count(2))


def _first_free(names: Iterable[str], others: Sequence[Player | Person]) -> str:
    taken = {likeness(each.name) for each in others}
    return next(name for name in names if likeness(name) not in taken)
