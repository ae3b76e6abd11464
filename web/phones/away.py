"""What the tablet stores of the designers who have gone to their phones this round."""

from dataclasses import dataclass

from game.fashion.outfit import Outfit


@dataclass(frozen=True, slots=True)
class Away:
    seat: int
    # A designer with several outfits hands them in one by one, and they wait here for the rest.
    received: tuple[Outfit, ...] = ()
