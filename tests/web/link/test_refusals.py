"""The tablet checks whatever a phone sends, and the game goes on."""

import json
from dataclasses import replace
from random import Random

import pytest

from game import GAMES
from game.fashion.moves import Design, TakeTemplate
from game.fashion.random_design import random_design
from tests.web.link.room import NAMES, Room
from web.link import protocol
from web.link.protocol import Dropped, Hello, SeatRequest, TableChanges, TabletReader
from web.storage.games import Show
from web.table.fashion.stored import FashionWork
from web.table.messages import Adjust, Advance, Keep, Submit
from web.table.trendy import READING
from web.table.wire import Wire


def session(room, name):
    return room.phones[name].app.page.connection.place.session


def ask(room, name, request):
    written = Wire(room.game.kind).write_request(request)
    return protocol.write_from_phone(SeatRequest(session(room, name), 999, written))


def replies(room, name, *texts):
    """What the tablet says to these, which the phone's own page never sees."""
    line, heard, reader = room.line(name), [], TabletReader()
    listener = line._listener
    line.listen(lambda event, text: event == "message" and heard.append(reader.read(text)))
    for text in texts:
        line.send(text)
    room.wait()
    line.listen(listener)
    return [each for each in heard if each and not isinstance(each, protocol.Heartbeat)]


@pytest.fixture
def room():
    return Room(linked=NAMES[:3]).start()


def test_each_kind_of_bad_request_is_refused_by_name_and_changes_nothing(room):
    (seat,), before = room.game.awaiting(), room.game.saved
    name, other, now = NAMES[seat], (seat + 1) % 3, before.revision
    for sender, request, code in [
        (NAMES[other], Submit(seat, now, TakeTemplate("cape")), "not_your_seat"),
        (NAMES[other], Keep(seat, now, FashionWork(words="mine")), "not_your_seat"),
        (NAMES[other], Submit(other, now, TakeTemplate("cape")), "not_your_turn"),
        (name, Submit(-1, now, TakeTemplate("cape")), "not_your_seat"),
        (name, Submit(seat, now - 1, TakeTemplate("cape")), "late"),
        (name, Submit(seat, now + 1, TakeTemplate("cape")), "late"),
        (name, Submit(seat, now, TakeTemplate("no such thing")), None),
        (name, Keep(seat, now, FashionWork(letters=("A", "B"))), "impossible"),
        (name, Adjust(room.game.options), "not_the_host"),
        (name, Advance(now, Show(5)), "not_now"),
        (name, Advance(now + 1, Show(0, 1)), "late"),
    ]:
        (reply,) = replies(room, sender, ask(room, sender, request))
        assert reply == TableChanges(999, refusal=code or reply.refusal or "some refusal")
        assert room.game.saved == before
    room.play_to("design", name)


def shows_on_offer(phone, show):
    for control in phone.controls():
        name, *arguments = json.loads(control.attributes.get("data-do", "[0]"))
        if name == "close_round":
            yield Show(show.rounds_closed + 1)
        elif name in ("show_step", "read_scores"):
            yield Show(show.rounds_closed, *(arguments or [READING]))


