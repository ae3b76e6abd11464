"""Trendy's winners dress up for the cover, in the style of the designer who served them best."""

from collections import Counter
from dataclasses import replace
from functools import cache

from game.fashion.dressing.placements import dressed_in, stick_out
from game.fashion.outfit import Outfit
from game.trendy import Breakthrough, View
from web.play.results import Ending, won_by
from web.play.show.faces import Faces

# By designer: the templates, their cloths, and the backdrop.
_STYLES = {
    3: (("blazer", "wide-trousers"), ("palm-leaves", "peacock-feathers"), "garden"),
    4: (("blazer", "slim-trousers"), ("dinner-shirt", "galaxy"), "gallery"),
    5: (("puff-blouse", "ball-skirt"), ("white-satin", "roses"), "palace"),
    6: (("cape", "wide-trousers"), ("autumn-leaves", "leopard"), "red-carpet"),
    7: (("hoodie", "slim-trousers"), ("mountains", "snowflakes"), "rooftops"),
}


def ending(view: View, faces: Faces) -> Ending:
    winners = sorted(view.winners)
    designers = [best_designer(view, seat) for seat in winners]
    outfits = [
        replace(_outfit(designer), model=faces.models[seat])
        for seat, designer in zip(winners, designers, strict=True)
    ]
    return won_by(view.players, view.scores, winners, outfits, _STYLES[designers[0]][2])


def best_designer(view: View, seat: int) -> int:
    points = Counter(dict.fromkeys(_STYLES, 0))
    for turn in (turn for each in view.history for turn in each.turns):
        if isinstance(turn.outcome, Breakthrough):
            points[turn.card.designer] += turn.outcome.points[seat]
    return points.most_common(1)[0][0]


@cache
def _outfit(designer: int) -> Outfit:
    templates, cloths, _ = _STYLES[designer]
    return stick_out(dressed_in(templates, *cloths), "gold-lame", "crown")
