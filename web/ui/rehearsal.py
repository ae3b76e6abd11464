"""Draws what may come next while the players think, and throws the markup away.

None of it reaches the page. What stays is its pictures, and the code and the words that it needed.
"""

from collections.abc import Callable, Iterator

from web.runtime.device import Device
from web.runtime.phrase import Language, said
from web.runtime.picture import Picture
from web.ui.markup import Child, join


def rehearse(
    parts: Iterator[Child],
    language: Language,
    device: Device,
    guarded: Callable[[Callable[[], None]], object],
) -> None:
    """A part at a time, so that a tap waits behind one at the most."""

    def draw_the_next() -> None:
        for part in parts:
            for gap in join(part).gaps:
                if isinstance(gap, Picture):
                    device.prepare(gap)
                else:
                    said(gap, language)
            carry_on()
            break

    def carry_on() -> None:
        device.when_idle(lambda: guarded(draw_the_next))

    carry_on()
