from dataclasses import replace

import pytest

from game import BadSave
from game.fashion.dressing.sight import patches
from game.fashion.model import Model
from game.saves import document
from tests.fake_device import Tablet
from tests.web.pages.lookbook.filling import kept
from tests.web.pages.records.filling import finish
from tests.web.pages.records.reading import rename
from tests.web.pages.studio.dressing import in_the_wardrobe, wear, work_of
from tests.web.storage.backups import backup_of, restored
from web.pages.lookbook.browsing import Browsing, Filter
from web.pages.studio.draft import dealt
from web.runtime.intents import Key
from web.storage.lookbook.book import Lookbook
from web.storage.models import model_of
from web.storage.players import roster_in
from web.storage.studio import STUDIO_DRAFT, StudioDraft


def test_an_outfit_needs_a_card_before_it_is_done():
    tablet = Tablet("studio")
    assert not tablet.controls("data-primary")
    wear(tablet, 0)
    tablet.go_on()
    assert tablet.screen == "studio-finished"


def test_a_finished_outfit_goes_into_the_lookbook():
    tablet = Tablet("studio")
    wear(tablet, 0)
    tablet.go_on()
    assert "in your lookbook" in tablet.text
    lookbook = Lookbook(tablet.app.store)
    assert lookbook.room() == Lookbook(Tablet().app.store).room() - 1
    tablet.tap("New deal")
    assert tablet.screen == "studio"
    assert not work_of(tablet).outfit.cards


def test_the_draft_survives_a_reload():
    tablet = Tablet("studio")
    wear(tablet, 3)
    before = work_of(tablet)
    again = tablet.reloaded()
    assert before.outfit.cards
    assert work_of(again) == before


def test_a_new_deal_asks_before_it_throws_an_outfit_away():
    tablet = Tablet("studio")
    first = work_of(tablet)
    tablet.tap("New deal")
    assert work_of(tablet).hand != first.hand
    wear(tablet, 0)
    tablet.tap("New deal")
    assert work_of(tablet).outfit.cards
    tablet.go_on()
    assert not work_of(tablet).outfit.cards


def test_patterns_from_the_wardrobe_replace_the_spare_cards_in_turn():
    tablet = Tablet("studio")
    wear(tablet, 0)
    before = work_of(tablet)
    tablet.tap("Wardrobe")
    for name in ("cobweb", "tartan"):
        tablet.tap(name)
    assert work_of(tablet).hand == (before.hand[0], "cobweb", "tartan", *before.hand[3:])
    assert work_of(tablet).outfit == before.outfit


def test_a_pattern_that_replaces_a_worn_card_lies_where_it_lay():
    tablet = Tablet("studio")
    wear(tablet, 0)
    (worn,) = work_of(tablet).outfit.cards
    tablet.tap("Wardrobe")
    tablet.tap("Swap ")
    tablet.tap("cobweb")
    tablet.tap("tartan")
    assert work_of(tablet).outfit.cards == (replace(worn, card="tartan"),)


@pytest.mark.parametrize(
    "damage",
    [{"theme": "no-such"}, {"hand": ("tartan",) * 5}, {"hand": ("a", "b", "c", "d", "e")}],
)
def test_an_impossible_draft_is_set_aside_and_a_fresh_one_dealt(damage):
    stored = document.write(STUDIO_DRAFT.kind, replace(dealt(1, Model()), **damage))
    with pytest.raises(BadSave):
        STUDIO_DRAFT.read(stored)
    tablet = Tablet()
    tablet.app.store.write(STUDIO_DRAFT.kind, "", stored)
    tablet.tap("Studio")
    assert tablet.screen == "studio"
    assert stored in tablet.device.store.texts.values()


def templates_of(tablet):
    return {placed.template for placed in work_of(tablet).outfit.templates}


def test_a_template_takes_the_place_of_its_own_kind_unless_the_other_is_marked():
    tablet = Tablet("studio")
    wear(tablet, 0)
    wear(tablet, 1)
    in_the_wardrobe(tablet, "Templates", "T-shirt", "Shorts")
    assert templates_of(tablet) == {"t-shirt", "shorts"}
    in_the_wardrobe(tablet, "Templates", "Swap Shorts", "Blazer")
    assert templates_of(tablet) == templates_of(tablet.reloaded()) == {"t-shirt", "blazer"}
    assert None not in {patch.card for patch in patches(work_of(tablet).outfit)}


