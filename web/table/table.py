"""The owner of one game: it checks each request, saves, and tells each client what it may know."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic

from game.errors import BadSave, IllegalMove, require_possible
from game.saves.codec import decode, encode
from web.storage.games import SavedGame, Show
from web.table.kind import GameKind, State
from web.table.messages import (
    Adjust,
    Advance,
    Keep,
    Move,
    Options,
    Refusal,
    Reply,
    Request,
    SeatUpdate,
    Submit,
    Update,
    View,
    Work,
)


@dataclass(eq=False)
class _Place(Generic[View, Work, Options]):
    seats: frozenset[int]
    deliver: Callable[[Reply[View, Work, Options]], object]
    is_host: bool


@dataclass(frozen=True)
class _Position(Generic[State, View, Work, Options]):
    state: State
    public: View
    views: tuple[View, ...]
    work: tuple[Work, ...]
    options: Options
    show: Show
    # By seat, the oldest revision at which a request is not late.
    since: tuple[int, ...]


class Table(Generic[State, View, Move, Work, Options]):
    def __init__(
        self,
        kind: GameKind[State, View, Move, Work, Options],
        saved: SavedGame,
        save: Callable[[SavedGame], object],
    ) -> None:
        """Raises `BadSave` if any of the game is impossible. If `save` raises, nothing changes."""
        self.kind, self.players, self._saved, self._save = kind, saved.players, saved, save
        self._places: list[_Place[View, Work, Options]] = []
        state = decode(saved.state, kind.rules.State, "state")
        kind.rules.check(state)
        work = tuple(decode(each, kind.work, "work") for each in saved.work)
        options = decode(saved.options, kind.options, "options")
        names = kind.names(kind.rules.view(state, ()))
        require_possible(names == tuple(player.name for player in saved.players), "players")
        require_possible(len(work) == len(names), "work")
        since, self._shown_since = (saved.revision,) * len(work), saved.revision
        self._now = now = _Position(state, *self._views(state), work, options, saved.show, since)
        kind.check(now.public, now.show, options)
        for seat, view in enumerate(now.views):
            kind.check_work(view, seat, work[seat])
        require_possible(saved.finished == self._is_finished(now), "finished")

    def join(
        self,
        seats: Iterable[int],
        deliver: Callable[[Reply[View, Work, Options]], object],
        *,
        is_host: bool = False,
    ) -> Callable[[Request[Move, Work, Options]], None]:
        """Take these seats, from any client that has them. Gives the one door for requests."""
        place = _Place(frozenset(seats), deliver, is_host)
        unseated = [other for other in self._places if other.seats & place.seats]
        for other in unseated:
            other.seats -= place.seats
        self._places.append(place)
        self._tell([*unseated, place])
        return partial(self._take, place)

    def leave(self, deliver: Callable[[Reply[View, Work, Options]], object]) -> None:
        """The client that joined with this has gone. The host takes its seats, with their work."""
        (gone,) = (place for place in self._places if place.deliver == deliver)
        self._places.remove(gone)
        hosts = [place for place in self._places if place.is_host][-1:]
        for host in hosts:
            host.seats |= gone.seats
        gone.seats = frozenset()
        self._tell(hosts)

    def in_hindsight(self) -> State:
        if self.kind.rules.awaiting(self._now.state):
            raise RuntimeError("the game still has secrets")
        return self._now.state

    def _take(
        self, place: _Place[View, Work, Options], request: Request[Move, Work, Options]
    ) -> None:
        try:
            then = self._after(place, request)
        except (IllegalMove, BadSave) as refusal:
            place.deliver(Refusal(refusal.code))
            return
        saved = replace(
            self._saved,
            revision=self._saved.revision + 1,
            finished=self._is_finished(then),
            options=encode(then.options),
            state=self._saved.state if then.state is self._now.state else encode(then.state),
            show=then.show,
            work=tuple(map(encode, then.work)),
        )
        self._save(saved)
        if then.show != self._now.show:
            self._shown_since = saved.revision
        self._saved, self._now = saved, then
        self._tell([place] if isinstance(request, Keep) else self._places)

    def _after(
        self, place: _Place[View, Work, Options], request: Request[Move, Work, Options]
    ) -> _Position[State, View, Work, Options]:
        now, kind = self._now, self.kind
        if isinstance(request, Submit | Keep):
            _require(request.seat in place.seats, "not_your_seat")
            _require(now.since[request.seat] <= request.revision <= self._saved.revision, "late")
        match request:
            case Submit(seat, _, move):
                _require(not kind.holds_play(now.public, now.show), "not_yet")
                return self._after_move(seat, kind.as_played(move, seat, now.options))
            case Keep(seat, _, work):
                kind.check_work(now.views[seat], seat, work)
                return replace(now, work=(*now.work[:seat], work, *now.work[seat + 1 :]))
            case Adjust(options):
                _require(place.is_host, "not_the_host")
                _require(kind.may_adjust(now.public, now.show, now.options, options), "not_now")
                then = replace(now, options=options)
            case Advance(revision, show):
                _require(place.is_host or bool(place.seats), "not_your_seat")
                _require(self._shown_since <= revision <= self._saved.revision, "late")
                _require(show.rounds_closed >= now.show.rounds_closed, "late")
                offered = (kind.ways_on(now.public, now.show, seat) for seat in place.seats)
                _require(place.is_host or any(show in each for each in offered), "not_now")
                then = replace(now, show=show)
        kind.check(then.public, then.show, then.options)
        return then

    def _after_move(self, mover: int, move: Move) -> _Position[State, View, Work, Options]:
        now, kind = self._now, self.kind
        state = kind.rules.apply(now.state, mover, move)
        public, views = self._views(state)
        work, since = list(now.work), list(now.since)
        since[mover] = self._saved.revision + 1
        for seat, view in enumerate(views):
            if kind.stage(view, seat) != kind.stage(now.views[seat], seat):
                work[seat], since[seat] = kind.no_work(), since[mover]
        has_ended_round = kind.rounds_played(public) > kind.rounds_played(now.public)
        show = Show(now.show.rounds_closed) if has_ended_round else now.show
        return _Position(state, public, views, tuple(work), now.options, show, tuple(since))

    def _views(self, state: State) -> tuple[View, tuple[View, ...]]:
        view = partial(self.kind.rules.view, state)
        return view(()), tuple(view({seat}) for seat in range(len(self.players)))

    def _is_finished(self, position: _Position[State, View, Work, Options]) -> bool:
        is_over = not self.kind.rules.awaiting(position.state)
        return is_over and not self.kind.holds_play(position.public, position.show)

    def _tell(self, places: Iterable[_Place[View, Work, Options]]) -> None:
        now = self._now
        is_held = self.kind.holds_play(now.public, now.show)
        awaiting = frozenset() if is_held else self.kind.rules.awaiting(now.state)
        shared = self._saved.revision, self.players, now.options, now.show, awaiting, now.public
        for place in places:
            own = (SeatUpdate(s, now.views[s], now.work[s]) for s in sorted(place.seats))
            place.deliver(Update(*shared, tuple(own), self._saved.finished, place.is_host))


def _require(holds: bool, code: str) -> None:
    if not holds:
        raise IllegalMove(code)
