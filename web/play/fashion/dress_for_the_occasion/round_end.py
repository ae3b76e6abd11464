"""A round's end: its outfits, the one that most players guessed, and then the totals."""

from functools import partial

from game.fashion.dress_for_the_occasion import View
from web.play.fashion.dress_for_the_occasion import screens
from web.play.fashion.gallery import looks_line_up
from web.play.fashion.pieces import footer
from web.play.show.beats import Beat, Cue
from web.play.show.faces import Faces
from web.play.show.pieces import changing_heading
from web.play.show.playback import Playback
from web.play.show.scoreboard import scoreboard, totals_beat
from web.play.show.script import Script
from web.runtime.intents import Intent
from web.runtime.phrase import Words
from web.ui.markup import Child, tag
from web.words.text import listed, text


def round_end(faces: Faces, table: View, game_id: str, close: Intent) -> Script:
    best = _most_guessed(table)
    verdict = text("show.round.best", names=listed(faces.names[seat] for seat in best))
    cheer = [Cue("bow"), Cue("applause", 200)] if best else [Cue("gasp")]
    beats = [
        Beat("line-up", 1900, [Cue("drum_roll")], text("show.round.question")),
        Beat("best", 1700, cheer, verdict if best else text("show.round.none")),
        totals_beat(faces, table.scores, game_id, len(table.history)),
    ]
    return Script("round", beats, partial(_draw, faces, table, close))


def _most_guessed(table: View) -> list[int]:
    counts = [len(table.history[-1].guessed_by(seat)) for seat in range(len(table.players))]
    return [seat for seat, count in enumerate(counts) if count == max(counts) > 0]


def _draw(faces: Faces, table: View, close: Intent, playback: Playback) -> Child:
    past, is_counted = table.history[-1], playback.has_reached("totals")
    is_told = playback.has_reached("best")
    best = [look.designer in _most_guessed(table) for look in past.looks]
    looks = looks_line_up(
        table.players,
        past.looks,
        screens.results(past) if is_told else (),
        screens.badges(past) if is_told else (),
        best if is_told else (),
    )
    gains = [past.points(seat) for seat in range(len(table.players))]
    heading: Words = playback.beats[is_told].announcement
    story = tag(
        "div.story",
        tag("p.kicker", text("dress_for_the_occasion.round.title", number=len(table.history))),
        changing_heading("h1", heading, is_told),
        scoreboard(faces, table.scores, gains, is_counted=is_counted),
        tag("p.gag", is_counted and tag("span", playback.beat.announcement)),
    )
    way_on = playback.way_on(text("fashion.next_round"), close)
    return [playback.stage("div.stage.two-sided", looks, story), footer(way_on)]
