"""The beats of the latest turn, and how much of that turn each beat has told.

An ordinary card has one beat, so nothing waits for it. No beat holds up the next player.
"""

from dataclasses import replace
from operator import sub
from typing import NamedTuple

from game.trendy import Breakthrough, Card, FaceUp, Laid, Out, Turn, View
from game.trendy.table import Table, resolve
from web.plate.model import Expression
from web.play.show.beats import Beat, Cue
from web.play.show.lines import line
from web.play.show.playback import Playback
from web.play.trendy.words import designer_name
from web.runtime.phrase import Words


class Origin(NamedTuple):
    """Where a card travels from."""

    fifth: int  # of the screen's width, 0 to 4
    is_hand: bool  # else its player's seat

    @classmethod
    def in_row(cls, place: int, places: int, *, is_hand: bool) -> "Origin":
        return cls(int(5 * (place + 0.5) / places), is_hand)


class TurnShow(NamedTuple):
    turn: Turn
    playback: Playback
    gag: Words
    # None if the card was played before this screen opened.
    origin: Origin | None = None

    @property
    def beat(self) -> str:
        return self.playback.beat.name

    @property
    def is_told(self) -> bool:
        """Whether words and scores may say what the card did."""
        return self.beat == turn_beats(self.turn)[-1].name


def latest_turn(view: View) -> Turn | None:
    turns = view.history[-1].turns
    return turns[-1] if turns else None


def if_played(view: View, seat: int, card: Card) -> tuple[Turn, View]:
    """The turn, and near enough the view that follows it to draw its beats ahead of time."""
    outcome, table = resolve(view.table, FaceUp(seat, card), len(view.players))
    turn = Turn(seat, card, outcome, table, drew=False)
    *earlier, current = view.history
    history = (*earlier, replace(current, turns=(*current.turns, turn)))
    return turn, replace(view, table=table, history=history)


def landing(turn: Turn) -> Beat:
    """The card on its way to its group."""
    cues = [Cue("lay")]
    if turn.outcome == Laid(count=turn.card.designer - 1):
        cues.append(Cue("one_short", 350))
    is_quick = turn.card.is_supermodel or turn.card.is_out
    return Beat("lands", 400 if is_quick else 600, cues)


def turn_beats(turn: Turn) -> list[Beat]:
    """A Supermodel that breaks through is in more of a hurry, to fit in the same three seconds."""
    is_supermodel, lands = turn.card.is_supermodel, landing(turn)
    if isinstance(turn.outcome, Out):
        crowd = [Cue("gasp", 300)] if turn.outcome.removed else []
        stamp = Beat("stamp", 1200, [Cue("stamp", 150), *crowd, Cue("sweep", 800)])
        return [lands, stamp, Beat("cleared", 0)]
    if isinstance(turn.outcome, Laid):
        entrance = Beat("entrance", 1200, [Cue("supermodel"), Cue("cameras", 500)])
        return [entrance, lands] if is_supermodel else [lands]
    return [
        *[Beat("entrance", 700, [Cue("supermodel")])] * is_supermodel,
        lands,
        Beat("bow", 740 if is_supermodel else 1140, [Cue("breakthrough"), Cue("bow", 400)]),
        Beat("piles", 640, [Cue("sweep")]),
        Beat("count", 450, [Cue("tick", 90 * step, 2 * step) for step in range(5)]),
    ]


def gag_for(view: View, game_id: str) -> Words:
    """Of the latest turn. An ordinary card has none."""
    *earlier, turn = (turn for each in view.history for turn in each.turns)
    if not (kind := _kind_of_gag(turn)):
        return ""
    uses_before = sum(_kind_of_gag(each) == kind for each in earlier)
    name = designer_name(turn.card.designer)
    return line(f"trendy_show.gags.{kind}", game_id, uses_before, name=name)


def _kind_of_gag(turn: Turn) -> str | None:
    if isinstance(turn.outcome, Laid):
        return "supermodel" if turn.card.is_supermodel else None
    if isinstance(turn.outcome, Out):
        return "out" if turn.outcome.removed else "empty_out"
    return "breakthrough"


def cards_on_show(view: View, show: TurnShow | None) -> Table:
    """Cards that the turn took off the table stay until they have been seen to go."""
    if show is None or show.beat in ("cleared", "piles", "count"):
        return view.table
    *earlier, turn = view.history[-1].turns
    before = earlier[-1].table if earlier else ()
    return before if show.beat == "entrance" else (*before, FaceUp(turn.seat, turn.card))


def scored_so_far(view: View, show: TurnShow | None) -> View:
    """Without a breakthrough's points, until its last beat."""
    if show is None or show.is_told or not isinstance(show.turn.outcome, Breakthrough):
        return view
    *earlier, current = view.history
    points, scores = (
        tuple(map(sub, totals, show.turn.outcome.points))
        for totals in (current.points, view.scores)
    )
    return replace(view, scores=scores, history=(*earlier, replace(current, points=points)))


def expression_of(seat: int, show: TurnShow | None) -> Expression:
    """A face reacts to what its beat has shown, and never sooner."""
    if show is None:
        return "smile"
    is_mover = seat == show.turn.seat
    match show.beat, show.turn.outcome:
        case "entrance", _:
            return "delighted" if is_mover else "astonished"
        case "stamp" | "cleared", Out(removed) if any(up.seat == seat for up in removed):
            return "astonished" if show.beat == "stamp" else "sheepish"
        case "stamp" | "cleared", _ if is_mover:
            return "winking"
        case "piles" | "count", Breakthrough(points, _, discarded):
            has_lost_cards = any(up.seat == seat for up in discarded)
            return "delighted" if points[seat] else "sheepish" if has_lost_cards else "smile"
        case "lands", Laid(count) if is_mover and count == show.turn.card.designer - 1:
            return "winking"
    return "smile"
