"""A table whose clients are far away: all that passes waits until it is delivered."""

from collections import deque

from game import IllegalMove
from tests.fake_device import FakeDevice
from tests.game.fashion.playing import NAMES
from web.storage.documents import DocumentStore
from web.storage.games import SAVED_GAMES
from web.storage.seats import Player
from web.table.client import Client
from web.table.opening import deal, kind_of, open_table
from web.table.wire import Wire


class Remote:
    def __init__(self, table, seats, is_host=False):
        self.wire, self.outbox, self.inbox = Wire(table.kind), deque(), deque()
        self.door = table.join(seats, self.inbox.append, is_host=is_host)
        self.client = Client(self._join)
        self.read()

    def _join(self, deliver):
        self._deliver = deliver
        return lambda request: self.outbox.append(self.wire.write_request(request))

    def post(self, text=None):
        """Give the table this written request, or the oldest that is waiting."""
        self.door(self.wire.read_request(text or self.outbox.popleft()))

    def read(self):
        """Take in what the table has sent, and give the codes of any refusals."""
        refusals = []
        while self.inbox:
            try:
                self._deliver(self.inbox.popleft())
            except IllegalMove as refusal:
                refusals.append(refusal.code)
        return refusals

    def sync(self):
        while self.outbox:
            self.post()
        return self.read()


class Party:
    """Each seat has a client of its own, and the host has none."""

    def __init__(self, game, seats=3, seed=0, **house_rules):
        self.device, self.kind = FakeDevice(seed=seed), kind_of(game)
        self.documents, players = (
            DocumentStore(self.device.store),
            tuple(map(Player, NAMES[:seats])),
        )
        rules = {"rounds": seats} if game == "trendy" else {"first": 0}
        options = self.kind.options(**house_rules)
        rules |= {rule: value for rule, value in house_rules.items() if rule != "on_paper"}
        self.id = deal(self.documents, self.device.parts(), game, players, options, **rules)
        self.table = open_table(self.documents, self.device.parts(), self.id, self.saved)
        self.host = Remote(self.table, (), is_host=True)
        self.remotes = [Remote(self.table, {seat}) for seat in range(seats)]

    @property
    def saved(self):
        return self.documents.get(SAVED_GAMES, self.id)

    def move(self, seat, move):
        remote = self.remotes[seat]
        remote.read()
        remote.client.submit(seat, move)
        return remote.sync()

    def view(self, seat):
        self.remotes[seat].read()
        return self.remotes[seat].client.view(seat)

    def watch_on(self):
        """The host shows whatever holds play up."""
        self.host.read()
        now = self.host.client.now
        if now.show.rounds_closed < self.kind.rounds_played(now.public):
            self.host.client.close_round()
        elif not now.awaiting and not now.is_finished:
            self.host.client.show_step(now.show.step + 1)
        assert self.host.sync() == []

    def play_until(self, phase, rng):
        while self.view(0).phase is not phase:
            self.watch_on()
            for seat in sorted(self.host.client.now.awaiting)[:1]:
                assert not self.move(seat, self.kind.rules.random_move(self.view(seat), seat, rng))
        return self
