"""The editor's markup. editor.css arranges these same pieces to suit the box that they are in."""

from game.fashion.dressing.sight import hidden_cards
from web.editor.controls import Controls
from web.editor.pieces import Cloth
from web.editor.preview import Preview
from web.editor.stage import draw_stage
from web.editor.state import EditorState
from web.editor.tools import draw_tools
from web.editor.words import card_title
from web.plate.pictures import card_picture
from web.plate.words import card_description
from web.runtime.intents import do
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.words.text import text


def draw_editor(
    editor: Controls, state: EditorState, heading: Child, done: Child, preview: Preview | None
) -> Markup:
    hidden = hidden_cards(state.outfit)
    return tag(
        "div.editor",
        tag(
            "div.editor-grid",
            tag("div.editor-heading", heading),
            tag("p.editor-hint", text(f"editor.hint.{_hint(state)}")),
            tag(
                "div.editor-hand",
                (_card(editor, state, card, card in hidden) for card in state.hand),
                role="group",
                aria_label=text("editor.hand"),
            ),
            draw_stage(editor, state, hidden, preview),
            # Always there, so that selecting a piece patches this and nothing round it.
            tag("div.editor-tray", draw_tools(editor, state)),
            tag("div.editor-done", done),
            class_=not state.selected and "editor-idle",
        ),
        id=editor.name,
        data_part=editor.name,
    )


def _hint(state: EditorState) -> str:
    worn = len(state.outfit.cards)
    if state.template:
        return "templates"
    if worn < min(2, len(state.hand)):
        return "second" if worn else "first"
    card = state.card
    if worn == 2 < len(state.hand) and not (card and card.shape):
        return "stick_out"
    if not card:
        return "select"
    return "cloth" if isinstance(state.selected, Cloth) else "shape" if card.shape else "adjust"


def _card(editor: Controls, state: EditorState, card: str, is_hidden: bool) -> Markup:
    is_worn = any(placed.card == card for placed in state.outfit.cards)
    kind = "hidden" if is_hidden else "worn" if is_worn else "spare"
    return tag(
        "button.editor-card",
        card_picture(card),
        is_worn
        and tag(
            "span.editor-badge", icon("hidden" if is_hidden else "tick"), class_=f"editor-{kind}"
        ),
        type="button",
        id=f"{editor.name}-hand-{card}",
        data_do=do(editor.pick, card),
        data_choice=True,
        data_card=card,
        title=card_title(card),
        aria_label=text(
            f"editor.card.{kind}", name=card_title(card), description=card_description(card)
        ),
        aria_pressed=is_worn and card == state.selection.piece_id,
    )
