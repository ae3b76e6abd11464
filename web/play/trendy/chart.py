"""The running totals as a chart. Its lines stretch to any box, and its lettering does not."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from game.trendy import Breakthrough, View
from web.ui.markup import Child, Markup, tag
from web.ui.seats import emblem
from web.words.text import listed, text

# In hundredths of the smallest chart: between two emblems at the lines' ends, and across a pin.
_EMBLEM_GAP, _PIN_WIDTH = 14, 8


def chart(view: View, marks: Sequence[tuple[int, int]] = ()) -> Markup:
    """`marks` are turns to number, each as its round and its place in that round."""
    starts = [0, *accumulate(len(each.turns) for each in view.history)]
    best = max(view.scores)
    step = next(each for each in (10, 20, 50, 100, best) if best <= 5 * each)
    top = max(step, -(-best // step) * step)

    def across(turn: float) -> float:
        return round(100 * turn / max(1, starts[-1]), 1)

    def down(points: int) -> float:
        return round(100 - 100 * points / top, 1)

    totals = running_totals(view)
    lines = (
        tag(
            "polyline",
            points=" ".join(f"{across(turn)},{down(scores[seat])}" for turn, scores in totals),
        )
        for seat in range(len(view.players))
    )
    summary = listed(
        text("trendy.share.theirs", name=name, amount=total)
        for name, total in zip(view.players, view.scores, strict=True)
    )
    drawing = tag(
        "svg",
        [_level(points, down(points)) for points in range(0, top + 1, step)],
        [
            _round(number, across(starts[number - 1]), across(starts[number]), len(view.history))
            for number in range(1, len(starts))
        ],
        tag("svg", lines, viewBox="0 0 100 100", preserveAspectRatio="none"),
        _marks([across(starts[index] + turn) for index, turn in marks]),
        _emblems([down(total) for total in view.scores]),
        aria_hidden=True,
    )
    label = text("trendy.chart", totals=summary)
    return tag("div.trendy-chart", drawing, role="img", aria_label=label)


def running_totals(view: View) -> list[tuple[int, tuple[int, ...]]]:
    """The corners of the lines, by turns played: level until a breakthrough, then straight up."""
    turns = [turn for each in view.history for turn in each.turns]
    totals = [(0, (0,) * len(view.players))]
    for played, turn in enumerate(turns, 1):
        if isinstance(turn.outcome, Breakthrough):
            before = totals[-1][1]
            after = tuple(map(sum, zip(before, turn.outcome.points, strict=True)))
            totals += [(played, before), (played, after)]
    return [*totals, (len(turns), view.scores)]


def _level(points: int, y: float) -> Child:
    line = tag("line", x1=0, x2="100%", y1=f"{y}%", y2=f"{y}%")
    return [line, tag("text", points, x=-8, y=f"{y}%", dy="0.35em", text_anchor="end")]


def _round(number: int, start: float, end: float, rounds: int) -> Child:
    label = text("trendy.sheet.round" if rounds <= 3 else "trendy.sheet.round_short", number=number)
    return [
        tag("line", x1=f"{end}%", x2=f"{end}%", y1=0, y2="100%"),
        tag("text", label, x=f"{(start + end) / 2:.1f}%", y="100%", dy="1.5em"),
    ]


def _marks(places: Sequence[float]) -> Iterator[Markup]:
    """Numbered pins. One that would cover the pin before it hangs lower."""
    y = 0
    for index, x in enumerate(places):
        y = y + 24 if index and x - places[index - 1] < _PIN_WIDTH else 0
        head = [tag("circle", cy=y, r=11), tag("text", index + 1, y=y + 5)]
        yield tag("svg.trendy-mark", tag("line", y1=y, y2="100%"), head, x=f"{x}%")


def _emblems(heights: Sequence[float]) -> Iterator[Markup]:
    """Each player's emblem at their line's end, moved down just enough to be seen."""
    order = sorted(range(len(heights)), key=heights.__getitem__)
    y = -float(_EMBLEM_GAP)
    for rank, seat in enumerate(order, 1):
        lowest = 100 - _EMBLEM_GAP * (len(order) - rank)
        y = min(max(heights[seat], y + _EMBLEM_GAP), lowest)
        thread = tag("line", x2=18, y1=f"{heights[seat]}%", y2=f"{y:.1f}%")
        badge = tag("foreignObject", emblem(seat), x=16, y=-11, width=22, height=22)
        at_end = tag("svg", badge, y=f"{y:.1f}%")
        yield tag("svg.trendy-finish", thread, at_end, x="100%")