def test_a_top_replaces_the_top_even_when_that_is_worn_as_a_skirt():
    tablet = Tablet("studio")
    in_the_wardrobe(tablet, "Templates", "T-shirt", "Shorts")
    tablet.tap("Restyle")
    tablet.tap("Restyle")
    assert "worn below the waist" in tablet.device.page
    in_the_wardrobe(tablet, "Templates", "Blazer")
    assert templates_of(tablet) == {"blazer", "shorts"}


def test_undo_reaches_back_through_the_wardrobe_and_leaves_the_model_alone():
    tablet = Tablet("studio")
    bare = work_of(tablet)
    wear(tablet, 0)
    dressed = work_of(tablet)
    in_the_wardrobe(tablet, "Swap ", "cobweb", "Templates", "Shorts", "Themes", "Superhero")
    tablet.tap("My model")
    tablet.tap("Afro")
    tablet.go_on()
    model = work_of(tablet).outfit.model
    for steps, before in ((2, dressed), (1, bare)):
        for _ in range(steps):
            tablet.tap("Undo")
        assert replace(work_of(tablet), undo="") == StudioDraft(
            "superhero", before.hand, replace(before.outfit, model=model)
        )


def test_the_model_is_remembered_for_the_next_deal():
    tablet = Tablet("studio")
    tablet.tap("My model")
    tablet.tap("Locs")
    tablet.go_on()
    again = tablet.reloaded()
    again.tap("New deal")
    assert work_of(again).outfit.model.hair == "locs"


def test_shortcuts_work_wherever_the_focus_is_but_not_on_a_finished_outfit():
    tablet = Tablet("studio")
    assert tablet.app.press(Key("1"))
    tablet.go_on()
    assert not tablet.app.press(Key("2"))
    assert len(work_of(tablet).outfit.cards) == 1


def test_with_storage_full_nothing_is_called_kept_and_a_new_deal_asks_first():
    tablet = Tablet("studio")
    wear(tablet, 0)
    store = tablet.device.store
    store.room = sum(len(key) + len(value) for key, value in store.texts.items())
    tablet.go_on()
    assert "It’s in your lookbook" not in tablet.text + " ".join(tablet.device.spoken)
    assert "This outfit isn’t stored" in tablet.text
    tablet.tap("New deal")
    assert "Start a new outfit?" in tablet.text
    assert work_of(tablet.reloaded()).outfit.cards


def test_undo_survives_a_reload_even_through_the_wardrobe():
    tablet = Tablet("studio")
    wear(tablet, 0)
    dressed = work_of(tablet)
    in_the_wardrobe(tablet, "Swap ", "cobweb", "Themes", "Superhero")
    (again := tablet.reloaded()).tap("Undo")
    assert (work_of(again).hand, work_of(again).outfit) == (dressed.hand, dressed.outfit)


def test_a_player_designs_on_their_own_model_and_a_change_to_it_is_theirs():
    finish(tablet := Tablet(), "trendy", ("Mia", "Leo"))
    tablet.app.open_address("studio")
    for label in ("My model", "Leo"):
        tablet.tap(label)
    assert work_of(tablet).outfit.model == model_of(roster_in(tablet.app.store).called("Leo"))
    for label in ("Leo’s model", "Leo’s model", "Locs"):
        tablet.tap(label)
    assert model_of(roster_in(tablet.app.store).called("Leo")).hair == "locs"
    assert work_of(tablet.reloaded()).outfit.model.hair == "locs"


def test_an_outfit_is_in_the_lookbook_under_whoever_designed_it():
    finish(tablet := Tablet(), "trendy", ("Mia", "Leo"))
    tablet.app.open_address("studio")
    for labels in ((), ("New deal", "My model", "Leo")):
        for label in labels:
            tablet.tap(label)
        wear(tablet, 0)
        tablet.go_on()
    assert sorted(look.designer for look in kept(tablet)) == ["", "Leo"]
    rename(tablet, "Leo", "Leon")
    store = restored(backup_of(tablet)).app.store
    leos = Browsing(Lookbook(store), roster := roster_in(store), Filter(person=roster.people[1].id))
    assert [each.look.designer for each in leos.as_far_as(2)[0]] == ["Leon"]
