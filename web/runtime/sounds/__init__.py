"""The names of the sounds. Home imports this, so what they are made of is in `library`."""

from typing import Literal, TypeAlias

SoundName: TypeAlias = Literal[
    # Things on the table.
    "tap",
    "lay",
    "draw",
    "flick",
    "sweep",
    "turn_over",
    "cloth",
    "lift",
    "scissors",
    "stamp",
    "token",
    "cameras",
    "drum_roll",
    # Tunes and signals.
    "supermodel",
    "one_short",
    "breakthrough",
    "bow",
    "tick",
    "point",
    "pop",
    "right",
    "wrong",
    "runway",
    "fanfare",
    "flop",
    "timer",
    "nudge",
    "join",
    "phone_cheer",
    # The audience.
    "cheer",
    "applause",
    "gasp",
    "aww",
]
