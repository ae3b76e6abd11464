"""One challenge: the editor, and then the runway with the judges' verdict."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.fashion.challenges import MOST_STARS, Challenge, Verdict, judging
from game.fashion.challenges.marking import marks
from game.fashion.outfit import Outfit
from web.context import AppContext
from web.editor import Editor
from web.pages.challenges.progress import open_progress, take_shared_sketch
from web.pages.challenges.runway import runway, runway_beats
from web.pages.challenges.words import (
    brief_words,
    name_of,
    nudge,
    pictured_title,
    star_row,
    twist_rule,
    what_to_try,
)
from web.pages.lookbook.keeping import keep_challenge_look
from web.play.show.playback import Playback
from web.play.show.timer import BeatTimer
from web.runtime.intents import Key, Part, do
from web.runtime.page import Page, Scene
from web.runtime.requests import Go
from web.storage.models import model_of
from web.storage.players import Person
from web.storage.stars import Best, bests_of, keep_best
from web.ui.markup import Child, Markup, tag
from web.ui.read_aloud import Reader
from web.ui.widgets import button, page_bar
from web.words.text import text


class AttemptPage(Page):
    def __init__(self, app: AppContext, challenge: Challenge, person: Person) -> None:
        self.address = f"challenges/{challenge.id}"
        self._app, self._challenge, self._person = app, challenge, person
        self._is_walking, self._beat, self._timer = False, 0, BeatTimer(app)
        self._verdict: Verdict | None = None
        best = bests_of(app.store, person).get(challenge.id)
        self._stars = best.stars if best else 0
        self._progress = open_progress(app.store, challenge, person.id)
        self._editor = Editor(
            "editor",
            challenge.hand,
            replace(self._progress.value.outfit, model=model_of(person)),
            shapes=challenge.shapes,
            on_change=self._changed,
            announce=app.announce,
            focus=app.focus,
            sound=app.sound,
            undo=self._progress.value.undo,
        )

    def opened(self) -> None:
        take_shared_sketch(self._app.store, self._challenge, self._progress)

    def likely_next(self) -> Iterator[Child]:
        return self._editor.likely_next()

    def part(self, name: str) -> Part | None:
        return self._editor if name == self._editor.name else None

    def key(self, key: Key) -> bool:
        return not self._is_walking and self._editor.key(key)

    def back(self) -> bool:
        if self._is_walking:
            self.carry_on()
        else:
            self._app.go("challenges")
        return True

    def update(self) -> None:
        self._timer.update(None, self._playback() if self._is_walking else None)

    def _playback(self) -> Playback:
        beats = runway_beats(self._challenge, self._editor.outfit, self._verdict)
        to_the_stars = None if self._verdict else self.wait_for_the_stars
        return Playback(beats, self._beat, self.show_beat, to_the_stars)

    def show_beat(self, beat: int) -> None:
        self._beat = beat

    def wait_for_the_stars(self) -> None:
        self._beat += 1

    def scene(self) -> Scene:
        challenge, outfit = self._challenge, self._editor.outfit
        # Not on the runway, where the stars would tell the verdict before the judges do.
        best = not self._is_walking and star_row(self._stars)
        speaker = Reader(self._app).button(*brief_words(challenge))
        bar = page_bar(name_of(challenge), best, speaker, back=do(Go, "challenges"))
        if self._is_walking:
            playback, again = self._playback(), do(self.carry_on)
            show = runway(challenge, outfit, self._verdict, self._tip(), again, playback)
            music = not playback.index
            return Scene("challenge-runway", (bar, show), challenge.id, "challenge", music=music)
        done = button(
            text("challenges.done"), do(self.walk), primary=True, disabled=not outfit.cards
        )
        editor = self._editor.draw(self._brief(), done)
        return Scene("challenge", (bar, tag("div.play", editor)), challenge.id, "challenge")

    def walk(self) -> None:
        self._is_walking, self._beat, self._verdict = True, 0, None
        outfit = self._editor.outfit
        self._app.tasks.work(judging(self._challenge, outfit), partial(self._judged, outfit))

    def carry_on(self) -> None:
        self._is_walking = False

    def tell_tip(self) -> None:
        if tip := self._progress.value.tip:
            self._progress.change(replace(self._progress.value, is_told=True))
            self._app.announce(what_to_try(tip))
            self._app.focus(".challenge-tip")

    def _changed(self, outfit: Outfit) -> None:
        undo = self._editor.saved_undo
        self._progress.change(replace(self._progress.value, outfit=outfit, undo=undo))

    def _judged(self, outfit: Outfit, verdict: Verdict) -> None:
        self._keep(outfit, verdict.stars)
        # Stars are kept for a player who didn't wait, but the words would be out of date.
        if outfit != self._editor.outfit:
            return
        self._verdict, before = verdict, self._progress.value
        tip = verdict.tip if verdict.stars < MOST_STARS else None
        self._progress.change(
            replace(before, tip=tip, is_told=before.is_told and tip == before.tip)
        )

    def _keep(self, outfit: Outfit, stars: int) -> None:
        challenge = self._challenge
        best = Best(stars, outfit, round(100 * marks(challenge, outfit).score))
        if keep_best(self._app.store, self._person.id, challenge.id, best):
            self._stars = max(self._stars, stars)
            self._app.device.site.ask_to_keep_storage()
            keep_challenge_look(self._app, self._person, challenge, outfit)

    def _brief(self) -> Markup:
        rule = twist_rule(self._challenge)
        return tag(
            "div.challenge-brief",
            tag("h2.pictured", pictured_title(self._challenge.themes)),
            rule and tag("p.challenge-rule", rule),
            self._tip(),
        )

    def _tip(self) -> Child:
        """It stays in sight while it is followed."""
        tip, is_told = self._progress.value.tip, self._progress.value.is_told
        return tip is not None and tag(
            "div.challenge-tip",
            tag("p", what_to_try(tip) if is_told else nudge(tip)),
            not is_told and button(text("challenges.tell"), do(self.tell_tip), kind="small"),
            tabindex=-1,
        )
