"""The sound of an edit. It follows from what was done, and never from which card it was."""

from game.fashion.outfit import Outfit
from game.fashion.wardrobe import ACCESSORIES
from web.runtime.sounds import SoundName


def sound_of(before: Outfit, after: Outfit) -> SoundName:
    shapes_before = {placed.card: placed.shape for placed in before.cards}
    for placed in (each for each in after.cards if each not in before.cards):
        if placed.shape in ACCESSORIES and placed.shape != shapes_before.get(placed.card):
            return "scissors"
        return "lay" if placed.shape else "cloth"
    if len(after.cards) < len(before.cards):
        return "lift"
    flipped = [{t.template for t in each.templates if t.mirrored} for each in (before, after)]
    return "lay" if flipped[0] == flipped[1] else "turn_over"
