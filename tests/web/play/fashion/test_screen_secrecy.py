import re
from dataclasses import replace
from itertools import takewhile
from random import Random

import pytest

from game.fashion.table import Phase
from game.fashion.themes import lettered
from game.saves import document
from game.saves.codec import encode
from tests.conventions import english
from tests.fake_device import FakeStore, Tablet
from tests.game.fashion.playing import TABLES
from tests.game.fashion.redeal import redealt
from tests.web.play.fashion.tapping import DRESS, QUICK, REQUEST, TEAM, choices, on_to, seated, taps
from tests.web.stored_game import StoredGame
from web.plate.backdrops import backdrop_for
from web.plate.pictograms import pictogram
from web.plate.pictures import backdrop_picture
from web.play.fashion.themes import theme_name
from web.table.fashion.stored import FashionWork
from web.ui.markup import escape


def markup_if_dealt_again(tablet, holder, rng):
    """Of another tablet, on which all that the holder can't see is different."""
    game_now, store = StoredGame(tablet), FakeStore()
    audience = set() if holder is None else {holder}
    if audience and game_now.game == TEAM:
        audience = set(game_now.view().designers)
    state = redealt(game_now.state, audience, rng)
    is_open = game_now.game == REQUEST or state.phase is Phase.MATCH or tablet.screen == "enter"
    work = [
        each if is_open or seat in audience else FashionWork(letters=(None,) * len(each.letters))
        for seat, each in enumerate(game_now.work)
    ]
    saved = replace(game_now.saved, state=encode(state), work=tuple(map(encode, work)))
    store.texts = {**tablet.device.store.texts}
    store.texts[f"haute-seat:game:{game_now.id}"] = document.write("game", saved)
    return markup(Tablet(tablet.device.address, store), holder)


def markup(tablet, holder):
    tablet.install_voices("en-GB")
    if holder is not None:
        tablet.app.act(lambda: tablet.app.page.curtain.lift(holder))
    assert tablet.screen not in ("error", "unreadable"), tablet.text
    return tablet.device.page


@pytest.mark.parametrize(
    ("game", "seats", "options"), [*((*table, {}) for table in TABLES), (DRESS, 4, QUICK)]
)
def test_dealing_again_what_the_audience_cannot_see_leaves_the_markup_the_same(
    game, seats, options
):
    rng, seen = Random(seats), set()
    for tablet in taps(seated(game, seats, **options), rounds=1):
        # And with the curtain down, as after a return from another app.
        for holder in {tablet.app.page.curtain.holder, None}:
            if (moment := (StoredGame(tablet).saved.revision, holder)) not in seen:
                seen.add(moment)
                expected = markup(tablet.reloaded(), holder)
                assert markup_if_dealt_again(tablet, holder, rng) == expected


def test_the_teams_themes_leave_the_page_with_the_curtain_even_from_a_dialog():
    tablet = on_to(seated(TEAM), "design")
    tablet.tap("All themes")
    tablet.app.hide()
    assert (tablet.screen, tablet.device.dialog) == ("look-away", None)
    assert "All themes" not in tablet.text


def secret_theme(tablet):
    mine = StoredGame(tablet).view({tablet.app.page.curtain.holder})
    return english(theme_name(lettered(mine.themes, mine.letter)))


def test_a_designers_theme_is_in_the_page_only_while_they_peek():
    tablet = on_to(seated(DRESS), "design")
    theme = escape(secret_theme(tablet))
    assert theme not in tablet.device.page
    tablet.tap("Peek at your theme")
    assert theme in tablet.device.page
    tablet.app.hide()
    assert tablet.screen == "curtain"
    tablet.go_on()
    assert theme not in tablet.device.page


def test_a_designers_pictogram_is_in_the_page_only_while_they_peek():
    tablet = on_to(seated(DRESS), "design")
    mine = StoredGame(tablet).view({tablet.app.page.curtain.holder})
    assert "pictogram" not in tablet.device.page
    tablet.tap("Peek at your theme")
    assert english(pictogram(lettered(mine.themes, mine.letter))) in tablet.device.page


@pytest.mark.parametrize("game", [DRESS, TEAM])
def test_no_theme_is_spoken_before_the_reveal_unless_it_is_asked_for(game):
    tablet = seated(game)
    themes = [english(theme_name(theme)) for theme in StoredGame(tablet).view({1}).themes]
    for _ in takewhile(lambda each: each.screen != "reveal", taps(tablet)):
        spoken = list(tablet.device.spoken)
    assert len(themes) == 6
    assert not [said for said in spoken for theme in themes if theme in said]


