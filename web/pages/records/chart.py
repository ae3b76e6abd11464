"""A player's costly turns in Trendy, as a share of all their turns, from game to game."""

from collections.abc import Sequence
from math import ceil

from web.pages.records.figures import CostlyTurns
from web.ui.markup import Markup, tag
from web.words.text import calendar_day, listed, text

_MOST_DOTS = 20


def costly_chart(games: Sequence[CostlyTurns]) -> Markup:
    """With many games, each dot stands for several in a row."""
    size = ceil(len(games) / _MOST_DOTS)
    runs = [games[max(0, end - size) : end] for end in range(len(games), 0, -size)][::-1]
    shares = [round(100 * sum(g.costly for g in run) / sum(g.turns for g in run)) for run in runs]
    top = max(10, 10 * ceil(max(shares) / 10))
    dots = [
        (round(100 * (place + 0.5) / len(shares), 1), round(100 - 100 * share / top, 1))
        for place, share in enumerate(shares)
    ]
    levels = (
        [
            tag("line", x1=0, x2="100%", y1=f"{y}%", y2=f"{y}%"),
            tag("text", text("records.percent", number=share), x=-8, y=f"{y}%", dy="0.35em"),
        ]
        for y, share in ((100, 0), (50, top // 2), (0, top))
    )
    line = tag("polyline", points=" ".join(f"{x},{y}" for x, y in dots))
    drawing = tag(
        "svg",
        levels,
        tag("svg", line, viewBox="0 0 100 100", preserveAspectRatio="none"),
        (tag("circle", cx=f"{x}%", cy=f"{y}%", r=4.5) for x, y in dots),
        aria_hidden=True,
    )
    figures = listed(text("records.percent", number=share) for share in shares)
    days = [calendar_day(each.at) for each in (games[0], games[-1])[: len(games)]]
    return tag(
        "figure.costly",
        tag("div", drawing, role="img", aria_label=text("records.costly.chart", figures=figures)),
        tag("p.hint.costly-days", (tag("span", day) for day in days)),
        tag("figcaption.hint", text("records.costly.about", count=size)),
    )
