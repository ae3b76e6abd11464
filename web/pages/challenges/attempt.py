"""One challenge: the editor, and then the runway with the judge's verdict."""

from dataclasses import replace
from functools import partial

from game.errors import IllegalMove, require_possible
from game.fashion.challenges import MOST_STARS, Challenge, Verdict, judging
from game.fashion.dressing.arrangements import undressed
from game.fashion.outfit import Outfit, check_draft
from web.context import AppContext
from web.editor import Editor
from web.pages.challenges.runway import runway
from web.pages.challenges.words import (
    number_of,
    pictured_title,
    star_row,
    twist_rule,
    what_to_try,
    what_worked,
)
from web.runtime.intents import Key, Part, do
from web.runtime.page import Page, Scene
from web.runtime.requests import Go
from web.storage.drafts import Draft
from web.storage.models import studio_model
from web.storage.stars import keep_stars, stars_of
from web.ui.markup import Markup, tag
from web.ui.widgets import button, page_bar
from web.words.text import text


class AttemptPage(Page):
    def __init__(self, app: AppContext, challenge: Challenge) -> None:
        self.address = f"challenges/{challenge.id}"
        self._app = app
        self._challenge = challenge
        self._is_walking = False
        self._verdict: Verdict | None = None
        bare, check = undressed(*challenge.templates), partial(_check_sketch, challenge)
        self._sketch = Draft(app.store, self.address, Outfit, bare, check)
        self._editor = Editor(
            "editor",
            challenge.hand,
            replace(self._sketch.value, model=studio_model(app.store)),
            shapes=challenge.scissors,
            on_change=self._sketch.change,
            announce=app.announce,
            focus=app.focus,
        )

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

    def scene(self) -> Scene:
        challenge, outfit = self._challenge, self._editor.outfit
        name = text("challenges.numbered", number=number_of(challenge))
        bar = page_bar(name, self._best(), back=do(Go, "challenges"))
        if self._is_walking:
            show = runway(challenge, outfit, self._verdict, do(self.carry_on))
            return Scene(
                "challenge-runway", (bar, tag("div.play", show)), challenge.id, "challenge"
            )
        done = button(
            text("challenges.done"), do(self.walk), primary=True, disabled=not outfit.cards
        )
        editor = self._editor.draw(self._brief(), done)
        return Scene("challenge", (bar, tag("div.play", editor)), challenge.id, "challenge")

    def walk(self) -> None:
        self._is_walking, self._verdict = True, None
        self._app.sound("runway")
        outfit = self._editor.outfit
        self._app.tasks.work(judging(self._challenge, outfit), partial(self._judged, outfit))

    def carry_on(self) -> None:
        self._is_walking = False

    def _judged(self, outfit: Outfit, verdict: Verdict) -> None:
        if keep_stars(self._app.store, self._challenge.id, verdict.stars):
            self._app.device.site.ask_to_keep_storage()
        if outfit == self._editor.outfit:
            self._verdict = verdict
            stars = text("challenges.stars", count=verdict.stars)
            remarks = what_worked(self._challenge, verdict), what_to_try(verdict.tip)
            self._app.announce(
                text("challenges.verdict", stars=stars, worked=remarks[0], tip=remarks[1])
            )

    def _best(self) -> Markup | None:
        """Not on the runway, where it would tell the verdict before the judge does."""
        return None if self._is_walking else star_row(stars_of(self._app.store, self._challenge.id))

    def _brief(self) -> Markup:
        """The judge's last tip stays in sight while it is followed."""
        verdict, rule = self._verdict, twist_rule(self._challenge)
        tip = what_to_try(verdict.tip) if verdict and verdict.stars < MOST_STARS else ""
        return tag(
            "div.challenge-brief",
            tag("h2.pictured", pictured_title(self._challenge)),
            rule and tag("p.challenge-rule", rule),
            tip and tag("p.hint", tip),
        )


def _check_sketch(challenge: Challenge, outfit: Outfit) -> None:
    try:
        check_draft(outfit, challenge.hand, challenge.templates, challenge.scissors)
    except IllegalMove as error:
        require_possible(False, error.code)
