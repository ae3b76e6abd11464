"""Opens a game's lesson. Its table is saved nowhere, and is none of the app's running games."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from game.listings import LISTINGS
from game.saves.codec import encode
from web.context import AppContext
from web.games.description import AnyDescription, description_of
from web.games.saving_covers import CoverSaver
from web.pages.home import HomePage
from web.pages.setup.new_seats import NewSeats
from web.play.context import GameContext
from web.play.lesson.offer import stop_offering
from web.play.lesson.page import LessonPage
from web.play.lesson.pictured import PicturedLesson, PicturedPage
from web.play.lesson.place import LessonPlace
from web.play.lesson.steps import LEARNER, Lesson
from web.runtime.page import Page
from web.storage.documents import DocumentStore
from web.storage.games import SavedGame, Show
from web.storage.players import Roster
from web.storage.scratch import scratch_store
from web.storage.seats import Player
from web.table.any_game import AnyClient, AnyMove, AnyOptions, AnyState, AnyView, AnyWork
from web.table.computers import Computers
from web.table.table import Table

# It seeds the computers and the show's lines, so a lesson is the same every time.
_GAME_ID = "lesson"


def open_lesson(app: AppContext, address: str) -> Page:
    place = LessonPlace(*address.split("/", 1))
    if place.game not in LISTINGS:
        return HomePage(app)
    stop_offering(app.store, place.game)
    description = description_of(place.game)
    if description.lesson is None:
        return HomePage(app)
    if isinstance(description.lesson, PicturedLesson):
        return PicturedPage(app, place, description.lesson)
    return _played(app, place, description, description.lesson)


def _played(
    app: AppContext,
    place: LessonPlace,
    description: AnyDescription,
    lesson: Lesson[AnyState, AnyView, AnyMove, AnyWork, AnyOptions],
) -> Page:
    kind, players = description.kind, _players(app, lesson.rivals)
    state = lesson.deal(tuple(each.name for each in players))
    parts = encode(lesson.options), encode(state), (encode(kind.no_work()),) * len(players)
    table = Table(kind, SavedGame(place.game, players, 1, 0, False, Show(), *parts), lambda _: None)
    client = AnyClient(partial(table.join, [LEARNER], is_host=True))
    computers = Computers(table, _GAME_ID, app.tasks.group(), lesson.rival_move)
    context = GameContext(
        cast(AppContext, _WithScratchStore(app)),
        place.game,
        _GAME_ID,
        place.address,
        host=None,
        save_cover=CoverSaver(app).save_cover,
        computers=computers,
        is_lesson=True,
    )
    game = description.page(context, client, table.finished_state)
    return LessonPage(app, place, game, computers, partial(lesson.steps, client), lesson.closing)


def _players(app: AppContext, rivals: Sequence[str]) -> tuple[Player, ...]:
    new = NewSeats(app.language, Roster(), app.device.chance.new_id, ())
    return new.person(LEARNER), *(new.computer("steady", each) for each in rivals)


class _WithScratchStore:
    """The app, but whatever a game's page would keep, such as outfits, goes with the lesson."""

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self.store: DocumentStore = scratch_store()

    def __getattr__(self, name: str) -> object:
        return getattr(self._app, name)
