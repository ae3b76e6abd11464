"""Trendy's winners dress up for the cover, in the style of the designer who served them best."""

from collections import Counter
from dataclasses import replace

from game.fashion.dressing.placements import stick_out
from game.trendy import Breakthrough, View
from web.play.results import Ending, won_by
from web.play.show.faces import Faces
from web.play.trendy.designers import STYLES, outfit_by


def ending(view: View, faces: Faces) -> Ending:
    winners = sorted(view.winners)
    designers = [best_designer(view, seat) for seat in winners]
    outfits = [
        replace(stick_out(outfit_by(designer), "gold-lame", "crown"), model=faces.models[seat])
        for seat, designer in zip(winners, designers, strict=True)
    ]
    return won_by(view.players, view.scores, winners, outfits, STYLES[designers[0]].backdrop)


def best_designer(view: View, seat: int) -> int:
    points = Counter(dict.fromkeys(STYLES, 0))
    for turn in (turn for each in view.history for turn in each.turns):
        if isinstance(turn.outcome, Breakthrough):
            points[turn.card.designer] += turn.outcome.points[seat]
    return points.most_common(1)[0][0]
