"""A character at a level: what it notices in an outfit, and what it wants in its own."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import exp, log
from random import Random
from types import MappingProxyType
from typing import NamedTuple, Protocol, TypeVar

from game.fashion.bots.characters import Character, character_by_id, character_of
from game.fashion.bots.reasons import Ground, Reason
from game.fashion.knowledge.associations import reminders
from game.fashion.knowledge.clues import Clue
from game.fashion.knowledge.features import Feature, features
from game.fashion.knowledge.wishes import Wish, wish_of
from game.fashion.outfit import Outfit
from game.fashion.themes import Theme
from game.slices import Sliced, at_once

View = TypeVar("View", contravariant=True)
Move = TypeVar("Move", covariant=True)


class Skill(NamedTuple):
    """How far it is swayed, in units of evidence: by chance, its liking, and its associations."""

    whim: float
    taste: float
    association: float
    most_touches: int
    looks_closely: bool
    weighs_the_table: bool


SKILLS = {
    "beginner": Skill(1.1, 1.0, 6.0, most_touches=1, looks_closely=False, weighs_the_table=False),
    "steady": Skill(0.5, 0.5, 6.0, most_touches=2, looks_closely=True, weighs_the_table=False),
    "expert": Skill(0.1, 0.15, 7.5, most_touches=3, looks_closely=True, weighs_the_table=True),
}
# How much it counts against a thing that the other themes on the table want it too.
_WARINESS = 0.4


@dataclass(frozen=True, slots=True)
class Computer:
    character: Character
    skill: Skill

    def notices(self, outfit: Outfit) -> tuple[Feature, ...]:
        """What it likes catches its eye. A glance takes in only one cloth, and what sticks out."""
        noticed = [
            feature._replace(weight=feature.weight * (1 + self.fondness(feature.name)))
            for feature in features(outfit)
        ]
        if self.skill.looks_closely:
            return tuple(noticed)
        cloths = sorted((f for f in noticed if f.kind == "card"), key=lambda f: -f.weight)
        return (*cloths[:1], *(feature for feature in noticed if feature.kind == "shape"))

    def expects(self, theme: Theme) -> Wish:
        """What it looks for when it guesses: what everyone knows, and its own associations."""
        wish = wish_of(theme)
        own = {
            thing: wish.evidence[thing] + self.skill.association * grade
            for thing, grade in reminders(self.character.id, theme).items()
        }
        return replace(wish, evidence={**wish.evidence, **own})

    def reason(self, ground: Ground, theme: Theme, clues: tuple[Clue, ...] = ()) -> Reason:
        return Reason(ground, theme, clues, self.character.id)

    def fondness(self, thing: str) -> float:
        return self.skill.taste * self.character.liking(thing)

    def aim(self, theme: Theme, on_the_table: Sequence[Theme], rng: Random) -> Wish:
        """What it wants today. It dresses to be understood, so it leaves its associations out."""
        wish = wish_of(theme)
        rivals = [wish_of(other) for other in on_the_table if other != theme]
        evidence = {}
        for thing, says in wish.evidence.items():
            if rivals and self.skill.weighs_the_table:
                says -= _WARINESS * log(sum(exp(r.evidence[thing]) for r in rivals) / len(rivals))
            evidence[thing] = says + self.fondness(thing) + rng.gauss(0, self.skill.whim)
        return replace(wish, evidence=evidence)


def computer_at(level: str, players: Sequence[str], seat: int, character: str | None) -> Computer:
    """With no `character` id, the seat's name decides who it is."""
    if level not in SKILLS:
        raise ValueError(f"{level!r} is not a level. Use {', '.join(SKILLS)}.")
    who = character_of(players, seat) if character is None else character_by_id(character)
    return Computer(who, SKILLS[level])


class Bot(Protocol[View, Move]):
    def __call__(
        self, view: View, seat: int, rng: Random, character: str | None = None
    ) -> Move: ...


def bots_from(
    thinking: Callable[[str, View, int, Random, str | None], Sliced[Move]],
) -> Mapping[str, Bot[View, Move]]:
    """A mode's `BOTS`: its `thinking` at each level, with no pauses."""

    def move(level: str, view: View, seat: int, rng: Random, character: str | None = None) -> Move:
        return at_once(thinking(level, view, seat, rng, character))

    return MappingProxyType({level: partial(move, level) for level in SKILLS})
