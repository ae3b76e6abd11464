"""An editor by itself, worked through its markup, its keys and its touches."""

from dataclasses import replace

from game.fashion.dressing.arrangements import undressed
from game.fashion.dressing.sight import patch_at
from game.fashion.model import Model
from tests.conventions import english
from web.editor import Editor
from web.editor.gestures import Touch
from web.runtime.intents import Key

HAND = ("tartan", "denim", "sunset", "zebra", "lemons")
DEALT = ("cap", "wings", "bag")
CHEST, HIP, CROWN = (20, -100), (-30, 90), (0, -380)


class Bench:
    def __init__(self, *cards, templates=("t-shirt", "ball-skirt"), scissors=True, build="slim"):
        self.saved, self.said, self.focused, self.sounds = [], [], [], []
        self.start = replace(undressed(*templates), cards=cards, model=Model(build=build))
        self.editor = Editor(
            "editor",
            HAND,
            self.start,
            shapes=scissors,
            on_change=self.saved.append,
            announce=lambda words: self.said.append(english(words)),
            focus=self.focused.append,
            sound=self.sounds.append,
        )
        self.touches = self.editor.touches

    @property
    def outfit(self):
        return self.editor.outfit

    @property
    def markup(self):
        return english(self.editor.draw("", ""))

    @property
    def intents(self):
        return self.editor.draw("", "").intents

    @property
    def offered(self):
        return {intent.function.__name__ for intent in self.intents}

    @property
    def transforms(self):
        preview = self.touches.preview
        return preview.transforms(self.touches.result) if preview else []

    def bring(self, card, *path):
        """Drag a card from the hand, through these points."""
        self.touches.carry_in(card, Touch(1, (-330, 0)))
        for point in path:
            self.touches.move(Touch(1, point))
        self.touches.lift(1)

    def at(self, point):
        patch = patch_at(self.outfit, point)
        return patch and patch.card

    def card(self, card):
        return next(placed for placed in self.outfit.cards if placed.card == card)

    def keys(self, *names):
        for name in names:
            assert self.editor.key(Key(name))

    def drag(self, start, x, y, handle=None, **end):
        self.touches.press(Touch(1, start), handle)
        self.touches.move(Touch(1, (start[0] + x, start[1] + y), **end))
        self.touches.lift(1)
