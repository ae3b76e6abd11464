"""Plays on the fake device, and notes the shortest way back to any moment."""

import json
import time
from dataclasses import replace
from random import Random
from typing import NamedTuple

from e2e.tour.scripted_links import ScriptedLinks
from game.fashion.themes import LETTERS
from game.fashion.wardrobe import BOTTOMS, TOPS
from game.listings import LISTINGS
from tests.fake_device import FakeStore, Tablet
from tests.web.stored_game import StoredGame
from web.storage.games import SAVED_GAMES
from web.storage.players import Person, keep_roster, roster_in
from web.storage.seats import Player
from web.storage.settings import change_settings
from web.words.catalogue import LANGUAGES

_LONGEST_WAY = 12
_BROWSERS_STEPS = ("store", "fillStorage", "dropAStitch", "lendCamera")


class Step(NamedTuple):
    """`action` is a function of guide.js."""

    action: str
    arguments: tuple = ()


class Stop(NamedTuple):
    name: str
    screen: str
    dialog: type | None
    game: str | None
    # The way there: store these texts, open this address, take these steps, wait for this selector.
    stored: dict[str, str]
    address: str
    steps: tuple[Step, ...]
    ready: str = "main"
    needs_tablet: bool = False

    def then(self, name, *steps, screen=None):
        """A stop that lies beyond this one, by steps that only a browser can take."""
        return self._replace(name=name, screen=screen or self.screen, steps=(*self.steps, *steps))

    def read_in(self, languages):
        """The same stop, where the first players have these languages of their own."""
        tablet = _tablet(self.stored, "")
        store, roster = tablet.app.store, roster_in(tablet.app.store)
        seats = store.get(SAVED_GAMES, self.address.removeprefix("game/")).players
        for seat, language in zip(seats, languages, strict=False):
            if not seat.bot:
                person = roster.known_as(seat.person) or Person(seat.person, seat.name, seat.badge)
                roster = roster.with_person(replace(person, language=language))
        keep_roster(store, roster)
        return self._replace(stored=tablet.device.store.texts)

    @property
    def is_at_a_table(self):
        """A game's own screen, on the device that stores the game."""
        return bool(self.game) and self.address.startswith("game/") and not self.dialog

    @property
    def needs_browser(self):
        return any(step.action in _BROWSERS_STEPS for step in self.steps)

    def on_the_fake_device(self):
        tablet = _tablet(self.stored, self.address)
        tablet.device.pass_time(0)
        for step in self.steps:
            _take(tablet, step)
        return tablet


def _tablet(stored, address):
    store = FakeStore()
    store.texts = dict(stored)
    tablet = Tablet("", store)
    tablet.device.clock, tablet.device.site = int(time.time() * 1000), "http://127.0.0.1/"
    tablet.scripted_links = ScriptedLinks(tablet.device.parts())
    tablet.app.open_address(address)
    return tablet


def _take(tablet, step):
    if step.action == "wait":
        tablet.device.pass_time(*step.arguments)
    elif step.action == "link":
        tablet.scripted_links.fire(*step.arguments)
        tablet.device.pass_time(0)
    elif step.action == "lendVoices":
        tablet.install_voices(*step.arguments)
    elif step.action == "poseAsSafari":
        tablet.device.is_safari = True
    elif step.action == "chooseFile":
        _, name, data = step.arguments
        tablet.choose_file(bytes(data), name)
    else:
        attribute = "data-do" if step.action == "press" else "data-input"
        on_show = [each.attributes[attribute] for each in tablet.controls(attribute)]
        assert step.arguments[0] in on_show
        tablet.app.send(*step.arguments)
        tablet.device.pass_time(0)
    assert tablet.screen != "error", tablet.text


