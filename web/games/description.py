"""All that the app needs to know of one game."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Generic, TypeAlias

from web.context import AppContext
from web.pages.setup.form import Form
from web.play.context import GameContext
from web.play.lesson.pictured import PicturedLesson
from web.play.lesson.steps import Lesson
from web.runtime.page import Child, Page
from web.table.any_game import AnyMove, AnyOptions, AnyState, AnyView, AnyWork
from web.table.client import Client
from web.table.kind import GameKind, State
from web.table.messages import Move, Options, View, Work
from web.ui.markup import Markup


@dataclass(frozen=True, kw_only=True)
class Description(Generic[State, View, Move, Work, Options]):
    kind: GameKind[State, View, Move, Work, Options]
    form: Callable[[AppContext], Form[Options]]
    # The last argument gives the finished game's whole state. Only the tablet has it.
    page: Callable[
        [GameContext, Client[View, Move, Work, Options], Callable[[], State] | None], Page
    ]
    how_to_play: Callable[[], Child]
    lesson: Lesson[State, View, Move, Work, Options] | PicturedLesson | None = None
    # The build draws it, so that home loads no game.
    cover: Callable[[], Markup]
    # For a player who has to choose between two pieces of unfinished work.
    show_work: Callable[[Work], Child] = lambda work: None


AnyDescription: TypeAlias = Description[AnyState, AnyView, AnyMove, AnyWork, AnyOptions]


def description_of(game: str) -> AnyDescription:
    description: AnyDescription = import_module(f"web.games.{game}").GAME
    return description
