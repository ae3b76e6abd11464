"""A lesson in progress: the game's own page, with the lesson's bar and hand round it."""

from collections.abc import Callable, Iterable, Iterator

from web.context import AppContext
from web.play.lesson.only_choice import only_choice
from web.play.lesson.pieces import closing, hand, lesson_bar
from web.play.lesson.place import LessonPlace
from web.play.lesson.steps import Step
from web.runtime.intents import Key, Part, do
from web.runtime.page import Page, Scene
from web.runtime.phrase import Words
from web.runtime.requests import Go
from web.table.computers import Computers
from web.ui.markup import Child, join, tag
from web.ui.read_aloud import Reader, speaker_button


class LessonPage(Page):
    keeps_awake = True

    def __init__(
        self,
        app: AppContext,
        place: LessonPlace,
        game: Page,
        computers: Computers,
        steps: Callable[[str], Iterable[Step]],
        last_words: Words,
    ) -> None:
        self.address, self.badges = place.address, game.badges
        self._app, self._place, self._game = app, place, game
        self._computers, self._steps, self._last_words = computers, steps, last_words
        self._read: set[Words] = set()
        self._reads_aloud = False
        # None once the lesson is over.
        self.step: Step | None = Step("")

    def opened(self) -> None:
        self._game.opened()

    def update(self) -> None:
        if (before := self.step) is None:
            return
        self._game.update()
        offered = self._steps(self._game.scene().name)
        self.step = step = next((each for each in offered if each.words not in self._read), None)
        self._computers.pause(step is None or step.waits or step.pauses_rivals)
        if step is None:
            self._app.tasks.cancel()
            self._app.sound("applause")
        elif step.words != before.words:
            self._app.announce(step.words)
            self._speak()
            if step.waits:
                self._app.focus(".lesson-bar [data-primary]")

    def read_on(self, words: Words) -> None:
        self._read.add(words)
        self._computers.pause(False)

    def read_aloud(self, is_on: bool) -> None:
        """Once it is on, each step is read as it comes."""
        self._reads_aloud = is_on
        self._app.device.speech.stop_speaking()
        self._speak()

    def _speak(self) -> None:
        if self._reads_aloud and self.step:
            Reader(self._app).read(self.step.words, *self.step.also_read)

    def _speaker(self) -> Child:
        switch = do(self.read_aloud, not self._reads_aloud)
        return Reader(self._app).can_read and speaker_button(switch, aria_pressed=self._reads_aloud)

    def scene(self) -> Scene:
        place, step = self._place, self.step
        if step is None:
            again = do(Go, place.address)
            body = closing(place.picture(), self._last_words, again, place.way_on())
            return Scene("lesson-end", body)
        scene = self._game.scene()
        screen = only_choice(join(scene.body), step.only) if step.only else scene.body
        framed = [
            lesson_bar(step, do(Go, place.way_back), do(self.read_on, step.words), self._speaker()),
            tag("div.lesson-screen", screen, inert=step.waits),
            hand(step.hand) if step.hand else None,
        ]
        return scene._replace(body=framed, classes=f"{scene.classes} lesson")

    def likely_next(self) -> Iterator[Child]:
        return self._game.likely_next() if self.step else iter(())

    @property
    def _is_free_play(self) -> bool:
        return self.step is not None and not (self.step.waits or self.step.only)

    def part(self, name: str) -> Part | None:
        return self._game.part(name) if self._is_free_play else None

    def key(self, key: Key) -> bool:
        return self._is_free_play and self._game.key(key)

    def hidden(self) -> None:
        self._game.hidden()

    def back(self) -> bool:
        self._app.go(self._place.way_back)
        return True

    def closed(self) -> None:
        self._game.closed()
