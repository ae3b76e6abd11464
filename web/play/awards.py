"""The players' awards, in words and as a row of cards."""

from collections.abc import Sequence
from typing import NamedTuple

from game.awards import Award
from web.runtime.phrase import Words
from web.ui.markup import Markup, tag
from web.ui.seats import player, seat_class
from web.words.text import text

# Where the name of an award's subject is.
_SUBJECTS = {"biggest_fan": "trendy.designer.{}", "signature_piece": "plate.templates.{}.name"}


class AwardWords(NamedTuple):
    title: Words
    reason: Words


def award_words(award: Award) -> AwardWords:
    """Neither names the player, so they stand beside a name or a face."""
    subject = award.subject and text(_SUBJECTS[award.id].format(award.subject))
    return AwardWords(
        text(f"awards.{award.id}.title", subject=subject),
        text(f"awards.{award.id}.reason", count=award.number),
    )


def award_cards(names: Sequence[str], given: Sequence[Award]) -> Markup:
    cards = (
        tag(
            "li",
            player(award.seat, names[award.seat]),
            tag("strong", words.title),
            tag("span.hint", words.reason),
            class_=seat_class(award.seat),
            data_award=award.id,
        )
        for award, words in zip(given, map(award_words, given), strict=True)
    )
    return tag("ul.awards", cards, aria_label=text("awards.heading"))
