"""Which theme each outfit was made for. No chance enters, so a reason can be worked out later."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from math import exp
from typing import TypeAlias

from game.fashion.bots.computer import Computer
from game.fashion.bots.reasons import Reason, strongest
from game.fashion.knowledge.clues import Clue, clue_from, strength, suitability
from game.fashion.knowledge.wishes import wish_of
from game.fashion.outfit import Outfit
from game.fashion.themes import Theme

# For each outfit, a place among the themes.
Pairing: TypeAlias = tuple[int, ...]
Marks: TypeAlias = Sequence[Sequence[float]]


def guesses(computer: Computer, outfits: Sequence[Outfit], themes: Sequence[Theme]) -> Pairing:
    """The likeliest theme for each outfit. Two may get the same."""
    marks = [_marks(computer, outfit, themes) for outfit in outfits]
    if computer.skill.weighs_the_table:
        marks = _chances(marks)
    return tuple(row.index(max(row)) for row in marks)


def matches(computer: Computer, outfits: Sequence[Outfit], themes: Sequence[Theme]) -> Pairing:
    """A different theme for each outfit."""
    marks = [_marks(computer, outfit, themes) for outfit in outfits]
    if computer.skill.weighs_the_table:
        return best_pairing(marks)
    taken: dict[int, int] = {}
    for outfit in sorted(range(len(marks)), key=lambda outfit: -max(marks[outfit])):
        free = (theme for theme in range(len(themes)) if theme not in taken.values())
        taken[outfit] = max(free, key=marks[outfit].__getitem__)
    return tuple(taken[outfit] for outfit in range(len(marks)))


def best_pairing(marks: Marks) -> Pairing:
    """A different column for each row, with the highest total."""
    return max(_pairings(marks), key=lambda entry: entry[1])[0]


def reason_for(
    computer: Computer, outfit: Outfit, guessed: Theme, themes: Sequence[Theme]
) -> Reason:
    """The clues are those that speak for this theme more than for the others that it could pick."""
    wish, marks = computer.expects(guessed), _marks(computer, outfit, themes)
    if not wish.is_known:
        return computer.reason("no-idea", guessed)
    if own := _association(computer, outfit, guessed, themes):
        return computer.reason("association", guessed, own)
    rivals = [computer.expects(theme) for theme in themes if theme != guessed]
    telling = []
    for feature in computer.notices(outfit):
        clue = clue_from(feature, wish)
        lead = clue.strength - sum(strength(feature, rival) for rival in rivals) / len(rivals)
        if clue.strength > 0:
            telling.append(clue._replace(strength=lead))
    clues = strongest(telling)
    if marks[themes.index(guessed)] < max(marks):
        return computer.reason("elimination", guessed, clues)
    return computer.reason("clues" if clues else "hunch", guessed, clues)


def _association(
    computer: Computer, outfit: Outfit, guessed: Theme, themes: Sequence[Theme]
) -> tuple[Clue, ...]:
    """The things that remind it of this theme, if without them it would have preferred another."""
    noticed, common, own = computer.notices(outfit), wish_of(guessed), computer.expects(guessed)
    others = _marks(computer, outfit, [theme for theme in themes if theme != guessed])
    if not suitability(noticed, common) < max(others) <= suitability(noticed, own):
        return ()
    gains = ((f, strength(f, own) - strength(f, common)) for f in noticed)
    return strongest(
        Clue(f.kind, f.name, gain, f.name if f.kind == "card" else None) for f, gain in gains
    )


def _marks(computer: Computer, outfit: Outfit, themes: Sequence[Theme]) -> list[float]:
    noticed = computer.notices(outfit)
    return [suitability(noticed, computer.expects(theme)) for theme in themes]


def _pairings(marks: Marks) -> Iterator[tuple[Pairing, float]]:
    for pairing in permutations(range(len(marks[0])), len(marks)):
        yield pairing, sum(row[column] for row, column in zip(marks, pairing, strict=True))


def _chances(marks: Marks) -> list[list[float]]:
    """How likely each theme is for each outfit, given that no two outfits share one."""
    chances = [[0.0] * len(row) for row in marks]
    for pairing, total in _pairings(marks):
        for row, theme in zip(chances, pairing, strict=True):
            row[theme] += exp(total)
    return chances
