"""Small line drawings on a 24-unit grid. They are decoration: a control names itself in words."""

from functools import cache

from web.markup import Markup, tag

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
    "sound": "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4.5 4.5 0 010 6M18 6a8.5 8.5 0 010 12",
    "mute": "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
    "people": "M9 4.5a3.3 3.3 0 100 6.6 3.3 3.3 0 000-6.6M3 20c0-7.5 12-7.5 12 0"
    "M16 5a3.2 3.2 0 010 6M18 14.8c2 .8 3 2.6 3 5.2",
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
    "warning": "M12 4L2.5 20h19zM12 10v4.5M12 17.2v.1",
    "robot": "M5 9h14v10H5zM12 9V5.5M12 4.5v.1M9.3 13v1.2M14.7 13v1.2M2.5 13v3M21.5 13v3",
    "crown": "M4 18.5L2.5 7l5.5 4.5L12 4.5l4 7L21.5 7 20 18.5z",
    "heart": "M12 20.5C-2 11.5 5.5.5 12 7.5 18.5.5 26 11.5 12 20.5z",
    "moon": "M13 3a9 9 0 107.8 12.3A7.3 7.3 0 0113 3z",
    "star": "M12 2.2l2.9 6.3 6.8.8-5 4.7 1.3 6.8-6-3.4-6 3.4L7.3 14l-5-4.7 6.8-.8z",
    "clover": "M12 3a4.3 4.3 0 014.2 4.8 4.3 4.3 0 110 8.4 4.3 4.3 0 11-8.4 0 4.3 4.3 0 110-8.4"
    "A4.3 4.3 0 0112 3z",
    "gem": "M7 4.5h10l4.5 5.5L12 21 2.5 10z",
    "bolt": "M14 2L4.5 13.5H11L10 22l9.5-11.5H13z",
}


@cache
def icon(name: str, *, solid: bool = False) -> Markup:
    path = tag("path", d=_PATHS[name])
    return tag("svg.icon", path, viewBox="0 0 24 24", aria_hidden=True, class_=solid and "solid")
