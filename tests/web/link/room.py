"""A tablet and its phones on one fake Wi-Fi, all driven through their markup."""

from itertools import count
from random import Random
from zlib import crc32

from tests.fake_device import Tablet
from tests.fake_link import FakeWifi
from tests.web.playing import some_choice
from tests.web.stored_game import StoredGame
from web.runtime.device import CameraStatus
from web.storage.players import roster_in
from web.storage.seats import Player

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")
DRESS = "dress_for_the_occasion"


class Room:
    def __init__(self, game=DRESS, seats=3, linked=(), *, latency=20, seed=0):
        self.wifi, self.phones, self.rng = FakeWifi(latency), {}, Random(seed)
        # A reloaded device must not draw the ids that it drew before.
        self._seeds = count(seed + 1)
        self.tablet = Tablet(seed=seed, wifi=self.wifi)
        self.set_up(game, NAMES[:seats])
        for name in linked:
            self.link(name)

    @property
    def devices(self):
        return [self.tablet, *self.phones.values()]

    @property
    def game(self):
        return StoredGame(self.tablet)

    def wait(self, milliseconds=None):
        """By default, for long enough that a request is answered."""
        left = milliseconds or 3 * self.wifi.latency
        tick = max(self.wifi.latency // 2, left // 200)
        for _ in range(-(-left // tick)):
            for each in self.devices:
                each.device.pass_time(tick)
        for each in self.devices:
            assert each.screen != "error", each.text

    def set_up(self, game, names, computers=0):
        app = self.tablet.app
        app.open_address(f"setup/{game}")
        people = (Player(name, person=self._id_of(name)) for name in names)
        app.act(lambda: app.page.fill_in(tuple(people), app.page.options))
        for _ in range(computers):
            self.tablet.tap("Add a computer")

    def _id_of(self, name):
        """As when a known player's face is tapped. Anyone else is the same newcomer each time."""
        roster = roster_in(self.tablet.app.store)
        if known := roster.called(name):
            return known.id
        ids = (f"{crc32(name.lower().encode()):08x}{n:04x}" for n in count())
        return next(each for each in ids if not roster.known_as(each))

    def shorten(self):
        self.tablet.tap(
            "One round" if self.tablet.device.address == "setup/trendy" else "Quick game"
        )

    def start(self):
        self.tablet.go_on()
        self.wait()
        return self

    def open_lobby(self):
        """Gives the address that a phone is to open."""
        tablet = self.tablet
        if not tablet.device.scanning:
            if not intents_named(tablet, "show_phones"):
                tablet.tap("Menu")
            tablet.tap(intents_named(tablet, "show_phones")[0])
            tablet.device.scanning.on_change(CameraStatus("on"))
            self.wait()
        return code_on(tablet).partition("#")[2]

    def scan(self, name, address, store=None):
        """Gives the phone's answer."""
        phone = self.phones[name] = Tablet(address, store, wifi=self.wifi)
        self.wait()
        return code_on(phone)

    def show(self, code):
        self.tablet.device.scanning.on_code(code)
        self.wait()
        self.wait()

    def say_ready(self, name, as_name=None):
        self.phones[name].type("Your name", as_name or name)
        self.phones[name].tap("I’m ready")
        self.wait()

    def link(self, name, store=None):
        self.show(self.scan(name, self.open_lobby(), store))
        if self.phones[name].screen == "phone-profile":
            self.say_ready(name)
        if "asks to play" in self.tablet.text:
            self.tablet.tap("Allow")
            self.wait()
        self.tablet.tap("Close")
        return self.phones[name]

    def choose(self, offer, name):
        self.open_lobby()
        self.tablet.tap(f"{offer}: {name}")
        self.tablet.tap("Close")
        self.wait()

    def silence(self, name):
        self.wifi.silenced.add(self.phones[name].device)

    def restore(self, name):
        self.wifi.silenced.discard(self.phones[name].device)

    def reload(self, name=None):
        old = self.phones[name] if name else self.tablet
        self.wifi.unplug(old.device)
        new = Tablet(old.device.address, old.device.store, seed=next(self._seeds), wifi=self.wifi)
        if name:
            self.phones[name] = new
        else:
            self.tablet = new
        return new

    def line(self, name):
        """The phone's end of its newest link."""
        device = self.phones[name].device
        return [link for link in self.wifi.links if link.device is device and link.other_end][-1]

    def step(self):
        """One tap by anyone who can, and perhaps not long enough for it to be answered."""
        able = [
            each for each in self.devices if forward_controls(each) and each.screen != "results"
        ]
        if able:
            device = self.rng.choice(able)
            device.tap(some_choice(forward_controls(device), self.rng))
        self.wait(self.rng.choice([1, 2, 3]) * self.wifi.latency if able else 500)

    def play_until(self, has_arrived):
        for _ in range(8000):
            if has_arrived():
                self.wait()
                return self
            self.step()
        raise AssertionError([(each.screen, each.text) for each in self.devices])

    def play_out(self):
        return self.play_until(lambda: all(each.screen == "results" for each in self.devices))

    def play_to(self, screen, name):
        return self.play_until(lambda: self.phones[name].screen == screen)


def intents_named(device, name):
    return [each for each in device.controls() if f'["{name}"' in each.attributes["data-do"]]


def code_on(device):
    return device.controls("code")[0].attributes["code"]


def forward_controls(device):
    return device.controls("data-primary")[:1] or device.controls("data-choice")
