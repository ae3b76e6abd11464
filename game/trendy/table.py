"""The face-up cards, and what playing one more does to them."""

from dataclasses import dataclass

from game.trendy.cards import Card


@dataclass(frozen=True)
class FaceUp:
    """A card on the table. It stays its player's."""

    seat: int
    card: Card


Table = tuple[FaceUp, ...]


@dataclass(frozen=True)
class Laid:
    """The card joined its group, which now has this count."""

    count: int


@dataclass(frozen=True)
class Breakthrough:
    """The group was banked, for these points by seat, and the rest of the table discarded."""

    points: tuple[int, ...]
    banked: Table
    discarded: Table


@dataclass(frozen=True)
class Out:
    """The Out was discarded, and took these cards with it."""

    removed: Table


Outcome = Laid | Breakthrough | Out


def group(table: Table, designer: int) -> Table:
    return tuple(up for up in table if up.card.designer == designer)


def count(table: Table, designer: int) -> int:
    """How far a designer has come. A Supermodel counts two."""
    return sum(up.card.weight for up in table if up.card.designer == designer)


def resolve(table: Table, played: FaceUp, seats: int) -> tuple[Outcome, Table]:
    """What playing this card does, and the table that it leaves."""
    designer = played.card.designer
    others = tuple(up for up in table if up.card.designer != designer)
    if played.card.is_out:
        return Out(removed=group(table, designer)), others
    table = (*table, played)
    reached = count(table, designer)
    if reached < designer:
        return Laid(reached), table
    banked = group(table, designer)
    points = tuple(sum(designer for up in banked if up.seat == seat) for seat in range(seats))
    return Breakthrough(points, banked, discarded=others), ()