@pytest.mark.parametrize(("game", "options"), [(DRESS, {}), (DRESS, QUICK), (TEAM, {})])
def test_nothing_is_read_aloud_from_behind_the_curtain_without_asking_first(game, options):
    tablet, asked_on = seated(game, **options), set()
    tablet.install_voices("en-GB")
    heard = tablet.device.read_aloud
    for _ in taps(tablet, rounds=1):
        assert heard == []
        ways = [each for each in tablet.controls() if each.name in ("Read aloud", "All themes")]
        for way in ways if tablet.app.page.curtain.lifted else ():
            tablet.tap(way)
            if "Read it to me" not in tablet.text:
                tablet.tap(tablet.controls()[1])
            assert (heard, "Read it to me" in tablet.text) == ([], True)
            tablet.tap("Cancel")
            asked_on.add(tablet.screen)
    assert asked_on >= ({"plan", "design"} if game == TEAM else {"design"})


def test_a_secret_is_read_once_agreed_and_stops_as_the_curtain_falls():
    tablet = on_to(seated(DRESS), "design")
    tablet.install_voices("en-GB")
    assert "Read aloud" not in tablet.device.page
    tablet.tap("Peek at your theme")
    tablet.tap("Read aloud")
    assert escape(secret_theme(tablet)) not in tablet.device.dialog
    tablet.tap("Read it to me")
    assert tablet.device.read_aloud == [(secret_theme(tablet), "en-GB")]
    assert (tablet.device.dialog, tablet.device.is_speaking) == (None, True)
    tablet.tap("Drop the curtain")
    assert not tablet.device.is_speaking


@pytest.mark.parametrize(("game", "screen"), [(DRESS, "peek"), (TEAM, "plan")])
def test_the_question_about_reading_a_secret_goes_with_the_curtain(game, screen):
    tablet = on_to(seated(game), screen)
    tablet.install_voices("en-GB")
    tablet.tap("Read aloud")
    if game == TEAM:
        tablet.tap(tablet.controls()[1])
    tablet.app.hide()
    assert (tablet.device.dialog, tablet.device.read_aloud) == (None, [])


def test_a_secret_is_not_offered_aloud_beside_another_designer():
    tablet = on_to(seated(DRESS, seating="side_by_side"), "design")
    tablet.install_voices("en-GB")
    tablet.go_on()
    tablet.tap("Peek at your theme")
    assert "pictogram" in tablet.device.page
    assert "Read aloud" not in tablet.device.page


def test_planning_is_silent():
    tablet = on_to(seated(TEAM), "plan")
    for place in range(12):
        tablet.tap(choices(tablet, "claim")[place])
    assert tablet.device.spoken == tablet.device.sounds == []


@pytest.mark.parametrize(
    ("game", "screen", "curtain"),
    [
        (DRESS, "peek", "curtain"),
        (DRESS, "design", "curtain"),
        (DRESS, "guess", "curtain"),
        (TEAM, "plan", "look-away"),
        (TEAM, "design", "look-away"),
    ],
)
def test_a_reload_back_or_a_return_from_another_app_lands_on_the_curtain(game, screen, curtain):
    tablet = on_to(seated(game), screen)
    assert tablet.reloaded().screen == curtain
    for interrupt in (
        tablet.app.hide,
        lambda: tablet.app.open_address(""),
        lambda: tablet.tap("Drop the curtain"),
    ):
        interrupt()
        assert tablet.screen == curtain
        tablet.go_on()
        assert tablet.screen == screen


@pytest.mark.parametrize(
    ("game", "first_shown_on"), [(DRESS, "reveal"), (TEAM, "reveal"), (REQUEST, "award")]
)
def test_no_model_makes_a_face_before_the_result_is_shown(game, first_shown_on):
    making_faces = (each for each in taps(seated(game)) if 'class="expression"' in each.device.page)
    assert next(making_faces).screen == first_shown_on


@pytest.mark.parametrize("game", [DRESS, TEAM])
def test_scenery_comes_with_the_reveal_of_its_own_outfit_and_no_sooner(game):
    seen = set()
    for tablet in taps(seated(game, 4), rounds=1):
        page, expected = tablet.device.page, []
        is_told = 'data-beat="truth"' in page or 'data-beat="points"' in page
        if is_told or tablet.screen == "round":
            looks, step = StoredGame(tablet).view().history[-1].looks, StoredGame(tablet).show.step
            shown = [looks[max(1, step) - 1]] if is_told else looks
            expected = [english(backdrop_picture(backdrop_for(look.theme))) for look in shown]
            seen.add(step)
        assert re.findall('<span class="backdrop">.*?</span>', page) == expected, tablet.screen
    assert len(seen) >= 4


def test_a_request_is_public_so_its_scenery_hangs_on_the_runway():
    tablet = on_to(seated(REQUEST), "runway")
    tablet.go_on()
    backdrop = backdrop_for(StoredGame(tablet).view().theme)
    assert english(backdrop_picture(backdrop)) in tablet.device.page
