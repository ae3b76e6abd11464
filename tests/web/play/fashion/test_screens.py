"""What holds on every screen of the three modes."""

import re

import pytest

from game.fashion.model import Model
from game.fashion.outfit import Outfit
from tests.conventions import english
from tests.fake_device import Tablet
from tests.game.fashion.playing import NAMES, outfit
from tests.web.play.fashion.tapping import DRESS, REQUEST, TEAM, choices, on_to, seated, taps
from tests.web.setting_up import wears
from tests.web.stored_game import StoredGame
from web.plate.words import shape_name
from web.play.fashion.themes import theme_name
from web.storage.games import Show
from web.storage.lookbook.book import Lookbook
from web.storage.models import model_of
from web.storage.players import roster_in
from web.table.fashion.stored import FashionOptions, FashionWork
from web.ui.markup import escape

every_mode = pytest.mark.parametrize("game", [DRESS, REQUEST, TEAM])
HOSTILE = ("<img src=x onerror>", "\"&'</h1>", "{name}{0}")


@every_mode
def test_a_whole_game_has_one_heading_unique_ids_and_help_on_every_screen(game):
    helped = set()
    for tablet in taps(seated(game)):
        page = tablet.device.page
        assert page.count("<h1") == 1
        ids = re.findall(r' id="([^"]+)"', page)
        assert len(ids) == len(set(ids))
        if tablet.screen not in {*helped, "results"}:
            helped.add(tablet.screen)
            tablet.tap("Help with this step")
            tablet.tap("Got it")
    assert tablet.screen == "results"
    assert tablet.device.sounds[-1] == ("flop" if game == TEAM else "fanfare")

    game_now = StoredGame(tablet)
    made = [look.outfit for past in game_now.view().history for look in past.looks]
    kept = Lookbook(tablet.app.store).find(game_now.id)
    assert [entry.look.outfit for entry in kept.outfits] == made

    tablet.tap("The collection")
    tablet.tap("Round 1")
    assert tablet.device.dialog.count('<img class="plate') == len(game_now.view().history[0].looks)
    tablet.tap("Save the line-up")
    assert "export-preview" in tablet.device.dialog
    tablet.tap("Close")
    tablet.tap("Lookbook")
    assert tablet.screen == "lookbook"


def test_a_round_that_met_a_full_lookbook_is_kept_once_there_is_room(monkeypatch):
    with monkeypatch.context() as full:
        full.setattr(Lookbook, "room", lambda lookbook: 0)
        tablet = on_to(seated(REQUEST), "award")
        assert "The lookbook is full" in tablet.text
        tablet.tap("Close")
        tablet.go_on()
    game_id = StoredGame(tablet).id
    assert Lookbook(tablet.app.store).find(game_id) is None
    assert len(Lookbook(tablet.reloaded().app.store).find(game_id).outfits) == 2


@every_mode
def test_a_reload_after_any_tap_resumes_at_that_point(game):
    for tablet in taps(seated(game), rounds=1):
        again = tablet.reloaded()
        if tablet.app.page.curtain.holder is not None:
            assert again.screen in ("curtain", "look-away")
            again.go_on()
        assert again.screen == tablet.screen
        assert StoredGame(again).saved == StoredGame(tablet).saved
        assert StoredGame(again).view({1}) == StoredGame(tablet).view({1})


@every_mode
def test_names_and_themes_show_as_typed(game, monkeypatch):
    themes = [f"{words} {number}" for words in HOSTILE for number in range(12)]
    monkeypatch.setattr("web.pages.setup.fashion.themes_of", lambda app, pack: themes)
    pages = "".join(tablet.device.page for tablet in taps(seated(game, names=HOSTILE)))
    for words in HOSTILE:
        assert f"{escape(words)}</bdi>" in pages
        assert re.search(re.escape(escape(words)) + r" \d+</bdi>", pages)
    assert "<img src=x" not in pages
    assert "&'" not in pages


@every_mode
def test_the_rules_are_illustrated_and_mark_the_house_rulings(game):
    tablet = Tablet(f"setup/{game}")
    tablet.tap("How to play")
    rules = tablet.device.dialog
    assert rules.count("rule-picture") == rules.count("<h3") >= 6
    assert "House ruling" in tablet.text


def test_the_table_picks_who_goes_first_and_may_then_lose_that_player():
    tablet = Tablet(f"setup/{REQUEST}")
    tablet.tap("More choices")
    tablet.tap("Amber")
    tablet.go_on()
    assert "Amber, you are the Editor" in tablet.text

    tablet = Tablet(f"setup/{TEAM}")
    tablet.tap("More choices")
    tablet.tap("Amber")
    tablet.tap("Remove player 3")
    tablet.go_on()
    assert tablet.screen == "look-away"


@pytest.mark.parametrize(
    ("game", "screen", "changes"),
    [
        (DRESS, "peek", {"show": Show(1)}),
        (DRESS, "peek", {"show": Show(0, 1)}),
        (DRESS, "reveal", {"show": Show(0, 5)}),
        (REQUEST, "runway", {"show": Show(0, -1)}),
        (REQUEST, "theme", {"options": FashionOptions(first=6)}),
        (REQUEST, "theme", {"options": FashionOptions(scissors=True)}),
        (REQUEST, "theme", {"options": FashionOptions(models=(Model("green"),) * 3)}),
        (DRESS, "peek", {"work": {0: FashionWork(letters=(None, None))}}),
        (DRESS, "guess", {"work": {0: FashionWork(letters=(None,))}}),
        (TEAM, "match", {"work": {0: FashionWork(letters=("A", "A"))}}),
        (TEAM, "plan", {"work": {1: FashionWork((Outfit((), ()),))}}),
        (REQUEST, "design", {"work": {1: FashionWork((outfit(["?"], ["cape", "shorts"]),))}}),
    ],
)
def test_what_is_saved_beside_the_state_must_fit_it(game, screen, changes):
    tablet = on_to(seated(game), screen)
    assert tablet.reloaded().screen != "unreadable"
    StoredGame(tablet).tamper(**changes)
    assert tablet.reloaded().screen == "unreadable"


