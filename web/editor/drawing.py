"""The editor's markup. editor.css arranges these same pieces to suit the box that they are in."""

from game.fashion.dressing.sight import hidden_cards
from web.editor.carrying import Carried
from web.editor.controls import Controls
from web.editor.stage import draw_stage
from web.editor.state import EditorState
from web.editor.tools import draw_tabs, draw_tools
from web.editor.words import card_title
from web.plate.pictures import card_picture
from web.plate.words import card_description
from web.runtime.intents import do
from web.runtime.phrase import Words
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.words.text import text


def draw_editor(
    editor: Controls, bench: EditorState, heading: Child, done: Child, carried: Carried | None
) -> Markup:
    hidden = hidden_cards(bench.outfit)
    return tag(
        "div.editor",
        tag(
            "div.editor-grid",
            tag("div.editor-heading", heading),
            tag("p.editor-hint", _hint(bench)),
            tag(
                "div.editor-hand",
                (_card(editor, bench, card, card in hidden) for card in bench.hand),
                role="group",
                aria_label=text("editor.hand"),
            ),
            draw_stage(editor, bench, hidden, carried),
            draw_tabs(editor, bench.tab, bench.scissors),
            draw_tools(editor, bench, hidden),
            tag("div.editor-done", done),
            class_=_state(bench),
        ),
        id=editor.name,
        data_part=editor.name,
    )


def _state(bench: EditorState) -> str | None:
    if bench.on_templates:
        return "editor-on-templates"
    if not bench.selected:
        return "editor-idle"
    return "editor-cutting" if bench.tab == "shapes" and bench.scissors else None


def _hint(bench: EditorState) -> Words:
    worn = len(bench.outfit.cards)
    if bench.on_templates:
        return text("editor.hint.templates")
    if worn < min(2, len(bench.hand)):
        return text("editor.hint.second" if worn else "editor.hint.first")
    return text("editor.hint.adjust" if bench.selected else "editor.hint.select")


def _card(editor: Controls, bench: EditorState, card: str, is_hidden: bool) -> Markup:
    is_worn = any(placed.card == card for placed in bench.outfit.cards)
    state = "hidden" if is_hidden else "worn" if is_worn else "spare"
    return tag(
        "button.editor-card",
        card_picture(card),
        is_worn
        and tag(
            "span.editor-badge", icon("hidden" if is_hidden else "tick"), class_=f"editor-{state}"
        ),
        type="button",
        id=f"{editor.name}-hand-{card}",
        data_do=do(editor.pick, card),
        data_choice=True,
        data_card=card,
        title=card_title(card),
        aria_label=text(
            f"editor.card.{state}", name=card_title(card), description=card_description(card)
        ),
        aria_pressed=is_worn and card == bench.card and not bench.on_templates,
    )
