"""The count of the final scores, from last place up. It leads to the results by itself."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from web.play.show.beats import Beat, Cue
from web.play.show.effects import camera_flashes
from web.play.show.faces import Faces
from web.play.show.lines import line
from web.play.show.pieces import changing_heading, counting_up
from web.play.show.playback import Playback
from web.play.show.script import Script
from web.runtime.phrase import Words
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.words.text import listed, sentences, text


def winners_headline(names: Sequence[str], winners: Collection[int]) -> Words:
    who = listed(names[seat] for seat in sorted(winners))
    return text("common.results.wins", names=who, count=len(winners))


def finale(
    faces: Faces,
    scores: Sequence[int],
    winners: Collection[int],
    game_id: str,
    show_results: Callable[[], object],
    *,
    is_known: bool,
) -> Script:
    """`scores` is by seat, and may stop short of a seat that only judged.

    If the result `is_known` at the table already, the winner is crowned at once.
    """
    order = sorted(range(len(scores)), key=lambda seat: (seat in winners, scores[seat]))
    # The second's score would name the winner, so they are told together, and stand in seat order.
    others = order[: -max(2, len(winners))]
    finalists = order[len(others) :] if is_known else sorted(order[len(others) :])
    headings = [
        *(line("show.gags.place", game_id, n, name=faces.names[s]) for n, s in enumerate(others)),
        text("show.finale.between", names=listed(faces.names[seat] for seat in finalists)),
        winners_headline(faces.names, winners),
    ]
    places = (
        Beat(
            f"place-{n}",
            1500,
            [Cue("pop", 0, 2 * n), Cue("applause", 250)],
            sentences(headings[n], str(scores[seat])),
        )
        for n, seat in enumerate(others)
    )
    beats = [
        *places,
        Beat("finalists", 1900, [Cue("drum_roll")], headings[-2]),
        Beat("winner", 2400, [Cue("cheer"), Cue("token", 800)], headings[-1]),
    ]
    if is_known:
        beats, headings = beats[-1:], headings[-1:]
    draw = partial(_draw, faces, scores, winners, others, finalists, headings)
    return Script("finale", beats, draw, show_results)


def _draw(
    faces: Faces,
    scores: Sequence[int],
    winners: Collection[int],
    others: Sequence[int],
    finalists: Sequence[int],
    headings: Sequence[Words],
    playback: Playback,
) -> Child:
    is_decided, levels = playback.has_reached("winner"), sorted({scores[seat] for seat in others})

    def place(seat: int, level: int, is_counted: bool) -> Markup:
        has_won = is_decided and seat in winners
        crown = has_won and tag("span.podium-crown", icon("crown", solid=True))
        is_beaten = is_decided and seat in finalists and not has_won
        face = faces.face(
            seat, "delighted" if has_won else "winking" if is_beaten else "smile", crown
        )
        score = counting_up(0, scores[seat]) if is_counted else tag("span.unknown", "?")
        # A finalist who only equals the next best steps down to them.
        is_level = is_beaten and scores[seat] in levels
        return tag(
            "li",
            tag("div", face, faces.name(seat), tag("strong.podium-step", score)),
            class_="winner" if has_won else is_level and "level",
            data_level=level + has_won - is_level,
        )

    told = others if is_decided else others[: playback.index + 1]
    places = [place(seat, levels.index(scores[seat]), True) for seat in told]
    if is_decided or playback.has_reached("finalists"):
        places += [place(seat, len(levels), is_decided) for seat in finalists]
    empty = [tag("li", aria_hidden=True)] * (len(scores) - len(places))
    size = f"of-{len(scores)}{' of-many' if len(scores) > 3 else ''}"
    return [
        playback.stage(
            "div.stage.finale",
            changing_heading("h1.finale-heading", headings[playback.index], playback.index),
            tag("ol.podium", places, empty, class_=size),
            tag("div.stage-effects", is_decided and camera_flashes()),
            class_="all-at-once" if len(playback.beats) == 1 else "",
        ),
        tag("footer.step-footer", playback.skip_button()),
    ]
