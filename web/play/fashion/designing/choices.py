"""The table's choices about designing, offered at set-up and again in the game's menu."""

from collections.abc import Callable
from dataclasses import replace
from typing import get_args

from web.runtime.device import Device
from web.runtime.intents import Intent, do
from web.table.fashion.stored import FashionOptions, Minutes, Seating
from web.ui.markup import Child
from web.ui.widgets import options
from web.words.text import text

_SMALLEST_TABLET = 600


def fits_two(device: Device) -> bool:
    return device.display.shortest_side() >= _SMALLEST_TABLET


def seating_choice(
    device: Device, chosen: FashionOptions, players: int, choose: Callable[[FashionOptions], object]
) -> Child:
    seating = chosen.seating
    each = (
        option(text(f"together.seating.{way}"), replace(chosen, seating=way), chosen, choose)
        for way in get_args(Seating)
    )
    hint = seating if seating == "in_turn" or fits_two(device) else "too_small"
    # Two players are a designer and the Police.
    return players > 2 and options(
        text("together.seating.label"), each, hint=text(f"together.seating.hint.{hint}")
    )


def timer_choice(chosen: FashionOptions, choose: Callable[[FashionOptions], object]) -> Child:
    each = (
        option(text("together.timer.minutes", count=n), replace(chosen, minutes=n), chosen, choose)
        for n in get_args(Minutes)
    )
    return options(text("together.timer.label"), each, hint=text("together.timer.hint"))


def option(
    label: Child,
    then: FashionOptions,
    chosen: FashionOptions,
    choose: Callable[[FashionOptions], object],
) -> tuple[Child, Intent, bool]:
    return label, do(choose, then), then == chosen
