"""No score, sound, face or word gives a result away before its beat.

Two games that differ only in the result must look and sound the same until the pay-off.
"""

import re
from dataclasses import replace

import pytest

from game.fashion.challenges import judging
from game.fashion.design_team import Match
from game.fashion.dress_for_the_occasion import Guess
from game.fashion.themes import LETTERS
from game.saves.codec import encode
from tests.conventions import english
from tests.fake_device import FakeStore, Tablet
from tests.web.link.room import NAMES, Room
from tests.web.pages.challenges.attempts import RIGHT, dressed
from tests.web.play.fashion.tapping import DRESS, REQUEST, TEAM, on_to, seated
from tests.web.play.show.moments import (
    at_step,
    choosing,
    guessed_by,
    matching,
    play_round,
    to_the_finale,
    watch,
)
from tests.web.playing import started
from tests.web.stored_game import StoredGame
from web.play.show.faces import Faces
from web.play.show.finale import finale
from web.play.show.playback import Playback
from web.storage.games import SAVED_GAMES
from web.table.fashion.stored import FashionOptions
from web.ui.markup import join


def copy_of(tablet, **changes):
    """Another tablet with the same game, but for these changes to its state."""
    game, store = StoredGame(tablet), FakeStore()
    saved = replace(game.saved, state=encode(replace(game.state, **changes)))
    store.texts = dict(tablet.device.store.texts)
    other = Tablet("", store)
    other.app.store.put(SAVED_GAMES, saved, game.id)
    other.app.store.flush()
    other.device.address = tablet.device.address
    return other.reloaded()


def alike_until(one, other):
    """The first beat at which the two shows can be told apart."""
    return next(name for name, beat in one.items() if other[name] != beat)


def has_drum_roll(beats):
    return any("drum_roll" in beat.sounds for beat in beats.values())


def totals(beat):
    return re.findall(r'(?s)class="total">.*?>(\d+)<', beat.page)


@pytest.mark.parametrize("rounds", [1, 2])
def test_guesses_look_the_same_right_or_wrong_and_the_points_come_after_the_truth(rounds):
    tablet = on_to(seated(DRESS, rounds=rounds), "unveiling")
    letters = StoredGame(tablet).state.letters
    spare = tuple(each for each in LETTERS if each not in letters)

    def guess(client, seat):
        return Guess((*letters[:seat], None, *letters[seat + 1 :]))

    right, wrong = (
        watch(at_step(play_round(copy_of(tablet, letters=truth), guess), 1))
        for truth in (letters, spare)
    )
    assert alike_until(right, wrong) == "truth"
    assert "cheer" in right["truth"].sounds
    assert "cheer" not in wrong["truth"].sounds
    assert 'class="gain"' not in right["truth"].page
    # The last round keeps the totals for the finale.
    expected = (["0"] * 3, ["2", "1", "1"]) if rounds > 1 else ([], [])
    assert (totals(right["truth"]), totals(right["points"])) == expected


def test_a_match_looks_the_same_right_or_wrong_until_the_truth():
    tablet = on_to(seated(TEAM), "unveiling")
    claims = StoredGame(tablet).state.claims
    first, second = (claims[seat][0] for seat in (1, 2))
    swapped = (), (replace(first, letter=second.letter),), (replace(second, letter=first.letter),)
    match = Match((first.letter, second.letter))
    right, wrong = (
        watch(play_round(copy_of(tablet, claims=truth), lambda *_: match))
        for truth in (claims, swapped)
    )
    assert alike_until(right, wrong) == "truth"
    assert ["right" in each["truth"].sounds for each in (right, wrong)] == [True, False]


def test_a_token_joins_the_track_only_after_it_has_been_cheered():
    beats = watch(at_step(play_round(seated(TEAM), matching(wins=True)), 3))
    assert [name for name, beat in beats.items() if "cheer" in beat.sounds] == ["outcome"]
    # One is the token that spins.
    assert [beat.page.count("token won") for beat in beats.values()] == [1, 2]


@pytest.mark.parametrize(("wins", "news"), [(True, "wins a token"), (False, "No token")])
def test_a_token_has_no_build_up_since_the_matches_have_been_shown(wins, news):
    beats = watch(at_step(play_round(seated(TEAM), matching(wins=wins)), 3))
    assert all(news in beat.page for beat in beats.values())
    assert not has_drum_roll(beats)


