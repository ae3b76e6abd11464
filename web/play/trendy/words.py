"""Cards, plays and hints in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.trendy import Breakthrough, Card, Laid, Outcome, RoundHistory, Turn, View, preview
from game.trendy.table import Table
from web.runtime.phrase import Words
from web.words.text import listed, sentences, text

if TYPE_CHECKING:
    from game.trendy.coach import Hint


class PreviewWords(NamedTuple):
    headline: Words
    detail: Words


def designer_name(designer: int) -> Words:
    return text(f"trendy.designer.{designer}")


def card_name(card: Card) -> Words:
    """ "Coco Flannel 5, Supermodel"."""
    name = designer_name(card.designer)
    return text(f"trendy.card.{_kind(card)}", name=name, number=card.designer)


def card_mention(card: Card) -> Words:
    """ "a 5" or "the 5 Out", for the middle of a sentence."""
    return text(f"trendy.mention.{_kind(card)}", number=card.designer)


def round_label(view: View) -> Words:
    number = len(view.history)
    if view.rounds is None:
        return text("trendy.where.target", number=number)
    return text("trendy.where.fixed", number=number, count=view.rounds)


def describe_preview(view: View, card: Card, *, by_the_book: bool = False) -> PreviewWords:
    """What this card would do, told to the player whose turn it is."""
    outcome, name = preview(view, card), designer_name(card.designer)
    if isinstance(outcome, Laid):
        detail: Words = text("trendy.preview.laid", name=name, count=card.designer - outcome.count)
        return PreviewWords(short_outcome(card, outcome), detail)
    if isinstance(outcome, Breakthrough):
        won = _who_won_what(view.players, outcome, by_the_book, you=view.turn)
        detail = won if view.pile else sentences(won, text("trendy.preview.ends_the_round"))
        return PreviewWords(text("trendy.preview.breaks_through"), detail)
    removed = len(outcome.removed)
    losses = cards_by_owner(view.players, outcome.removed, you=view.turn)
    return PreviewWords(
        text("trendy.preview.clears", count=removed),
        text("trendy.preview.out", count=removed, name=name, shares=losses),
    )


def short_outcome(card: Card, outcome: Outcome) -> Words:
    """What a card did, in two or three words."""
    if isinstance(outcome, Laid):
        return text("trendy.count", count=outcome.count, number=card.designer)
    if isinstance(outcome, Breakthrough):
        return text("trendy.gist.breakthrough")
    return text("trendy.gist.out", count=len(outcome.removed))


def describe_turn(names: Sequence[str], turn: Turn, *, by_the_book: bool = False) -> Words:
    """A turn that everyone saw, in full."""
    outcome, number = turn.outcome, turn.card.designer
    play: dict[str, Words] = {
        "player": names[turn.seat],
        "card": card_mention(turn.card),
        "name": designer_name(number),
    }
    if isinstance(outcome, Laid):
        return text("trendy.report.laid", count=outcome.count, number=number, **play)
    if isinstance(outcome, Breakthrough):
        won = _who_won_what(names, outcome, by_the_book)
        return sentences(text("trendy.report.breakthrough", **play), won)
    return text("trendy.report.out", count=len(outcome.removed), **play)


def why_it_ended(played: RoundHistory) -> Words:
    return text(f"trendy.ending.{played.ending.value}") if played.ending else ""


def hint_reason(names: Sequence[str], hint: Hint) -> Words:
    figures = hint.figures
    places: dict[str, Words | int] = {**figures, "designer": designer_name(figures["designer"])}
    if "other" in figures:
        places["other"] = designer_name(figures["other"])
    if "rival" in figures:
        places["rival"] = names[figures["rival"]]
    places["count"] = figures.get("need", figures.get("held", figures.get("points", 0)))
    return text(f"coach.reason.{hint.reason.value}", **places)


def cards_by_owner(names: Sequence[str], cards: Table, you: int | None = None) -> Words:
    """ "Ada 2 and Bo 1": how many of these cards are whose."""
    owned = Counter(up.seat for up in cards)
    return _shares(names, [owned[seat] for seat in range(len(names))], you)


def _who_won_what(
    names: Sequence[str], outcome: Breakthrough, by_the_book: bool, you: int | None = None
) -> Words:
    if by_the_book:
        return text("trendy.won.cards", shares=cards_by_owner(names, outcome.banked, you))
    return text("trendy.won.points", shares=_shares(names, outcome.points, you))


def _shares(names: Sequence[str], amounts: Sequence[int], you: int | None = None) -> Words:
    order = sorted(range(len(names)), key=lambda seat: (seat != you, -amounts[seat]))
    return listed(
        text(f"trendy.share.{'you' if seat == you else 'theirs'}", name=names[seat], amount=amount)
        for seat in order
        if (amount := amounts[seat])
    )


def _kind(card: Card) -> str:
    return "supermodel" if card.is_supermodel else "out" if card.is_out else "ordinary"
