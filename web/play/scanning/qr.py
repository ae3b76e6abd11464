"""QR codes as pictures. segno makes them, and is installed when the first one is wanted."""

from functools import lru_cache
from itertools import groupby
from typing import Literal

from web.context import AppContext
from web.runtime.intents import do
from web.runtime.phrase import Words
from web.ui.markup import Markup, tag
from web.ui.widgets import button, problem
from web.words.text import text

# Readers need this many blank modules all round.
_MARGIN = 4


class QrMaker:
    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._state: Literal["absent", "installing", "ready"] = "absent"

    def prepare(self) -> None:
        def settle(worked: bool) -> None:
            self._state = "ready" if worked else "absent"

        if self._state == "absent":
            self._state = "installing"
            self._app.device.downloads.install(
                "segno", lambda worked: self._app.act(lambda: settle(worked))
            )

    def draw(self, *segments: str, label: Words, sturdy: bool = False) -> Markup:
        """A `sturdy` code is finer, but survives more glare."""
        if self._state == "installing":
            return tag("div.qr.waiting", tag("p", text("phones.qr.making"), role="status"))
        if self._state == "absent":
            retry = button(text("phones.try_again"), do(self.prepare), kind="small")
            return tag("div.qr.waiting", problem(text("phones.qr.failed")), retry)
        return tag("div.qr", picture(segments, label=label, sturdy=sturdy))


def picture(segments: tuple[str, ...], *, label: Words, sturdy: bool = False) -> Markup:
    return outlined(*_drawn(segments, sturdy), label=label)


def outlined(side: int, outline: str, *, label: Words) -> Markup:
    shape = tag("path", d=outline)
    return tag("svg", shape, viewBox=f"0 0 {side} {side}", role="img", aria_label=label)


def modules(segments: tuple[str, ...], sturdy: bool = False) -> list[list[int]]:
    """The rows of a code, margin included. A segment in capitals packs tighter than an address."""
    import segno

    code = segno.make_qr(list(segments), error="Q" if sturdy else "L")  # type: ignore[arg-type]
    return [list(row) for row in code.matrix_iter(border=_MARGIN)]


@lru_cache(maxsize=1)
def _drawn(segments: tuple[str, ...], sturdy: bool) -> tuple[int, str]:
    rows, runs = modules(segments, sturdy), []
    for y, row in enumerate(rows):
        x = 0
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:
                runs.append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    return len(rows), "".join(runs)
