"""The expert's judgement: a small network for each size of table, learned by playing."""

import math
import struct
from collections.abc import Sequence
from functools import cache
from itertools import compress
from operator import mul
from pathlib import Path
from typing import NamedTuple

WEIGHTS = Path(__file__).with_name("weights")
POINTS_UNIT = 20  # The network counts points in these.
# Beside the chance of winning a point is worth this much, so play is sound when the result is sure.
POINT_WORTH = 0.003

_Columns = Sequence[Sequence[float]]  # A layer's weights for each input, and then its biases.
# sumprod is several times quicker, and came with Python 3.12.
_dot = getattr(math, "sumprod", lambda row, values: sum(map(mul, row, values)))


class Layer(NamedTuple):
    weights: Sequence[Sequence[float]]  # A row for each output.
    biases: Sequence[float]


class Prediction(NamedTuple):
    win: float  # The player's chance, if this round is the last.
    to_come: Sequence[float]  # Points that each seat will yet bank this round.


def prediction(inputs: Sequence[float], seats: int) -> Prediction:
    values = [float(value) for value in inputs]
    *hidden, last = _network(seats)
    for columns in hidden:
        values = [value if value > 0 else 0.0 for value in _through(columns, values)]
    odds, *to_come = _through(last, values)
    return Prediction((1 + math.tanh(odds / 2)) / 2, [POINTS_UNIT * units for units in to_come])


def _through(columns: _Columns, values: Sequence[float]) -> list[float]:
    # Most values are zero, and skipping their columns halves the work.
    values = [*values, 1.0]
    live = [value for value in values if value]
    return [_dot(row, live) for row in zip(*compress(columns, values), strict=True)]


@cache
def _network(seats: int) -> list[_Columns]:
    layers = unpack((WEIGHTS / f"{seats}.bin").read_bytes())
    return [[*zip(*weights, strict=True), biases] for weights, biases in layers]


def pack(layers: Sequence[Layer]) -> bytes:
    """Each layer's size as two 16-bit numbers, then its rows and its biases as half floats."""
    data = bytearray()
    for weights, biases in layers:
        data += struct.pack("<2H", len(weights), len(weights[0]))
        for row in (*weights, biases):
            data += struct.pack(f"<{len(row)}e", *row)
    return bytes(data)


def unpack(data: bytes) -> list[Layer]:
    layers, at = [], 0
    while at < len(data):
        outputs, inputs = struct.unpack_from("<2H", data, at)
        numbers = struct.unpack_from(f"<{outputs * (inputs + 1)}e", data, at + 4)
        rows = [numbers[row * inputs : (row + 1) * inputs] for row in range(outputs)]
        layers.append(Layer(rows, numbers[-outputs:]))
        at += 4 + 2 * len(numbers)
    return layers
