"""What is saved with a game of Fashion Police, beside the rules' own state."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from game.fashion.model import Model, cast_for
from game.fashion.outfit import Outfit
from game.fashion.themes import LONGEST_THEME
from game.saves.codec import OPTIONAL

Seating: TypeAlias = Literal["in_turn", "side_by_side", "facing"]
# Each designer's minutes on the timer. With none there is no timer.
Minutes: TypeAlias = Literal[0, 2, 3, 5]
# Enough of a pasted theme to see that it is too long, and to cut it down.
LONGEST_WORDS = 4 * LONGEST_THEME


@dataclass(frozen=True, slots=True)
class FashionOptions:
    # The seat of the first player, Editor or Police. None leaves it to chance.
    first: int | None = None
    seating: Seating = "in_turn"
    minutes: Minutes = 0
    # The id of a theme pack, or "" for the cards' own themes.
    pack: str = ""
    scissors: bool = field(default=False, metadata=OPTIONAL)
    duel: bool = field(default=False, metadata=OPTIONAL)
    # None is as many as the printed rules have.
    rounds: int | None = field(default=None, metadata=OPTIONAL)
    dealt_templates: bool = field(default=False, metadata=OPTIONAL)
    on_paper: bool = field(default=False, metadata=OPTIONAL)
    models: tuple[Model, ...] = field(default=(), metadata=OPTIONAL)
    # With scissors: three shapes are dealt to each designer. Otherwise they may cut any.
    dealt_shapes: bool = field(default=False, metadata=OPTIONAL)

    def model(self, seat: int) -> Model:
        return self.models[seat] if self.models else cast_for(seat)


@dataclass(frozen=True, slots=True)
class FashionWork:
    """How far one seat has got in this phase."""

    # An outfit, perhaps still bare, for each task of the brief.
    outfits: tuple[Outfit, ...] = field(default=(), metadata=OPTIONAL)
    # Whether the designer has taken their brief away by code.
    is_away: bool = field(default=False, metadata=OPTIONAL)
    # Of a shared tablet: 0 is the left, or the right way up.
    half: int | None = field(default=None, metadata=OPTIONAL)
    # With no draft, whether this designer has had a look at their secret theme, alone.
    has_seen_theme: bool = field(default=False, metadata=OPTIONAL)
    # A ballot not yet sealed: a letter or None for each outfit that this seat must guess.
    letters: tuple[str | None, ...] = field(default=(), metadata=OPTIONAL)
    # The theme that an Editor is typing.
    words: str = field(default="", metadata=OPTIONAL)
    # The editor's last steps, as it wrote them. It checks them as it reads them.
    undo: str = field(default="", metadata=OPTIONAL)
