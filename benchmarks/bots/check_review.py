"""Are the review's costly turns right? Play both cards out in many guessed deals, and see.

OMP_NUM_THREADS=1 python -m benchmarks.bots.check_review
"""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

import numpy as np

from benchmarks.bots.learner import Learner
from benchmarks.bots.playout import unseen_cards
from benchmarks.bots.self_play import CARDS, Array, Rounds, shuffles
from benchmarks.bots.train import foresee, new_learner, result, worth
from game import trendy
from game.trendy.bots import at_once
from game.trendy.bots.network import WEIGHTS
from game.trendy.review import CostlyTurn, costly_turns, positions

DEALS = 400
TABLES = (2, 3, 4, 5) * 2
FIRST_SEED = 500_000


def flagged(seats: int, seed: int) -> Iterator[tuple[trendy.View, CostlyTurn]]:
    """From a round in which each card is the beginner's or the steady bot's choice."""
    rng = Random(seed)
    state = trendy.start([f"Seat {seat}" for seat in range(seats)], seed=seed, dealer=seats - 1)
    while waiting := trendy.awaiting(state):
        bot = trendy.BOTS[rng.choice(["beginner", "steady"])]
        state = trendy.apply(state, min(waiting), bot(trendy.view(state, waiting), rng))
    for costly in at_once(costly_turns(state, range(seats))):
        seen = positions(state, 0)[costly.turn]
        yield replace(seen, seat=costly.seat), costly


def guessed_decks(view: trendy.View, rng: np.random.Generator) -> Array:
    """Decks that deal each card played so far to its player, and the viewer their hand."""
    known = dict(enumerate(turn.card for turn in view.history[0].turns))
    known |= {len(known) + n * len(view.players): card for n, card in enumerate(view.hand)}
    decks = np.empty((len(trendy.DECK), DEALS), int)
    decks[list(known)] = [[CARDS.index(card)] for card in known.values()]
    hidden = [place for place in range(len(decks)) if place not in known]
    decks[hidden] = shuffles(unseen_cards(view), DEALS, rng)
    return decks


def played_out(view: trendy.View, card: trendy.Card, decks: Array, learner: Learner) -> Array:
    """What this card is worth in each deal, when the network plays every seat afterwards."""
    table = Rounds(np.zeros((len(view.players), DEALS), np.float32), decks)
    for played in (*(turn.card for turn in view.history[0].turns), card):
        table.play(np.full(DEALS, CARDS.index(played)))
    while not table.over.all():
        plays = table.plays(~table.over)
        table.play_best(plays, worth(foresee(learner, plays, table.inputs(plays))))
    return worth(result(np.roll(table.final, -(view.seat or 0), 0)))


def main() -> None:
    rng, better, worse, total = np.random.default_rng(FIRST_SEED), 0, 0, 0
    for seed, seats in enumerate(TABLES, FIRST_SEED):
        learner = new_learner(seats, (WEIGHTS / f"{seats}.bin").read_bytes(), rng)
        for view, costly in flagged(seats, seed):
            decks = guessed_decks(view, rng)
            gains = played_out(view, costly.hint.card, decks, learner)
            gains -= played_out(view, costly.played, decks, learner)
            noise = 1.96 * gains.std() / DEALS**0.5
            better += gains.mean() > noise
            worse += gains.mean() < -noise
            total += 1
    print(f"Of {total} turns, the expert's card proved better in {better} and worse in {worse}.")


if __name__ == "__main__":
    main()
