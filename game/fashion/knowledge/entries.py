"""The knowledge files, read when they are first needed."""

import tomllib
from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from functools import cache
from math import hypot
from pathlib import Path
from typing import Any, TypeAlias

from game.fashion.dressing.outlines import CARD
from game.fashion.dressing.plane import Point, Polygon, bounds
from game.fashion.wardrobe import ACCESSORIES, CARDS, TEMPLATES
from game.players import likeness

# Names, each with a grade from 0 to 1.
Grades: TypeAlias = Mapping[str, float]

FILES = ("words", "things", "themes", "packs", "associations")
_TOP_GRADE = 9
# A figure is recognised only when nearly whole. A repeating pattern says that it needs less.
_NEARLY_WHOLE = 0.9


@dataclass(frozen=True, slots=True)
class Thing:
    """A card, a part of a picture card, a garment or a shape. `worn` is "top" or "bottom"."""

    words: tuple[str, ...]
    ideas: Grades
    worn: str | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Part:
    """Where a part is drawn, from the card's middle, and the share of one outline that it `needs`.

    A part that is drawn several times has an outline for each, the best first.
    """

    outlines: tuple[Polygon, ...]
    needs: float

    @property
    def middle(self) -> Point:
        return bounds(self.outlines[:1]).middle


@dataclass(frozen=True, slots=True, eq=False)
class Topic:
    """What a theme, or anything else that players might name, calls for."""

    words: tuple[str, ...] = ()
    things: Grades = field(default_factory=dict)
    ideas: Grades = field(default_factory=dict)
    like: Grades = field(default_factory=dict)


@cache
def tables_in(file: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{file}.toml").read_text(encoding="utf-8"))


def graded(line: str, known: Container[str]) -> Grades:
    """Reads "9: bones; 7: waves breton"."""
    grades = {}
    for group in filter(None, line.split(";")):
        grade, _, names = group.partition(":")
        if not (grade.strip().isdecimal() and 1 <= int(grade) <= _TOP_GRADE):
            raise ValueError(f"{group.strip()!r} should begin with a grade from 1 to 9 and a colon")
        for name in names.split():
            if name not in known or name in grades:
                raise ValueError(f"{name!r} is unknown, or is graded twice, in {line!r}")
            grades[name] = int(grade) / _TOP_GRADE
    return grades


@cache
def ideas() -> Mapping[str, tuple[str, ...]]:
    """Every idea, with its words."""
    return {idea: tuple(words.split()) for idea, words in tables_in("words")["ideas"].items()}


@cache
def things() -> Mapping[str, Thing]:
    return {
        name: Thing(
            tuple(table.get("words", "").split()),
            graded(table["ideas"], ideas()),
            table.get("worn"),
        )
        for kind in tables_in("things").values()
        for name, table in kind.items()
    }


def kinship(one: str, other: str) -> float:
    """How far two things suggest the same ideas, from 0 to 1."""
    mine, theirs = things()[one].ideas, things()[other].ideas
    shared = sum(grade * theirs.get(idea, 0) for idea, grade in mine.items())
    return shared / (hypot(*mine.values()) * hypot(*theirs.values()))


@cache
def parts_of(card: str) -> Mapping[str, Part]:
    """A picture card's parts, such as "mountains/dragon", and where they are on it."""
    return {
        name: Part(
            tuple(map(_polygon, table["outlines"].split(";"))), table.get("needs", _NEARLY_WHOLE)
        )
        for name, table in tables_in("things")["parts"].items()
        if name.startswith(f"{card}/")
    }


def _polygon(points: str) -> Polygon:
    """Reads "0,0 20,0 10,30", which is measured from the card's top left corner."""
    pairs = (point.split(",") for point in points.split())
    return tuple((CARD.left + int(x), CARD.top + int(y)) for x, y in pairs)


@cache
def topics() -> Mapping[str, Topic]:
    """The cards' themes by id, and the vocabulary's topics."""
    tables = tables_in("themes") | tables_in("words")["topics"]
    return {name: _topic(table, tables) for name, table in tables.items()}


@cache
def pack_topics() -> Mapping[str, Topic]:
    """The themes of the shipped packs, by the likeness of their texts."""
    return {likeness(text): _topic(table, topics()) for text, table in tables_in("packs").items()}


def _topic(table: Mapping[str, str], others: Container[str]) -> Topic:
    if strays := table.keys() - {"words", "cards", "garments", "shapes", "ideas", "like"}:
        raise ValueError(f"a theme has no line called {min(strays)!r}")
    return Topic(
        words=tuple(table.get("words", "").split()),
        things={
            **graded(table.get("cards", ""), {*CARDS, *tables_in("things")["parts"]}),
            **graded(table.get("garments", ""), TEMPLATES),
            **graded(table.get("shapes", ""), ACCESSORIES),
        },
        ideas=graded(table.get("ideas", ""), ideas()),
        like=graded(table.get("like", ""), others),
    )
