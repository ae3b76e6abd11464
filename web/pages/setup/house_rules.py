"""What differs between the modes of Fashion Police at set-up. Each gives its own in web/games/."""

from typing import NamedTuple

from web.table.fashion.stored import FashionOptions

# The first to three tokens usually takes about this many.
_DUEL_ROUNDS = 4


class HouseRules(NamedTuple):
    """The house rules that a mode has. Its quick game has them all, and its fewest rounds."""

    # A round's minutes, roughly: for everyone together, each time designers sit down to work, and
    # for each ballot.
    minutes_a_round: float
    minutes_a_sitting: float
    minutes_a_ballot: float = 0
    round_counts: tuple[int, ...] = ()
    # None is one round for each player.
    printed_rounds: int | None = None
    has_draft: bool = False
    has_ballots: bool = False
    # Whether two players duel, with a computer as their Editor in a third seat.
    has_duel: bool = False
    # Whether one player, the Editor or the Police, designs nothing in a round.
    has_judge: bool = False
    # Whether designers hide their themes from each other, and so start by taking turns.
    has_secret_themes: bool = False

    def is_duel(self, seats: int) -> bool:
        return self.has_duel and seats == 2

    def designers(self, seats: int) -> int:
        return seats + self.is_duel(seats) - self.has_judge

    def minutes(self, chosen: FashionOptions, seats: int, people: int) -> int:
        designers = min(people, self.designers(seats))
        sittings = designers if chosen.seating == "in_turn" else (designers + 1) // 2
        guessing = seats * self.minutes_a_ballot * (0.6 if chosen.on_paper else 1)
        a_round = self.minutes_a_round + guessing + sittings * self.minutes_a_sitting
        a_round -= 0.25 * designers * chosen.dealt_templates
        printed = _DUEL_ROUNDS if self.is_duel(seats) else self.printed_rounds or seats
        return max(5, 5 * round((chosen.rounds or printed) * a_round / 5))

    def for_the_engine(self, chosen: FashionOptions) -> dict[str, object]:
        rules: dict[str, object] = {
            "scissors": chosen.scissors,
            "dealt_shapes": chosen.dealt_shapes,
        }
        if chosen.rounds is not None:
            rules["rounds"] = chosen.rounds
        if chosen.dealt_templates:
            rules["dealt_templates"] = True
        return rules | ({"duel": True} if chosen.duel else {"first": chosen.first})
