"""A stand-in for the browser, and a way to drive the whole app through its markup in CPython."""

import heapq
import itertools
import random
import re
from collections import namedtuple
from dataclasses import dataclass, field, fields
from functools import cached_property, lru_cache
from html.parser import HTMLParser

from tests.conventions import address_of, conventions
from tests.fake_link import FakeInvitation, FakeLink
from web.app import App
from web.runtime.device import Chance, Device, Offline, StoreError, Voice

Scanning = namedtuple("Scanning", "front on_change on_code")


class FakeStore:
    def __init__(self, room=5_000_000):
        self.texts, self.room, self.blocked = {}, room, False

    def _reach(self):
        if self.blocked:
            raise StoreError("blocked")
        return self.texts

    def get(self, key):
        return self._reach().get(key)

    def set(self, key, value):
        if sum(len(k) + len(v) for k, v in {**self._reach(), key: value}.items()) > self.room:
            raise StoreError("full")
        self.texts[key] = value

    def remove(self, key):
        self._reach().pop(key, None)

    def names(self):
        return list(self._reach())


class FakeBrowser:
    """Tabs that are given one of these know of each other. Others are like visits in turn."""

    def __init__(self, store=None):
        self.store, self.note, self.tabs = store or FakeStore(), "", []

    def open(self, address="", seed=None, wifi=None):
        tab = Tablet(address, self.store, len(self.tabs) if seed is None else seed, wifi, self)
        self.deliver()
        return tab

    def deliver(self):
        """Tells each tab that isn't frozen of any change to the note, until there is none."""
        while due := [each for each in self.tabs if each.has_news and not each.is_frozen]:
            due[0].has_news = False
            due[0].on_news()


