"""Plays each deal once from every seat, so that the luck of the cards mostly cancels out."""

import signal
import time
import traceback
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from random import Random

from game import IllegalMove, trendy
from haute_seat.arena.contestants import BotError, load


@dataclass
class Tally:
    """One contestant's sums over the games of one deal."""

    wins: float = 0  # A shared win is split.
    points: int = 0
    moves: int = 0
    seconds: float = 0  # Of CPU time.


def play_deals(
    names: Sequence[str], seeds: range, rounds: int | None, jobs: int | None
) -> Iterator[list[Tally]]:
    """Each deal's tallies, in order. `jobs=None` uses every core."""
    play = partial(play_deal, names, rounds)
    if jobs == 1:
        yield from map(play, seeds)  # In this process, where a debugger can stop in a bot.
        return
    # Ctrl+C is for the parent, which then cancels the deals that have not begun.
    deaf = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    with ProcessPoolExecutor(jobs, initializer=deaf) as pool:
        try:
            yield from pool.map(play, seeds)
        finally:
            pool.shutdown(cancel_futures=True)


def play_deal(names: Sequence[str], rounds: int | None, seed: int) -> list[Tally]:
    tallies, seats = [Tally() for _ in names], range(len(names))
    for shift in seats:
        seated = [(seat + shift) % len(names) for seat in seats]
        # Each bot has a source of its own, so that none can disturb another's choices.
        sources = [Random(f"{seed}/{shift}/{seat}") for seat in seats]
        state = trendy.start([f"Seat {seat}" for seat in seats], seed=seed, rounds=rounds)
        while waiting := trendy.awaiting(state):
            (seat,) = waiting
            state = _turn(state, seat, names[seated[seat]], sources[seat], tallies[seated[seat]])
        winners = trendy.winners(state)
        for seat, points in enumerate(trendy.scores(state)):
            tallies[seated[seat]].wins += (seat in winners) / len(winners)
            tallies[seated[seat]].points += points
    return tallies


def _turn(state: trendy.State, seat: int, name: str, rng: Random, tally: Tally) -> trendy.State:
    bot, view = load(name), trendy.view(state, {seat})
    where = f"with seed {state.seed}, holding {' '.join(view.hand)}"
    started = time.process_time()
    try:
        move = bot(view, rng)
    except Exception as error:
        raise BotError(f"{name} failed {where}:\n{traceback.format_exc().rstrip()}") from error
    tally.seconds += time.process_time() - started
    tally.moves += 1
    try:
        return trendy.apply(state, seat, move)
    except IllegalMove as error:
        advice = "A bot returns trendy.Play(card), with a card from view.hand."
        raise BotError(f"{name} returned {move!r} {where}. {advice}") from error