class Scout:
    def __init__(self, address="", stored=(), *, tips=False):
        self.tablet = _tablet(stored, address)
        change_settings(self.tablet.app.store, tips=tips)
        self._rng, self._trail = Random(0), []

    @classmethod
    def playing(cls, game, names, *, bots=0, tips=False, **options):
        """The last seats go to the `bots`."""
        scout, names = cls(tips=tips), names[: LISTINGS[game].most]
        levels = [None] * (len(names) - bots) + ["steady"] * bots
        app = scout.tablet.app
        app.open_address(f"setup/{game}")
        usual = type(app.page.options)()
        app.page.fill_in(tuple(map(Player, names, levels)), replace(usual, **options))
        app.act(app.page.start)
        return scout

    @property
    def stored(self):
        return dict(self.tablet.device.store.texts)

    @property
    def view(self):
        return self.tablet.app.page.client.view()

    def offered(self, intent, *arguments, attribute="data-do"):
        wanted = [intent, *arguments]
        controls = self.tablet.controls(attribute)
        return [c for c in controls if json.loads(c.attributes[attribute])[: len(wanted)] == wanted]

    def press(self, intent, *arguments, place=0):
        found = self.offered(intent, *arguments)
        assert found, f"no {intent}{arguments} on {self.tablet.screen}"
        return self._press(found[place])

    def type(self, words, intent, *arguments):
        field = self.offered(intent, *arguments, attribute="data-input")[0]
        return self._take("type", field.attributes["data-input"], words)

    def choose_file(self, name, data):
        (picker,) = self.tablet.controls("data-file")
        return self._take("chooseFile", picker.attributes["data-file"], name, list(data))

    def wait(self, milliseconds):
        return self._take("wait", milliseconds)

    def link(self, event, text):
        return self._take("link", event, text)

    def in_safari(self):
        return self._take("poseAsSafari")

    def lend_voices(self):
        return self._take("lendVoices", *LANGUAGES)

    def reload(self):
        self.tablet, self._trail = _tablet(self.stored, self.tablet.device.address), []
        return self

    def dress(self, cards=3):
        for place in range(cards):
            self.press("pick", place=place)
        return self

    def go_on(self):
        """Press the primary button, or else make a choice that leads towards it."""
        client = getattr(self.tablet.app.page, "client", None)
        if client and client.now.awaiting and not client.movers and not self.offered("pass_on"):
            return self.wait(1000)
        if primary := self.tablet.controls("data-primary"):
            return self._press(primary[0])
        if self.tablet.screen == "design":
            return self.press("sit_down") if self.offered("sit_down") else self.dress()
        if self.tablet.screen == "plan":
            return self._choose(LETTERS)._choose(TOPS)._choose(BOTTOMS)
        if self.tablet.screen in ("peek", "draft"):
            is_first = len(self.view.draft.picks) < len(self.view.designers)
            return self._choose(TOPS if is_first else BOTTOMS)
        return self._choose()

    def skip_beats(self):
        while skip := self.tablet.controls("data-skip"):
            self._press(skip[0])
        return self

    def _choose(self, among=None):
        free = [
            each
            for intent in ("select", "pick", "mark", "claim")
            for each in self.offered(intent)
            if each.tag == "button" and "Taken" not in each.name
            if among is None or json.loads(each.attributes["data-do"])[1] in among
        ]
        return self._press(self._rng.choice(free))

    def until(self, screen, and_also=lambda: True):
        for _ in range(3000):
            if self.tablet.screen == screen and and_also():
                return self
            self.go_on()
        raise AssertionError(f"never reached {screen}, and ended on {self.tablet.screen}")

    def at_beat(self, name):
        """For `until`."""
        return lambda: f'data-beat="{name}"' in self.tablet.device.page

    def stop(self, name, ready="main", *, needs_tablet=False):
        tablet = self.tablet
        game = StoredGame(tablet).game if hasattr(tablet.app.page, "client") else None
        dialog = tablet.app.dialog and type(tablet.app.dialog)
        return Stop(name, tablet.screen, dialog, game, *self._way_back(name), ready, needs_tablet)

    def _way_back(self, name):
        """What is stored is often enough. A lifted curtain or a dialog takes a press or two."""
        trail = [*self._trail[-_LONGEST_WAY:], (self.stored, self.tablet.device.address, None)]
        for start in reversed(range(len(trail))):
            stored, address, _ = trail[start]
            steps = tuple(step for *_, step in trail[start:-1])
            if self._leads_here(_tablet(stored, address), steps):
                return stored, address, steps
        raise AssertionError(f"no short way back to {name}")

    def _leads_here(self, tablet, steps):
        tablet.device.pass_time(0)
        try:
            for step in steps:
                _take(tablet, step)
        except (AssertionError, LookupError):
            return False
        return _looks(tablet) == _looks(self.tablet)

    def _press(self, control):
        return self._take("press", control.attributes["data-do"])

    def _take(self, action, *arguments):
        step = Step(action, arguments)
        self._trail.append((self.stored, self.tablet.device.address, step))
        _take(self.tablet, step)
        return self


def _looks(tablet):
    pressed = [each.attributes["aria-pressed"] for each in tablet.controls("aria-pressed")]
    return tablet.screen, tablet.text, pressed
