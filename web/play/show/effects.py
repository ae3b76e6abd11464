"""Things that cross the stage once and are gone. None tells anything that the words don't."""

from web.ui.markup import Markup, tag


def confetti() -> Markup:
    return tag("div.confetti", [tag("i")] * 42, aria_hidden=True)


def camera_flashes() -> Markup:
    return tag("div.camera-flashes", [tag("i")] * 4, aria_hidden=True)


def ball_of_wool() -> Markup:
    """A fashion show's tumbleweed."""
    strands = (
        "M9 11c9 3 17 12 20 24M5 18c8 3 15 10 17 20M15 5c9 4 17 13 20 23"
        "M20 8c4-2 7-3 10-2M25 13c3-2 7-3 10-2M30 19c2-2 5-2 8-2M3 25c3-1 6-2 9-3M8 33l9-6"
    )
    ball = tag(
        "svg",
        tag("circle", cx=20, cy=20, r=18, fill="#e8a93a"),
        tag("path", d=strands, fill="none", stroke="#9a5b0b", stroke_width=1.3),
        viewBox="0 0 40 40",
    )
    return tag("div.wool", tag("span", tag("span", ball)), aria_hidden=True)


def moths() -> Markup:
    wings = "M20 15C14 2 1 0 1 9q0 7 10 9c-5 4-2 11 9 3 11 8 14 1 9-3q10-2 10-9c0-9-13-7-19 6z"
    body = "M20 11v14M19 10l-3-6M21 10l3-6M9 9v.1M31 9v.1"
    moth = tag(
        "svg",
        tag("path", d=wings, fill="#d9c8a9", stroke="#5a4636"),
        tag("path", d=body, stroke="#5a4636", stroke_width=2.4, stroke_linecap="round"),
        viewBox="0 0 40 30",
    )
    return tag("div.moths", [tag("span", moth)] * 3, aria_hidden=True)
