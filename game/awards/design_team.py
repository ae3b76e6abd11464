"""The awards of Design Team. None is for a miss, which would blame someone for a lost token."""

from collections.abc import Iterator

from game.awards.award import Award, qualifying
from game.fashion.design_team import View


def earned(view: View) -> Iterator[Award]:
    matched = [
        (past.police, entry.designer)
        for past in view.history
        for entry, letter, match in zip(past.entries, past.letters, past.matches, strict=True)
        if match == letter
    ]
    for seat in range(len(view.players)):
        made = (sum(entry.designer == seat for entry in past.entries) for past in view.history)
        numbers = {
            "super_sleuth": sum(police == seat for police, _ in matched),
            "case_closed": sum(past.police == seat and past.is_won for past in view.history),
            "spot_on": sum(designer == seat for _, designer in matched),
            "busy_bee": max(made, default=0),
        }
        yield from qualifying(seat, numbers)
