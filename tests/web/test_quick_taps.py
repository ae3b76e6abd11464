"""What is kept off a tap's path: pictures are got ready before it, and work is stored after."""

from random import Random

import pytest

from game import GAMES
from game.trendy import Card
from tests.web.link.room import NAMES, Room
from tests.web.playing import play, saved, started, step, timed
from tests.web.stored_game import StoredGame
from web.play.trendy.cards import card_face
from web.runtime.picture import Picture
from web.storage.lookbook.book import Lookbook

DRESS = "dress_for_the_occasion"


@pytest.mark.parametrize("game", GAMES)
def test_a_rehearsal_shows_says_starts_and_stores_nothing(game):
    tablet, rng = started(game, options=timed(game)), Random(0)
    device = tablet.device

    def all_that_could_change():
        counts = map(len, (device.timers, device.spoken, device.sounds))
        return device.page, dict(device.store.texts), *counts

    while tablet.screen != "results":
        before = all_that_could_change()
        device.idle()
        assert all_that_could_change() == before
        tablet.app.act()
        assert device.page == before[0]
        step(tablet, rng)


@pytest.mark.parametrize("game", [game for game in GAMES if game != "trendy"])
def test_every_outfit_is_got_ready_before_a_screen_shows_it(game):
    tablet, rng, shown = started(game), Random(0), set()
    device = tablet.device

    def address_of(picture):
        if picture.draw.__name__ == "_outfit":
            assert picture in device.prepared, tablet.screen
            shown.add(picture)
        return "picture:"

    device.address_of = address_of
    while tablet.screen not in ("round", "award"):
        device.idle()
        step(tablet, rng)
    assert len(shown) >= 2


def designing():
    tablet = play(started(DRESS), until="design")
    tablet.device.is_slow_to_paint = True
    return tablet


def put_on_a_card(tablet):
    tablet.tap(tablet.controls("data-card")[0])


def test_a_cards_cloth_is_got_ready_before_it_is_put_on():
    tablet, shown = designing(), []
    tablet.device.idle()
    tablet.device.address_of = lambda picture: shown.append(picture) or "picture:"
    tablet.app.act()
    before = set(shown)
    put_on_a_card(tablet)
    cloth = {picture for picture in set(shown) - before if picture.draw.__name__ == "_card"}
    assert cloth
    assert cloth <= tablet.device.prepared


@pytest.mark.parametrize("then", [lambda t: t.device.paint(), lambda t: t.app.hide()])
def test_a_sketch_is_stored_after_the_paint_or_as_the_page_is_hidden(then):
    tablet = designing()
    before = saved(tablet)
    put_on_a_card(tablet)
    assert saved(tablet) == before
    then(tablet)
    assert any(work.outfits for work in StoredGame(tablet.reloaded()).work)


@pytest.mark.parametrize("game", GAMES)
def test_a_move_or_a_reveal_is_stored_before_it_is_shown(game):
    tablet, rng = started(game), Random(0)
    tablet.device.is_slow_to_paint = True
    for _ in range(60):
        step(tablet, rng)
        stored, now = StoredGame(tablet.reloaded()), tablet.app.page.client.now
        assert (stored.view(), stored.show) == (now.public, now.show)
        if now.is_finished:
            break


def painted(tablet):
    tablet.device.paint()
    return tablet


def hidden(tablet):
    tablet.app.hide()
    return tablet


def after_a_crash(tablet):
    return tablet.reloaded()


@pytest.mark.parametrize("then", [painted, hidden, after_a_crash])
@pytest.mark.parametrize(
    ("game", "screen"), [(DRESS, "reveal"), ("design_team", "reveal"), ("editors_request", "award")]
)
def test_a_revealed_outfit_is_shown_before_the_lookbook_is_rewritten(game, screen, then):
    tablet = started(game)
    tablet.device.is_slow_to_paint = True
    play(tablet, until=screen)
    assert Lookbook(tablet.app.store).count() == 0
    assert Lookbook(then(tablet).app.store).count() > 0


def test_the_warning_comes_when_work_that_was_put_off_does_not_fit():
    tablet = designing()
    tablet.device.store.room = 0
    put_on_a_card(tablet)
    assert "not-saving" not in tablet.device.page
    tablet.device.paint()
    assert "not-saving" in tablet.device.page


def test_a_linked_phone_gets_every_card_ready_while_it_waits():
    for phone in Room("trendy", linked=NAMES[:3]).start().phones.values():
        phone.device.idle()
        assert {
            gap for card in Card for gap in card_face(card).gaps if isinstance(gap, Picture)
        } <= (phone.device.prepared)
