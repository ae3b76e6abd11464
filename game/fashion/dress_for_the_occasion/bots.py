"""Computers at Dress for the Occasion. Each gets its seat's view and a random source, no more."""

from collections.abc import Sequence
from random import Random

from game.fashion.bots.computer import bots_from, computer_at
from game.fashion.bots.designing import design
from game.fashion.bots.drafting import best_template
from game.fashion.bots.guessing import guesses, reason_for
from game.fashion.bots.reasons import Reason
from game.fashion.dress_for_the_occasion.rules import Guess, Move
from game.fashion.dress_for_the_occasion.state import Round
from game.fashion.dress_for_the_occasion.views import View
from game.fashion.knowledge.wishes import studying
from game.fashion.moves import Design, TakeTemplate
from game.fashion.table import Phase
from game.fashion.themes import LETTERS, lettered
from game.slices import Sliced


def thinking(
    level: str, view: View, seat: int, rng: Random, character: str | None = None
) -> Sliced[Move]:
    """Returns the same move as `BOTS[level]`, and yields every few milliseconds on the way."""
    if view.letter is None:
        raise ValueError("a computer needs the view of its own seat alone, in a game under way")
    computer = computer_at(level, view.players, seat, character)
    yield from studying(view.themes)
    if view.phase is Phase.GUESS:
        # Mixed, so that a toss-up doesn't always go to the first letter.
        letters = rng.sample([letter for letter in LETTERS if letter != view.letter], 5)
        others = view.outfits[:seat] + view.outfits[seat + 1 :]
        places = guesses(computer, others, [lettered(view.themes, letter) for letter in letters])
        picked = [letters[place] for place in places]
        return Guess((*picked[:seat], None, *picked[seat:]))
    aim = computer.aim(lettered(view.themes, view.letter), view.themes, rng)
    held = view.draft.templates(seat)
    if view.phase is Phase.DRAFT:
        return TakeTemplate(best_template(aim, view.draft.choices, held))
    return Design(
        ((yield from design(computer, aim, view.hands[seat], held, view.shapes[seat], rng)),)
    )


BOTS = bots_from(thinking)


def why_guessed(
    level: str,
    players: Sequence[str],
    played: Round,
    guesser: int,
    designer: int,
    character: str | None = None,
) -> Reason:
    """Why a computer guessed as it did at another seat's outfit."""
    letter = played.ballots[guesser][designer]
    if letter is None:
        raise ValueError("nobody guesses at their own outfit")
    allowed = [lettered(played.themes, x) for x in LETTERS if x != played.letters[guesser]]
    computer = computer_at(level, players, guesser, character)
    return reason_for(computer, played.outfits[designer], lettered(played.themes, letter), allowed)
