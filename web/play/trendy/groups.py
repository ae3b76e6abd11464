"""The five groups, and how a card that is tried or has just been played changes them."""

from game.trendy import DESIGNERS, Breakthrough, Card, Ending, FaceUp, View, group, preview
from web.play.show.faces import Faces
from web.play.trendy.column import GroupColumn
from web.play.trendy.overlays import over_the_table, skip_button
from web.play.trendy.turn_show import TurnShow, cards_on_show
from web.ui.markup import Markup, tag
from web.words.text import text

# A Supermodel ends her entrance in the middle of it.
_OVERLAY_ID = "over-the-table"


def groups(
    view: View, faces: Faces, show: TurnShow | None, trying: Card | None, *, by_the_book: bool
) -> Markup:
    """`trying` is a card to preview."""
    cards, turns = cards_on_show(view, show), view.history[-1].turns
    told = turns[:-1] if show and not show.is_told else turns
    outs_gone = {turn.card.designer for turn in told if turn.card.is_out and not by_the_book}

    def draw(designer: int) -> Markup:
        column = shown = GroupColumn(designer, group(cards, designer), faces, designer in outs_gone)
        if trying:
            shown = _previewed(column, view, trying)
        elif show and (not show.is_told or view.history[-1].ending is None):
            shown = _acted_out(column, show)
        elif view.history[-1].ending is Ending.EMPTY_HANDS:
            shown = column._replace(classes="is-doomed")
        is_in_front = show and show.turn.card.designer == designer
        return tag(
            "li.trendy-group",
            column.description(),
            shown.picture(),
            id=f"group-{designer}",
            class_=f"house-{designer}{' is-in-front' if is_in_front else ''}",
        )

    origin = show.origin if show else None
    moment = show and over_the_table(show, faces, by_the_book=by_the_book)
    # At a round's end the primary button skips. Until then it is the next player's.
    running, is_over = show if show and not show.playback.is_at_rest else None, view.turn is None
    skip = running and not is_over and skip_button(running)
    return tag(
        "section.trendy-table",
        tag("ul", map(draw, DESIGNERS)),
        tag("div.trendy-moment", moment, skip, id=_OVERLAY_ID),
        aria_label=text("trendy.table"),
        data_landing=True,
        data_beat=running.beat if running and is_over else None,
        data_moment=show and show.beat,
        data_origin=origin and origin.fifth,
        data_from_hand=origin and origin.is_hand,
    )


def _acted_out(column: GroupColumn, show: TurnShow) -> GroupColumn:
    card, is_played_on = show.turn.card, show.turn.card.designer == column.designer
    if show.beat == "bow":
        return column._replace(classes="is-complete is-won" if is_played_on else "is-swept")
    if show.beat == "stamp" and is_played_on:
        return column._replace(classes="is-doomed is-stamped", is_stamped=True)
    if show.beat != "lands" or not is_played_on:
        return column
    if card.is_supermodel and show.playback.index > 0:
        column = column._replace(newest_class="arrives", newest_flies_from=_OVERLAY_ID)
    elif show.origin:
        column = column._replace(newest_class="arrives")
    classes = "is-complete" if isinstance(show.turn.outcome, Breakthrough) else ""
    return column._replace(classes=classes)


def _previewed(column: GroupColumn, view: View, card: Card) -> GroupColumn:
    if card.designer == column.designer and view.turn is not None:
        classes = "is-tried is-doomed" if card.is_out else "is-tried"
        cards = (*column.cards, FaceUp(view.turn, card))
        return column._replace(cards=cards, classes=classes, newest_class="tried")
    is_swept = isinstance(preview(view, card), Breakthrough)
    return column._replace(classes="is-doomed") if is_swept else column
