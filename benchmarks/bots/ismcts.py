"""OpenSpiel's information-set Monte Carlo tree search, as a bot for the arena."""

from random import Random
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from benchmarks.bots.playout import Playout, unseen_cards
from game.trendy import Card, Play, View

SIMULATIONS = 1000
EXPLORATION = 1.4  # For returns from -1 to 1.
_CARDS = list(Card)
_ACTIONS = {card: action for action, card in enumerate(_CARDS)}


class _Game:
    dynamics = pyspiel.GameType.Dynamics.SEQUENTIAL
    information = pyspiel.GameType.Information.IMPERFECT_INFORMATION

    def get_type(self) -> "_Game":
        return self


class _State(Playout):
    """The part of OpenSpiel's state that its search calls. The guessed deal settles the draws."""

    since_root = ""

    def get_game(self) -> _Game:
        return _Game()

    def current_player(self) -> int:
        return self.turn

    def information_state_string(self) -> str:
        return f"{self.since_root}/{' '.join(sorted(self.hands[self.turn]))}"

    def legal_actions(self, _player: int | None = None) -> list[int]:
        return sorted({_ACTIONS[card] for card in self.hands[self.turn]})

    def apply_action(self, action: int) -> None:
        self.since_root += f" {action}"
        self.play(_CARDS[action])

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return self.over

    def returns(self) -> list[float]:
        top = max(self.totals)
        return [2 * (total == top) / self.totals.count(top) - 1 for total in self.totals]


class _RandomRollout(mcts.RandomRolloutEvaluator):  # type: ignore[misc]
    """The same one uniform rollout as OpenSpiel's, without a slow numpy call for each card."""

    def __init__(self, rng: Random) -> None:
        super().__init__()
        self._rng = rng

    def evaluate(self, state: _State) -> list[float]:
        # The search throws each sampled state away, so there is no need for a copy.
        while not state.over:
            state.play(self._rng.choice([*dict.fromkeys(state.hands[state.turn])]))
        return state.returns()


def choose(view: View, rng: Random) -> Play:
    unseen = unseen_cards(view)

    def guess(*_: Any) -> _State:
        return _State(view, rng, unseen)

    numbers = np.random.RandomState(rng.getrandbits(32))
    bot = ismcts.ISMCTSBot(
        _Game(), _RandomRollout(rng), EXPLORATION, SIMULATIONS, random_state=numbers
    )
    bot.set_resampler(guess)
    return Play(_CARDS[bot.step(guess())])
