"""The expert's network in numpy, with what it takes to train it. A column is a position."""

from itertools import pairwise

import numpy as np

from benchmarks.bots.self_play import Array

HIDDEN = (160, 64, 32)


class Learner:
    """Dense layers with ReLU between them, trained by Adam."""

    def __init__(self, inputs: int, outputs: int, rng: np.random.Generator) -> None:
        self.layers = [
            (
                rng.normal(0, before**-0.5, (after, before)).astype(np.float32),
                np.zeros((after, 1), np.float32),
            )
            for before, after in pairwise((inputs, *HIDDEN, outputs))
        ]
        self._parameters = [array for layer in self.layers for array in layer]
        self._means = [np.zeros_like(array) for array in self._parameters]
        self._squares = [np.zeros_like(array) for array in self._parameters]
        self._steps = 0

    def inherit(self, layers: list[tuple[Array, Array]]) -> None:
        """Start from a network with no more inputs and outputs. The rest start at zero."""
        known = (array for layer in layers for array in layer)
        for array, theirs in zip(self._parameters, known, strict=True):
            array[:] = 0
            array[: theirs.shape[0], : theirs.shape[1]] = theirs

    def activations(self, inputs: Array) -> list[Array]:
        """Each layer's values, from the inputs to the outputs."""
        values = [inputs]
        for weights, biases in self.layers:
            layer = weights @ values[-1]
            layer += biases
            if len(values) < len(self.layers):
                np.maximum(layer, 0, out=layer)
            values.append(layer)
        return values

    def step(self, activations: list[Array], error: Array, rate: float) -> None:
        """Descend, given the loss's gradient at the outputs."""
        gradients: list[Array] = []
        for (weights, _), before in zip(self.layers[::-1], activations[-2::-1], strict=True):
            gradients[:0] = [error @ before.T, error.sum(1, keepdims=True)]
            if before is not activations[0]:
                error = (weights.T @ error) * (before > 0)
        self._steps += 1
        rate *= min(1, self._steps / 300)
        moments = zip(self._parameters, gradients, self._means, self._squares, strict=True)
        for array, gradient, mean, square in moments:
            # The tiny terms keep an idle unit's moments out of the slow subnormal range.
            mean += 0.1 * (gradient - mean + 1e-20)
            square += 0.005 * (gradient * gradient - square + 1e-10)
            array -= rate * mean / np.sqrt(square)
