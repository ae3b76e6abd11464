"""The keyboard: each key stands for one of the editor's intents."""

from web.editor.poses import SNAP_EVERY
from web.editor.shortcuts import SHORTCUTS
from web.page import Key

STEP = 10
DIRECTIONS = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}

_PLAIN: dict[str, tuple[str | int, ...]] = {
    "[": ("turn", -SNAP_EVERY),
    "]": ("turn", SNAP_EVERY),
    ",": ("turn", -1),
    ".": ("turn", 1),
    "f": ("restack", 1),
    "b": ("restack", -1),
    "pageup": ("restack", 1),
    "pagedown": ("restack", -1),
    "delete": ("take_off",),
    "backspace": ("take_off",),
    "c": ("switch_mode",),
    "m": ("mirror",),
    "s": ("swap",),
    "0": ("straighten",),
    "escape": ("let_go",),
    **{str(place + 1): ("pick_nth", place) for place in range(5)},
    **{shortcut.key: ("place", name) for name, shortcut in SHORTCUTS.items()},
}


def intent_for(key: Key) -> tuple[str | int, ...] | None:
    name = key.name.lower()
    if key.command:
        return {"z": ("redo",) if key.shift else ("undo",), "y": ("redo",)}.get(name)
    if name.startswith("arrow"):
        return ("nudge", name.removeprefix("arrow"), 1 if key.shift else STEP)
    return _PLAIN.get(name)
