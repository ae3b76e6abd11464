"""A seat's work as its phone stores it, and which copy counts when the table's differs."""

import json
from binascii import crc32
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from game import BadSave
from game.saves.codec import decode, encode
from web.runtime.device import Clock
from web.storage.documents import DocumentStore
from web.storage.phone import SeatWork, find_work, keep_work, work_name
from web.table.any_game import AnyKind, AnyUpdate, AnyWork


class ConflictingWork(NamedTuple):
    """The phone's work, where the tablet's has changed too."""

    work: AnyWork


class StoredWork:
    def __init__(
        self, store: DocumentStore, clock: Clock, kind: AnyKind, game_id: str, brief: str
    ) -> None:
        self._store, self._clock, self._kind = store, clock, kind
        self._game_id, self._brief = game_id, brief
        self._last: object = None

    def name(self, update: AnyUpdate) -> str:
        return work_name(self._game_id, update.show.rounds_closed, update.own[0].seat)

    def newest(self, update: AnyUpdate) -> tuple[AnyWork, ConflictingWork | None]:
        """Whichever has changed since the two were last alike. If both have, the player chooses."""
        kind, (own,) = self._kind, update.own
        kept = find_work(self._store, self.name(update))
        if not kept or kept.task != kind.task(own.view):
            return own.work, None
        try:
            work = decode(kept.work, kind.work, "work")
            kind.check_work(own.view, own.seat, work)
        except BadSave:
            return own.work, None
        ours, theirs, blank = map(self._digest, (work, own.work, kind.no_work()))
        if theirs in (kept.known or (blank,)):
            return work, None
        return own.work, None if ours in (theirs, blank, *kept.known[:1]) else ConflictingWork(work)

    def keep(self, update: AnyUpdate, work: AnyWork, sent: Iterable[AnyWork]) -> None:
        """`sent` may or may not have reached the table."""
        (own,) = update.own
        name, task, known = self.name(update), self._kind.task(own.view), (own.work, *sent)
        if (name, task, work, known) != self._last:
            self._last = name, task, work, known
            if self._brief or work != self._kind.no_work() or find_work(self._store, name):
                digests = tuple(map(self._digest, known))
                kept = SeatWork(self._clock.now(), task, encode(work), digests, self._brief)
                keep_work(self._store, name, kept)

    def keep_brief(self, update: AnyUpdate) -> None:
        """The stored work stays as it is, until the player has chosen."""
        if kept := find_work(self._store, name := self.name(update)):
            keep_work(self._store, name, replace(kept, brief=self._brief))

    def _digest(self, work: AnyWork) -> int:
        return crc32(json.dumps(encode(self._kind.players_own_work(work))).encode())
