"""Small line drawings on a 24-unit grid. They are decoration: a control names itself in words."""

from functools import cache

from web.ui.markup import Markup, tag

_PATHS = {
    "back": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "close": "M6 6l12 12M18 6L6 18",
    "menu": "M4 7h16M4 12h16M4 17h16",
    "plus": "M12 5v14M5 12h14",
    "tick": "M5 12.5l4.5 4.5L19 7.5",
    "help": "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19M9.3 9.6a2.7 2.7 0 114 2.4"
    "c-.9.5-1.3 1-1.3 1.9M12 17v.1",
    "home": "M4 11l8-7 8 7M6 9.5V20h4v-6h4v6h4V9.5",
    "book": "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5"
    "C17 4.5 14 5 12 6.5v13",
    "trophy": "M7.5 4h9v5.5a4.5 4.5 0 01-9 0zM7.5 6H4c0 3.5 1.5 5 3.8 5.2"
    "M16.5 6H20c0 3.5-1.5 5-3.8 5.2M12 14v6M8.5 20h7",
    "people": "M9 4.5a3.3 3.3 0 100 6.6 3.3 3.3 0 000-6.6M3 20c0-7.5 12-7.5 12 0"
    "M16 5a3.2 3.2 0 010 6M18 14.8c2 .8 3 2.6 3 5.2",
    "globe": "M12 3a9 9 0 100 18 9 9 0 000-18c-5.3 4.5-5.3 13.5 0 18 5.3-4.5 5.3-13.5 0-18"
    "M3.6 9h16.8M3.6 15h16.8",
    "clock": "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3.5 2",
    "bin": "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13M10.2 11v5M13.8 11v5",
    "pencil": "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
    "share": "M12 15V3.5M8 7l4-4 4 4M8 10.5H5.5V20.5h13V10.5H16",
    "open": "M12 3.5V15M8 11l4 4 4-4M4.5 15v5h15v-5",
    "eye": "M2.5 12C7 4.5 17 4.5 21.5 12 17 19.5 7 19.5 2.5 12M12 9a3 3 0 100 6 3 3 0 000-6",
    "hanger": "M9.7 6.5a2.3 2.3 0 113.5 2c-.8.5-1.2 1-1.2 2L3.3 16.7c-.9.7-.5 1.8.6 1.8"
    "h16.2c1.1 0 1.5-1.1.6-1.8L12 10.5",
    "tag": "M3.5 4v8l9 9 8.5-8.5-9-8.5zM8 8.4v.1",
    "sliders": "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 100 4 2 2 0 000-4M9 15a2 2 0"
    " 100 4 2 2 0 000-4",
    "phone": "M8.5 2.5h7a2 2 0 012 2v15a2 2 0 01-2 2h-7a2 2 0 01-2-2v-15a2 2 0 012-2M11 18.3h2",
    "tablet": "M4.5 5h15a2 2 0 012 2v10a2 2 0 01-2 2h-15a2 2 0 01-2-2V7a2 2 0 012-2M18.3 12v.1",
    "scan": "M3.5 8.5v-5h5M15.5 3.5h5v5M20.5 15.5v5h-5M8.5 20.5h-5v-5M7 12h10",
    "keyboard": "M2.5 6h19v12h-19zM6.5 10v.1M10.2 10v.1M13.8 10v.1M17.5 10v.1M8 14.3h8",
    "no-camera": "M3 7.5h4L9 5h6l2 2.5h4V19H3zM12 9.8a3.2 3.2 0 100 6.4 3.2 3.2 0 000-6.4"
    "M3 3l18 19",
    "warning": "M12 4L2.5 20h19zM12 10v4.5M12 17.2v.1",
    "robot": "M5 9h14v10H5zM12 9V5.5M12 4.5v.1M9.3 13v1.2M14.7 13v1.2M2.5 13v3M21.5 13v3",
    "bulb": "M9 17.5c0-3-3.5-4-3.5-8a6.5 6.5 0 0113 0c0 4-3.5 5-3.5 8zM10 21h4",
    "crown": "M4 18.5L2.5 7l5.5 4.5L12 4.5l4 7L21.5 7 20 18.5z",
    "heart": "M12 20.5C-2 11.5 5.5.5 12 7.5 18.5.5 26 11.5 12 20.5z",
    "moon": "M13 3a9 9 0 107.8 12.3A7.3 7.3 0 0113 3z",
    "star": "M12 2.2l2.9 6.3 6.8.8-5 4.7 1.3 6.8-6-3.4-6 3.4L7.3 14l-5-4.7 6.8-.8z",
    "clover": "M12 3a4.3 4.3 0 014.2 4.8 4.3 4.3 0 110 8.4 4.3 4.3 0 11-8.4 0 4.3 4.3 0 110-8.4"
    "A4.3 4.3 0 0112 3z",
    "gem": "M7 4.5h10l4.5 5.5L12 21 2.5 10z",
    "bolt": "M14 2L4.5 13.5H11L10 22l9.5-11.5H13z",
    "left": "M19 12H5m6-6-6 6 6 6",
    "right": "M5 12h14m-6-6 6 6-6 6",
    "up": "M12 19V5m-6 6 6-6 6 6",
    "down": "M12 5v14m-6-6 6 6 6-6",
    "turn-left": "M4.5 9.5A8 8 0 1 1 4.6 15M4 4v5.5h5.5",
    "turn-right": "M19.5 9.5A8 8 0 1 0 19.4 15M20 4v5.5h-5.5",
    "undo": "M4 9h10.5a5.5 5.5 0 0 1 0 11H9M8.5 4.5 4 9l4.5 4.5",
    "redo": "M20 9H9.5a5.5 5.5 0 0 0 0 11H15m.5-15.5L20 9l-4.5 4.5",
    "raise": "M3 16.5 12 21l9-4.5-4-2M7 14.5l-4 2M12 15V3M8 7l4-4 4 4",
    "lower": "M3 16.5 12 21l9-4.5-4-2M7 14.5l-4 2M12 3v12m-4-4 4 4 4-4",
    "mirror": "M12 3v2.5m0 2.7v2.5m0 2.6v2.5m0 2.7V21M8.5 7v10H3zm7 0v10H21z",
    "cloth": "M4 4h16v16H4zM4 12l8-8M4 20 20 4m-8 16 8-8",
    "straighten": "M12 3v4m0 10v4M3 12h4m10 0h4M5.5 12a6.5 6.5 0 1 0 13 0 6.5 6.5 0 0 0-13 0"
    "m6.5 0h.01",
    "place": "M10 6l1.9 5.6 5.6 1.9-5.6 1.9L10 21l-1.9-5.6-5.6-1.9 5.6-1.9zm8.5-3v5M16 5.5h5",
    "move": "M12 3v18M3 12h18M9.5 5.5 12 3l2.5 2.5m-5 13L12 21l2.5-2.5m-9-9L3 12l2.5 2.5m13-5"
    "L21 12l-2.5 2.5",
    "layers": "M12 3.5 3 8l9 4.5L21 8zM3 12l9 4.5 9-4.5M3 16l9 4.5 9-4.5",
    "templates": "M9 4a3 3 0 0 0 6 0l4 1.5 3 5-3.5 2L17 10v10H7V10l-1.5 2.5-3.5-2 3-5z",
    "hidden": "M3 10c2 3.5 5 5 9 5s7-1.5 9-5M12 15v3.5M7 14l-1.5 3M17 14l1.5 3",
    "scissors": "M6 3.5a2.8 2.8 0 100 5.6 2.8 2.8 0 000-5.6"
    "M6 14.9a2.8 2.8 0 100 5.6 2.8 2.8 0 000-5.6M8.3 8L21 18M8.3 16L21 6",
    "stick-out": "M3.5 13h17v7.5h-17zM6.5 13L12 3.5l7 4.2L16 13",
    "shuffle": "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
}
# Mirrored where the page runs right to left. The stage's own arrows are not.
_FOLLOW_THE_READING = frozenset({"back", "next", "undo", "redo"})


def icon_path(name: str) -> str:
    """Its path data, to draw inside another picture."""
    return _PATHS[name]


@cache
def icon(name: str, *, solid: bool = False) -> Markup:
    path = tag("path", d=_PATHS[name])
    kind = "solid" if solid else name in _FOLLOW_THE_READING and "directional"
    return tag("svg.icon", path, viewBox="0 0 24 24", aria_hidden=True, class_=kind)
