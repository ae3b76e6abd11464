"""Trendy's lesson: three turns, with a shared group, a breakthrough, a Supermodel and an Out."""

from collections import Counter
from collections.abc import Iterator

from game import trendy
from game.trendy import DECK, Card, Play, State, View
from web.play.lesson.steps import LEARNER, Drag, Lesson, Step, Tap
from web.play.trendy.turn_show import turn_beats
from web.table.trendy import TrendyClient, TrendyOptions
from web.words.text import text

# In the order of play, from the learner's seat. The first lap is on the table when it opens.
_PLAYS = tuple(map(Card, ("4", "4", "7", "4", "4", "3", "3S", "7S", "7", "7X")))
# The rest of the three hands, and the first draws. None is like a card that the learner must find.
_SPARE = tuple(map(Card, ("5", "6") * 9))
_SEATS = 3
# By the number of turns played.
_TO_PLAY = {3: "join", 6: "supermodel", 9: "out"}
_TO_READ = {4: "one_short", 5: "broke_through", 7: "scores_once", 10: "cleared"}


def _deal(names: tuple[str, ...]) -> State:
    top = _PLAYS + _SPARE
    deck = (*top, *(Counter(DECK) - Counter(top)).elements())
    state = trendy.start(names, seed=0, dealer=_SEATS - 1, deck=deck)
    for seat, card in enumerate(_PLAYS[:_SEATS]):
        state = trendy.apply(state, seat, Play(card))
    return state


def _rival_move(view: View, seat: int) -> Play | None:
    played = len(view.history[-1].turns)
    return Play(_PLAYS[played]) if played < len(_PLAYS) else None


def _steps(client: TrendyClient, screen: str) -> Iterator[Step]:
    view = client.view(LEARNER)
    turns = view.history[-1].turns
    played = len(turns)
    # Words wait for the beats, so that they give nothing away.
    is_told = client.now.show.beat >= len(turn_beats(turns[-1])) - 1
    if is_told and played in _TO_READ:
        yield Step(text(f"trendy_lesson.{_TO_READ[played]}"), waits=True)
    if played in _TO_PLAY:
        card = _PLAYS[played]
        choice = f"card-{sorted(view.hand).index(card)}"
        tap = Tap("[data-primary]:enabled", f"#{choice}")
        drag = Drag(f"#{choice}", f"#group-{card.designer}")
        words = text(f"trendy_lesson.{_TO_PLAY[played]}")
        yield Step(words, drag if card.is_supermodel else tap, only=choice)
    elif played < len(_PLAYS) or not is_told:
        # Hurried on, the rivals would play past the words that are still to come.
        yield Step(text("trendy_lesson.watch"), pauses_rivals=not is_told)


LESSON = Lesson[State, View, Play, None, TrendyOptions](
    rivals=("taffeta", "bobbin"),
    options=TrendyOptions(length="single", hints=False),
    deal=_deal,
    rival_move=_rival_move,
    steps=_steps,
    closing=text("trendy_lesson.closing"),
)
