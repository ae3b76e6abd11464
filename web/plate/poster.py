"""A game's results as one picture: who won, the scores, and its outfits or its race."""

from collections.abc import Sequence
from typing import NamedTuple

from game.fashion.dressing.stage import WIDTH
from web.plate import export
from web.plate.art import INK
from web.plate.captions import caption_text
from web.plate.export import MARGIN, CaptionedOutfit, SvgFile
from web.plate.typefaces import SANS, SERIF
from web.runtime.badges import Badge, Colour
from web.runtime.phrase import Language
from web.ui.icons import icon_path
from web.ui.markup import Child, Markup, tag

# As in tokens.css, which a picture can't use.
PAINTS: dict[Colour, str] = {
    "ruby": "#c8234a",
    "indigo": "#4650c0",
    "amber": "#a96300",
    "jade": "#2b7d3f",
    "violet": "#9140b4",
    "teal": "#0a7888",
}
_GOLD, _GOLD_WASH, _RULE = "#8a5f08", "#f7e7bd", "#d9cdba"
_EMBLEM_ROOM = 58
_SCORES_TOP, _SCORES_HEIGHT, _RACE_HEIGHT = 390, 330, 620


class Standing(NamedTuple):
    name: str
    badge: Badge
    score: str
    has_won: bool
    # The corners of this player's line in a race: the turns played, and the total by then.
    race: Sequence[tuple[int, int]] = ()


def results_svg(
    headline: str,
    about: str,
    standings: Sequence[Standing],
    looks: Sequence[CaptionedOutfit],
    language: Language,
) -> SvgFile:
    across = len(looks) if len(looks) <= 4 else 3
    width, top = max(3, across) * WIDTH + 2 * MARGIN, _SCORES_TOP + _SCORES_HEIGHT
    middle, room = width / 2, width - 4 * MARGIN
    each = min(420, (width - 2 * MARGIN) // len(standings))
    left = (width - each * len(standings)) // 2
    feature, height = (
        export.plates_in_rows(looks, across, width, top) if looks else _race(standings, width, top)
    )
    content = [
        export.masthead(middle, 96, language),
        caption_text(headline, middle, 250, room, size=120, font=SERIF, fill=INK),
        caption_text(about, middle, 335, room, size=40, font=SANS, fill=export.QUIET_INK),
        [_standing(one, left + place * each, each) for place, one in enumerate(standings)],
        feature,
    ]
    return export.framed(language, headline, width, top + height + MARGIN, content, zoom=1)


def _standing(standing: Standing, x: int, width: int) -> Child:
    middle, top = x + width / 2, _SCORES_TOP
    wash = tag("rect", x=x + 8, y=top, width=width - 16, height=290, rx=24, fill=_GOLD_WASH)
    return [
        standing.has_won and [wash, _symbol("crown", x + 54, top + 46, 2, _GOLD)],
        _emblem(standing.badge, middle, top + 72, 44),
        caption_text(standing.name, middle, top + 176, width - 40, size=44, font=SANS, fill=INK),
        caption_text(standing.score, middle, top + 260, width - 40, size=76, font=SERIF, fill=INK),
    ]


def _race(standings: Sequence[Standing], width: int, top: int) -> tuple[Child, int]:
    corners = [corner for each in standings for corner in each.race]
    turns, best = (max(1, *axis) for axis in zip(*corners, strict=True))
    left, span, foot, rise = (
        2 * MARGIN,
        width - 4 * MARGIN - _EMBLEM_ROOM * len(standings),
        top + _RACE_HEIGHT - 50,
        _RACE_HEIGHT - 110,
    )
    drawn: list[Child] = [tag("path", d=f"M{left} {foot}h{span}", stroke=_RULE, stroke_width=3)]
    for place, each in reversed(list(enumerate(standings))):
        points = [(left + span * t // turns, foot - rise * total // best) for t, total in each.race]
        line = tag(
            "polyline",
            points=" ".join(f"{x},{y}" for x, y in points),
            fill="none",
            stroke=PAINTS[each.badge.colour],
            stroke_width=8,
            stroke_linejoin="round",
        )
        # Each has a column of its own, since totals may be level.
        x, y = points[-1]
        drawn += [line, _emblem(each.badge, x + _EMBLEM_ROOM * (place + 0.7), y, 26)]
    return drawn, _RACE_HEIGHT


def _emblem(badge: Badge, x: float, y: float, radius: int) -> Child:
    disc = tag("circle", cx=x, cy=y, r=radius, fill=PAINTS[badge.colour])
    return disc, _symbol(badge.emblem, x, y, radius / 20, "#fff")


def _symbol(name: str, x: float, y: float, scale: float, fill: str) -> Markup:
    pose = f"translate({x} {y}) scale({scale}) translate(-12 -12)"
    return tag("path", d=icon_path(name), fill=fill, transform=pose)
