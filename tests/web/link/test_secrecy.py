"""Deal again all that a seat can't see, and not one byte that is sent to its phone changes."""

from dataclasses import replace
from random import Random

import pytest

from game import GAMES
from game.saves.codec import decode, encode
from tests.game.fashion.redeal import redealt as redealt_fashion
from tests.game.trendy.redeal import redealt as redealt_trendy
from tests.web.link.by_code import take_brief
from tests.web.link.room import NAMES, Room
from web.link import protocol
from web.link.codes import write_brief
from web.storage.games import SAVED_GAMES
from web.table.table import Table
from web.table.wire import Wire


def told(kind, saved, seat):
    updates = []
    table = Table(kind, saved, lambda then: None)
    table.let_lead([0, 1, 2])
    table.join({seat}, updates.append)
    return updates[0]


def with_other_secrets(game, kind, saved, seat, rng):
    """The other seats' sketches and ballots go too."""
    state = decode(saved.state, kind.rules.State, "state")
    other = (redealt_trendy if game == "trendy" else redealt_fashion)(state, {seat}, rng)
    work = tuple(each if n == seat else encode(kind.work()) for n, each in enumerate(saved.work))
    return replace(saved, state=encode(other), work=work)


@pytest.mark.parametrize("game", GAMES)
def test_every_byte_that_a_phone_is_sent_would_be_the_same_with_other_secrets(game):
    room, rng, saves = Room(game, linked=NAMES[:3], seed=4), Random(game), {}
    if game == "trendy":
        room.tablet.tap("One round")
    store = room.tablet.device.store
    really_set = store.set

    def record(key, text):
        really_set(key, text)
        if key.startswith("haute-seat:game:"):
            saved = SAVED_GAMES.read(text)
            saves[saved.revision] = saved

    store.set = record
    room.start().play_out()
    kind, wire, differing = room.game.kind, Wire(room.game.kind), 0
    for seat, name in enumerate(NAMES[:3]):
        line, reader, update, expected = (
            room.line(name).other_end,
            protocol.TabletReader(),
            None,
            [],
        )

        def in_another_deal(revision, seat=seat):
            nonlocal differing
            other = with_other_secrets(game, kind, saves[revision], seat, rng)
            differing += other.state != saves[revision].state
            return told(kind, other, seat)

        for message in filter(None, map(reader.read, line.sent)):
            match message:
                case protocol.Seated(session=session):
                    update = in_another_deal(1)
                    message = protocol.Seated(
                        game, room.game.id, session, wire.write_update(update)
                    )
                case protocol.TableChanges(answered, changes, None):
                    before, update = update, in_another_deal(wire.changed(update, changes).revision)
                    message = protocol.TableChanges(answered, wire.changes(before, update))
                case protocol.TableChanges(answered, refusal=refusal):
                    # Either follows from a race with another seat's move, which this seat can see.
                    assert refusal in ("late", "not_claimed")
                    message = protocol.TableChanges(answered, refusal=refusal)
                case protocol.WaitingOffer(code) | protocol.HeldAnswer(code):
                    assert code in room.wifi.codes
                case protocol.Unseated():
                    assert update is None, "this one comes before there is a deal"
                case protocol.MayStart():
                    message = protocol.MayStart(seat == 0 and message.is_allowed)
                case _:
                    message = protocol.Heartbeat()
            expected += protocol.write_from_tablet(message)
        assert expected == line.sent
        assert update.is_finished
    assert differing > 50


@pytest.mark.parametrize("game", [game for game in GAMES if game != "trendy"])
def test_a_briefs_code_would_be_the_same_with_other_secrets(game):
    room = Room(game).start()
    room.play_until(lambda: room.tablet.screen == "design" and room.game.view().history)
    stored, seat = room.game, min(room.game.awaiting())
    room.choose("Design by code", NAMES[seat])
    address = take_brief(room.tablet)
    for n in range(5):
        other = with_other_secrets(game, stored.kind, stored.saved, seat, Random(n))
        assert other.state != stored.saved.state
        assert address == f"design/{write_brief(game, stored.id, told(stored.kind, other, seat))}"
