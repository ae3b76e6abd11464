"""The tools for the selected piece, one tab at a time. With nothing selected there are none.

Most taps leave the row as it was, so each row is remembered by the little that it depends on.
"""

from functools import lru_cache

from game.fashion.dressing.arrangements import are_layers, upper_and_lower
from game.fashion.outfit import Outfit, PlacedCard, PlacedTemplate
from game.fashion.wardrobe import TEMPLATES
from web.editor.controls import DIRECTIONS, STEP, Controls
from web.editor.diagrams import placement_diagram, shape_diagram
from web.editor.pieces import Cloth
from web.editor.poses import SNAP_EVERY
from web.editor.shortcuts import SHORTCUT_KEYS, is_on_lower, shapes_on_offer
from web.editor.stacking import restacked
from web.editor.state import EditorState, Tab
from web.editor.words import name_of
from web.plate.pictures import template_picture
from web.runtime.intents import Intent, do
from web.runtime.phrase import Words
from web.ui.icons import icon
from web.ui.markup import Attribute, Child, Markup, join, tag
from web.words.text import text

_CARD_TABS: tuple[Tab, ...] = ("place", "shapes", "move", "layers")
_TEMPLATE_TABS: tuple[Tab, ...] = ("templates", "move")

_remembered = lru_cache(maxsize=8)


def draw_tools(editor: Controls, state: EditorState) -> Markup | None:
    if not (piece := state.card or state.template):
        return None
    tab, has_scissors = state.tab, bool(state.shapes)
    return join(
        _tabs(editor, tab, is_card=isinstance(piece, PlacedCard), has_scissors=has_scissors),
        tag(
            "div.editor-tools",
            _row(editor, state, piece),
            id=f"{editor.name}-tools-{tab}",
            class_=f"editor-tools-{tab}",
            role="group",
            aria_label=text(f"editor.tab.{_label(tab, has_scissors)}"),
        ),
    )


def _row(editor: Controls, state: EditorState, piece: PlacedCard | PlacedTemplate) -> Child:
    outfit = state.outfit
    if state.tab == "move":
        is_cloth = isinstance(state.selected, Cloth)
        has_shape = isinstance(piece, PlacedCard) and piece.shape is not None
        return _nudges(editor), has_shape and _cloth_switch(editor, is_cloth)
    if isinstance(piece, PlacedTemplate):
        return _template_tools(editor, outfit, piece)
    if state.tab == "shapes":
        return _shapes(editor, state.shapes, piece.shape)
    if state.tab == "layers":
        return _restacking(editor, outfit, piece), bool(piece.shape) and _side(editor, piece)
    return _placements(editor, _garment_names(outfit), on_lower=is_on_lower(outfit, piece))


def _label(tab: Tab, has_scissors: bool) -> str:
    return tab if tab != "shapes" else "scissors" if has_scissors else "stick-out"


@_remembered
def _tabs(editor: Controls, open_tab: Tab, *, is_card: bool, has_scissors: bool) -> Markup:
    def tab_button(symbol: str, label: Words, action: Intent, **more: Attribute) -> Markup:
        return tag(
            "button.editor-tab",
            icon(symbol),
            tag("span", label),
            type="button",
            data_do=action,
            **more,
        )

    tabs = (
        tab_button(
            label := _label(tab, has_scissors),
            text(f"editor.tab.{label}"),
            do(editor.show_tab, tab),
            aria_pressed=tab == open_tab,
        )
        for tab in (_CARD_TABS if is_card else _TEMPLATE_TABS)
    )
    take_off = is_card and tab_button(
        "hanger", text("editor.take_off"), do(editor.take_off), class_="editor-take-off"
    )
    return tag("div.editor-tabs", tabs, take_off, role="group", aria_label=text("editor.tools"))


def _tool(name: str, action: Intent, picture: Markup, **attributes: Attribute) -> Markup:
    label = tag("span", text(f"editor.tool.{name}"))
    return tag("button.editor-tool", picture, label, type="button", data_do=action, **attributes)


def _garment_names(outfit: Outfit) -> tuple[str, str]:
    if not are_layers(outfit):
        return "top", "bottom"
    is_upper_outer = upper_and_lower(outfit)[0] == outfit.templates[1]
    return ("outer", "inner") if is_upper_outer else ("inner", "outer")


@_remembered
def _placements(editor: Controls, garments: tuple[str, str], *, on_lower: bool) -> Markup:
    names: dict[str, str] = {"top": garments[0], "bottom": garments[1]}
    return join(
        _tool(
            name := names.get(shortcut, shortcut),
            do(editor.place, shortcut),
            placement_diagram(name, on_lower),
            aria_keyshortcuts=key.upper(),
        )
        for shortcut, key in SHORTCUT_KEYS.items()
    )


@_remembered
def _shapes(editor: Controls, shapes: tuple[str, ...], chosen: str | None) -> Markup:
    return join(
        _tool(each, do(editor.stick_out, each), shape_diagram(each), aria_pressed=each == chosen)
        for each in shapes_on_offer(shapes)
    )


@_remembered
def _nudges(editor: Controls) -> Markup:
    moves = (
        _tool(way, do(editor.nudge, way, STEP), icon(way), data_repeats=True) for way in DIRECTIONS
    )
    turns = (
        _tool(
            "turn",
            do(editor.turn, by),
            icon(way),
            data_repeats=True,
            aria_label=text(f"editor.tool.{way}"),
        )
        for way, by in (("turn-left", -SNAP_EVERY), ("turn-right", SNAP_EVERY))
    )
    return join(moves, turns)


def _cloth_switch(editor: Controls, is_on: bool) -> Markup:
    action = do(editor.switch_cloth)
    return _tool("cloth", action, icon("cloth"), aria_pressed=is_on, aria_keyshortcuts="V")


def _side(editor: Controls, card: PlacedCard) -> Markup:
    action, picture = do(editor.switch_side), placement_diagram("behind", False)
    return _tool("behind", action, picture, aria_pressed=card.behind, aria_keyshortcuts="H")


def _restacking(editor: Controls, outfit: Outfit, piece: PlacedCard | PlacedTemplate) -> Markup:
    """One that can't be used is `aria-disabled`, since a disabled button would lose the focus."""
    return join(
        _tool(
            name,
            do(editor.restack, by),
            icon(name),
            aria_disabled=restacked(outfit, piece, by) == outfit,
        )
        for name, by in (("raise", 1), ("lower", -1))
    )


def _template_tools(editor: Controls, outfit: Outfit, selected: PlacedTemplate) -> Markup:
    pair = (
        tag(
            "button.editor-tool",
            template_picture(placed.template),
            type="button",
            data_do=do(editor.pick, placed.template),
            title=name_of(placed),
            aria_label=name_of(placed),
            aria_pressed=placed == selected,
        )
        for placed in sorted(outfit.templates, key=lambda placed: TEMPLATES.index(placed.template))
    )
    return join(
        pair,
        _restacking(editor, outfit, selected),
        _tool("mirror", do(editor.mirror), icon("mirror"), aria_pressed=selected.mirrored),
        _tool("straighten", do(editor.straighten), icon("straighten")),
    )
