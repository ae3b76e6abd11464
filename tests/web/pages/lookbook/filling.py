"""Lookbooks of any size, for tests, screenshots and the benchmark."""

import json
import random

from game.fashion.dressing.arrangements import undressed
from game.fashion.dressing.placements import dress
from game.fashion.themes import Theme
from game.fashion.wardrobe import BOTTOMS, CARDS, THEME_OF, TOPS
from tests.fake_device import Tablet
from web.pages.lookbook.keeping import keep_outfits
from web.runtime.badges import USUAL_BADGES
from web.storage.lookbook.book import Lookbook
from web.storage.looks import (
    Guessed,
    Judged,
    Look,
    Matched,
    OutfitGroup,
    played_outfit,
)
from web.storage.players import Person, Roster, keep_roster

NAMES = ("Ada", "Bo", "Mia", "Sam")
IDS = tuple(name.lower() for name in NAMES)
MODES = ("dress_for_the_occasion", "editors_request", "design_team")
DAY = 24 * 60 * 60 * 1000


def some_outfit(rng):
    outfit = undressed(rng.choice(TOPS), rng.choice(BOTTOMS))
    for card in rng.sample(CARDS, rng.randint(2, 5)):
        outfit = dress(outfit, card)
    return outfit


def some_round(rng, mode=MODES[0]):
    winner = rng.randrange(len(NAMES))
    looks = []
    for seat, name in enumerate(NAMES):
        results = (Guessed(rng.randint(0, 3), 3), Judged(seat == winner), Matched(seat != winner))
        theme = Theme(THEME_OF[rng.choice(CARDS)])
        looks.append(Look(some_outfit(rng), theme, name, seat, results[MODES.index(mode)]))
    return looks


def filled(outfits, seed=0):
    """A tablet that has played a game of three rounds every day, until it has kept this many."""
    tablet, rng = Tablet(), random.Random(seed)
    tablet.device.clock = 1_700_000_000_000
    for number, first in enumerate(range(0, outfits, len(NAMES))):
        game, round_number = divmod(number, 3)
        tablet.device.clock += DAY // 3
        mode = MODES[game % len(MODES)]
        looks = some_round(rng, mode)[: outfits - first]
        keep_round(tablet.app, f"{seed:04x}{game:08x}", mode, round_number, looks)
    keep_roster(tablet.app.store, Roster(tuple(map(Person, IDS, NAMES, USUAL_BADGES))))
    return tablet


def stored_lookbook(outfits):
    """The keys and texts to put in localStorage."""
    return dict(filled(outfits).device.store.texts)


def seeding_script(texts):
    """JavaScript that stores these texts on a page's first visit."""
    store = f"Object.assign(localStorage, {json.dumps(texts)})"
    return f"if (location.host && !localStorage.length) {store}"


def opened(tablet):
    """Another visit to this tablet, on the lookbook's page."""
    return Tablet("lookbook", tablet.device.store)


def kept(tablet):
    return [entry.look for group in Lookbook(tablet.app.store).groups() for entry in group.outfits]


def keep_round(app, game_id, mode, number, looks):
    """As a game does on reaching, or being opened at, the end of this round."""
    outfits = tuple(played_outfit(look, number) for look in looks)
    keep_outfits(app, OutfitGroup(game_id, mode, app.device.clock.now(), outfits, IDS))
