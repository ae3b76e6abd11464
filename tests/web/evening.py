"""A whole evening with no browser: a tablet, two phones and a computer, and much going wrong.

It keeps its own record of who holds which device and what each designer last saw, and checks
every screen against that after every step.
"""

import re
from collections import Counter
from itertools import count

from game.fashion.table import Phase
from game.fashion.themes import lettered
from tests.conventions import english
from tests.web.link.room import DRESS, Room, forward_controls
from tests.web.stored_game import StoredGame
from web.play.fashion.themes import theme_name

# The seats, which are the same in every game. The last is a computer's.
ON_TABLET, PHONES = 0, {1: "Bo", 2: "Cy"}


class Evening(Room):
    def __init__(self, seed, mishaps):
        super().__init__(seats=3, linked=PHONES.values(), latency=100 + 50 * (seed % 3), seed=seed)
        self.mishaps, self.happened = mishaps, Counter()
        self.names, self._numbers = ["Ada", *PHONES.values()], count(2)
        self._turns = {False: Counter(), True: Counter()}
        self._old_name = self._last_to_tap = None
        # By round and seat, the outfit last on a designer's screen. By seat, each hand it has held.
        self._sketches, self._hands = {}, {}
        self._stored = None

    @property
    def game(self):
        return self._stored

    def play(self, game):
        if self._old_name:
            # A newcomer, with the name that a linked player used to have.
            self.names[ON_TABLET], self._old_name = self._old_name, None
        self.set_up(game, self.names, computers=1)
        if "rename" in self.mishaps and self.rng.random() < 0.5:
            seat = self.rng.choice(list(PHONES))
            self.tablet.type(f"player {seat + 1}", self._new_name(seat))
            self.happened["rename_at_set_up"] += 1
        self.shorten()
        self.start()
        self._stored, self._sketches, self._hands = StoredGame(self.tablet), {}, {}
        self.play_out()
        self._check_outfits()

    def wait(self, milliseconds=None):
        """A browser paints some time after it has drawn."""
        for each in self.devices:
            each.device.is_slow_to_paint = True
        super().wait(milliseconds)
        for each in self.devices:
            each.device.paint()

    def step(self):
        is_designing = any(phone.screen == "design" for phone in self.phones.values())
        # A finale leads to the results by itself, where the tablet has no menu.
        if self.rng.random() < (0.3 if is_designing else 0.05) and self.game.awaiting():
            # They take turns, so that each also falls while a phone is designing.
            turns = self._turns[is_designing]
            self._mishap = mishap = min(self.mishaps, key=lambda m: turns[m] + self.rng.random())
            turns[mishap] += 1
            self.happened[mishap] += 1
            getattr(self, f"_{mishap}")()
        self._tap_somewhere()
        self.wait(self.rng.choice([50, 150, 300, 700]))
        self._check_screens()

    def _tap_somewhere(self, devices=None):
        able = [d for d in devices or self.devices if forward_controls(d) and d.screen != "results"]
        # Some players leave their new card on show until it goes by itself.
        able = [d for d in able if d.screen != "trendy-drawn" or self.rng.random() < 0.2]
        if not able:
            self.wait(500)
            return
        # People tap in bursts, so one can take a whole turn while another is still looking.
        goes_on = self._last_to_tap in able and self.rng.random() < 0.6
        device = self._last_to_tap = self._last_to_tap if goes_on else self.rng.choice(able)
        cards = device.controls("data-card")
        control = self.rng.choice(
            cards if cards and self.rng.random() < 0.5 else forward_controls(device)
        )
        device.tap(control)
        self._sketches.update(filter(None, [self._sketch_on(device)]))

    # What goes wrong.

    def _rename(self):
        seat = self.rng.choice(list(PHONES))
        old, tablet = self.names[seat], self.tablet
        tablet.app.open_address("records")
        if not (known := [each for each in tablet.controls() if each.name.startswith(f"{old} ")]):
            self.happened["rename"] -= 1
        else:
            tablet.tap(known[0])
            tablet.tap("Edit")
            tablet.type("Name", self._new_name(seat))
            tablet.go_on()
            self._old_name = old
        self._come_back()

    def _new_name(self, seat):
        self.names[seat] = f"{PHONES[seat]} the {next(self._numbers)}"
        return self.names[seat]

    def _go_home(self):
        self.tablet.app.act(lambda: self.tablet.app.go(""))
        for _ in range(3):
            self._tap_somewhere(self.phones.values())
            self.wait(300)
        self._come_back()

    def _come_back(self):
        self.tablet.app.open_address(f"game/{self.game.id}")

    def _drop_a_link(self):
        """Its player taps on meanwhile, and the tablet may go home."""
        name = self.rng.choice(list(self.phones))
        self.silence(name)
        for _ in range(4):
            self._tap_somewhere([self.phones[name]])
            self.wait(self.rng.choice([300, 3000, 12_000]))
            self._check_screens()
        if "go_home" in self.mishaps and self.rng.random() < 0.5:
            self._go_home()
        self.restore(name)
        self.wait(12_000)

    def _design_unheard(self):
        """Some phone goes silent, and its player adds cards if they can. Gives its name."""
        self.wait(1500)
        at_work = [name for name, phone in self.phones.items() if phone.controls("data-card")]
        name = self.rng.choice(at_work or list(self.phones))
        self.silence(name)
        for _ in range(2 * bool(at_work)):
            phone = self.phones[name]
            phone.tap(self.rng.choice(phone.controls("data-card")))
            self._sketches.update([self._sketch_on(phone)])
        self.happened[f"{self._mishap}_with_unsent_cards"] += bool(at_work)
        self.wait(self.rng.choice([300, 12_000, 40_000]))
        return name

    def _reload_a_phone(self):
        self.reload(self._design_unheard())
        self.wait(3000)

    def _reload_the_tablet(self):
        name = self._design_unheard()
        self.reload()
        self._stored = StoredGame(self.tablet)
        self.restore(name)
        self.wait(4000)

    def _take_over(self):
        name = self._design_unheard()
        (seat,) = (seat for seat in PHONES if PHONES[seat] == name)
        self.choose("Use the tablet", self.names[seat])
        self.restore(name)
        self.wait(4000)
        self.choose("Play on my phone", self.names[seat])
        self.wait(1000)

    def _change_options(self):
        self.tablet.tap("Menu")
        is_fashion = self.game.game != "trendy"
        self.tablet.tap(self.rng.choice(["2 min", "3 min", "Off"]) if is_fashion else "Hints")
        self.tablet.tap("Close")

    # What must hold.

    def _seat_of(self, device):
        return next((seat for seat, n in PHONES.items() if self.phones[n] is device), ON_TABLET)

    def _sketch_on(self, device):
        """The round and seat, and the outfit in that seat's editor."""
        seat = self._seat_of(device)
        editor = device.screen == "design" and device.app.page.part(f"editor-{seat}")
        round_shown = re.search(r"(?i)round (\d+)|tie-break", device.text)
        return editor and ((round_shown[1] or "last", seat), editor.outfit.cards)

    def _check_screens(self):
        for device in self.devices:
            seat = self._seat_of(device)
            if sketch := self._sketch_on(device):
                assert self._sketches.setdefault(*sketch) == sketch[1], "a sketch changed by itself"
            if self.game.game == "trendy":
                self._check_hand(device, seat)
            elif self.game.game == DRESS:
                self._check_theme(device, seat)
        if self.tablet.screen != "results":
            assert self.tablet.app.page.client.seats == [ON_TABLET], "a phone has lost its seat"

    def _check_hand(self, device, seat):
        """A phone may lag, so any hand that the seat has held will do."""
        hand = tuple(sorted(map(str, self.game.view({seat}).hand)))
        held = self._hands.setdefault(seat, set())
        held.add(hand)
        found = re.search(r'class="trendy-hand".*?class="trendy-words"', device.device.page)
        if shown := tuple(sorted(re.findall(r"house-\d face-(\w+)", found[0] if found else ""))):
            assert shown in held, "another seat's hand is on show"
            if device.screen in ("trendy-turn", "trendy-drawn"):
                heading = re.search(r'"trendy-panel".*?</h1>', device.device.page)[0]
                assert self.names[seat][:2] in heading, "a hand is shown as another player's"

    def _check_theme(self, device, seat):
        view = self.game.view({seat})
        secret = re.search(r'class="brief secret".*?</div>', device.device.page)
        if secret and view.phase is Phase.DRAFT and f"Round {len(view.history) + 1}" in device.text:
            own = english(theme_name(lettered(view.themes, view.letter)))
            assert own in secret[0].replace("&#39;", "'"), "another seat's theme is on show"

    def _check_outfits(self):
        if self.game.game == "trendy":
            return
        for number, past in enumerate(self.game.view().history[:4], 1):
            for look in past.looks:
                if look.designer in (ON_TABLET, *PHONES):
                    last_shown = self._sketches[str(number), look.designer]
                    assert look.outfit.cards == last_shown, "another outfit walked the runway"
                    self.happened["outfits_checked"] += 1
