"""Fit the steady bot's taste, so that its cards lose the least by the expert's reckoning.

python -m benchmarks.bots.tune_steady
"""

from random import Random
from statistics import fmean

from game import trendy
from game.trendy.bots import at_once, steady
from game.trendy.bots.expert import appraise, favourite
from game.trendy.bots.features import Position
from game.trendy.bots.knowledge import after, ends_round, read

STEPS = (1.6, 1.3, 1.15)

# For each card of a turn: the position that it leaves, whether the round ends, and the lead lost.
Example = list[tuple[Position, bool, float]]


def examples(seats: int, seed: int) -> list[Example]:
    """The turns of one round, played by the expert and the steady bot at random."""
    found, rng = [], Random(seed)
    state = trendy.start([f"Seat {seat}" for seat in range(seats)], seed=seed)
    while waiting := trendy.awaiting(state):
        view = trendy.view(state, waiting)
        position, outlooks = read(view), at_once(appraise(view))
        most = max(outlook.lead for outlook in outlooks.values())
        found.append(
            [
                (after(position, card), ends_round(position, card), most - outlook.lead)
                for card, outlook in outlooks.items()
            ]
        )
        move = rng.choice([trendy.Play(favourite(outlooks)), steady.choose(view, rng)])
        state = trendy.apply(state, min(waiting), move)
    return found


def loss(taste: steady.Taste, turns: list[Example]) -> float:
    return fmean(
        max(cards, key=lambda card: steady.judge(card[0], card[1], taste))[2] for cards in turns
    )


def tune(taste: steady.Taste, tables: tuple[int, ...]) -> None:
    turns = [turn for seed, seats in enumerate(tables) for turn in examples(seats, seed)]
    least = loss(taste, turns)
    for step in STEPS:
        for name in taste._fields:
            for factor in (step, 1 / step):
                while True:
                    trial = taste._replace(**{name: round(getattr(taste, name) * factor, 3)})
                    if (lost := loss(trial, turns)) >= least:
                        break
                    taste, least = trial, lost
        print(f"{least:.3f} points lost a turn: {taste}")


if __name__ == "__main__":
    tune(steady.FOR_TWO, (2,) * 60)
    tune(steady.FOR_MORE, (3, 4, 5) * 30)
