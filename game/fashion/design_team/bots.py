"""Computers in a Design Team. Each gets its seat's view and a random source, no more."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from game.fashion.bots.computer import Computer, bots_from, computer_at
from game.fashion.bots.designing import design, promise
from game.fashion.bots.drafting import completed
from game.fashion.bots.guessing import best_pairing, matches, reason_for
from game.fashion.bots.reasons import Reason
from game.fashion.design_team.claims import Claim
from game.fashion.design_team.rules import Agree, Match, Move, Plan
from game.fashion.design_team.state import Round
from game.fashion.design_team.views import View
from game.fashion.knowledge.wishes import Wish, studying, wish_of
from game.fashion.moves import Design
from game.fashion.table import Phase
from game.fashion.themes import LETTERS, lettered
from game.fashion.wardrobe import TEMPLATES
from game.slices import Sliced

# How much a hand's best cards count, as if they filled the two garments.
_CLOTH_WEIGHTS = (0.8, 0.5)
# One wrong match loses the round for everyone, so the Police trusts its own associations less.
_ON_THE_SAME_SIDE = 0.25


def thinking(
    level: str, view: View, seat: int, rng: Random, character: str | None = None
) -> Sliced[Move]:
    """Returns the same move as `BOTS[level]`, and yields every few milliseconds on the way."""
    computer = computer_at(level, view.players, seat, character)
    yield from studying(view.themes)
    if view.phase is Phase.MATCH:
        # Mixed, so that a toss-up doesn't always go to the first letter.
        letters = rng.sample(LETTERS, len(LETTERS))
        themes = [lettered(view.themes, letter) for letter in letters]
        places = matches(_as_police(computer), [entry.outfit for entry in view.entries], themes)
        return Match(tuple(letters[place] for place in places))
    if view.phase is Phase.DESIGN:
        return (yield from _designing(computer, view, seat, rng))
    if all(claim.is_whole for claim in view.claims[seat]):
        return Agree()
    return Plan((_claim(computer, view, seat, rng),))


BOTS = bots_from(thinking)


def why_matched(
    level: str, players: Sequence[str], played: Round, entry: int, character: str | None = None
) -> Reason:
    """Why a computer, as the Police, matched the entry at this place as it did."""
    police = _as_police(computer_at(level, players, played.police, character))
    matched = lettered(played.themes, played.matches[entry])
    return reason_for(police, played.entries[entry].outfit, matched, played.themes)


def _as_police(computer: Computer) -> Computer:
    association = _ON_THE_SAME_SIDE * computer.skill.association
    return replace(computer, skill=computer.skill._replace(association=association))


def _claim(computer: Computer, view: View, seat: int, rng: Random) -> Claim:
    """From what is free, less the templates that a teammate's theme is sure to want."""
    others = [claim for other in view.designers if other != seat for claim in view.claims[other]]
    letters = [letter for letter in LETTERS if all(claim.letter != letter for claim in others)]
    free = [t for t in TEMPLATES if all(t not in claim.templates for claim in others)]
    for claim in others:
        if claim.letter:
            theirs = completed(wish_of(lettered(view.themes, claim.letter)), free, claim.templates)
            free = [template for template in free if template not in theirs]
    themes = [lettered(view.themes, letter) for letter in letters]
    aims = [computer.aim(theme, view.themes, rng) for theme in themes]
    prospects = [[_prospect(view.hands[seat], aim, free) for aim in aims]]
    if computer.skill.weighs_the_table:
        # It leaves a theme to a teammate whose hand needs it more.
        prospects += [
            [_prospect(view.hands[other], wish_of(theme), free) for theme in themes]
            for other in view.designers
            if other != seat and view.claims[other][0].letter is None
        ]
    place = best_pairing(prospects)[0]
    return Claim(letters[place], completed(aims[place], free))


def _prospect(hand: Sequence[str], wish: Wish, free: Sequence[str]) -> float:
    promises = sorted((promise(card, wish) for card in hand), reverse=True)
    cloth = sum(weight * says for weight, says in zip(_CLOTH_WEIGHTS, promises, strict=False))
    return cloth + sum(wish.evidence[template] for template in completed(wish, free))


def _designing(computer: Computer, view: View, seat: int, rng: Random) -> Sliced[Design]:
    """A computer claims one outfit, but may have taken the seat of someone who claimed more."""
    claims, outfits = view.claims[seat], []
    for number, claim in enumerate(claims):
        assert claim.letter is not None
        aim = computer.aim(lettered(view.themes, claim.letter), view.themes, rng)
        cards = view.hands[seat][number :: len(claims)]
        outfits.append(
            (yield from design(computer, aim, cards, claim.templates, view.shapes[seat], rng))
        )
    return Design(tuple(outfits))
