"""Draws each game's cover, so that home loads none of the drawing code."""

from game import GAMES
from haute_seat.builder.tools import Files
from haute_seat.builder.wording import language
from web.games.description import description_of
from web.ui.markup import written


def covers() -> Files:
    drawn = {game: description_of(game).cover() for game in GAMES}
    return {f"{game}.svg": written(svg, language()).encode() for game, svg in drawn.items()}