@pytest.mark.parametrize(
    ("game", "counts"),
    [(DRESS, [1, 2, 3, 3]), (TEAM, [1, 2, 2]), (REQUEST, [2])],
)
def test_each_outfit_reaches_the_lookbook_as_it_is_revealed(game, counts):
    kept = {}
    for tablet in taps(seated(game), rounds=1):
        key = tablet.screen, StoredGame(tablet).show.step
        kept.setdefault(key, Lookbook(tablet.reloaded().app.store).count())
    assert [count for count in kept.values() if count] == counts


def test_an_outfit_deleted_at_the_scores_does_not_come_back():
    tablet = on_to(seated(DRESS), "round")
    lookbook, game_id = Lookbook(tablet.app.store), StoredGame(tablet).id
    lookbook.delete(game_id, lookbook.find(game_id).outfits[:1])
    tablet = tablet.reloaded()
    tablet.go_on()
    assert Lookbook(tablet.app.store).count() == 2


@pytest.mark.parametrize("game", [DRESS, TEAM])
def test_the_rounds_six_themes_are_in_view_or_one_tap_away_wherever_they_may_be_known(game):
    tablet = seated(game)
    themes, screens = [english(theme_name(t)) for t in StoredGame(tablet).view({1}).themes], set()
    for _ in taps(tablet, rounds=1):
        if tablet.screen in {*screens, "look-away"}:
            continue
        screens.add(tablet.screen)
        if has_button := "All themes" in tablet.text:
            tablet.tap("All themes")
        assert all(theme in tablet.text for theme in themes), tablet.screen
        if has_button:
            tablet.tap("Close")
    assert screens >= {"design", "reveal", "round"}


@every_mode
def test_a_designer_takes_back_an_accidental_done_and_finds_their_outfit_as_it_was(game):
    tablet = on_to(seated(game), "design")
    game_now = StoredGame(tablet)
    seat = game_now.view().designers[0]
    assert "Not done yet?" not in tablet.text
    tablet.tap(choices(tablet, "pick")[0])
    sketch = game_now.work[seat].outfits
    tablet.go_on()
    tablet = on_to(tablet.reloaded(), "design")
    tablet.tap("Not done yet?")
    tablet.tap(f"{NAMES[seat]} isn’t done")
    assert tablet.screen == ("curtain" if game == DRESS else "design")
    assert f"{NAMES[seat]}’s outfit" in on_to(tablet, "design").text
    tablet.go_on()
    *_, tablet = taps(tablet, rounds=1)
    assert sketch[0] in [look.outfit for look in StoredGame(tablet).view().history[0].looks]


def test_a_model_is_chosen_at_set_up_worn_in_the_game_and_changed_only_between_rounds():
    tablet = Tablet(f"setup/{REQUEST}")
    tablet.tap("More choices")
    tablet.tap("Ruby")
    wears(tablet, 2, "Afro")
    tablet.type("Name of player 2", "Mia")
    tablet.go_on()
    on_to(tablet, "design").tap("Menu")
    assert not [control for control in tablet.controls() if "model" in control.name]
    tablet.tap("Close")
    on_to(tablet, "award").tap("Menu")
    assert model_of(roster_in(tablet.app.store).called("Mia")).hair == "afro"
    tablet.tap("Amber’s model")
    tablet.tap("Two plaits")
    tablet = tablet.reloaded()
    *_, tablet = taps(tablet, rounds=2)
    worn = [
        (e.look.designer, e.look.outfit.model.hair)
        for e in Lookbook(tablet.app.store).groups()[0].outfits
    ]
    assert worn == [("Mia", "afro"), ("Amber", "quiff"), ("Amber", "plaits"), ("Ruby", "afro")]


@pytest.mark.parametrize(
    ("game", "seats", "screen", "shown", "options"),
    [
        (DRESS, 3, "draft", (0, 1, 2), {}),
        (DRESS, 3, "secret", (0,), {"dealt_templates": True, "seating": "facing"}),
        (REQUEST, 3, "draft", (1, 2), {}),
        (TEAM, 3, "plan", (1, 2), {}),
        (TEAM, 2, "plan", (1,), {}),
    ],
)
def test_dealt_shapes_are_shown_with_each_hand(game, seats, screen, shown, options):
    def shapes_on_show(tablet):
        markup = on_to(tablet, screen).device.page
        return re.findall(r'aria-label="([^"]+)"[^>]*><svg[^>]*editor-silhouette', markup)

    tablet = seated(game, seats, scissors=True, dealt_shapes=True, **options)
    dealt = [each for seat in shown for each in StoredGame(tablet).view({seat}).shapes[seat]]
    assert sorted(shapes_on_show(tablet)) == sorted(english(shape_name(s)) for s in dealt) != []
    assert shapes_on_show(seated(game, seats, scissors=True, **options)) == []
