"""A phone says what its player should do, and the tablet shows what everyone needs."""

from tests.web.link.by_code import wear
from tests.web.link.room import DRESS, NAMES, Room, intents_named
from tests.web.play.fashion.tapping import TEAM


def choices(phone, kind):
    return [each for each in phone.controls() if kind in each.attributes.get("class", "")]


def test_the_polices_phone_says_so_until_they_may_look():
    room = Room(TEAM, linked=NAMES[:3]).start()
    police = room.phones[NAMES[room.game.view().police]]
    assert [each for each in room.phones.values() if "You’re the Police" in each.text] == [police]
    room.play_until(lambda: police.screen != "phone-police")
    assert room.game.view().entries


def test_the_designer_on_show_moves_it_on_or_else_the_first_to_have_joined():
    room, leaders = Room(linked=["Cy", "Ada"]).start().play_to("unveiling", "Cy"), []
    while room.tablet.screen == "unveiling":
        (name,) = (name for name, each in room.phones.items() if each.screen != "phone-watching")
        if (leader := (room.game.saved.show.step, name)) not in leaders:
            leaders.append(leader)
        assert room.tablet.controls("data-primary")
        room.phones[name].go_on()
        room.wait()
    on_show = [NAMES[seat].replace("Bo", "Cy") for seat in room.game.view().designers]
    assert leaders == list(enumerate(["Cy", *on_show]))


def test_the_others_cheer_and_the_tablet_shows_and_plays_it_once():
    room = Room(linked=["Cy", "Ada"]).start().play_to("phone-watching", "Ada")
    for _ in range(3):
        room.phones["Ada"].tap("Cheer")
    room.wait()
    assert "Ada" in room.tablet.device.page.partition('id="cheers"')[2].partition("<main")[0]
    assert room.tablet.device.sounds.count("phone_cheer") == 1
    room.wait(3000)
    assert 'id="cheers"' not in room.tablet.device.page


def test_results_are_personal_and_a_rematch_leaves_an_outfit_that_is_being_saved():
    room = Room(linked=NAMES[:3])
    room.shorten()
    view = room.start().play_out().game.view()
    for seat, (name, phone) in enumerate(room.phones.items()):
        lost = f"Well played, {name}! Your score: {view.scores[seat]}"
        assert (f"You won, {name}!" if seat in view.winners else lost) in phone.text
        assert bool(intents_named(phone, "start_game")) == (name == "Ada")
    bo = room.phones["Bo"]
    bo.tap("My outfits")
    outfits = intents_named(bo, "save")
    assert len(outfits) == len(view.history)
    bo.tap(outfits[0])
    room.phones["Ada"].tap("Play again")
    room.wait(200)
    assert bo.screen != "results"
    bo.go_on()
    assert len(bo.device.files) == 1


def test_a_planner_is_told_when_a_claim_is_taken_and_all_planned_is_true():
    room = Room(TEAM, linked=NAMES[:3]).start()
    one, other = (room.phones[NAMES[seat]] for seat in room.game.view().designers)

    def claim(phone, *places):
        for kind, place in zip(("theme-card", "hanger", "hanger"), places, strict=False):
            phone.tap(choices(phone, kind)[place])
            room.wait()

    claim(one, 0, 0, 7)
    assert ("All planned" in one.text, "still choosing" in one.text) == (False, True)
    claim(other, 0, 1, 8)
    assert "has taken your theme" in one.text
    claim(one, 1)
    assert "All planned" in one.text


def test_in_the_draft_each_phone_marks_its_own_hand():
    for name, phone in Room(linked=NAMES[:3]).start().phones.items():
        assert name in phone.device.page.partition("own-row")[2].partition("</li>")[0]


def test_the_tablet_shows_the_clock_and_the_themes_and_is_not_drawn_again_for_an_edit():
    room = Room(DRESS, linked=NAMES[:3]).start().play_to("design", "Ada")
    for label in ("Menu", "2 min", "Close"):
        room.tablet.tap(label)
    room.wait()
    device, drawn = room.tablet.device, []
    assert 'role="timer"' in device.page
    device.show = lambda page, fresh: drawn.append(page)
    wear(room.phones["Ada"], 0, 1)
    room.wait(200)
    assert (drawn, room.tablet.app.store.is_behind) == ([], False)
    assert len(room.game.work[0].outfits[0].cards) == 2
    del device.show
    room.play_to("guess", "Ada")
    assert device.page.count('<li class="theme-card') == 6
