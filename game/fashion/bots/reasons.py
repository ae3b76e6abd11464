"""Why a computer guessed, pitched or judged as it did. The app puts it into words."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from game.fashion.knowledge.clues import Clue
from game.fashion.themes import Theme

Ground: TypeAlias = Literal[
    "clues", "association", "elimination", "taste", "finish", "hunch", "no-idea"
]

# A clue is worth a mention from this strength, and a second one from this share of the first's.
_FAINTEST, _WORTH_ADDING = 0.1, 0.3


@dataclass(frozen=True, slots=True)
class Reason:
    """What decided it, with up to two things in sight, the strongest first.

    clues: they speak for the theme. association: they do so to this character alone.
    elimination: its first choice went to another outfit. taste: it loves them. finish: the best
    made. hunch: nothing fits, but the rest fit worse. no-idea: it doesn't know the theme's words.
    Only "clues", "association" and "taste" always have some. `character` is the id of who says it.
    """

    ground: Ground
    theme: Theme
    clues: tuple[Clue, ...] = ()
    character: str = ""


def strongest(clues: Iterable[Clue]) -> tuple[Clue, ...]:
    ranked = sorted((c for c in clues if c.strength >= _FAINTEST), key=lambda c: -c.strength)
    if len(ranked) > 1 and ranked[1].kind == ranked[0].kind == "colour":
        # Two cards of one colour make one clue.
        ranked = [ranked[0], *(clue for clue in ranked if clue.name != ranked[0].name)]
    return tuple(c for c in ranked[:2] if c.strength >= _WORTH_ADDING * ranked[0].strength)
