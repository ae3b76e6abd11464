"""What a designer is asked to make."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.errors import require_possible
from game.fashion.model import Model
from game.fashion.outfit import Outfit, check_draft, shapes_to_cut
from game.fashion.save_checks import all_different, by_the_rules
from game.fashion.themes import Theme
from game.saves.codec import OPTIONAL


@dataclass(frozen=True, slots=True)
class Task:
    """One outfit to make."""

    theme: Theme
    templates: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Brief:
    """All that a designer needs. Only Design Team's lone designer has several tasks for one hand.

    A `secret` theme is kept from the other designers: behind the curtain, and then a peek button.
    """

    seat: int
    name: str
    hand: tuple[str, ...]
    tasks: tuple[Task, ...]
    secret: bool = False
    model: Model = field(default_factory=Model)
    scissors: bool = False
    # With none, scissors cut any shape.
    dealt_shapes: tuple[str, ...] = field(default=(), metadata=OPTIONAL)

    @property
    def shapes(self) -> tuple[str, ...]:
        """Those that this designer may cut."""
        return shapes_to_cut(self.dealt_shapes or self.scissors)


def check_sketches(brief: Brief, outfits: Sequence[Outfit]) -> None:
    """Raise `BadSave` unless there are none, or one for each task that this brief allows."""
    require_possible(len(outfits) in (0, len(brief.tasks)), "sketches")
    with by_the_rules("sketches"):
        for outfit, task in zip(outfits, brief.tasks, strict=False):
            check_draft(outfit, brief.hand, task.templates, brief.shapes)
    used = (placed.card for outfit in outfits for placed in outfit.cards)
    require_possible(all_different(used), "sketches")
