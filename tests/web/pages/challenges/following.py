"""Does what a tip says, with the editor's own buttons. It sees only the English words."""

import re
from itertools import product

from game.fashion.dressing.arrangements import upper_and_lower
from game.fashion.dressing.outlines import box_of
from game.fashion.knowledge.entries import parts_of
from game.fashion.knowledge.features import share_in_sight
from game.fashion.outfit import Outfit
from game.fashion.wardrobe import ACCESSORIES
from tests.conventions import english
from web.editor import Editor
from web.editor.controls import STEP
from web.play.fashion.remarks import thing_words
from web.words.text import text

# How far from a garment's middle a player tries a part, the nearest first.
_TRIES = sorted(
    product((0, -40, 40), (0, -40, 40, -80, 80)), key=lambda at: abs(at[0]) + abs(at[1])
)


def _nothing(_):
    pass


class Follower:
    """One who `stops_early` lets go of a sliding card as soon as its part shows."""

    def __init__(self, challenge, outfit, *, stops_early=False):
        self._challenge, self._stops_early = challenge, stops_early
        self._editor = Editor(
            "editor",
            challenge.hand,
            outfit,
            shapes=challenge.shapes,
            on_change=_nothing,
            announce=_nothing,
            focus=_nothing,
        )
        things = (*challenge.hand, *challenge.templates, *filter(None, [challenge.part]))
        self._ids = {english(thing_words(thing)): thing for thing in things}

    def follow(self, words) -> Outfit:
        for sentence in re.split(r"(?<=\.) ", words):
            self._do(sentence)
        return self._editor.outfit

    def _do(self, sentence):
        ways = {
            r"Take every card off\.": self._clear,
            r"Take off (.*)\.": self._take_off,
            r"Put (.*) all over both garments\.": lambda card: self._place(card, "all_over"),
            r"Put (.*) round the waist of (.*)\.": lambda *at: self._put(*at, "waistband"),
            r"Put (.*) along the hem of (.*)\.": lambda *at: self._put(*at, "hem"),
            r"Put (.*) on (.*), and slide it until I can see all of (.*)\.": self._slide,
            r"Put (.*) on (.*)\.": self._put,
        }
        for pattern, act in ways.items():
            if said := re.fullmatch(pattern, sentence):
                return act(*map(self._ids.__getitem__, said.groups()))
        for card, shape in product(self._challenge.hand, (*ACCESSORIES, "corner", "square")):
            if sentence == english(text(f"challenges.cuts.{shape}", card=thing_words(card))):
                self._editor.pick(card)
                return self._editor.stick_out(shape)
        raise AssertionError(f"a player wouldn't know what to do with {sentence!r}")

    def _clear(self):
        for placed in self._editor.outfit.cards:
            self._take_off(placed.card)

    def _take_off(self, card):
        assert card in [placed.card for placed in self._editor.outfit.cards]
        self._editor.pick(card)
        self._editor.take_off()

    def _place(self, card, *buttons):
        self._editor.pick(card)
        for each in buttons:
            self._editor.place(each)

    def _put(self, card, template, *then):
        is_upper = template == upper_and_lower(self._editor.outfit)[0].template
        self._place(card, "top" if is_upper else "bottom", *then)

    def _slide(self, card, template, part):
        self._put(card, template)
        drawn, middle = parts_of(card)[part], box_of(template).middle

        def shows():
            return share_in_sight(self._editor.outfit, part) >= drawn.needs

        for offset in _TRIES:
            x, y = (middle[n] + offset[n] - drawn.middle[n] for n in (0, 1))
            while not (self._stops_early and shows()):
                now = next(each for each in self._editor.outfit.cards if each.card == card)
                gaps = {"right": x - now.x, "left": now.x - x, "down": y - now.y, "up": now.y - y}
                if max(gaps.values()) <= STEP / 2:
                    break
                self._editor.nudge(max(gaps, key=gaps.get), STEP)
            if shows():
                return
        raise AssertionError(f"{part} can't be shown on {template}")
