"""The tools beside the stage: placements, shapes, nudges, layers, and the templates' own.

Most taps change one row or none, so each row is remembered by the little that it depends on.
"""

from functools import lru_cache
from typing import get_args

from game.fashion.dressing.arrangements import are_layers, upper_and_lower
from game.fashion.outfit import PlacedCard
from web.editor.controls import DIRECTIONS, STEP, Controls
from web.editor.diagrams import placement_diagram, shape_diagram
from web.editor.edits import restacked
from web.editor.pieces import Piece, id_of
from web.editor.poses import SNAP_EVERY
from web.editor.shortcuts import SHORTCUT_KEYS, is_on_lower, shapes_on_offer
from web.editor.state import EditorState, Tab
from web.editor.words import name_of
from web.plate.pictures import card_picture, template_picture
from web.runtime.intents import Intent, do
from web.ui.icons import icon
from web.ui.markup import Attribute, Child, Markup, tag
from web.words.text import text

_remembered = lru_cache(maxsize=8)


@_remembered
def draw_tabs(editor: Controls, open_tab: Tab, scissors: tuple[str, ...]) -> Markup:
    """A roomy editor shows all the cards' tools together, so there one tab stands for four."""

    def tab_button(label: str, tab: Tab, is_open: bool) -> Markup:
        return tag(
            f"button.editor-tab.editor-tab-{label}",
            icon(label),
            tag("span", text(f"editor.tab.{label}")),
            type="button",
            data_do=do(editor.show_tab, tab),
            aria_pressed=is_open,
        )

    return tag(
        "div.editor-tabs",
        tab_button("cards", "place", open_tab != "templates"),
        (tab_button(_label(tab, scissors), tab, tab == open_tab) for tab in get_args(Tab)),
        role="group",
        aria_label=text("editor.tools"),
    )


def draw_tools(editor: Controls, bench: EditorState, hidden: frozenset[str]) -> Markup:
    own: dict[Tab, Markup] = (
        {"templates": _template_tools(editor)}
        if bench.on_templates
        else {"place": _placements(editor, bench), "shapes": _shapes(editor, bench)}
    )
    return tag(
        "div.editor-tools",
        (_panel(editor, bench, tab, tools) for tab, tools in own.items()),
        _panel(editor, bench, "move", _nudges(editor, can=bench.selected is not None)),
        _panel(editor, bench, "layers", _layers(editor, bench, hidden)),
    )


def _label(tab: Tab, scissors: tuple[str, ...]) -> str:
    return tab if tab != "shapes" else "scissors" if scissors else "stick-out"


def _panel(editor: Controls, bench: EditorState, tab: Tab, row: Markup) -> Markup:
    title = text(f"editor.tab.{_label(tab, bench.scissors)}")
    return tag(
        f"div.editor-panel.editor-panel-{tab}",
        tag("p.editor-title", title, aria_hidden=True),
        row,
        id=f"{editor.name}-panel-{tab}",
        class_=bench.tab in (tab, "templates") and "editor-open",
        role="group",
        aria_label=title,
    )


def _row(*tools: Child) -> Markup:
    return tag("div.editor-row", tools)


def _tool(
    name: str, action: Intent, picture: Markup, *, can: bool = True, **attributes: Attribute
) -> Markup:
    """One that can't be used is `aria-disabled`, since a disabled button would lose the focus."""
    return tag(
        "button.editor-tool",
        picture,
        tag("span", text(f"editor.tool.{name}")),
        type="button",
        data_do=action,
        aria_disabled=not can,
        **attributes,
    )


@_remembered
def _template_tools(editor: Controls) -> Markup:
    actions = (editor.mirror, editor.swap, editor.straighten)
    return _row(_tool(action.__name__, do(action), icon(action.__name__)) for action in actions)


