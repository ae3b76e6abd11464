"""What each challenge asks."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any, Literal, TypeAlias

from game.fashion.themes import Theme
from game.fashion.wardrobe import ACCESSORIES

Twist: TypeAlias = Literal[
    "one-card", "two-cards", "all-five", "hat", "show", "mash-up",
    "no-scissors", "two-tops", "two-bottoms",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Challenge:
    """`par` earns three stars. A "mash-up" has two `themes`, and "show" has a `part` to show."""

    id: str
    themes: tuple[Theme, ...]
    templates: tuple[str, ...]
    hand: tuple[str, ...]
    par: float
    twist: Twist | None = None
    part: str | None = None

    @property
    def scissors(self) -> bool:
        return self.twist != "no-scissors"

    @property
    def shapes(self) -> tuple[str, ...]:
        return ACCESSORIES if self.scissors else ()


@cache
def challenges() -> Mapping[str, Challenge]:
    """By id, from the easiest."""
    tables = tomllib.loads(Path(__file__).with_name("briefs.toml").read_text(encoding="utf-8"))
    return MappingProxyType({name: _challenge(name, **table) for name, table in tables.items()})


def _challenge(name: str, themes: str, templates: str, hand: str, **rest: Any) -> Challenge:
    asked = tuple(map(Theme, themes.split()))
    return Challenge(name, asked, tuple(templates.split()), tuple(hand.split()), **rest)
