"""An award, and for each kind what it takes and how good a story it makes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple


class Award(NamedTuple):
    id: str
    seat: int
    # What is counted is noted in `KINDS`.
    number: int
    # A template's id for "signature_piece", and a designer's number for "biggest_fan".
    subject: str = ""


class Kind(NamedTuple):
    least: int  # A smaller number would be an empty claim.
    interest: int  # From 0, which anyone has earned, to 6 for a rare feat.


KINDS = {
    # Trendy
    "trendsetter": Kind(2, 3),  # breakthroughs that their card completed
    "jackpot": Kind(8, 4),  # their most points from one breakthrough
    "star_maker": Kind(1, 3),  # their Supermodels in groups that broke through
    "spring_clean": Kind(2, 4),  # rivals' cards that their Outs removed
    "front_row": Kind(2, 2),  # breakthroughs by others in which they scored
    "collector": Kind(3, 2),  # different designers with whom they scored
    "grand_finale": Kind(1, 3),  # their points from the game's last breakthrough, which they made
    "comeback": Kind(10, 6),  # the most that a winner was ever behind
    "biggest_fan": Kind(1, 0),  # cards of one designer that they played
    # Any Fashion Police mode
    "more_is_more": Kind(4, 2),  # the most cards in one outfit
    "less_is_more": Kind(1, 2),  # outfits of one card
    "scissor_wizard": Kind(2, 3),  # accessories cut
    "hat_maker": Kind(1, 3),  # hats cut
    "head_to_toe": Kind(1, 2),  # outfits with a card under both garments
    "rule_breaker": Kind(1, 3),  # outfits of two tops or two bottoms
    "pattern_hunter": Kind(6, 1),  # different cards used
    "signature_piece": Kind(1, 0),  # outfits with one template
    # Dress for the Occasion
    "mind_reader": Kind(2, 4),  # right guesses
    "crystal_clear": Kind(1, 5),  # outfits that everyone guessed
    "mystery": Kind(1, 4),  # outfits that nobody guessed
    "sharp_eye": Kind(1, 5),  # outfits that they alone guessed
    # Editor's Request
    "cover_star": Kind(1, 4),  # rounds won
    "on_a_roll": Kind(2, 6),  # the most rounds won in a row
    "talent_scout": Kind(1, 0),  # rounds judged
    # Design Team
    "super_sleuth": Kind(2, 4),  # outfits matched as the Police
    "case_closed": Kind(1, 5),  # tokens won as the Police
    "spot_on": Kind(1, 4),  # their outfits that the Police matched
    "busy_bee": Kind(2, 3),  # the most outfits in one round
}


def qualifying(seat: int, numbers: Mapping[str, int]) -> Iterator[Award]:
    """The awards that a seat's numbers, by award id, are enough for."""
    return (Award(id_, seat, n) for id_, n in numbers.items() if n >= KINDS[id_].least)


def favourites(id_: str, seat: int, subjects: Iterable[str]) -> Iterator[Award]:
    """An award for each subject, the most frequent first, which is how equal offers are taken."""
    return (Award(id_, seat, count, each) for each, count in Counter(subjects).most_common())
