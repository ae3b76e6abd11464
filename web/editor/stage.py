"""The stage: the outfit with its selection, the buttons in its corners, and the notes below."""

from functools import cache, partial
from typing import Literal, TypeAlias

from web.editor.controls import Controls
from web.editor.preview import Preview
from web.editor.selection import card_outline, draw_selection
from web.editor.shortcuts import SHORTCUT_KEYS
from web.editor.state import EditorState
from web.editor.words import card_title, description
from web.plate.drawing import draw_outfit
from web.plate.pictures import ready_cloth
from web.runtime.intents import Intent, do
from web.ui.icons import icon
from web.ui.markup import Attribute, Markup, tag
from web.words.text import text

_Selected: TypeAlias = Literal["nothing", "card", "template"]

_MOVES = {"keys.move": "← ↑ ↓ →", "keys.turn": "[ ]", "keys.restack": "F B"}
_ALWAYS = {"keys.rearrange": "N", "keys.undo": "Ctrl Z"}
# By their names in the catalogue.
_KEYS: dict[_Selected, dict[str, str]] = {
    "nothing": {"keys.pick": "1–5", "keys.templates": "C", **_ALWAYS},
    "card": {
        "keys.pick": "1–5",
        **{f"tool.{use}": key.upper() for use, key in SHORTCUT_KEYS.items()},
        **_MOVES,
        "keys.shape": "X",
        "keys.cloth": "V",
        "keys.side": "H",
        "keys.take_off": "⌫",
        "keys.templates": "C",
        **_ALWAYS,
    },
    "template": {
        "keys.pick_template": "1 2",
        **_MOVES,
        "keys.mirror": "M",
        "keys.straighten": "0",
        "keys.cards": "C",
        **_ALWAYS,
    },
}


def draw_stage(
    editor: Controls, state: EditorState, hidden: frozenset[str], preview: Preview | None
) -> Markup:
    name, outfit, card, selected = editor.name, state.outfit, state.card, state.selected
    picture = draw_outfit(
        outfit,
        prefix=name,
        label=description(outfit),
        overlay=draw_selection(outfit, selected) if selected else None,
        highlight=partial(card_outline, name, outfit, card.card) if card else None,
        cloth=ready_cloth,
        id=f"{name}-picture",
        data_stage=True,
    )
    return tag(
        "div.editor-stage",
        tag(
            "div.editor-sheet",
            tag(
                "div.editor-canvas",
                picture,
                preview.draw(name) if preview else None,
                class_=bool(preview) and "is-dragging",
                tabindex=0,
                role="application",
                aria_label=text("editor.stage", outfit=description(outfit)),
                aria_describedby=f"{name}-keys",
            ),
            _corners(editor, state),
            tag(
                "div.editor-notes",
                # The keys come and go with the focus. Above the warning, they never move it.
                _keys(name, "card" if card else "template" if selected else "nothing"),
                next((_warning(editor, each) for each in state.hand if each in hidden), None),
            ),
        ),
    )


def _corners(editor: Controls, state: EditorState) -> Markup:
    past, future = state.history.past, state.history.future
    # Once one has come it stays, so that the focus is never on a button that goes.
    steps = bool(past or future) and (
        _corner("undo", "undo", do(editor.undo), aria_disabled=not past),
        _corner("redo", "redo", do(editor.redo), aria_disabled=not future),
    )
    templates = _corner(
        "templates",
        "templates",
        do(editor.switch_templates),
        id=f"{editor.name}-templates",
        aria_pressed=state.template is not None,
    )
    restyle = _corner("rearrange", "shuffle", do(editor.rearrange))
    return tag("div.editor-corners", tag("div", steps), tag("div", restyle, templates))


def _corner(name: str, symbol: str, action: Intent, **attributes: Attribute) -> Markup:
    label = tag("span", text(f"editor.{name}"))
    return tag(
        "button.editor-corner", icon(symbol), label, type="button", data_do=action, **attributes
    )


def _warning(editor: Controls, card: str) -> Markup:
    return tag(
        "p.editor-warning",
        icon("hidden"),
        tag("span", text("editor.hidden", name=card_title(card))),
        tag(
            "button", text("editor.bring_out"), type="button", data_do=do(editor.uncover_card, card)
        ),
    )


@cache
def _keys(name: str, selected: _Selected) -> Markup:
    entries = (
        tag("li", tag("kbd", key), " ", text(f"editor.{use}"))
        for use, key in _KEYS[selected].items()
    )
    return tag("ul.editor-keys", entries, id=f"{name}-keys")
