"""Draws what may come next while the players think, and throws the markup away.

None of it reaches the page. What stays is its pictures, and the code and the words that it needed.
"""

from collections.abc import Iterator

from web.runtime.device import Pictures
from web.runtime.phrase import Language, said
from web.runtime.picture import Picture
from web.runtime.tasks import Tasks
from web.ui.markup import Child, join


def prerender(parts: Iterator[Child], language: Language, pictures: Pictures, tasks: Tasks) -> None:
    """A part at a time, so that a tap waits behind one at the most."""

    def draw_the_next() -> None:
        for part in parts:
            for gap in join(part).gaps:
                if isinstance(gap, Picture):
                    pictures.prepare(gap)
                else:
                    said(gap, language)
            tasks.when_idle(draw_the_next)
            break

    tasks.when_idle(draw_the_next)
