"""The ways into a lesson: an offer at a first set-up, and a button under How to play."""

from web.play.lesson.place import LessonPlace
from web.runtime.intents import do
from web.runtime.requests import Go
from web.storage.documents import DocumentStore
from web.storage.settings import change_settings, settings_in
from web.ui.markup import Markup, tag
from web.ui.widgets import button
from web.words.text import text


def lesson_button(place: LessonPlace, kind: str) -> Markup:
    return button(text("lesson.open"), do(Go, place.address), kind=kind, symbol="hand")


def first_time_offer(store: DocumentStore, game: str) -> Markup | None:
    """Until the lesson has been opened or a game finished. It asks for no tap of its own."""
    settings = settings_in(store)
    if not settings.tips or settings.learned & {game, _key(game)}:
        return None
    question = tag("p", text("lesson.offer"))
    return tag("div.lesson-offer", question, lesson_button(LessonPlace(game), "small"))


def stop_offering(store: DocumentStore, game: str) -> None:
    change_settings(store, learned=settings_in(store).learned | {_key(game)})


def _key(game: str) -> str:
    return f"lesson.{game}"
