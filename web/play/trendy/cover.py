"""The picture on this game's tile."""

import re

from web.play.covers import CREAM, cover_picture
from web.runtime.phrase import Words
from web.ui.drawings import ART
from web.ui.markup import Markup, tag
from web.words.text import text


def cover() -> Markup:
    fan = (("3", -92, -120, -17), ("7", 92, -120, 15), ("6", -98, 60, -13), ("4", 98, 60, 12))
    star = _card("5S", 0, 80, -2, name=text("trendy.supermodel"))
    return cover_picture("-280 -360 560 680", "#4a1026", [_card(*each) for each in fan], star)


def _card(code: str, x: int, y: int, angle: int, name: Words = "") -> Markup:
    source = (ART / "designers" / f"{code}.svg").read_text(encoding="utf-8")
    face = Markup(re.sub(r"</?svg[^>]*>", "", source))
    shape = {"width": 250, "height": 350, "rx": 14}
    number = tag("text", code[0], x=20, y=62, fill=CREAM, font_size=58, font_weight="bold")
    lettering = {"font_size": "27", "font_style": "italic", "text_anchor": "middle"}
    caption = name and tag("text", name, x=125, y=332, fill=CREAM, **lettering)
    return tag(
        "g",
        tag("clipPath", tag("rect", **shape), id=f"card-{code}"),
        tag("rect", **shape, y=6, stroke="#000", stroke_width=16, opacity=0.3),
        tag("g", face, number, caption, clip_path=f"url(#card-{code})"),
        tag("rect", **shape, fill="none", stroke=CREAM, stroke_width=6),
        transform=f"translate({x} {y}) rotate({angle}) translate(-125 -175)",
        font_family="Georgia, serif",
    )