class FakeDevice(Chance):
    """One object stands in for every part."""

    languages = ("en-US",)
    unloaded = frozenset()
    has_the_rest = True
    installed_voices = ()
    is_slow_to_paint = is_safari = is_frozen = has_news = False
    visibility = "shown"

    def __init__(self, store=None, seed=0, wifi=None, browser=None):
        self.store, self.wifi, self.buzzes = store or FakeStore(), wifi, 0
        self.browser = browser or FakeBrowser(self.store)
        self.browser.tabs.append(self)
        self.page, self.dialog, self.address = "", None, ""
        self.spoken, self.sounds, self.files, self.copied = [], [], [], []
        self.awake, self.focused, self.updated = False, None, False
        self.languages_fetched, self.prepared = [], set()
        self.unpainted, self._awaiting_idle = [], None
        self.read_aloud, self.is_speaking = [], False
        self.size = (1180, 820)
        self.offline_state = Offline("ready")
        self.site, self.can_install, self.scanning = "https://example.com/play/", True, None
        self.clock, self.timers = 1_800_000_000_000, []
        self._rng, self._order = random.Random(seed), itertools.count()

    def parts(self):
        return Device(**{part.name: self for part in fields(Device)} | {"store": self.store})

    def tab_id(self):
        return f"tab{self.browser.tabs.index(self)}"

    def note(self):
        return self.browser.note

    def set_note(self, note):
        self.browser.note = note
        for each in self.browser.tabs:
            each.has_news |= each is not self

    def presence(self):
        return self.visibility

    def watch(self, callback):
        self.on_news = callback

    def become(self, visibility):
        self.visibility, self.is_frozen = visibility, False
        self.on_news()
        self.browser.deliver()

    def may_lock_unasked(self):
        return self.is_safari

    def is_erased_after_a_week(self):
        return self.is_safari

    def show(self, page, *, fresh):
        self.page = page

    def set_language(self, code, *, is_right_to_left):
        self.language, self.is_right_to_left = code, is_right_to_left

    def wanted_languages(self):
        return self.languages

    def has_language(self, code):
        return code not in self.unloaded

    def load_language(self, code, done):
        def open_address():
            if self.can_install:
                self.unloaded -= {code}
            done(self.can_install)

        self.languages_fetched.append(code)
        self.after(100, open_address)

    def is_whole(self):
        return self.has_the_rest

    def load_the_rest(self, done):
        def open_address():
            self.has_the_rest = self.can_install
            done(self.can_install)

        self.after(100, open_address)

    def mark_busy(self, intent):
        self.busy = intent

    def conventions(self, locale):
        return conventions(locale)

    def show_dialog(self, dialog, *, fresh):
        self.dialog = dialog

    def focus(self, selector):
        self.focused = selector

    def announce(self, sentence):
        self.spoken.append(sentence)

    def set_address(self, address):
        self.address = address

    def after(self, milliseconds, callback):
        timer = self.clock + milliseconds, next(self._order), callback
        heapq.heappush(self.timers, timer)

        def cancel():
            self.timers.remove(timer)
            heapq.heapify(self.timers)

        return cancel

    def pass_time(self, milliseconds):
        until = self.clock + milliseconds
        while self.timers and self.timers[0][0] <= until:
            due, _, callback = heapq.heappop(self.timers)
            self.clock = max(self.clock, due)
            callback()
        self.clock = until

    def now(self):
        return self.clock

    def random_number(self):
        return self._rng.getrandbits(48)

    def shortest_side(self):
        return min(self.size)

    def play(self, sound, semitones):
        self.sounds.append(sound)

    def voices(self, on_change):
        self.voices_changed = on_change
        return self.installed_voices

    def speak(self, lines):
        self.read_aloud += [(words, voice.language) for words, voice in lines]
        self.is_speaking = True

    def stop_speaking(self):
        self.is_speaking = False

    def set_music(self, wanted):
        self.music = wanted

    def expect_sound(self, wanted):
        pass

    def keep_awake(self, wanted):
        self.awake = wanted

    def ask_to_keep_storage(self):
        pass

    def copy(self, words, done):
        self.copied.append(words)
        self.after(0, lambda: done(True))

    def offer_file(self, name, media_type, data):
        self.files.append((name, data))

    def after_paint(self, callback):
        self.unpainted.append(callback)
        if not self.is_slow_to_paint:
            self.paint()

    def paint(self):
        while self.unpainted:
            self.unpainted.pop(0)()

    def when_idle(self, callback):
        self._awaiting_idle = callback

    def idle(self):
        while callback := self._awaiting_idle:
            self._awaiting_idle = None
            callback()

    def address_of(self, picture):
        return address_of(picture)

    def prepare(self, picture):
        self.prepared.add(picture)

    def picture_address(self, svg):
        return "data:,"

    def make_png(self, svg, width, height, done):
        self.after(0, lambda: done(f"PNG of {svg}".encode()))

    def site_address(self):
        return self.site

    def install(self, wheel, done):
        self.after(0, lambda: done(self.can_install))

    def start_camera(self, front, on_change, on_code):
        self.scanning = Scanning(front, on_change, on_code)

    def stop_camera(self):
        self.scanning = None

    def read_photo(self, photo, done):
        self.after(0, lambda: done(photo.decode()))

    def invite(self):
        return FakeInvitation(self)

    def answer(self, invitation):
        return FakeLink(self).answer(invitation)

    def stand_by(self):
        return FakeLink(self).stand_by()

    def hold_answer(self, offer, answer):
        return FakeLink(self).hold_answer(offer, answer)

    def buzz(self):
        self.buzzes += 1

    def offline(self):
        return self.offline_state

    def apply_update(self):
        self.updated = True


@dataclass(slots=True, eq=False)
class Element:
    tag: str
    attributes: dict
    part: str | None
    is_inert: bool
    # All the page's runs of text, and where its own begin and end.
    runs: list = field(repr=False)
    first: int
    last: int | None = None

    @property
    def text(self):
        return "".join(self.runs[self.first : self.last])

    @property
    def name(self):
        return self.attributes.get("aria-label") or " ".join(self.text.split())


# Most of a page is the shapes of its pictures, which are slow to parse and can't be pressed.
_SHAPES = re.compile(
    r"</?(?:g|path|use|rect|circle|ellipse|line|poly\w+|stop|defs|pattern|clipPath|\w+Gradient)"
    r"\b[^>]*>"
)


# A name in a sentence is an element, but reads on with the words round it.
_NAME_IN_A_SENTENCE = re.compile(r'<bdi translate="no">([^<]*)</bdi>')
_TAG_OR_TEXT = re.compile(r"<[^>]*>|[^<]+")


