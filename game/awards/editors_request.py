"""The awards of Editor's Request."""

from collections.abc import Iterator
from itertools import groupby

from game.awards.award import Award, qualifying
from game.fashion.editors_request import View


def earned(view: View) -> Iterator[Award]:
    runs = [(seat, len(list(run))) for seat, run in groupby(past.winner for past in view.history)]
    for seat in range(len(view.players)):
        numbers = {
            "cover_star": view.scores[seat],
            "on_a_roll": max((length for winner, length in runs if winner == seat), default=0),
            "talent_scout": sum(past.editor == seat for past in view.history),
        }
        yield from qualifying(seat, numbers)