@pytest.mark.parametrize(
    ("game", "options", "is_secret"),
    [
        (DRESS, {}, True),
        (REQUEST, {}, False),
        ("trendy", {"by_the_book": True}, True),
        ("trendy", {"by_the_book": False}, False),
    ],
)
def test_a_finale_builds_up_only_if_the_totals_were_hidden(game, options, is_secret):
    tablet = to_the_finale(started(game, options=options))
    tablet.device.sounds.clear()
    beats = watch(tablet)
    assert has_drum_roll(beats) == is_secret
    assert (list(beats) == ["winner"]) != is_secret
    assert beats["winner"].page.count("podium-step") == len(StoredGame(tablet).view().players)


@pytest.mark.parametrize("by_the_book", [True, False])
def test_trendys_piles_have_a_build_up_only_if_they_lay_face_down(by_the_book):
    tablet = play_round(started("trendy", options={"by_the_book": by_the_book}))
    beats = watch(at_step(tablet, 1))
    assert has_drum_roll(beats) == by_the_book
    assert list(beats) == ["piles-down"] * by_the_book + ["piles-up", "totals"]


def test_the_line_up_is_the_same_whoever_makes_the_cover_and_the_token_comes_last():
    tablet = on_to(seated(REQUEST), "runway")
    one, other = (watch(play_round(copy_of(tablet), choosing(place))) for place in (0, 1))
    assert alike_until(one, other) == "cover"
    assert [beat.page.count("token won") for beat in one.values()] == [0, 0, 1]


def test_no_face_in_a_rounds_line_up_tells_which_look_was_best():
    def line_up(*counts):
        beat = watch(at_step(play_round(copy_of(tablet), guessed_by(*counts)), 4))["line-up"]
        return beat.page

    tablet = on_to(seated(DRESS), "unveiling")
    assert line_up(2, 0) == line_up(0, 2)


def test_a_rounds_totals_come_after_its_best_look():
    beats = watch(at_step(play_round(seated(DRESS), guessed_by(2, 0)), 4))
    assert [name for name, beat in beats.items() if "Take a bow" in beat.page] == ["best", "totals"]
    assert [name for name, beat in beats.items() if "count-up" in beat.page] == ["totals"]


@pytest.mark.parametrize("seats", range(2, 7))
def test_a_finale_goes_up_from_last_place_and_keeps_the_winner_until_the_end(seats):
    names = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"][:seats]
    faces = Faces(names, [FashionOptions().model(seat) for seat in range(seats)])

    def shown(*top):
        scores = [*top, *range(50, 48 + seats)]
        script = finale(faces, scores, [top.index(max(top))], "a game", print, is_known=False)
        return {
            beat.name: (
                english(join(script.draw(Playback(script.beats, number, print, print)))),
                beat._replace(announcement=english(beat.announcement)),
            )
            for number, beat in enumerate(script.beats)
        }

    one = shown(90, 80)
    assert alike_until(one, shown(70, 99)) == "winner"
    for place in range(seats - 2):
        page, _ = one[f"place-{place}"]
        assert [name for name in names if f">{name}<" in page] == names[2 : 3 + place]


def test_a_challenge_looks_the_same_for_any_stars_until_they_land(monkeypatch):
    def show(stars):
        def judged(challenge, outfit):
            verdict = yield from judging(challenge, outfit)
            return replace(verdict, stars=stars)

        monkeypatch.setattr("web.pages.challenges.attempt.judging", judged)
        tablet = dressed(RIGHT)
        tablet.go_on()
        return watch(tablet)

    assert alike_until(show(3), show(1)) == "stars"


def test_a_challenge_waits_for_a_slow_verdict():
    tablet = dressed(RIGHT)
    tablet.go_on()
    assert "taking a good look" in tablet.skip_beats().text
    tablet.device.pass_time(1000)
    assert "cheer" in tablet.device.sounds
    assert "Next challenge" in tablet.text


@pytest.mark.parametrize("game", ["trendy", DRESS])
def test_no_phone_names_the_winner_before_the_tablet_crowns_them(game):
    room = Room(game, linked=NAMES[:3])
    room.shorten()
    if game == "trendy":
        room.tablet.tap("By the book")
    room.start().play_until(lambda: room.tablet.screen.endswith("finale"))

    def who_knows():
        return [bool(re.search(r"\b(wins?|won)\b", each.text)) for each in room.devices]

    beats = set()
    while 'data-beat="winner"' not in room.tablet.device.page:
        beats.add(re.search('data-beat="(.*?)"', room.tablet.device.page)[1])
        assert not any(who_knows())
        room.wait(100)
    assert "finalists" in beats
    room.wait(3000)
    assert all(who_knows())
