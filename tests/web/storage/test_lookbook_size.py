"""A big lookbook stays quick and small. Reads are counted, since time depends on the machine."""

import random
from dataclasses import replace
from functools import cache

from game.fashion.outfit import Outfit, PlacedCard, PlacedTemplate
from game.fashion.themes import LONGEST_THEME, Theme
from game.fashion.wardrobe import CARDS, TEMPLATES
from game.players import LONGEST_NAME
from game.saves import document
from tests.fake_device import FakeStore, Tablet
from tests.web.pages.lookbook.filling import MODES, keep_round, kept, some_round, stored_lookbook
from web.storage.lookbook.chunks import MOST_OUTFITS, LookbookChunk
from web.storage.looks import Guessed, Look, OutfitGroup, SavedOutfit

SAFARI_QUOTA_BYTES = 5 * 1024 * 1024
texts_for = cache(stored_lookbook)


class CountingStore(FakeStore):
    def __init__(self, outfits):
        super().__init__()
        self.texts = dict(texts_for(outfits))
        self.touched = {}

    def get(self, key):
        stored = super().get(key)
        if "lookbook" in key:
            self.touched[key] = len(stored or "")
        return stored


def test_start_up_reads_none_of_it_and_lists_at_most_thirteen_keys():
    store = CountingStore(1000)
    assert Tablet("", store).screen == "home"
    assert store.touched == {}
    assert sum(":lookbook:" in key for key in store.names()) <= 13


def test_opening_a_thousand_outfits_reads_no_more_than_opening_a_hundred():
    small, large = CountingStore(100), CountingStore(1000)
    assert "84" not in Tablet("lookbook", small).text
    assert "… 84" in Tablet("lookbook", large).text
    assert small.touched.keys() == large.touched.keys() == {"haute-seat:lookbook:front"}
    assert sum(large.touched.values()) <= 1.1 * sum(small.touched.values())


def test_keeping_a_round_reads_a_small_share_of_it():
    store = CountingStore(1000)
    tablet = Tablet("", store)
    keep_round(tablet.app, "game", MODES[0], 0, some_round(random.Random(1)))
    assert sum(store.touched.values()) < sum(map(len, store.texts.values())) / 4
    assert len(kept(tablet)) == 1004


def test_a_full_lookbook_of_the_longest_outfits_leaves_safari_room_for_games():
    cards = sorted(CARDS, key=len)[-5:]
    templates = sorted(TEMPLATES, key=len)[-2:]
    outfit = Outfit(
        tuple(PlacedCard(card, -340, -520, 359) for card in cards),
        tuple(PlacedTemplate(template, -340, -520, 359) for template in templates),
    )
    theme = Theme("W" * LONGEST_THEME, own=True)
    entry = SavedOutfit("0123abcd", Look(outfit, theme, "W" * LONGEST_NAME, 5, Guessed(5, 5)))
    # The most wasteful way to fill it: a group for every outfit.
    group = OutfitGroup(
        "0123456789ab", MODES[0], 1_800_000_000_000, (entry,), ("0123456789ab",) * 6
    )
    groups = tuple(replace(group, id=f"{n:012}") for n in range(MOST_OUTFITS))
    assert 2 * len(document.write("lookbook", LookbookChunk(groups))) < 0.55 * SAFARI_QUOTA_BYTES
