"""What everyone watches once the Police has matched the outfits."""

from functools import partial
from typing import Never

from game.fashion.design_team import Round, View, why_matched
from game.fashion.table import Phase
from game.fashion.themes import lettered
from web.plate.expressions import expression_for
from web.play.fashion.design_team import screens
from web.play.fashion.design_team.finale import team_finale
from web.play.fashion.faces import faces_at
from web.play.fashion.gallery import looks_line_up
from web.play.fashion.pieces import footer, mark, token
from web.play.fashion.remarks import guess_remark
from web.play.fashion.reveal import THEME_CARD, Guess, Reveal, favourite_mistake, reveal_script
from web.play.show.beats import Beat, Cue
from web.play.show.effects import camera_flashes, confetti
from web.play.show.lines import line
from web.play.show.pieces import flying
from web.play.show.playback import Playback
from web.play.show.script import Script
from web.runtime.intents import Intent, do
from web.runtime.phrase import Words
from web.storage.seats import Player
from web.table.fashion.mode import FashionClient
from web.ui.markup import Child, Markup, tag
from web.words.text import sentences, text

_BIG_TOKEN = "big-token"


def after_the_round(client: FashionClient[View, Never], game_id: str, step: int) -> Script | None:
    table, faces, step = client.view(), faces_at(client), max(1, step)
    past, is_over = table.history[-1], table.phase is Phase.OVER
    count, go_on = len(past.entries), do(client.show_step, step + 1)
    if step <= count:
        last = "show.token.collect" if past.is_won else "show.token.end"
        way_on = text("fashion.reveal.next" if step < count else last), go_on
        reveal = _reveal(table, client.now.players[past.police], game_id, step - 1)
        return reveal_script(faces, reveal, way_on, partial(_marks, past, step - 1))
    if step == count + 1:
        label = text("show.finale.open" if is_over else "fashion.next_round")
        return _token_script(table, game_id, (label, go_on if is_over else do(client.close_round)))
    return team_finale(faces, table, client.close_round) if is_over and step == count + 2 else None


def _reveal(table: View, police: Player, game_id: str, place: int) -> Reveal:
    past, names = table.history[-1], table.players
    letter, is_right = past.matches[place], screens.is_matched(past, place)
    remark: Words = ""
    if police.bot:
        remark = guess_remark(why_matched(police.bot, names, past, place, police.character or None))
    guesses = [Guess(past.police, letter, lettered(past.themes, letter), is_right, remark)]
    earlier = [result.right for each in table.history for result in screens.results(each)]
    uses = earlier[: len(earlier) - len(past.entries) + place].count(is_right)
    gag = "show.gags.matched" if is_right else "show.gags.missed"
    return Reveal(
        past.looks[place],
        past.letters[place],
        guesses,
        expression_for(screens.results(past)[place]),
        text(f"design_team.reveal.{'right' if is_right else 'wrong'}", name=names[past.police]),
        line(gag, game_id, uses, guess=favourite_mistake(guesses)),
    )


def _marks(past: Round, place: int, is_counted: bool) -> Markup:
    marks = [mark(screens.is_matched(past, n)) for n in range(place + is_counted)]
    if is_counted:
        marks[-1] = flying(THEME_CARD, marks[-1])
    to_come = [tag("span.mark.open", "?", aria_hidden=True)] * (len(past.entries) - len(marks))
    return tag("span.tokens.so-far", marks, to_come)


def _token_script(table: View, game_id: str, way_on: tuple[Words, Intent]) -> Script:
    """The reveals have told whether it is won, so it has no build-up."""
    past = table.history[-1]
    outcome = "won" if past.is_won else "lost"
    uses = [each.is_won for each in table.history[:-1]].count(past.is_won)
    headline = text(f"design_team.round.{outcome}")
    gag = line(f"show.gags.token_{outcome}", game_id, uses)
    lead = text(
        f"design_team.round.{outcome}_lead",
        name=table.players[past.police],
        right=sum(result.right for result in screens.results(past)),
        count=len(past.entries),
    )
    crowd = [Cue("token"), Cue("cheer", 150)] if past.is_won else [Cue("aww"), Cue("flop", 600)]
    beats = [
        Beat("outcome", 1900, crowd, sentences(headline, gag)),
        Beat("track", 900, [Cue("point" if past.is_won else "lay", 600)], lead),
    ]
    return Script("round", beats, partial(_draw_token, table, headline, gag, way_on))


def _draw_token(
    table: View, headline: Words, gag: Words, way_on: tuple[Words, Intent], playback: Playback
) -> Child:
    past, is_counted = table.history[-1], playback.has_reached("track")
    results = screens.results(past)
    looks = looks_line_up(table.players, past.looks, results, [mark(r.right) for r in results])
    fate = "kept" if past.is_won else "lost"
    story = tag(
        "div.story",
        tag("h1", headline),
        tag("div.big-token", tag("span", token()), id=_BIG_TOKEN, class_=fate),
        tag("p.gag", tag("span", gag)),
        screens.token_track(table, len(table.history) - 1 + is_counted, _BIG_TOKEN * is_counted),
        tag("p.small-print", is_counted and playback.beat.announcement),
    )
    effects = tag("div.stage-effects", past.is_won and [confetti(), camera_flashes()])
    stage = playback.stage("div.stage.two-sided", looks, story, effects)
    return [stage, footer(playback.way_on(*way_on))]
