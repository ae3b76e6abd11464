"""The awards of Trendy."""

from collections.abc import Iterator, Sequence

from game.awards.award import Award, favourites, qualifying
from game.trendy import Breakthrough, Out, View


def earned(view: View) -> Iterator[Award]:
    turns = [turn for past in view.history for turn in past.turns]
    made = [(turn.seat, turn.outcome) for turn in turns if isinstance(turn.outcome, Breakthrough)]
    breakthroughs = [outcome for _, outcome in made]
    for seat in range(len(view.players)):
        own = [turn for turn in turns if turn.seat == seat]
        banked = [up.card for each in breakthroughs for up in each.banked if up.seat == seat]
        removed = [
            up for turn in own if isinstance(turn.outcome, Out) for up in turn.outcome.removed
        ]
        numbers = {
            "trendsetter": sum(maker == seat for maker, _ in made),
            "jackpot": max((each.points[seat] for each in breakthroughs), default=0),
            "star_maker": sum(card.is_supermodel for card in banked),
            "spring_clean": sum(up.seat != seat for up in removed),
            "front_row": sum(maker != seat and each.points[seat] > 0 for maker, each in made),
            "collector": len({card.designer for card in banked}),
            "grand_finale": sum(each.points[seat] for maker, each in made[-1:] if maker == seat),
            "comeback": _furthest_behind(seat, breakthroughs) if seat in view.winners else 0,
        }
        yield from qualifying(seat, numbers)
        yield from favourites("biggest_fan", seat, [str(turn.card.designer) for turn in own])


def _furthest_behind(seat: int, breakthroughs: Sequence[Breakthrough]) -> int:
    totals: dict[int, int] = {}
    furthest = 0
    for each in breakthroughs:
        totals = {other: totals.get(other, 0) + points for other, points in enumerate(each.points)}
        furthest = max(furthest, max(totals.values()) - totals[seat])
    return furthest
