"""A recorded game in words, with its players' present names."""

from web.runtime.phrase import Words
from web.storage.players import Roster
from web.storage.records import Result
from web.words.text import listed, text


def names_in(result: Result, roster: Roster) -> list[str]:
    """Two who sat at this table and have since been merged keep the names that they played by."""
    people = list(map(roster.known_as, result.who))
    seats = zip(people, result.names, strict=True)
    return [each.name if each and people.count(each) == 1 else name for each, name in seats]


def headline_of(result: Result, roster: Roster) -> Words:
    if not result.winners:
        return text("records.together", count=result.scores[0] or 0, rounds=result.rounds)
    names = names_in(result, roster)
    winners = listed(
        text("records.computer_called", name=names[seat])
        if result.is_computer(seat)
        else names[seat]
        for seat in result.winners
    )
    return text("common.results.wins", names=winners, count=len(result.winners))
