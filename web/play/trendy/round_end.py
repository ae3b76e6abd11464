"""What everyone watches when a round is over: the piles are turned up, and then the totals move."""

from functools import partial

from game.fashion.model import Model
from game.trendy import View
from game.trendy.state import TARGET
from web.play.show.beats import Beat, Cue
from web.play.show.effects import camera_flashes
from web.play.show.faces import Faces
from web.play.show.finale import finale
from web.play.show.lines import line
from web.play.show.playback import Playback
from web.play.show.scoreboard import scoreboard, totals_beat
from web.play.show.script import Script
from web.play.trendy.cards import card_back, card_face
from web.play.trendy.seats import won_cards
from web.runtime.badges import Badge
from web.runtime.intents import Intent, do
from web.runtime.phrase import Words
from web.storage.models import usual_model
from web.storage.seats import Player
from web.table.seating import badges_of
from web.table.trendy import TrendyClient
from web.ui.markup import Child, Markup, tag
from web.words.text import listed, sentences, text


def faces_at(client: TrendyClient) -> Faces:
    players = client.now.players
    models = client.now.options.models or tuple(map(_usual_model, players, badges_of(players)))
    return Faces(client.view().players, models)


def _usual_model(player: Player, badge: Badge) -> Model:
    """For the lesson, and a game that was stored without models."""
    from game.fashion.bots.characters import CHARACTERS

    own = (each.model for each in CHARACTERS if each.id == player.character)
    return next(own, usual_model(badge))


def after_the_round(client: TrendyClient, view: View, game_id: str) -> Script:
    """`view` ends with the round that is over."""
    faces, played = faces_at(client), len(view.history)
    # With help the scores have been on show all along, so there is nothing to build up to.
    is_known = not client.now.options.by_the_book
    if client.view().turn is None:
        return finale(
            faces, view.scores, view.winners, game_id, client.close_round, is_known=is_known
        )
    gag = line("trendy_show.gags.round", game_id, played)
    crowd = [Cue("turn_over"), Cue("cheer", 700)]
    build_up = Beat("piles-down", 1500, [Cue("drum_roll")], text("trendy_show.whose_round"))
    beats = [
        *([] if is_known else [build_up]),
        Beat("piles-up", 3000, crowd, sentences(_best_of_the_round(view), gag)),
        totals_beat(faces, view.scores, game_id, played),
    ]
    return Script("scores", beats, partial(_draw, faces, view, gag, do(client.close_round)))


def _names_with_most(view: View, points: tuple[int, ...]) -> list[str]:
    return [name for name, own in zip(view.players, points, strict=True) if own == max(points)]


def _best_of_the_round(view: View) -> Words:
    return text("show.round.best", names=listed(_names_with_most(view, view.history[-1].points)))


def _draw(faces: Faces, view: View, gag: Words, close: Intent, playback: Playback) -> Child:
    is_counted, played = playback.has_reached("totals"), len(view.history)
    leaders = _names_with_most(view, view.scores)
    leads = text("trendy.sheet.leads", names=listed(leaders), count=len(leaders))
    heading, remark = {
        "piles-down": (text("trendy_show.whose_round"), ""),
        "piles-up": (_best_of_the_round(view), gag),
        "totals": (leads, playback.beat.announcement),
    }[playback.beat.name]
    if view.rounds is None:
        to_go = text("trendy.sheet.points_to_go", count=TARGET + 1 - max(view.scores))
    else:
        to_go = text("trendy.sheet.rounds_to_go", count=view.rounds - played)
    if is_counted:
        rows = scoreboard(faces, view.scores, view.history[-1].points, is_counted=True)
    else:
        rows = _piles(faces, view, is_face_up=playback.has_reached("piles-up"))
    story = tag(
        "div.story",
        tag("p.kicker", text("trendy.sheet.after", number=played)),
        tag("h1", tag("span", heading, id=f"heading-{playback.index}")),
        rows,
        tag("p.gag", remark and tag("span", remark, id=f"gag-{playback.index}")),
        tag("p.small-print", is_counted and to_go),
    )
    flashes = playback.beat.name == "piles-up" and camera_flashes()
    deal = playback.way_on(text("trendy.sheet.deal", number=played + 1), close)
    stage = playback.stage("div.stage.one-sided.trendy-round-end", story, flashes)
    return [stage, tag("footer.step-footer", deal)]


def _piles(faces: Faces, view: View, *, is_face_up: bool) -> Markup:
    """Face down, a pile doesn't show how thick it is."""
    points = view.history[-1].points
    piles = won_cards(view.history[-1].turns, len(view.players))

    def row(seat: int) -> Markup:
        is_best = is_face_up and points[seat] == max(points)
        cards = map(card_face, sorted(piles[seat])) if is_face_up else [card_back()]
        gain = text("trendy.gain", points=points[seat])
        return tag(
            "li",
            faces.face(seat, "delighted" if is_best else "smile"),
            faces.name(seat),
            tag("span.trendy-spread", (tag("span", card) for card in cards if piles[seat])),
            is_face_up and tag("span.round-points", gain),
            class_=is_best and "best",
        )

    return tag("ol.scoreboard.trendy-piles", map(row, range(len(piles))), id="piles")
