"""The stage: the outfit with its selection, the buttons in its corners, and the notes below."""

from functools import cache

from game.fashion.outfit import PlacedCard
from web.editor.carrying import Carried, draw_carried
from web.editor.controls import Controls
from web.editor.selection import draw_selection
from web.editor.shortcuts import SHORTCUT_KEYS
from web.editor.state import EditorState
from web.editor.words import card_title, description
from web.plate.drawing import draw_outfit
from web.plate.pictures import ready_cloth
from web.runtime.intents import Intent, do
from web.ui.icons import icon
from web.ui.markup import Markup, tag
from web.words.text import text

# By their names in `editor.keys`.
_CARD_KEYS = {
    "pick": "1–5",
    "move": "← ↑ ↓ →",
    "turn": "[ ]",
    "shape": "X",
    "side": "H",
    "restack": "F B",
    "take_off": "⌫",
    "rearrange": "N",
    "templates": "C",
    "undo": "Ctrl Z",
}
_TEMPLATE_KEYS = {
    "pick_template": "1 2",
    "move": "← ↑ ↓ →",
    "turn": "[ ]",
    "restack": "F B",
    "mirror": "M",
    "swap": "S",
    "straighten": "0",
    "rearrange": "N",
    "cards": "C",
    "undo": "Ctrl Z",
}


def draw_stage(
    editor: Controls, bench: EditorState, hidden: frozenset[str], carried: Carried | None
) -> Markup:
    name, history = editor.name, bench.history
    picture = draw_outfit(
        bench.outfit,
        prefix=name,
        label=description(bench.outfit),
        overlay=draw_selection(bench.outfit, bench.selected) if bench.selected else None,
        cloth=ready_cloth,
        id=f"{name}-picture",
        data_stage=True,
    )
    has_card = isinstance(bench.selected, PlacedCard)
    return tag(
        "div.editor-stage",
        tag(
            "div.editor-sheet",
            tag(
                "div.editor-canvas",
                picture,
                carried and draw_carried(name, carried),
                class_=bool(carried) and "is-carrying",
                tabindex=0,
                role="application",
                aria_label=text("editor.stage", outfit=description(bench.outfit)),
                aria_describedby=f"{name}-keys",
            ),
            tag(
                "div.editor-corners",
                _corner("undo", "undo", do(editor.undo), bool(history.past)),
                _corner("redo", "redo", do(editor.redo), bool(history.future)),
                _corner("take_off", "hanger", do(editor.take_off), has_card),
                _corner("rearrange", "shuffle", do(editor.rearrange), True),
            ),
            tag(
                "div.editor-notes",
                # The keys come and go with the focus. Above the warning, they never move it.
                _keys(name, bench.on_templates),
                next((_warning(editor, card) for card in bench.hand if card in hidden), None),
            ),
        ),
    )


def _corner(name: str, symbol: str, action: Intent, is_possible: bool) -> Markup:
    return tag(
        "button.editor-corner",
        icon(symbol),
        tag("span", text(f"editor.{name}")),
        type="button",
        data_do=action,
        aria_disabled=not is_possible,
    )


def _warning(editor: Controls, card: str) -> Markup:
    return tag(
        "p.editor-warning",
        icon("hidden"),
        tag("span", text("editor.hidden", name=card_title(card))),
        tag("button", text("editor.bring_out"), type="button", data_do=do(editor.bring_out, card)),
    )


@cache
def _keys(name: str, on_templates: bool) -> Markup:
    named = _TEMPLATE_KEYS if on_templates else _CARD_KEYS
    keys = [(key, text(f"editor.keys.{use}")) for use, key in named.items()]
    if not on_templates:
        keys[1:1] = [
            (key.upper(), text(f"editor.tool.{use}")) for use, key in SHORTCUT_KEYS.items()
        ]
    entries = (tag("li", tag("kbd", key), " ", words) for key, words in keys)
    return tag("ul.editor-keys", entries, id=f"{name}-keys")
