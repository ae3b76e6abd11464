"""What everyone watches once the Editor has chosen: the cover, its token, and the finale."""

from functools import partial
from typing import Never

from game.fashion.editors_request import View, why_awarded
from game.fashion.editors_request.rules import SPOKESPERSON
from game.fashion.table import Look, Phase
from web.plate.backdrops import backdrop_of
from web.plate.cover import Cover
from web.play.fashion.editors_request import screens
from web.play.fashion.faces import faces_at
from web.play.fashion.gallery import looks_line_up
from web.play.fashion.pieces import footer, token
from web.play.fashion.remarks import verdict_remark
from web.play.fashion.themes import theme_name
from web.play.results import Ending, won_by
from web.play.show.beats import Beat, Cue
from web.play.show.cover import magazine_cover
from web.play.show.effects import camera_flashes
from web.play.show.faces import Faces
from web.play.show.finale import finale
from web.play.show.lines import line
from web.play.show.pieces import changing_heading, flying
from web.play.show.playback import Playback
from web.play.show.script import Script
from web.runtime.intents import Intent, do
from web.runtime.phrase import Words
from web.table.fashion.mode import FashionClient
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.words.text import listed, sentences, text

_EDITOR = "the-editor"


def after_the_round(client: FashionClient[View, Never], game_id: str, step: int) -> Script | None:
    table, faces = client.view(), faces_at(client)
    past, finale_step = table.history[-1], len(table.history[-1].looks) + 2
    is_over = table.phase is Phase.OVER
    if step >= finale_step:
        scores = table.scores[: len(screens.rivals(table))]
        if not is_over:
            return None
        return finale(faces, scores, table.winners, game_id, client.close_round, is_known=True)
    editor = client.now.players[SPOKESPERSON if past.editor is None else past.editor]
    remark: Words = line("show.gags.cover", game_id, len(table.history))
    if editor.bot:
        character = editor.character or None
        remark = verdict_remark(why_awarded(editor.bot, table.players, past, character))
    news, label = _what_follows(table)
    go_on = do(client.show_step, finale_step) if is_over else do(client.close_round)
    headline = text("show.cover.headline", name=table.players[past.winner])
    cheer = [Cue("stamp", 350), Cue("cheer", 350), Cue("cameras", 600)]
    beats = [
        Beat("line-up", 1900, [Cue("drum_roll")], text("show.award.question")),
        Beat("cover", 1900, cheer, sentences(headline, remark)),
        Beat("token", 1000, [Cue("token", 600)], news),
    ]
    return Script("award", beats, partial(_draw, faces, table, headline, remark, (label, go_on)))


def _draw(
    faces: Faces,
    table: View,
    headline: Words,
    remark: Words,
    way_on: tuple[Words, Intent],
    playback: Playback,
) -> Child:
    past = table.history[-1]
    is_told, is_counted = playback.has_reached("cover"), playback.has_reached("token")
    if is_told:
        outfit = past.outfits[past.designers.index(past.winner)]
        cover = Cover((outfit,), backdrop_of(past.theme), theme_name(past.theme))
        picture = tag("div.fitted", magazine_cover(cover))
    else:
        picture = looks_line_up(table.players, past.looks, names_themes=False)
    heading = headline if is_told else text("show.award.question")
    story = tag(
        "div.story",
        changing_heading("h1", heading, is_told),
        _editor(faces, past.editor, remark if is_told else ""),
        _tokens(faces, table, is_told, is_counted),
        tag("p.small-print", is_counted and playback.beat.announcement),
    )
    effects = tag("div.stage-effects", is_told and camera_flashes())
    stage = playback.stage("div.stage.two-sided.award", picture, story, effects)
    return [stage, footer(playback.way_on(*way_on))]


def _editor(faces: Faces, seat: int | None, remark: Words) -> Markup:
    if seat is None:
        face = tag("span.face.guest", icon("people"))
        name = tag("span.player-name", text("show.award.guest"))
    else:
        face, name = faces.face(seat, "delighted" if remark else "smile"), faces.name(seat)
    role = seat is not None and tag("span.role", text("editors_request.award.role"))
    thinking = tag("span.thinking", [tag("i")] * 3)
    bubble = tag("div.bubble", name, role, tag("q.remark", remark) if remark else thinking)
    return tag("div.editor-speaks", tag("span", face, id=_EDITOR), bubble)


def _tokens(faces: Faces, table: View, is_told: bool, is_counted: bool) -> Markup:
    def row(seat: int) -> Markup:
        has_won = seat == table.history[-1].winner
        before, is_given = table.scores[seat] - has_won, has_won and is_counted
        return tag(
            "li",
            faces.face(seat, "delighted" if has_won and is_told else "smile"),
            faces.name(seat),
            tag("span.tokens", [token()] * before, is_given and flying(_EDITOR, token())),
            tag("span.unseen", text("fashion.tokens", count=before + is_given)),
        )

    rows = map(row, range(len(screens.rivals(table))))
    return tag("ol.scoreboard", rows, aria_label=text("fashion.scores"))


def _what_follows(table: View) -> tuple[Words, Words]:
    """The news, and the words on the button."""
    if table.duel and table.editor is not None:
        return text("editors_request.duel.goal"), text("fashion.next_round")
    if table.is_tie_break:
        tied = listed(table.players[seat] for seat in table.designers)
        news = text("editors_request.award.tied", names=tied)
        return news, text("editors_request.award.to_tie_break")
    if table.phase is Phase.ALL_TIED:
        return text("editors_request.award.all_tied"), text("editors_request.award.to_all_tied")
    if table.editor is not None:
        news = text("editors_request.award.next_editor", name=table.players[table.editor])
        return news, text("fashion.next_round")
    return "", text("show.finale.open")


def ending(table: View) -> Ending:
    """A winner is on the cover in the last outfit that won them a token."""

    def best_look(seat: int) -> Look:
        past = next(past for past in reversed(table.history) if past.winner == seat)
        return past.looks[past.designers.index(seat)]

    looks, scores = list(map(best_look, table.winners)), table.scores[: len(screens.rivals(table))]
    outfits = [look.outfit for look in looks]
    return won_by(table.players, scores, table.winners, outfits, backdrop_of(looks[0].theme))
