"""People and computers at one table, through the app's markup."""

from random import Random

import pytest

from game.fashion.design_team import Claim
from tests.fake_device import Tablet
from tests.web.play.fashion.tapping import DRESS, REQUEST, TEAM, choices, seated
from tests.web.playing import play, step
from tests.web.stored_game import StoredGame

every_mode = pytest.mark.parametrize("game", [DRESS, REQUEST, TEAM])


def screens_of(tablet):
    rng, seen = Random(0), {}
    for _ in range(2000):
        seen[tablet.screen] = seen.get(tablet.screen, "") + tablet.device.page
        if tablet.screen == "results":
            return seen
        step(tablet, rng)
    raise AssertionError(f"stuck on {tablet.screen}")


@pytest.mark.parametrize(
    ("game", "with_remarks"),
    [(DRESS, ["reveal"]), (REQUEST, ["runway", "award"]), (TEAM, ["reveal"])],
)
@pytest.mark.parametrize("person", [0, 2])
def test_one_person_sees_no_curtain_and_hears_the_computers_reasons(game, with_remarks, person):
    seen = screens_of(seated(game, bots={0, 1, 2} - {person}))
    assert not seen.keys() & {"curtain", "look-away"}
    assert "Drop the curtain" not in "".join(seen.values())
    assert [screen for screen in with_remarks if "<q" not in seen[screen]] == []


@every_mode
def test_computers_alone_play_to_the_end(game):
    assert play(seated(game, bots={0, 1, 2})).screen == "results"


def test_two_people_keep_their_curtain_unless_a_computer_is_the_police():
    assert "curtain" in screens_of(seated(DRESS, bots={2}))
    tablet = seated(TEAM, bots={0})
    assert tablet.screen == "plan"
    play(tablet, until="round").skip_beats().go_on()
    assert "Bo, look away" in tablet.text


def test_a_computer_lets_people_claim_first_and_leaves_their_claims_alone():
    tablet = seated(TEAM, bots={0, 1})
    tablet.device.pass_time(60_000)
    assert StoredGame(tablet).state.claims[1] == (Claim(),)
    for place in (0, 5, 5):
        tablet.tap(choices(tablet, "claim")[place])
    mine = StoredGame(tablet).state.claims[2]
    tablet.device.pass_time(60_000)
    state = StoredGame(tablet).state
    assert (state.claims[2], state.claims[1][0].is_whole, state.agreed) == (mine, True, {1})


@every_mode
def test_a_reload_while_a_computer_thinks_changes_none_of_its_moves(game):
    tablet = seated(game, bots={0, 1, 2})
    copy = Tablet()
    copy.device.store.texts = dict(tablet.device.store.texts)
    copy.device.address = tablet.device.address
    for _ in range(12):
        copy = copy.reloaded()
        copy.device.pass_time(1000)
        copy = copy.reloaded()
        copy.device.pass_time(3100)
    tablet.device.pass_time(60_000)
    assert StoredGame(copy).state == StoredGame(tablet).state
    assert StoredGame(tablet).saved.revision > 4


def test_a_duel_has_a_computer_for_editor_ends_at_three_tokens_and_can_be_played_again():
    tablet = Tablet(f"setup/{REQUEST}")
    tablet.tap("Duel")
    tablet.go_on()
    assert "Duel, round 1" in tablet.text
    view = StoredGame(play(tablet)).view()
    assert ({past.editor for past in view.history}, max(view.scores)) == ({2}, 3)
    assert tablet.device.page.count("data-score=") == 2
    assert f"{view.players[2]} Talent Scout" in tablet.text
    tablet.tap("Play again")
    assert StoredGame(tablet).view().duel
    assert StoredGame(tablet).names == view.players
