from tests.web.link.room import Room


def test_a_phone_plays_its_own_sounds_and_leaves_the_show_to_the_tablet():
    room = Room("editors_request", linked=["Bo"]).start()
    room.play_until(lambda: room.tablet.device.music)
    phone = room.phones["Bo"]
    assert (phone.screen, phone.device.music) == ("runway", False)
    room.play_until(lambda: room.tablet.screen == "award").wait(15_000)
    room.play_until(lambda: room.tablet.screen == "finale").wait(30_000)
    room.play_out()
    assert {"join", "runway", "token", "cheer", "fanfare"} <= set(room.tablet.device.sounds)
    assert set(phone.device.sounds) & {"nudge", "runway", "token", "cheer", "fanfare"} == {"nudge"}
