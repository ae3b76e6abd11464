"""Outfits on their way into the lookbook. If it is full, the players are offered a way on."""

from functools import partial
from typing import Generic

from game.fashion.challenges import Challenge
from game.fashion.outfit import Outfit
from web.context import AppContext
from web.storage.lookbook.adding import add_outfits, challenge_group, still_to_keep
from web.storage.lookbook.book import Lookbook
from web.storage.looks import Look, OutfitGroup
from web.storage.players import Person
from web.table.fashion.mode import FashionClient, Mode, ModeView
from web.table.kind import State
from web.table.messages import Move
from web.table.recording import outfits_of


class GameOutfits(Generic[State, ModeView, Move]):
    """On the tablet, the table has kept the outfits already. A linked phone keeps its own here."""

    def __init__(
        self,
        app: AppContext,
        game_id: str,
        game: str,
        mode: Mode[State, ModeView, Move],
        client: FashionClient[ModeView, Move],
    ) -> None:
        self._app, self._game_id, self._game = app, game_id, game
        self._mode, self._client = mode, client
        self._kept_until: object = None
        self._rounds_told_of = 0

    def update(self) -> None:
        app, now = self._app, self._client.now
        played = len(now.public.history)
        if self._kept_until == (until := (played, now.show.rounds_closed, now.show.step)):
            return
        self._kept_until = until
        looks = self._mode.revealed_looks(now.public, now.show)
        group = outfits_of(self._game_id, self._game, now.players, looks, app.device.clock.now())
        is_pause = not self._mode.is_revealing(now.public, now.show)
        lookbook = Lookbook(app.store)
        if is_pause and played > self._rounds_told_of:
            self._rounds_told_of = played
            if len(still_to_keep(lookbook, group).outfits) > lookbook.room():
                keep_outfits(app, group)
        app.store.do_later(partial(add_outfits, lookbook, group))

    def looks_of(self, number: int) -> list[Look]:
        return self._mode.looks_of(self._client.view(), number)

    def save_line_up(self, number: int) -> None:
        from web.pages.lookbook.exporting import export_line_up

        export_line_up(self._app, self._game, self.looks_of(number))


def keep_challenge_look(
    app: AppContext, person: Person, challenge: Challenge, outfit: Outfit
) -> None:
    """A player's new best. A mash-up goes under the first of its themes."""
    look, now = Look(outfit, challenge.themes[0], person.name), app.device.clock.now()
    keep_outfits(app, challenge_group(Lookbook(app.store), person.id, challenge.id, look, now))


def keep_outfits(app: AppContext, group: OutfitGroup) -> bool:
    """Says whether there was room."""
    lookbook = Lookbook(app.store)
    if add_outfits(lookbook, group):
        return True
    from web.pages.lookbook.full import LookbookFull

    app.show_dialog(LookbookFull(app, lookbook, still_to_keep(lookbook, group)))
    return False
