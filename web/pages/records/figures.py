"""What one player's results add up to. It is worked out afresh, so a merge needs no repair."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, get_args

from web.storage.players import Person, Roster
from web.storage.records import Result
from web.storage.seats import BotLevel

LEVELS: tuple[str, ...] = get_args(BotLevel)


class Best(NamedTuple):
    score: int
    rounds: int


@dataclass
class Tally:
    played: int = 0
    won: int | None = None  # None in a game that is played together
    best: Best | None = None


@dataclass
class Rivalry:
    ahead: int = 0
    level: int = 0
    behind: int = 0

    def add(self, mine: tuple[bool, int], theirs: tuple[bool, int]) -> None:
        self.ahead += mine > theirs
        self.level += mine == theirs
        self.behind += mine < theirs


@dataclass
class Share:
    part: int = 0
    whole: int = 0

    def add(self, part: int, whole: int) -> None:
        self.part, self.whole = self.part + part, self.whole + whole


class CostlyTurns(NamedTuple):
    at: int
    costly: int
    turns: int


@dataclass
class Figures:
    """Other players go by their present id, and computers by their level."""

    results: list[Result] = field(default_factory=list)
    games: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    rivals: dict[str, Rivalry] = field(default_factory=lambda: defaultdict(Rivalry))
    trendy_computers: dict[str, Rivalry] = field(default_factory=lambda: defaultdict(Rivalry))
    reads: dict[str, Share] = field(default_factory=lambda: defaultdict(Share))
    read_by: dict[str, Share] = field(default_factory=lambda: defaultdict(Share))
    studied: list[CostlyTurns] = field(default_factory=list)  # the oldest first


def figures_of(person: Person, roster: Roster, results: Iterable[Result]) -> Figures:
    present = {old: each.id for each in roster.people for old in each.ids}
    present |= {level: level for level in LEVELS}
    figures = Figures(results=games_of(person, results))
    for result in figures.results:
        # A guest, or a player since removed, is None.
        who = [present.get(each) for each in result.who]
        _add_standing(figures, result, who, person.id)
        for guesser, designer, right, tries in result.readings:
            reader, read = who[guesser], who[designer]
            if reader and read and reader != read and person.id in (reader, read):
                share = figures.reads[read] if reader == person.id else figures.read_by[reader]
                share.add(right, tries)
        # Two doubles at one table are still one game.
        if own := [row[1:] for row in result.costly or () if who[row[0]] == person.id]:
            figures.studied.append(CostlyTurns(result.at, *map(sum, zip(*own, strict=True))))
    figures.studied.sort()
    return figures


def games_of(person: Person, results: Iterable[Result]) -> list[Result]:
    ids = person.ids
    return [each for each in results if not ids.isdisjoint(each.who)]


def wins_of(person: Person, results: Iterable[Result]) -> int:
    ids = person.ids
    return sum(any(each.who[seat] in ids for seat in each.winners) for each in results)


def _add_standing(figures: Figures, result: Result, who: Sequence[str | None], me: str) -> None:
    # Of two computers at one level, or two doubles since merged, the better one counts.
    places: dict[str, tuple[bool, int]] = {}
    for seat, (sitter, score) in enumerate(zip(who, result.scores, strict=True)):
        if sitter and score is not None:
            places[sitter] = max(places.get(sitter, (False, 0)), (seat in result.winners, score))
    tally = figures.games[result.game]
    tally.played += 1
    if (mine := places.pop(me, None)) is None:
        return
    has_won, score = mine
    if not tally.best or (score, -result.rounds) > (tally.best.score, -tally.best.rounds):
        tally.best = Best(score, result.rounds)
    if result.winners:
        tally.won = (tally.won or 0) + has_won
        for rival, theirs in places.items():
            if rival not in LEVELS:
                figures.rivals[rival].add(mine, theirs)
            elif result.game == "trendy":
                figures.trendy_computers[rival].add(mine, theirs)


def best_first(shares: dict[str, Share]) -> list[str]:
    """Of two equal shares, the one with more guesses behind it leads."""
    return sorted(shares, key=lambda k: (-shares[k].part / shares[k].whole, -shares[k].whole))
