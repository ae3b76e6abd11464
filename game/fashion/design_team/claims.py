"""Who takes which theme and which templates."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.errors import IllegalMove
from game.fashion.outfit import HAND_SIZE
from game.fashion.themes import LETTERS
from game.fashion.wardrobe import TEMPLATES


@dataclass(frozen=True, slots=True)
class Claim:
    """The theme and the two templates of one outfit, or as much of them as is chosen so far."""

    letter: str | None = None
    templates: tuple[str, ...] = ()

    @property
    def is_whole(self) -> bool:
        return self.letter is not None and len(self.templates) == 2


def most_outfits(seats: int) -> int:
    """For each designer. A lone one may make an outfit of every card."""
    return HAND_SIZE if seats == 2 else 1


def check_claims(claims: tuple[Claim, ...], others: Sequence[Claim], seats: int) -> None:
    """Refuse one designer's claims if they clash with each other or with the others'."""
    if not isinstance(claims, tuple) or not all(map(_is_well_formed, claims)):
        raise IllegalMove("malformed_claim")
    if not 1 <= len(claims) <= most_outfits(seats):
        raise IllegalMove("claim_count", most=most_outfits(seats))
    everyones = (*claims, *others)
    letters = [claim.letter for claim in everyones if claim.letter is not None]
    if len(set(letters)) != len(letters):
        raise IllegalMove("theme_taken")
    templates = [template for claim in everyones for template in claim.templates]
    if len(set(templates)) != len(templates):
        raise IllegalMove("template_taken")


def _is_well_formed(claim: object) -> bool:
    return (
        isinstance(claim, Claim)
        and claim.letter in (None, *LETTERS)
        and isinstance(claim.templates, tuple)
        and len(claim.templates) <= 2
        and all(template in TEMPLATES for template in claim.templates)
    )
