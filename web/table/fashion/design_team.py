"""How Design Team differs at the table."""

from game.fashion import design_team as rules
from game.fashion.design_team import Grab, LetGo, Move, Plan, State, View
from game.fashion.design_team.state import ROUNDS
from game.fashion.save_checks import all_different
from game.fashion.table import Phase, handed_in
from game.fashion.themes import LETTERS, lettered
from web.storage.looks import Matched
from web.table.fashion.briefs import Brief, Task
from web.table.fashion.mode import Mode, brief_for
from web.table.fashion.stored import FashionOptions
from web.table.kind import Finish


def _brief(view: View, seat: int) -> Brief:
    tasks = tuple(
        Task(lettered(view.themes, claim.letter), claim.templates)
        for claim in view.claims[seat]
        if claim.letter
    )
    return brief_for(view, seat, *tasks)


def _is_ballot(view: View, letters: tuple[str | None, ...]) -> bool:
    given = handed_in(letters)
    return len(letters) == len(view.entries) and all_different(given) and set(given) <= set(LETTERS)


def _own_claims(view: View, seat: int) -> object:
    return view.claims[seat : seat + 1]


def _is_planning(view: View, seat: int) -> bool:
    return not all(claim.is_whole for claim in view.claims[seat])


def _is_played_by(view: View, options: FashionOptions) -> bool:
    has_others = options.dealt_templates or options.on_paper or options.duel
    return view.rounds == (ROUNDS if options.rounds is None else options.rounds) and not has_others


def _ending(view: View) -> Finish:
    guesses = [
        (past.police, entry.designer, match == letter)
        for past in view.history
        for entry, letter, match in zip(past.entries, past.letters, past.matches, strict=True)
    ]
    return Finish((), guesses)


def _outcomes(view: View, number: int) -> list[Matched]:
    past = view.history[number]
    return [Matched(a == b) for a, b in zip(past.matches, past.letters, strict=True)]


KIND = Mode[State, View, Move](
    rules=rules,
    view=View,
    move=Move,
    thinking=rules.thinking,
    brief=_brief,
    is_played_by=_is_played_by,
    ending_of=_ending,
    outcomes=_outcomes,
    last_themes=lambda view: view.history[-1].themes,
    is_ballot=_is_ballot,
    at_stake=_own_claims,
    provisional_moves=(Grab, LetGo, Plan),
    runway=lambda view: len(view.entries),
    is_planning=_is_planning,
    ends_last_round=True,
    walkers=lambda view: [entry.designer for entry in view.entries],
    looks_away=lambda view, seat: seat == view.police and view.phase in (Phase.PLAN, Phase.DESIGN),
    reveal_opens=lambda view: 1,
)
