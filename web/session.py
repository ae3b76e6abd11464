"""One game in play. It holds the State and saves every change; screens get only Views."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from game import GAMES
from game.errors import require_possible
from game.saves import checked_state, codec, document
from game.saves.codec import Json
from web.kit import LISTINGS, Kit, Options, Progress, kit_for
from web.storage.games import SAVED_GAMES, Player, SavedGame, saved_games

if TYPE_CHECKING:
    from web.app import App

T = TypeVar("T")


class Session(Generic[Options, Progress]):
    def __init__(self, app: App, game_id: str, saved: SavedGame) -> None:
        """Open a saved game, or raise `BadSave` if any of it is impossible."""
        self.id = game_id
        self.game = saved.game
        self.players = saved.players
        self.kit: Kit[Options, Progress] = kit_for(saved.game)
        self.options = codec.decode(saved.options, self.kit.options, "options")
        self.progress = codec.decode(saved.progress, self.kit.progress, "progress")
        self._app = app
        self._rules = GAMES[saved.game]
        self._state = checked_state(saved.game, saved.state)
        self._saved = saved
        self._last_seen = app.vault.text(SAVED_GAMES.kind, game_id)
        self._views: dict[frozenset[int], Any] = {}
        require_possible(self.names == self._state.players, "players")
        bots = [player for player in self.players if player.bot]
        require_possible(LISTINGS[self.game].has_bots or not bots, "players")
        self.kit.check(self)
        require_possible(saved.finished == self.kit.is_finished(self), "finished")

    @classmethod
    def start(
        cls, app: App, game: str, players: tuple[Player, ...], options: Options
    ) -> Session[Options, Any]:
        """Deal and save a new game, or raise `BadSetup`."""
        kit = kit_for(game)
        state = GAMES[game].start(
            [player.name for player in players],
            seed=app.device.random_number(),
            **kit.engine_options(app, options, players),
        )
        named = tuple(replace(p, name=name) for p, name in zip(players, state.players, strict=True))
        parts = map(codec.encode, (options, state, kit.progress()))
        saved = SavedGame(game, named, 0, app.device.now(), False, *parts)
        # A finished game is kept for its results only until the next one starts.
        for game_id, earlier in saved_games(app.vault).items():
            if earlier.finished:
                app.vault.remove(SAVED_GAMES.kind, game_id)
        session = cls(app, app.new_id(), saved)
        session._save(saved.state)
        return session

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    def view(self, seats: Collection[int] = ()) -> Any:
        """What all of these seats may know; by default, what everyone may."""
        audience = frozenset(seats)
        if audience not in self._views:
            self._views[audience] = self._rules.view(self._state, audience)
        return self._views[audience]

    def awaiting(self) -> frozenset[int]:
        return self._rules.awaiting(self._state)

    def scores(self) -> tuple[int, ...]:
        return self._rules.scores(self._state)

    def in_hindsight(self, look: Callable[[Any], T]) -> T:
        """Look at the whole State, which is allowed once the game is over."""
        if self.awaiting():
            raise RuntimeError("the game still has secrets")
        return look(self._state)

    def move(self, seat: int, move: object, progress: Progress | None = None) -> None:
        """Make a move, and any progress that goes with it, in one save. May raise `IllegalMove`."""
        self._refuse_if_overtaken()
        self._state = self._rules.apply(self._state, seat, move)
        self._views.clear()
        if progress is not None:
            self.progress = progress
        self._save(codec.encode(self._state))

    def note(self, progress: Progress) -> None:
        self._refuse_if_overtaken()
        self.progress = progress
        self._save(self._saved.state)

    def change_options(self, options: Options) -> None:
        self._refuse_if_overtaken()
        self.options = options
        self._save(self._saved.state)

    def _refuse_if_overtaken(self) -> None:
        self._app.vault.refuse_if_overtaken(SAVED_GAMES.kind, self.id, self._last_seen)

    def _save(self, state: Json) -> None:
        app = self._app
        self._saved = replace(
            self._saved,
            revision=self._saved.revision + 1,
            played_at=app.device.now(),
            finished=self.kit.is_finished(self),
            options=codec.encode(self.options),
            state=state,
            progress=codec.encode(self.progress),
        )
        self._last_seen = document.write(SAVED_GAMES.kind, self._saved)
        app.vault.write(SAVED_GAMES.kind, self.id, self._last_seen)
        if self._saved.finished and self.game not in app.settings.learned:
            app.change_settings(learned=app.settings.learned | {self.game})
