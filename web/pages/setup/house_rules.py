"""Fashion Police's house rules, and the quick game that sets several of them in one tap."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from web.play.fashion.designing.choices import option
from web.runtime.intents import do
from web.table.fashion.stored import FashionOptions
from web.ui.markup import Child
from web.ui.widgets import options, switch
from web.words.text import text


class HouseRules(NamedTuple):
    """Those that one mode has. Its quick game has them all, and its fewest rounds."""

    round_counts: tuple[int, ...] = ()
    printed_rounds: int | None = None
    has_draft: bool = False
    has_ballots: bool = False

    def pace(
        self, game: str, chosen: FashionOptions, choose: Callable[[FashionOptions], object]
    ) -> Child:
        games = {
            "full": replace(chosen, rounds=None, dealt_templates=False, on_paper=False),
            "quick": replace(
                chosen,
                rounds=min(self.round_counts, default=None),
                dealt_templates=self.has_draft,
                on_paper=self.has_ballots,
            ),
        }
        each = (
            option(text(f"fashion.setup.{k}"), then, chosen, choose) for k, then in games.items()
        )
        hint = "fashion.setup.about_mixed"
        for name, then in games.items():
            hint = f"{game}.setup.about_{name}" if then == chosen else hint
        return options(text("fashion.setup.pace"), each, hint=text(hint))

    def one_by_one(
        self, chosen: FashionOptions, choose: Callable[[FashionOptions], object]
    ) -> Child:
        def switched(rule: str, is_on: bool, then: FashionOptions) -> Child:
            label, hint = text(f"fashion.setup.{rule}"), text(f"fashion.setup.about_{rule}")
            return switch(label, do(choose, then), is_on, hint=hint)

        counts = [
            option(
                n, replace(chosen, rounds=None if n == self.printed_rounds else n), chosen, choose
            )
            for n in self.round_counts
        ]
        dealt, paper, scissors = chosen.dealt_templates, chosen.on_paper, chosen.scissors
        return [
            bool(counts) and options(text("fashion.setup.rounds"), counts),
            self.has_draft and switched("dealt", dealt, replace(chosen, dealt_templates=not dealt)),
            self.has_ballots and switched("paper", paper, replace(chosen, on_paper=not paper)),
            switched("scissors", scissors, replace(chosen, scissors=not scissors)),
        ]

    def for_the_engine(self, chosen: FashionOptions) -> dict[str, object]:
        rules: dict[str, object] = {"scissors": chosen.scissors}
        if chosen.rounds is not None:
            rules["rounds"] = chosen.rounds
        if chosen.dealt_templates:
            rules["dealt_templates"] = True
        return rules
