from dataclasses import replace
from random import Random

import pytest

from game import GAMES, BadSave
from game.fashion.design_team import Agree, Claim, Grab, Plan
from game.fashion.model import CAST, Model
from game.fashion.moves import TakeBack, TakeTemplate
from game.fashion.table import Phase
from tests.web.play.fashion.tapping import DRESS, REQUEST, TEAM
from tests.web.table.clients import Party, Remote
from web.storage.games import Show
from web.table.fashion.stored import FashionWork
from web.table.messages import Advance, Submit
from web.table.opening import open_table
from web.table.recording import summarise


@pytest.mark.parametrize("game", GAMES)
def test_separate_clients_play_a_whole_game_in_any_order_and_no_stray_move_counts(game):
    party, rng, accepted = Party(game, seats=2 if game == "trendy" else 3), Random(game), []
    remotes, refused = party.remotes, {"late": 0, "not_your_seat": 0}

    def must_refuse(remote, text, code):
        before = party.saved
        remote.post(text)
        assert (remote.read(), party.saved) == ([code], before)
        refused[code] += 1

    while not party.saved.finished:
        party.watch_on()
        # Everyone who is awaited decides before any of them is heard.
        movers = rng.sample(sorted(awaiting := party.host.client.now.awaiting), len(awaiting))
        for seat in movers:
            move = party.kind.rules.random_move(party.view(seat), seat, rng)
            remotes[seat].client.submit(seat, move)
        for seat in movers:
            text = remotes[seat].outbox.popleft()
            must_refuse(rng.choice([party.host, remotes[seat - 1]]), text, "not_your_seat")
            remotes[seat].post(text)
            assert remotes[seat].read() == []
            accepted.append((seat, text))
            for earlier_seat, earlier in (accepted[-1], rng.choice(accepted)):
                must_refuse(remotes[earlier_seat], earlier, "late")
    summarise(party.id, party.saved)
    assert not GAMES[game].awaiting(party.table.finished_state())
    assert refused == {"late": 2 * len(accepted), "not_your_seat": len(accepted)}
    assert len(accepted) > 20


def test_a_client_has_no_view_or_work_but_its_own_and_the_host_has_none():
    party = Party(DRESS)
    assert party.view(1).letter
    assert party.host.client.view().letter is None
    for client in (party.host.client, party.remotes[0].client):
        for ask in (client.view, client.work):
            with pytest.raises(KeyError):
                ask(1)
    with pytest.raises(RuntimeError):
        party.table.finished_state()


def test_two_seats_fill_in_ballots_at_once_and_neither_hears_of_the_others():
    party = Party(DRESS).play_until(Phase.GUESS, Random(1))
    for seat in (0, 1):
        ballot = FashionWork(letters=(party.view(2).letter, None))
        party.view(seat)
        party.remotes[seat].client.keep(seat, ballot)
        assert party.remotes[seat].sync() == []
        assert not party.remotes[2].inbox
    reopened = open_table(party.documents, party.device.parts(), party.id, party.saved)
    assert [Remote(reopened, {seat}).client.work(seat) for seat in (0, 1)] == [ballot] * 2


def test_work_that_the_seat_could_not_have_done_is_refused():
    party = Party(DRESS).play_until(Phase.GUESS, Random(1))
    too_long = FashionWork(letters=("A", None, None))
    party.remotes[0].client.keep(0, too_long)
    assert party.remotes[0].sync() == ["impossible"]


def test_anyone_moves_the_show_on_but_only_once_and_nobody_plays_while_it_runs():
    party = Party(REQUEST).play_until(Phase.JUDGE, Random(1))
    editor, before = party.remotes[0], party.saved
    award = party.kind.rules.random_move(party.view(0), 0, Random(1))
    editor.client.adjust(editor.client.now.options)
    assert (party.move(0, award), party.saved) == (["not_the_host", "not_yet"], before)
    party.host.read()
    party.host.client.show_step(1)
    editor.client.show_step(1)
    assert (editor.sync(), party.host.sync()) == ([], ["late"])
    for step, refusals in [(3, ["not_now"]), (2, []), (3, [])]:
        editor.client.show_step(step)
        assert editor.sync() == refusals
    assert party.move(0, award) == []
    party.watch_on()
    party.host.post(party.host.wire.write_request(Advance(party.saved.revision, Show(0))))
    assert party.host.read() == ["late"]


def test_a_seat_that_is_taken_over_keeps_its_work_and_its_last_holder_is_shut_out():
    party = Party(REQUEST)
    first = party.remotes[0]
    first.client.keep(0, FashionWork(words="Tea on"))
    first.sync()
    assert Remote(party.table, {0}).client.work(0).words == "Tea on"
    first.client.keep(0, FashionWork(words="Tea on Mars"))
    assert (first.sync(), first.client.seats) == (["not_your_seat"], [])


def test_a_swap_is_one_move_and_a_team_mate_who_had_agreed_must_agree_again():
    party = Party(TEAM)
    party.move(1, Plan((Claim("A", ("cape", "shorts")),)))
    party.move(2, Plan((Claim("B", ("hoodie", "ball-skirt")),)))
    party.move(1, Agree())
    revision = party.saved.revision
    assert party.move(2, Grab("A")) == []
    assert party.saved.revision == revision + 1
    assert [claims[0].letter for claims in party.view(1).claims[1:]] == ["B", "A"]
    assert party.view(1).awaiting == {1, 2}
    # Agreed to on sight of theme B, and overtaken on the way.
    party.remotes[1].client.submit(1, Agree())
    party.move(2, Grab("B"))
    assert party.remotes[1].sync() == ["late"]


@pytest.mark.parametrize("game", [DRESS, REQUEST, TEAM])
def test_a_design_can_be_taken_back_until_the_last_is_in(game):
    party, rng = Party(game).play_until(Phase.DESIGN, Random(1)), Random(1)
    first, *others = party.view(0).designers

    def design(seat):
        return party.kind.rules.random_move(party.view(seat), seat, rng)

    assert party.move(first, TakeBack()) == ["wrong_move"]
    assert party.move(first, design(first)) == party.move(first, TakeBack()) == []
    for seat in (first, *others):
        assert party.move(seat, design(seat)) == []
    assert party.move(first, TakeBack())


def test_a_model_cannot_change_within_a_round():
    party, rng = Party(REQUEST).play_until(Phase.DESIGN, Random(1)), Random(1)
    party.host.read()
    party.host.client.adjust(replace(party.host.client.now.options, models=(Model(),) * 3))
    assert party.host.sync() == ["not_now"]
    party.play_until(Phase.JUDGE, rng)
    assert [outfit.model for outfit in party.view(0).outfits] == [CAST[1], CAST[2]]


@pytest.mark.parametrize(
    "spoil", [lambda data: data | {"seat": "0"}, lambda data: data | {"move": {"is": "Play"}}]
)
def test_nonsense_is_refused_as_a_damaged_save_is(spoil):
    remote = Party(DRESS).remotes[0]
    with pytest.raises(BadSave):
        remote.post(spoil(remote.wire.write_request(Submit(0, 1, TakeTemplate("cape")))))
