from game.fashion.moves import TakeTemplate
from tests.fake_device import Tablet
from tests.web.playing import play, saved, started
from web.runtime.device import Offline

GAME = "dress_for_the_occasion"


def crash():
    raise ZeroDivisionError("<b>oops</b>")


def test_a_crash_shows_details_to_copy_and_a_way_back_into_the_game():
    tablet = play(started(GAME), until="curtain")
    tablet.app.act(crash)
    assert tablet.screen == "error"
    assert "ZeroDivisionError: <b>oops</b>" in tablet.text
    tablet.app.send(tablet.controls()[1].attributes["data-do"])
    assert "test_app.py" in tablet.device.copied[0]
    tablet.go_on()
    assert tablet.screen == "curtain"


def test_a_screen_that_cannot_be_drawn_shows_the_error_screen_too():
    tablet = started(GAME)
    tablet.app.page.scene = crash
    tablet.app.act()
    assert tablet.screen == "error"


def test_a_refused_move_is_told_and_changes_nothing():
    tablet = started(GAME)
    before, client = saved(tablet), tablet.app.page.client
    out_of_turn = min(set(client.seats) - client.now.awaiting)
    tablet.app.act(lambda: client.submit(out_of_turn, TakeTemplate("cape")))
    assert "nothing has changed" in tablet.text
    assert saved(tablet) == before
    tablet.device.pass_time(10_000)
    assert "nothing has changed" not in tablet.text


def test_back_and_leaving_the_app_drop_the_curtain_and_back_again_goes_home():
    tablet = play(started(GAME), until="curtain")
    for leave in (tablet.app.hide, lambda: tablet.app.open_address("")):
        tablet.go_on()
        assert tablet.screen != "curtain"
        leave()
        assert tablet.screen == "curtain"
    tablet.app.open_address("")
    assert (tablet.screen, tablet.device.awake) == ("home", False)


def test_timers_and_background_work_stop_with_their_page():
    tablet, done = Tablet(), []

    def counting():
        for _ in range(3):
            tablet.device.clock += 5
            yield
        return "worked"

    for leaves in (True, False):
        tablet.app.tasks.after(100, lambda: done.append("waited"))
        tablet.app.tasks.work(counting(), done.append)
        if leaves:
            tablet.tap("Settings")
        tablet.device.pass_time(1000)
    assert done == ["worked", "waited"]


def test_mute_is_remembered():
    tablet = Tablet("settings")
    tablet.tap("Sound")
    later = play(started(GAME, tablet.device.store))
    assert later.device.sounds == []
    assert "fanfare" in play(started(GAME)).device.sounds


def test_tips_show_in_a_first_game_only_and_can_be_turned_off():
    first = play(started("design_team"), until="plan")
    assert "Turn tips off" in first.device.page
    assert "Turn tips off" in play(first, until="match").device.page
    second = play(started("design_team", play(first).device.store, seed=1), until="plan")
    assert "Turn tips off" not in second.device.page
    other = play(started("design_team"), until="plan")
    other.tap("Turn tips off")
    assert "Turn tips off" not in play(other, until="match").device.page


def test_an_update_is_offered_at_home_and_not_in_a_game():
    tablet = started(GAME)
    tablet.device.offline_state = Offline("ready", update_waiting=True)
    tablet.app.act()
    assert "Update" not in tablet.text
    tablet.tap("Menu")
    tablet.tap("Save and leave")
    tablet.tap("Update")
    assert tablet.device.updated