@pytest.mark.parametrize("game", GAMES)
def test_a_phone_can_move_the_show_only_as_the_buttons_on_its_screen_do(game):
    room, tried = Room(game, linked=NAMES[:3]).start(), set()

    def try_every_other_way():
        room.wait(200)
        for phone in room.phones.values():
            while "Skip" in [each.name for each in phone.controls()]:
                show = room.game.show
                phone.tap("Skip")
                room.wait()
                assert room.game.show != show
        before, view = room.game.saved, room.game.view()
        show, where = before.show, (room.game.kind.rounds_played(view), bool(room.game.awaiting()))
        for seat, (name, phone) in enumerate(room.phones.items()):
            offered = set(shows_on_offer(phone, show))
            may_steer = phone.app.page._client.now.leader in (None, seat)
            allowed = set(room.game.kind.allowed_show_steps(view, show, seat) if may_steer else ())
            # The table doesn't know which beat is a show's last.
            assert offered == allowed - {replace(show, beat=show.beat + 1)}, phone.screen
            if (seat, show, where, phone.screen) not in tried:
                tried.add((seat, show, where, phone.screen))
                shows = {Show(show.rounds_closed + n, step) for n in (0, 1) for step in range(6)}
                others = (shows - allowed) | {Show(show.rounds_closed, READING, (0, 0))}
                asks = [ask(room, name, Advance(before.revision, each)) for each in others]
                assert set(replies(room, name, *asks)) == {TableChanges(999, refusal="not_now")}
                assert room.game.saved == before
                room.wait(2 * protocol.HEARTBEAT_MS)
        return before.finished or show.rounds_closed == 1

    room.play_until(try_every_other_way)
    assert len({show for _, show, _, _ in tried}) > 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "nonsense"),
        ("hello", "nonsense"),
        ("[" * 5000, "nonsense"),
        (
            '{"app":"haute-seat","format":2,"kind":"phone","body":{"is":"lift","seat":1}}',
            "nonsense",
        ),
        ('{"app":"haute-seat","format":99,"kind":"phone","body":{"is":"Heartbeat"}}', "nonsense"),
        (protocol.write_from_phone(Hello(protocol.VERSION)), "nonsense"),
        (
            protocol.write_from_phone(SeatRequest(0, 0, "é" * (protocol.LARGEST_BYTES // 2))),
            "too_large",
        ),
    ],
    ids=range(7),
)
def test_nonsense_and_anything_too_large_are_dropped(room, text, cause):
    before = room.game.saved
    assert replies(room, "Ada", text) == [Dropped(cause)]
    assert room.game.saved == before


def test_the_largest_honest_message_is_well_within_the_limit():
    room = Room("design_team", 2, linked=["Ada"]).start()
    hand, pair = ["autumn-leaves"] * 5, ("wide-trousers", "mermaid-skirt")
    outfits = tuple(random_design(hand[:1], [pair], Random(n)).outfits[0] for n in range(5))
    for request in (
        Keep(0, 10**6, FashionWork(outfits, words="🧵" * 320)),
        Submit(0, 1, Design(outfits)),
    ):
        assert len(ask(room, "Ada", request).encode()) < protocol.LARGEST_BYTES / 2


def test_past_the_rate_messages_are_dropped_unread_and_an_honest_phone_asks_again(room):
    (seat,) = room.game.awaiting()
    phone, line = room.phones[NAMES[seat]], room.line(NAMES[seat])
    for _ in range(protocol.MOST_PER_HEARTBEAT):
        line.send(protocol.write_from_phone(protocol.Heartbeat()))
    phone.tap(phone.controls("data-choice")[0])
    phone.go_on()
    room.wait()
    assert room.game.view().draft.picks == ()
    room.wait(2 * protocol.HEARTBEAT_MS + 100)
    assert len(room.game.view().draft.picks) == 1


def test_a_flood_ends_the_link_and_the_tablet_has_the_seat(room):
    for _ in range(protocol.FLOOD_PER_HEARTBEAT + 1):
        room.line("Ada").send("x" * 10)
    room.line("Ada").listen(lambda *event: None)
    room.wait()
    assert "A phone sent far too much" in room.tablet.text
    del room.phones["Ada"]
    room.play_until(lambda: "Pass to Ada" in room.tablet.text)


def test_a_phone_of_another_version_is_turned_away_and_both_are_told(monkeypatch):
    room = Room().start()
    monkeypatch.setattr("web.link.to_tablet.Hello", lambda version: Hello(version + 1))
    assert "different versions" in room.link("Ada").text
    assert "A phone has another version" in room.tablet.device.spoken[-1]
    assert room.tablet.app.page.client.seats == [0, 1, 2]


def test_a_phone_that_cannot_read_the_tablet_gives_its_seat_back(room):
    (piece,) = protocol.write_from_tablet(TableChanges(0, (protocol.Change(".public.novelty", 1),)))
    room.line("Ada").other_end.send(piece)
    room.wait(200)
    assert "different versions" in room.phones["Ada"].text
    assert room.tablet.app.page.client.seats == [0]


def spoiled(value, rng):
    """The same JSON with one part changed, so that most of it gets past the reader."""
    if isinstance(value, dict | list) and value and rng.random() < 0.85:
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy = value.copy()
        copy[key] = spoiled(value[key], rng)
        return copy
    if isinstance(value, list):
        return rng.choice([[], value * 2, value[1:], [None] * len(value)])
    if type(value) is int:
        return rng.choice([-1, -7, 0, 6, value + 1, 10**30])
    return rng.choice(["", "Z", "cape", "denim", "<b>", None, 3, True, [], {}])


@pytest.mark.parametrize("game", GAMES)
def test_no_spoiled_request_breaks_a_game(game):
    room, rng = Room(game, linked=NAMES[:3], seed=3), Random(game)
    if game == "trendy":
        room.tablet.tap("One round")
    room.start()
    for name in NAMES[:3]:
        line = room.line(name)

        def send(text, really_send=line.send):
            message = json.loads(text)
            if message["body"]["is"] == "SeatRequest":
                for _ in range(2):
                    body = message["body"] | {"number": 0}
                    body["request"] = spoiled(body["request"], rng)
                    really_send(json.dumps(message | {"body": body}))
            really_send(text)

        line.send = send
    room.play_out()
    assert room.reload().screen == "results"
