"""The players' awards, in words."""

from typing import NamedTuple

from game.awards import Award
from web.runtime.phrase import Words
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
