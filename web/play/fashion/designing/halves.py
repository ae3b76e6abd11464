"""Two at a time: who has which half of the tablet, and what a half shows besides a panel."""

from collections.abc import Sequence
from typing import TypeAlias

from web.runtime.intents import Intent
from web.storage.seats import Player
from web.table.fashion.briefs import Brief
from web.table.fashion.stored import Seating
from web.ui.markup import Child, Markup, tag
from web.ui.own_language import tag_in
from web.ui.seats import emblem, seat_class
from web.ui.widgets import button
from web.words.text import listed, text

# The seat at each half. The first is the left one, or the one that is the right way up.
Halves: TypeAlias = tuple[int | None, int | None]
NOBODY: Halves = (None, None)


def seated(halves: Halves, waiting: Sequence[int]) -> Halves:
    """Whoever is still at work stays put, and the next in turn takes any free half.

    Someone who would start alone gets no half, since they may as well have the whole tablet.
    """
    staying = [seat if seat in waiting else None for seat in halves]
    newcomers = (seat for seat in waiting if seat not in staying)
    if staying == [None, None] and len(waiting) < 2:
        return NOBODY
    first, second = (next(newcomers, None) if seat is None else seat for seat in staying)
    return first, second


def heading_of(half: int) -> str:
    """A selector for where the focus goes when this half changes hands."""
    return f"#half-{half} h2"


def draw_halves(
    seating: Seating, sitters: Sequence[Player | None], contents: Sequence[Child]
) -> Markup:
    names = [each.name for each in sitters if each]
    return tag(
        "div.halves",
        tag("h1.unseen", text("together.title", names=listed(names), count=len(names))),
        (
            tag_in(
                sitter.language if sitter else "",
                "div.half",
                content,
                id=f"half-{half}",
                data_upside_down=seating == "facing" and half == 1,
            )
            for half, (sitter, content) in enumerate(zip(sitters, contents, strict=True))
        ),
        class_=seating == "facing" and "halves-facing",
        # A tap anywhere here counts even while the other designer's finger is down.
        data_shared=True,
    )


def half_curtain(brief: Brief, sit_down: Intent, way_back: Child) -> Markup:
    return tag(
        "div.curtain-call",
        emblem(brief.seat),
        tag("h2", text("together.curtain.title", name=brief.name), tabindex=-1),
        tag("p", text("together.curtain.body")),
        button(text("common.lift", name=brief.name), sit_down, primary=True),
        way_back,
        id=f"curtain-of-{brief.seat}",
        class_=seat_class(brief.seat),
    )


def free_half(last: Brief, way_back: Child) -> Markup:
    return tag(
        "div.half-message",
        emblem(last.seat),
        tag("h2", text("together.free.title"), tabindex=-1),
        tag("p.lead", text("together.free.body", name=last.name)),
        way_back,
    )
