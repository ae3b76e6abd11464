"""The panel below the table: a hand of cards, and beside it what to do now."""

from collections.abc import Mapping

from game.trendy import Card, Turn, View
from web.play.trendy.card_choice import CardChoice
from web.play.trendy.cards import card_back, card_face, small_card
from web.play.trendy.public_table import PublicTable
from web.play.trendy.turn_show import latest_turn
from web.play.trendy.words import card_name, describe_turn, short_outcome
from web.runtime.intents import do
from web.runtime.phrase import Words
from web.ui.markup import Child, Markup, tag
from web.ui.seats import player
from web.ui.widgets import choice
from web.words.text import text


def panel(heading: Child, cards: Child, words: Child, *actions: Child) -> Markup:
    return tag(
        "div.trendy-panel",
        tag("h1", heading),
        cards,
        tag("div.trendy-words", words),
        tag("div.actions", actions),
        data_private=True,
    )


def hand_to_play(view: View, card_choice: CardChoice, hinted: Card | None) -> Markup:
    cards = sorted(view.hand)
    flags = _new_flag(view)
    if hinted:
        flags[cards.index(hinted)] = text("coach.flag")
    each = (
        choice(
            _in_hand(card, flags.get(place)),
            action=do(card_choice.pick, place),
            chosen=place == card_choice.picked,
            data_throw=do(card_choice.throw, place),
            id=f"card-{place}",
        )
        for place, card in enumerate(cards)
    )
    return tag("div.trendy-hand", each, role="group", aria_label=text("trendy.your_hand"))


def own_hand(view: View, *, has_just_drawn: bool) -> Markup:
    """The viewer's cards while they can't be played."""
    flags = _new_flag(view)
    return hand_on_show(view.hand, text("trendy.your_hand"), flags, dealing=has_just_drawn)


def hand_on_show(
    hand: tuple[Card, ...], label: Words, flags: Mapping[int, Words], *, dealing: bool = False
) -> Markup:
    """`flags` label cards by their place in the sorted hand."""
    each = (
        tag(
            "li",
            _in_hand(card, flags.get(place)),
            class_=place in flags and ("is-flagged is-drawn" if dealing else "is-flagged"),
        )
        for place, card in enumerate(sorted(hand))
    )
    return tag("ul.trendy-hand", each, aria_label=label)


def hand_face_down(size: int) -> Markup:
    return tag("div.trendy-hand", [tag("span", card_back())] * size)


def recap(table: PublicTable, seat: int) -> Markup:
    """The other players' turns since this seat's last."""
    view, by_the_book = table.view, table.by_the_book
    untold = None if table.is_latest_turn_told else latest_turn(view)
    missed: list[Turn] = []
    for turn in reversed(view.history[-1].turns):
        if turn.seat == seat:
            break
        missed.insert(0, turn)
    has_played = len(missed) < len(view.history[-1].turns)
    rows = (
        tag(
            "li",
            tag(
                "span.unseen",
                turn is not untold and describe_turn(view.players, turn, by_the_book=by_the_book),
            ),
            tag(
                "div",
                player(turn.seat, view.players[turn.seat]),
                small_card(turn.card),
                tag("span", turn is not untold and short_outcome(turn.card, turn.outcome)),
                aria_hidden=True,
            ),
        )
        for turn in missed
    )
    dealer = view.players[view.history[-1].dealer]
    opening = text("trendy.recap.opening", dealer=dealer, name=view.players[seat])
    return tag(
        "section.trendy-recap",
        tag("h2.kicker", text("trendy.recap.since" if has_played else "trendy.recap.so_far")),
        tag("ol", rows) if missed else tag("p", opening),
    )


def _new_flag(view: View) -> dict[int, Words]:
    """The card that the viewer drew last, by its place in their sorted hand."""
    own = [turn for turn in view.history[-1].turns if turn.seat == view.seat]
    if not own or not own[-1].drew:
        return {}
    newest = view.hand[-1]
    return {sum(card <= newest for card in view.hand) - 1: text("trendy.new")}


def _in_hand(card: Card, flag: Words | None) -> Child:
    return (
        card_face(card),
        tag("span.unseen", card_name(card)),
        flag and tag("span.trendy-flag", flag),
    )
