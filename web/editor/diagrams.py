"""A tiny picture for each one-tap placement and shape, with the cloth marked where it will go."""

from functools import cache

from game.fashion.dressing.outlines import box_of
from game.fashion.wardrobe import UNCUT
from web.plate.art import garment_art
from web.ui.markup import Markup, tag

_HEAD = "M20 4a3.6 3.6 0 1 0 .01 0"
_TOP = "M16 13l-9 4 2.5 5.5 4.5-1.7V28h12v-7.2l4.5 1.7L33 17l-9-4q-4 3.5-8 0z"
_SKIRT = "M14 28h12l5 16H9z"
_FIGURE = tag("path", d=_HEAD + _TOP + _SKIRT)
# The second is for a card that is on the lower garment.
_CLOTH = {
    "all_over": (_TOP + _SKIRT,),
    "top": (_TOP,),
    "bottom": (_SKIRT,),
    "outer": ("M16 13l-9 4 2.5 5.5 4.5-1.7V28h3zM24 13l9 4-2.5 5.5-4.5-1.7V28h-3z",),
    "inner": ("M16 13l1 15h6l1-15q-4 3.5-8 0z",),
    "half": ("M16 13l-9 4 2.5 5.5 4.5-1.7V28h6V14.8q-2 0-4-1.8z", "M14 28h6v16H9z"),
    "diagonal": ("M16 13l-9 4 2.5 5.5 4.5-1.7V28h12z", "M13.4 30L31 44H9z"),
    "waistband": ("M14 25.5h12V28H14z", "M14 28h12l.8 2.5H13.2z"),
    "hem": ("M14 22h12v6H14z", "M10.7 38.5h18.6L31 44H9z"),
    "corner": ("M20-2l8 8H12z",),
    "square": ("M30 25h8v9h-8z",),
}
_CLOTH_BEHIND = {
    "edge": "M13 9l7 2-8 30-7-2z",
    "whole": "M4 9h32v30H4z",
    "behind": "M4 24L20 8l16 16-16 16z",
}
# Without these, the outline alone wouldn't say what it is.
_DETAILS = {"bag": "M176 26C176-36 230-36 230 26"}


@cache
def placement_diagram(name: str, on_lower: bool) -> Markup:
    if name in _CLOTH_BEHIND:
        parts = (tag("path.editor-cloth", d=_CLOTH_BEHIND[name]), _FIGURE)
    else:
        parts = (_FIGURE, tag("path.editor-cloth", d=_CLOTH[name][-1 if on_lower else 0]))
    return tag("svg.editor-diagram", parts, viewBox="0 -3 40 48", aria_hidden=True)


@cache
def shape_diagram(shape: str) -> Markup:
    if shape in UNCUT:
        return placement_diagram(shape, False)
    left, top, right, bottom = box_of(shape)
    if shape in _DETAILS:
        top -= 50
    return tag(
        "svg.editor-diagram.editor-silhouette",
        shape in _DETAILS and tag("path.editor-detail", d=_DETAILS[shape]),
        tag("path.editor-cloth", d=garment_art(shape).hole, fill_rule="evenodd"),
        viewBox=f"{left:.0f} {top:.0f} {right - left:.0f} {bottom - top:.0f}",
        aria_hidden=True,
    )
