"""The awards of Dress for the Occasion."""

from collections.abc import Iterator

from game.awards.award import Award, qualifying
from game.fashion.dress_for_the_occasion import View


def earned(view: View) -> Iterator[Award]:
    seats = range(len(view.players))
    guessers = [past.guessed_by(designer) for past in view.history for designer in seats]
    for seat in seats:
        guessed_by = [len(past.guessed_by(seat)) for past in view.history]
        numbers = {
            "mind_reader": view.right_guesses[seat],
            "crystal_clear": guessed_by.count(len(seats) - 1),
            "mystery": guessed_by.count(0),
            "sharp_eye": guessers.count((seat,)),
        }
        yield from qualifying(seat, numbers)
