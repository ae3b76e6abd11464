"""The game on a tablet, secrets and all, as read from what it has stored."""

from dataclasses import replace
from functools import lru_cache

from game.saves import codec
from web.storage.games import SAVED_GAMES
from web.table.any_game import kind_of


@lru_cache(maxsize=4)
def _state(text):
    saved = SAVED_GAMES.read(text)
    return codec.decode(saved.state, kind_of(saved.game).rules.State, "state")


class StoredGame:
    def __init__(self, tablet):
        self._store, self.id = tablet.app.store, tablet.device.address.removeprefix("game/")
        self.game, self.players = self.saved.game, self.saved.players
        self.kind, self.names = kind_of(self.game), tuple(each.name for each in self.players)

    @property
    def saved(self):
        return self._store.get(SAVED_GAMES, self.id)

    @property
    def state(self):
        return _state(self._store.text("game", self.id))

    @property
    def show(self):
        return self.saved.show

    @property
    def options(self):
        return codec.decode(self.saved.options, self.kind.options, "options")

    @property
    def work(self):
        return [codec.decode(each, self.kind.work, "work") for each in self.saved.work]

    def view(self, seats=()):
        return self.kind.rules.view(self.state, seats)

    def awaiting(self):
        return self.kind.rules.awaiting(self.state)

    def brief(self, seat):
        return self.kind.brief(self.view({seat}), seat)

    def tamper(self, show=None, options=None, work=None):
        """`work` is by seat. Nothing is checked."""
        works = [(work or {}).get(seat, each) for seat, each in enumerate(self.work)]
        changed = replace(
            self.saved,
            show=show or self.show,
            options=codec.encode(options or self.options),
            work=tuple(map(codec.encode, works)),
        )
        self._store.put(SAVED_GAMES, changed, self.id)
