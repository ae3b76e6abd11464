"""Design Team's ending: the tokens are counted, and the magazine gives its verdict."""

from collections.abc import Callable
from functools import partial

from game.fashion.design_team import View
from game.fashion.outfit import Outfit
from web.plate.cover import Cover
from web.plate.model import Expression
from web.play.fashion.design_team import screens
from web.play.fashion.pieces import footer
from web.play.results import Ending, Mood
from web.play.show.beats import Beat, Cue
from web.play.show.faces import Faces
from web.play.show.pieces import changing_heading
from web.play.show.playback import Playback
from web.play.show.script import Script
from web.runtime.phrase import Words
from web.ui.markup import Child, tag
from web.words.text import sentences, text

# As in finale.css.
_TOKEN_MS = 350
_MOODS: tuple[Mood, ...] = ("flop", "flop", "fair", "fair", "triumph", "triumph", "triumph")
_SETTINGS: dict[Mood, tuple[str, Expression]] = {
    "flop": ("rain", "astonished"),
    "fair": ("street", "winking"),
    "triumph": ("red-carpet", "delighted"),
}


def team_finale(faces: Faces, table: View, show_results: Callable[[], object]) -> Script:
    cues = [
        Cue("token" if past.is_won else "lay", 400 + n * _TOKEN_MS, n)
        for n, past in enumerate(table.history)
    ]
    counting = sentences(text("show.finale.tokens"), _total(table))
    beats = [
        Beat("tokens", 1100 + table.rounds * _TOKEN_MS, cues, counting),
        Beat("critics", 1900, [Cue("drum_roll")], text("show.finale.critics")),
    ]
    return Script("finale", beats, partial(_draw, faces, table), show_results)


def _draw(faces: Faces, table: View, playback: Playback) -> Child:
    heading = text("show.finale.critics" if playback.index else "show.finale.tokens")
    team = (tag("li", faces.face(seat), faces.name(seat)) for seat in range(len(faces.names)))
    stage = playback.stage(
        "div.stage.finale.team",
        changing_heading("h1.finale-heading", heading, playback.index),
        screens.token_track(table),
        tag("ul.team-faces", team),
    )
    return [stage, footer(playback.skip_button())]


def _total(table: View) -> Words:
    return text("design_team.total", count=table.tokens, rounds=table.rounds)


def ending(table: View) -> Ending:
    assert table.verdict is not None
    mood = _MOODS[table.verdict]
    backdrop, expression = _SETTINGS[mood]
    headline = text(f"design_team.verdicts.{table.verdict}.title")
    cover = Cover(_best_outfits(table), backdrop, headline, text("show.cover.team"), expression)
    total = tag("strong", _total(table), data_tokens=table.tokens)
    return Ending(
        headline,
        cover,
        mood,
        lead=text(f"design_team.verdicts.{table.verdict}.line"),
        team_score=tag("p.team-score", screens.token_track(table), total),
    )


def _best_outfits(table: View) -> tuple[Outfit, ...]:
    """One for each designer: their latest that was matched, or else their latest."""
    made = [
        (screens.is_matched(past, place), entry)
        for past in table.history
        for place, entry in enumerate(past.entries)
    ]
    best = {entry.designer: entry.outfit for _, entry in sorted(made, key=lambda each: each[0])}
    return tuple(best[seat] for seat in sorted(best))
