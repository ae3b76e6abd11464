"""How Editor's Request differs at the table."""

from game.fashion import editors_request as rules
from game.fashion.editors_request import Move, State, View
from web.storage.looks import Judged
from web.table.fashion.briefs import Brief, Task
from web.table.fashion.mode import Mode, brief_for
from web.table.fashion.stored import FashionOptions
from web.table.kind import Finish


def _brief(view: View, seat: int) -> Brief:
    assert view.theme is not None
    task = Task(view.theme, view.draft.templates(seat))
    return brief_for(view, seat, task)


def _ending(view: View) -> Finish:
    designers = {seat for past in view.history for seat in past.designers}
    return Finish(view.winners, onlookers=set(range(len(view.players))) - designers)


def _is_played_by(view: View, options: FashionOptions) -> bool:
    is_as_dealt = (options.dealt_templates, options.duel) == (view.dealt_templates, view.duel)
    return is_as_dealt and options.rounds is None and not options.on_paper


def _outcomes(view: View, number: int) -> list[Judged]:
    past = view.history[number]
    return [Judged(won=seat == past.winner) for seat in past.designers]


KIND = Mode[State, View, Move](
    rules=rules,
    view=View,
    move=Move,
    thinking=rules.thinking,
    brief=_brief,
    is_played_by=_is_played_by,
    ending_of=_ending,
    outcomes=_outcomes,
    last_themes=lambda view: [view.history[-1].theme],
    scores_of=lambda view: view.scores,
    runway=lambda view: len(view.outfits),
    reveal_opens=lambda view: len(view.history[-1].looks) + 1,
    ends_last_round=True,
    has_encore=True,
)
