"""How Dress for the Occasion differs at the table."""

from game.fashion import dress_for_the_occasion as rules
from game.fashion.dress_for_the_occasion import Move, State, View
from game.fashion.dress_for_the_occasion.state import ROUNDS
from game.fashion.table import Phase
from game.fashion.themes import LETTERS, lettered
from web.storage.looks import Guessed
from web.table.fashion.briefs import Brief, Task
from web.table.fashion.mode import Mode, brief_for
from web.table.fashion.stored import FashionOptions
from web.table.kind import Finish


def _brief(view: View, seat: int) -> Brief:
    assert view.letter is not None
    task = Task(lettered(view.themes, view.letter), view.draft.templates(seat))
    return brief_for(view, seat, task, secret=True)


def _is_ballot(view: View, letters: tuple[str | None, ...]) -> bool:
    is_whole = view.phase is Phase.GUESS and len(letters) == len(view.players) - 1
    # It may have its owner's letter: to refuse that as it is entered in the open would tell all.
    return is_whole and set(letters) <= {None, *LETTERS}


def _ending(view: View) -> Finish:
    guesses = [
        (guesser, designer, letter == past.letters[designer])
        for past in view.history
        for guesser, ballot in enumerate(past.ballots)
        for designer, letter in enumerate(ballot)
        if letter
    ]
    return Finish(view.winners, guesses)


def _is_played_by(view: View, options: FashionOptions) -> bool:
    chosen = ROUNDS if options.rounds is None else options.rounds, options.dealt_templates
    return chosen == (view.rounds, view.dealt_templates) and not options.duel


def _outcomes(view: View, number: int) -> list[Guessed]:
    past = view.history[number]
    others = len(past.looks) - 1
    return [Guessed(len(past.guessed_by(look.designer)), others) for look in past.looks]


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
    scores_of=lambda view: view.scores,
    is_ballot=_is_ballot,
    runway=lambda view: len(view.outfits),
)
