"""The reveal of one outfit: the guesses, a pause, the theme, and then the points."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.fashion.table import Look
from game.fashion.themes import Theme
from web.plate.backdrops import backdrop_for
from web.plate.model import Expression
from web.plate.pictures import backdrop_picture
from web.play.fashion.pieces import footer, mark
from web.play.fashion.themes import letter_badge, theme_face, theme_name, theme_words
from web.play.show.beats import Beat, Cue
from web.play.show.effects import ball_of_wool, camera_flashes, confetti
from web.play.show.faces import Faces
from web.play.show.figure import Move, moving_figure, reaction_to
from web.play.show.pieces import counting_up, flying
from web.play.show.playback import Playback
from web.play.show.script import Script
from web.runtime.intents import Intent
from web.runtime.phrase import Words
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.words.text import sentences, text

# As in reveal.css.
_ENTRANCE_MS, _GUESS_MS, _FLIGHT_MS, _BETWEEN_FLIGHTS_MS = 800, 520, 600, 90
# Where points fly from.
THEME_CARD = "theme-card"


class Guess(NamedTuple):
    seat: int
    letter: str
    theme: Theme
    is_right: bool
    # A computer's reason.
    remark: Words = ""


class Reveal(NamedTuple):
    look: Look
    letter: str
    guesses: Sequence[Guess]
    expression: Expression
    headline: Words
    gag: Words
    # By seat, what this outfit adds. It is empty where no points are won.
    gains: Sequence[int] = ()
    # By seat, before this outfit. It is empty while the totals are kept for the finale.
    totals: Sequence[int] = ()
    about_the_points: Words = ""


def favourite_mistake(guesses: Sequence[Guess]) -> Words:
    wrong = Counter(guess.theme for guess in guesses if not guess.is_right)
    return theme_name(wrong.most_common(1)[0][0]) if wrong else ""


def reveal_script(
    faces: Faces,
    reveal: Reveal,
    way_on: tuple[Words, Intent],
    tally: Callable[[bool], Child] = lambda is_counted: None,
) -> Script:
    """`tally` draws a score that isn't anyone's own, with or without this outfit."""
    return Script("reveal", _beats(faces, reveal), partial(_draw, faces, reveal, way_on, tally))


def _beats(faces: Faces, reveal: Reveal) -> list[Beat]:
    count, right = len(reveal.guesses), sum(guess.is_right for guess in reveal.guesses)
    pops = [Cue("pop", _ENTRANCE_MS + n * _GUESS_MS, 2 * n) for n in range(count)]
    guessed = (
        text("show.reveal.guess", name=faces.names[guess.seat], theme=theme_name(guess.theme))
        for guess in reveal.guesses
    )
    if count == 1:
        crowd = [Cue("right" if right else "wrong", 350), Cue("applause" if right else "aww", 700)]
    elif right == count:
        crowd = [Cue("cheer", 350), Cue("cameras", 600)]
    else:
        crowd = [Cue("applause", 350)] if right else [Cue("gasp", 300), Cue("flop", 800)]
    truth = text("show.reveal.truth", theme=theme_name(reveal.look.theme))
    landings = [Cue("point", _FLIGHT_MS + n * _BETWEEN_FLIGHTS_MS, 2 * n) for n in range(right)]
    return [
        Beat(
            "guesses",
            _ENTRANCE_MS + count * _GUESS_MS,
            [Cue("cloth"), *pops],
            sentences(*guessed),
        ),
        Beat("pause", 1500, [Cue("drum_roll")]),
        Beat(
            "truth",
            1700,
            [Cue("turn_over"), *crowd],
            sentences(truth, reveal.headline, reveal.gag),
        ),
        Beat("points", 1400, landings, reveal.about_the_points),
    ]


def _draw(
    faces: Faces,
    reveal: Reveal,
    way_on: tuple[Words, Intent],
    tally: Callable[[bool], Child],
    playback: Playback,
) -> Child:
    is_told, is_counted = playback.has_reached("truth"), playback.has_reached("points")
    look, expression = reveal.look, reveal.expression if is_told else "smile"
    move: Move = reaction_to(expression) if is_told else "stand" if playback.index else "enter"
    backdrop = is_told and backdrop_for(look.theme)
    model = tag(
        "div.arch",
        tag("div.arch-scenery", backdrop and backdrop_picture(backdrop)),
        moving_figure(look.outfit, move, expression),
    )
    card = tag(
        "span.turning-card",
        tag("span.card-back", icon("hanger"), aria_hidden=True),
        is_told and tag("span.theme-card", theme_face(look.theme, reveal.letter)),
        id=THEME_CARD,
    )
    who = tag(
        "span.reveal-who",
        _player(faces, reveal, look.designer, expression, is_counted),
        tag("span", text("fashion.reveal.dressed_for", name=faces.names[look.designer])),
    )
    verdict = is_told and [tag("strong", reveal.headline), " ", tag("span", reveal.gag)]
    guesses = (_guess(faces, reveal, each, is_told, is_counted) for each in reveal.guesses)
    stage = playback.stage(
        "div.stage.reveal",
        tag("h1", who, " ", card),
        tag("div.fitted", model),
        tag("ol.guesses", guesses, class_=f"of-{len(reveal.guesses)}"),
        tag("p.verdict", verdict),
        tag("div.stage-effects", is_told and _effects(reveal.guesses)),
    )
    return [stage, footer(tally(is_counted), playback.way_on(*way_on))]


def _guess(faces: Faces, reveal: Reveal, guess: Guess, is_told: bool, is_counted: bool) -> Markup:
    expression: Expression = "delighted" if guess.is_right else "astonished"
    bubble = tag(
        "div.bubble",
        faces.name(guess.seat),
        tag("span.guessed", theme_words(guess.theme), " ", letter_badge(guess.letter)),
        guess.remark and tag("q.remark", guess.remark),
        tag("span.guess-mark", is_told and mark(guess.is_right)),
    )
    return tag(
        "li",
        _player(faces, reveal, guess.seat, expression if is_told else "smile", is_counted),
        bubble,
        class_=is_told and ("right" if guess.is_right else "wrong"),
    )


def _player(
    faces: Faces, reveal: Reveal, seat: int, expression: Expression, is_counted: bool
) -> Markup:
    gain = reveal.gains[seat] if reveal.gains and is_counted else 0
    points = bool(gain) and flying(THEME_CARD, tag("b.gain", text("fashion.plus", count=gain)))
    before = reveal.totals[seat] if reveal.totals else None
    total = before is not None and tag("b.total", counting_up(before, before + gain))
    return faces.face(seat, expression, tag("span.face-points", points), total)


def _effects(guesses: Sequence[Guess]) -> Child:
    if all(guess.is_right for guess in guesses):
        return [len(guesses) > 1 and confetti(), camera_flashes()]
    return not any(guess.is_right for guess in guesses) and ball_of_wool()
