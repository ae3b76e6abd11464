"""The totals after a round: the rows wait in seat order, count up, and move to their ranks."""

from collections.abc import Sequence

from web.play.show.beats import Beat, Cue
from web.play.show.faces import Faces
from web.play.show.lines import line
from web.play.show.pieces import counting_up
from web.ui.icons import icon
from web.ui.markup import Markup, tag
from web.words.text import text


def totals_beat(faces: Faces, totals: Sequence[int], game_id: str, round_number: int) -> Beat:
    leaders = [name for seat, name in enumerate(faces.names) if totals[seat] == max(totals)]
    gag = line("show.gags.leader", game_id, round_number, name=leaders[0])
    ticks = [Cue("tick", 500 + 110 * n, n) for n in range(6)]
    return Beat("totals", 1600, ticks, gag if len(leaders) == 1 else text("show.round.level"))


def scoreboard(
    faces: Faces, totals: Sequence[int], gains: Sequence[int], *, is_counted: bool
) -> Markup:
    """`totals` includes the round's `gains`."""

    def row(rank: int, seat: int) -> Markup:
        leads = is_counted and totals[seat] == max(totals)
        figures = is_counted and [
            tag("span.round-points", text("fashion.plus", count=gains[seat])),
            tag("strong", counting_up(totals[seat] - gains[seat], totals[seat])),
        ]
        return tag(
            "li",
            faces.face(seat, "delighted" if leads else "smile"),
            faces.name(seat),
            leads and icon("crown", solid=True),
            figures,
            data_rows_moved=seat - rank or None,
        )

    order = sorted(range(len(totals)), key=lambda seat: -totals[seat] * is_counted)
    rows = (row(rank, seat) for rank, seat in enumerate(order))
    return tag("ol.scoreboard", rows, aria_label=text("fashion.scores"))
