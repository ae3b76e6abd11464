"""The 65 cards. A designer is known by number: the count to break through, and a card's points."""

from enum import StrEnum

DESIGNERS = (3, 4, 5, 6, 7)
HAND_SIZE = 6


class Card(StrEnum):
    """A card's value is its code: "4" is ordinary, "4S" the Supermodel and "4X" the Out."""

    THREE, THREE_SUPERMODEL, THREE_OUT = "3", "3S", "3X"
    FOUR, FOUR_SUPERMODEL, FOUR_OUT = "4", "4S", "4X"
    FIVE, FIVE_SUPERMODEL, FIVE_OUT = "5", "5S", "5X"
    SIX, SIX_SUPERMODEL, SIX_OUT = "6", "6S", "6X"
    SEVEN, SEVEN_SUPERMODEL, SEVEN_OUT = "7", "7S", "7X"

    def __init__(self, code: str) -> None:
        self.designer = int(code[0])
        self.is_supermodel = code.endswith("S")
        self.is_out = code.endswith("X")
        # What the card adds to its group's count.
        self.weight = 0 if self.is_out else 2 if self.is_supermodel else 1
        self.copies = 2 * self.designer + 1 if self.weight == 1 else 1

    @classmethod
    def parse(cls, code: str) -> "Card":
        """The card with this code, or `ValueError`."""
        try:
            return cls(code)
        except ValueError:
            raise ValueError(f"{code!r} is not a card: use 3 to 7, then S, X or nothing") from None

    def __repr__(self) -> str:
        return f"Card({self.value!r})"


DECK = tuple(card for card in Card for _ in range(card.copies))