@lru_cache(maxsize=20_000)
class _Piece(HTMLParser):
    """One tag, or one run of text. Screens share most of theirs, so each is parsed only once."""

    def __init__(self, source):
        super().__init__()
        self.opens, self.closes, self.attributes, self.text = None, None, {}, ""
        self.feed(source)
        self.close()

    def handle_starttag(self, tag, attributes):
        self.opens, self.attributes = tag, dict(attributes)

    def handle_endtag(self, tag):
        self.closes = tag

    def handle_data(self, data):
        self.text += f" {data}"


class _Parsed:
    def __init__(self, markup, part):
        self.elements, runs = [], []
        self._whole = Element("", {}, part, False, runs, 0)
        unclosed = [self._whole]
        markup = _NAME_IN_A_SENTENCE.sub(r"\1", _SHAPES.sub("", markup))
        for piece in map(_Piece, _TAG_OR_TEXT.findall(markup)):
            if piece.opens:
                outer, given = unclosed[-1], piece.attributes
                part = given.get("data-part", outer.part)
                is_inert = outer.is_inert or "inert" in given
                unclosed.append(Element(piece.opens, given, part, is_inert, runs, len(runs)))
                self.elements.append(unclosed[-1])
            if piece.closes == unclosed[-1].tag or piece.opens in ("br", "hr", "img", "input"):
                unclosed.pop().last = len(runs)
            elif piece.text:
                runs.append(piece.text)

    @cached_property
    def text(self):
        return " ".join(self._whole.text.split())


_parsed = lru_cache(maxsize=4)(_Parsed)


class Tablet:
    """The app on a fake device. It sees what a player could: the dialog if one is open."""

    def __init__(self, address="", store=None, seed=0, wifi=None, browser=None):
        self.device = FakeDevice(store, seed, wifi, browser)
        self.app = App(self.device.parts())
        self.app.open_address(address)

    def reloaded(self, seed=1):
        return Tablet(self.device.address, self.device.store, seed)

    def _front(self):
        dialog = self.device.dialog
        return _parsed(dialog or self.device.page, "dialog" if dialog else None)

    @property
    def screen(self):
        return self.device.page.partition('data-screen="')[2].partition('"')[0]

    @property
    def text(self):
        return self._front().text

    def controls(self, attribute="data-do"):
        """The enabled elements that have this attribute."""
        return [
            each
            for each in self._front().elements
            if attribute in each.attributes
            and not each.is_inert
            and "disabled" not in each.attributes
            and each.attributes.get("aria-disabled") != "true"
        ]

    def options(self, menu):
        """The values that a menu offers. Any other field has none."""
        elements = self._front().elements
        inside = elements[elements.index(menu) + 1 :]
        inside = itertools.takewhile(lambda each: each.tag in ("option", "optgroup"), inside)
        return [each.attributes["value"] for each in inside if each.tag == "option"]

    def _named(self, name, attribute):
        controls = self.controls(attribute)
        found = [each for each in controls if each.name == name]
        found = found or [each for each in controls if name in each.name]
        assert found, f"no {name!r} on {self.screen}: {[each.name for each in controls]}"
        return found[0]

    def _send(self, control, attribute, *values):
        self.app.send(control.attributes[attribute], *values)
        self.device.browser.deliver()
        assert self.screen != "error", self.text

    def tap(self, control):
        """Tap an element, or the button with this name."""
        self._send(
            self._named(control, "data-do") if isinstance(control, str) else control, "data-do"
        )

    def go_on(self):
        self.tap(self.controls("data-primary")[0])

    def skip_beats(self):
        """To where the show that is on comes to rest."""
        while skip := self.controls("data-skip"):
            self.tap(skip[0])
        return self

    def type(self, name, words):
        self._send(self._named(name, "data-input"), "data-input", words)

    def install_voices(self, *languages, is_local=True):
        self.device.installed_voices = [Voice(each, each, is_local) for each in languages]
        self.app.act()

    def choose_file(self, data, name="file"):
        self._send(self.controls("data-file")[0], "data-file", name, data)
        self.device.pass_time(0)
