"""What everyone watches when a round of Trendy is over: the totals, or the finale."""

from functools import partial

from game.trendy import View
from game.trendy.state import TARGET
from web.play.show.beats import Beat, Cue
from web.play.show.faces import Faces
from web.play.show.finale import finale
from web.play.show.playback import Playback
from web.play.show.scoreboard import scoreboard, totals_beat
from web.play.show.script import Script
from web.runtime.intents import Intent, do
from web.storage.models import usual_model
from web.table.seating import badges_of
from web.table.trendy import TrendyClient
from web.ui.markup import Child, tag
from web.words.text import listed, text


def faces_at(client: TrendyClient) -> Faces:
    """A game that was stored without models gets the usual one for each colour."""
    usual = [usual_model(badge) for badge in badges_of(client.now.players)]
    return Faces(client.view().players, client.now.options.models or usual)


def after_the_round(client: TrendyClient, view: View, game_id: str) -> Script:
    """`view` ends with the round that is over."""
    faces, played = faces_at(client), len(view.history)
    if client.view().turn is None:
        return finale(faces, view.scores, view.winners, game_id, client.close_round)
    beats = [
        Beat("rows", 1100, [Cue("sweep")], text("show.token.question")),
        totals_beat(faces, view.scores, game_id, played),
    ]
    return Script("scores", beats, partial(_draw, faces, view, do(client.close_round)))


def _draw(faces: Faces, view: View, close: Intent, playback: Playback) -> Child:
    is_counted, played, best = playback.has_reached("totals"), len(view.history), max(view.scores)
    leaders = [name for name, total in zip(view.players, view.scores, strict=True) if total == best]
    leads = text("trendy.sheet.leads", names=listed(leaders), count=len(leaders))
    heading = leads if is_counted else text("show.token.question")
    if view.rounds is None:
        to_go = text("trendy.sheet.points_to_go", count=TARGET + 1 - best)
    else:
        to_go = text("trendy.sheet.rounds_to_go", count=view.rounds - played)
    story = tag(
        "div.story",
        tag("p.kicker", text("trendy.sheet.after", number=played)),
        tag("h1", tag("span", heading, id=f"heading-{is_counted}")),
        scoreboard(faces, view.scores, view.history[-1].points, is_counted=is_counted),
        tag("p.gag", is_counted and tag("span", playback.beat.announcement)),
        tag("p.small-print", is_counted and to_go),
    )
    deal = playback.way_on(text("trendy.sheet.deal", number=played + 1), close)
    return [playback.stage("div.stage.one-sided", story), tag("footer.step-footer", deal)]
