"""The one list of the games, with what is known of each before its code is loaded."""

from typing import NamedTuple


class Listing(NamedTuple):
    module: str
    # How many players can sit down to it.
    fewest: int
    most: int

    @property
    def is_fashion(self) -> bool:
        return self.module.startswith("game.fashion.")


LISTINGS = {
    "trendy": Listing("game.trendy", 2, 5),
    "dress_for_the_occasion": Listing("game.fashion.dress_for_the_occasion", 3, 6),
    # Two play a duel, with a computer as Editor in a third seat.
    "editors_request": Listing("game.fashion.editors_request", 2, 6),
    "design_team": Listing("game.fashion.design_team", 2, 6),
}
