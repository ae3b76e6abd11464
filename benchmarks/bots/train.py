"""Train the expert's network for one size of table, by self-play with TD(lambda).

    OMP_NUM_THREADS=1 python -m benchmarks.bots.train 2 --batches 1000

docs/bots.md lists the runs that made the shipped weights.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import trange

from benchmarks.bots.learner import Learner
from benchmarks.bots.self_play import CARDS, Array, Rounds, win_share
from game.trendy.bots.network import POINT_WORTH, POINTS_UNIT, WEIGHTS, Layer, pack, unpack

ROUNDS_A_BATCH = 1024
POSITIONS_A_STEP = 512
EXPLORING = 0.04  # The share of turns played at random, so that bad cards are judged well too.
LAMBDA = 0.6


class Options(NamedTuple):
    """Every legal play of one turn in many rounds, and what the network makes of each."""

    cards: Array
    rounds: Array
    inputs: Array
    totals: Array
    ends: Array
    forecast: Array  # The chance of winning, then each seat's total when the round ends.

    def best(self, worth: Array, size: int) -> Array:
        """For each round still going, the index of the play that is worth most."""
        grid = np.full((len(CARDS), size), -np.inf, np.float32)
        grid[self.cards, self.rounds] = worth
        index = np.full((len(CARDS), size), -1)
        index[self.cards, self.rounds] = np.arange(len(worth))
        chosen = index[grid.argmax(0), np.arange(size)]
        return np.asarray(chosen[chosen >= 0])

    def worth(self) -> Array:
        win, own, *rivals = self.forecast
        return np.asarray(win + POINT_WORTH * (own - sum(rivals) / len(rivals)))


def chance(log_odds: Array) -> Array:
    return np.asarray((1 + np.tanh(log_odds / 2)) / 2)


def final(totals: Array) -> Array:
    return np.vstack([win_share(totals), totals])


def judge(learner: Learner, table: Rounds) -> Options:
    cards, rounds = table.choices()
    inputs, totals, ends = table.foresee(cards, rounds)
    forecast = learner.activations(inputs)[-1]
    forecast[0] = chance(forecast[0])
    forecast[1:] = totals + POINTS_UNIT * forecast[1:]
    forecast[:, ends] = final(totals[:, ends])
    return Options(cards, rounds, inputs, totals, ends, forecast)


def self_play(learner: Learner, seats: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """Positions from a batch of rounds, a row each, and the outputs to learn for them."""
    size = ROUNDS_A_BATCH
    # Half the rounds start from uneven totals, as the last round of a longer game does.
    head_starts = np.round(rng.normal(0, 15, (seats, size))) * (rng.random(size) < 0.5)
    table = Rounds(head_starts.astype(np.float32), rng)
    returns = np.zeros((seats, 1 + seats, size), np.float32)
    turns: list[tuple[Array, ...]] = []
    while not table.over.all():
        options = judge(learner, table)
        best = options.best(options.worth(), size)
        by_chance = options.best(rng.random(len(options.cards)), size)
        taken = np.where(rng.random(len(best)) < EXPLORING, by_chance, best)
        rounds, totals, ends = options.rounds[taken], options.totals[:, taken], options.ends[taken]
        for step in range(seats):
            ending = final(np.roll(totals[:, ends], -step, 0))
            returns[(len(turns) + step) % seats][:, rounds[ends]] = ending
        trace = LAMBDA * (taken == best)  # What follows a random play says nothing of the best.
        chosen = options.inputs.take(taken[~ends], 1).T
        turns.append((rounds, chosen, totals, ends, options.forecast[:, best], trace))
        cards = np.zeros(size, int)
        cards[rounds] = options.cards[taken]
        table.play(cards)

    positions, targets = [], []
    for turn, (rounds, chosen, totals, ends, forecast, trace) in reversed(list(enumerate(turns))):
        later = returns[turn % seats][:, rounds]
        positions.append(chosen)
        targets.append(np.vstack([later[0], (later[1:] - totals) / POINTS_UNIT])[:, ~ends].T)
        returns[turn % seats][:, rounds] = trace * later + (1 - trace) * forecast
    return np.ascontiguousarray(np.vstack(positions)), np.vstack(targets)


def learn(learner: Learner, seats: int, rate: float, rng: np.random.Generator) -> None:
    positions, targets = self_play(learner, seats, rng)
    for rows in np.array_split(rng.permutation(len(targets)), len(targets) // POSITIONS_A_STEP):
        activations = learner.activations(positions[rows].T)
        error = activations[-1].copy()
        error[0] = chance(error[0])
        error -= targets[rows].T
        # Who gains on whom decides a play. How much everyone scores matters less.
        error[1:] = 0.5 * (error[1:] - 0.8 * error[1:].mean(0))
        learner.step(activations, error, rate)


def new_learner(seats: int, start: Path | None, rng: np.random.Generator) -> Learner:
    table = Rounds(np.zeros((seats, 1), np.float32), rng)
    learner = Learner(len(table.foresee(*table.choices())[0]), 1 + seats, rng)
    if start:
        layers = unpack(start.read_bytes())
        learner.inherit([(np.array(rows), np.array(biases)[:, None]) for rows, biases in layers])
    return learner


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the expert's network by self-play.")
    parser.add_argument("seats", type=int, choices=range(2, 6))
    parser.add_argument("--batches", type=int, default=1000, help=f"of {ROUNDS_A_BATCH} rounds")
    parser.add_argument("--rate", type=float, default=1e-3, help="falls to nothing as it goes")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="weights for this table or a smaller one")
    parser.add_argument("--out", type=Path, help="default: over the shipped weights")
    args = parser.parse_args()
    rng = np.random.default_rng([args.seed, args.seats])
    learner = new_learner(args.seats, args.start, rng)
    for batch in trange(args.batches, unit="batch", disable=None):
        learn(learner, args.seats, args.rate * (1 - batch / args.batches), rng)
    layers = [Layer(rows.tolist(), biases[:, 0].tolist()) for rows, biases in learner.layers]
    (args.out or WEIGHTS / f"{args.seats}.bin").write_bytes(pack(layers))


if __name__ == "__main__":
    main()