def _placements(editor: Controls, bench: EditorState) -> Markup:
    outfit, card = bench.outfit, bench.selected
    garments = ("top", "bottom")
    if are_layers(outfit):
        is_upper_outer = upper_and_lower(outfit)[0] == outfit.templates[1]
        garments = ("outer", "inner") if is_upper_outer else ("inner", "outer")
    on_lower = isinstance(card, PlacedCard) and is_on_lower(outfit, card)
    return _placement_row(editor, garments, on_lower=on_lower, can=card is not None)


@_remembered
def _placement_row(
    editor: Controls, garments: tuple[str, str], *, on_lower: bool, can: bool
) -> Markup:
    names: dict[str, str] = {"top": garments[0], "bottom": garments[1]}
    return _row(
        _tool(
            name := names.get(shortcut, shortcut),
            do(editor.place, shortcut),
            placement_diagram(name, on_lower),
            can=can,
            aria_keyshortcuts=key.upper(),
        )
        for shortcut, key in SHORTCUT_KEYS.items()
    )


def _shapes(editor: Controls, bench: EditorState) -> Markup:
    if isinstance(card := bench.selected, PlacedCard):
        return _shape_row(editor, bench.scissors, card.shape, behind=card.behind, can=True)
    return _shape_row(editor, bench.scissors, None, behind=False, can=False)


@_remembered
def _shape_row(
    editor: Controls, scissors: tuple[str, ...], chosen: str | None, *, behind: bool, can: bool
) -> Markup:
    shapes = (
        _tool(
            shape,
            do(editor.stick_out, shape),
            shape_diagram(shape),
            can=can,
            aria_pressed=shape == chosen,
        )
        for shape in shapes_on_offer(scissors)
    )
    side = _tool(
        "behind",
        do(editor.switch_side),
        placement_diagram("behind", False),
        can=chosen is not None,
        class_="editor-side",
        aria_pressed=behind,
        aria_keyshortcuts="H",
    )
    return _row(shapes, side)


@_remembered
def _nudges(editor: Controls, *, can: bool) -> Markup:
    moves = (
        _tool(way, do(editor.nudge, way, STEP), icon(way), can=can, data_repeats=True)
        for way in DIRECTIONS
    )
    turns = (
        _tool(
            "turn",
            do(editor.turn, by),
            icon(way),
            can=can,
            data_repeats=True,
            aria_label=text(f"editor.tool.{way}"),
        )
        for way, by in (("turn-left", -SNAP_EVERY), ("turn-right", SNAP_EVERY))
    )
    return _row(moves, turns)


def _layers(editor: Controls, bench: EditorState, hidden: frozenset[str]) -> Markup:
    outfit, selected = bench.outfit, bench.selected
    layers = (_layer(editor, bench, each, id_of(each) in hidden) for each in reversed(bench.stack))
    restacking = (
        _tool(
            name,
            do(editor.restack, by),
            icon(name),
            can=selected is not None and restacked(outfit, selected, by) != outfit,
        )
        for name, by in (("raise", 1), ("lower", -1))
    )
    empty = not bench.stack and tag("p.hint", text("editor.no_layers"))
    return _row(tag("div.editor-layers", layers, empty), tag("div.editor-restack", restacking))


def _layer(editor: Controls, bench: EditorState, piece: Piece, is_hidden: bool) -> Markup:
    piece_id = id_of(piece)
    label = text(
        "editor.layer.hidden" if is_hidden else "editor.layer.seen",
        name=name_of(piece),
        place=len(bench.stack) - bench.stack.index(piece),
        layers=len(bench.stack),
    )
    return tag(
        "button.editor-layer",
        card_picture(piece_id) if isinstance(piece, PlacedCard) else template_picture(piece_id),
        is_hidden and tag("span.editor-badge.editor-hidden", icon("hidden")),
        type="button",
        id=f"{editor.name}-layer-{piece_id}",
        data_do=do(editor.pick, piece_id),
        title=name_of(piece),
        aria_label=label,
        aria_pressed=piece == bench.selected,
    )
