"""The owner of one game: it checks each request, saves, and tells each client what it may know."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic

from game.errors import BadSave, IllegalMove, require_possible
from game.saves.codec import decode, encode
from web.storage.games import SavedGame, Show
from web.storage.seats import Player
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
class _Member(Generic[View, Work, Options]):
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
    seconds_used: tuple[int, ...]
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
        self.kind, self.saved, self._save = kind, saved, save
        self._members: list[_Member[View, Work, Options]] = []
        self._may_lead: Sequence[int] = ()
        state = decode(saved.state, kind.rules.State, "state")
        kind.rules.check(state)
        work = tuple(decode(each, kind.work, "work") for each in saved.work)
        options = decode(saved.options, kind.options, "options")
        names = kind.names(kind.rules.view(state, ()))
        require_possible(names == tuple(player.name for player in saved.players), "players")
        require_possible(len(work) == len(names), "work")
        since, self._shown_since = (saved.revision,) * len(work), saved.revision
        used = saved.seconds_used or (0,) * len(work)
        require_possible(len(used) == len(work) and min(used) >= 0, "work")
        now = _Position(state, *self._views(state), work, options, saved.show, used, since)
        self._now = now
        kind.check(now.public, now.show, options)
        for seat, view in enumerate(now.views):
            kind.check_work(view, seat, work[seat])
        require_possible(saved.finished == self._is_finished(now), "finished")

    @property
    def players(self) -> tuple[Player, ...]:
        return self.saved.players

    def join(
        self,
        seats: Iterable[int],
        deliver: Callable[[Reply[View, Work, Options]], object],
        *,
        is_host: bool = False,
    ) -> Callable[[Request[Move, Work, Options]], None]:
        """Take these seats, from any client that has them. Gives the function for requests."""
        member = _Member(frozenset(seats), deliver, is_host)
        unseated = [other for other in self._members if other.seats & member.seats]
        for other in unseated:
            other.seats -= member.seats
        self._members.append(member)
        self._tell([*unseated, member])
        return partial(self._take, member)

    def leave(self, deliver: Callable[[Reply[View, Work, Options]], object]) -> None:
        """The client that joined with this has gone. The host takes its seats, with their work."""
        (gone,) = (member for member in self._members if member.deliver == deliver)
        self._members.remove(gone)
        hosts = [member for member in self._members if member.is_host][-1:]
        for host in hosts:
            host.seats |= gone.seats
        gone.seats = frozenset()
        self._tell(hosts)

    def relabel(self, saved: SavedGame) -> None:
        """Take up a copy of the game that differs only in its players' names and languages."""
        self.saved, state = saved, decode(saved.state, self.kind.rules.State, "state")
        public, views = self._views(state)
        self._now = replace(self._now, state=state, public=public, views=views)
        self._tell(self._members)

    def let_lead(self, seats: Sequence[int]) -> None:
        """A show is moved on by the one of these whose outfit it is showing, else by the first."""
        before, self._may_lead = self._leader(), seats
        if self._leader() != before:
            self._tell(self._members)

    def _leader(self) -> int | None:
        now = self._now
        if not (self._may_lead and self.kind.holds_play(now.public, now.show)):
            return None
        on_show = self.kind.seat_on_show(now.public, now.show)
        return on_show if on_show in self._may_lead else self._may_lead[0]

    def seconds_allowed(self) -> tuple[int, ...]:
        return self._allowed(self._now)

    def spend_time(self, seats: Collection[int], seconds: int) -> None:
        used = (
            each + seconds * (seat in seats) for seat, each in enumerate(self._now.seconds_used)
        )
        self._go_to(replace(self._now, seconds_used=tuple(used)))
        self._tell(self._members)

    def finished_state(self) -> State:
        if self.kind.rules.awaiting(self._now.state):
            raise RuntimeError("the game still has secrets")
        return self._now.state

    def _take(
        self, member: _Member[View, Work, Options], request: Request[Move, Work, Options]
    ) -> None:
        try:
            then = self._after(member, request)
        except (IllegalMove, BadSave) as refusal:
            member.deliver(Refusal(refusal.code))
            return
        if self._allowed(then) != self._allowed(self._now):
            then = replace(then, seconds_used=(0,) * len(self.players))
        self._go_to(then)
        self._tell([member] if isinstance(request, Keep) else self._members)

    def _go_to(self, then: _Position[State, View, Work, Options]) -> None:
        saved = replace(
            self.saved,
            revision=self.saved.revision + 1,
            finished=self._is_finished(then),
            options=encode(then.options),
            state=self.saved.state if then.state is self._now.state else encode(then.state),
            show=then.show,
            work=tuple(map(encode, then.work)),
            seconds_used=then.seconds_used if any(then.seconds_used) else (),
        )
        self._save(saved)
        if then.show != self._now.show:
            self._shown_since = saved.revision
        self.saved, self._now = saved, then

    def _after(
        self, member: _Member[View, Work, Options], request: Request[Move, Work, Options]
    ) -> _Position[State, View, Work, Options]:
        now, kind = self._now, self.kind
        if isinstance(request, Submit | Keep):
            _require(request.seat in member.seats, "not_your_seat")
            _require(now.since[request.seat] <= request.revision <= self.saved.revision, "late")
        match request:
            case Submit(seat, _, move):
                _require(not kind.holds_play(now.public, now.show), "not_yet")
                return self._after_move(seat, kind.as_played(move, seat, now.options))
            case Keep(seat, _, work):
                kind.check_work(now.views[seat], seat, work)
                return replace(now, work=(*now.work[:seat], work, *now.work[seat + 1 :]))
            case Adjust(options):
                _require(member.is_host, "not_the_host")
                _require(kind.may_adjust(now.public, now.show, now.options, options), "not_now")
                then = replace(now, options=options)
            case Advance(revision, show):
                _require(member.is_host or bool(member.seats), "not_your_seat")
                _require(self._shown_since <= revision <= self.saved.revision, "late")
                _require(show.rounds_closed >= now.show.rounds_closed, "late")
                offered = (
                    kind.allowed_show_steps(now.public, now.show, seat) for seat in member.seats
                )
                _require(member.is_host or any(show in each for each in offered), "not_now")
                _require(member.is_host or self._leader() in (None, *member.seats), "not_now")
                then = replace(now, show=show)
        kind.check(then.public, then.show, then.options)
        return then

    def _after_move(self, mover: int, move: Move) -> _Position[State, View, Work, Options]:
        now, kind = self._now, self.kind
        state = kind.rules.apply(now.state, mover, move)
        public, views = self._views(state)
        work, since = list(now.work), list(now.since)
        since[mover] = self.saved.revision + 1
        for seat, view in enumerate(views):
            if kind.stage(view, seat) != kind.stage(now.views[seat], seat):
                work[seat], since[seat] = kind.no_work(), since[mover]
        has_ended_round = kind.rounds_played(public) > kind.rounds_played(now.public)
        show = Show(now.show.rounds_closed) if has_ended_round else replace(now.show, beat=0)
        return replace(
            now,
            state=state,
            public=public,
            views=views,
            work=tuple(work),
            show=show,
            since=tuple(since),
        )

    def _views(self, state: State) -> tuple[View, tuple[View, ...]]:
        view = partial(self.kind.rules.view, state)
        return view(()), tuple(view({seat}) for seat in range(len(self.players)))

    def _allowed(self, position: _Position[State, View, Work, Options]) -> tuple[int, ...]:
        views, allowed = enumerate(position.views), self.kind.seconds_allowed
        return tuple(allowed(view, seat, position.options) for seat, view in views)

    def _is_finished(self, position: _Position[State, View, Work, Options]) -> bool:
        is_over = not self.kind.rules.awaiting(position.state)
        return is_over and not self.kind.holds_play(position.public, position.show)

    def _tell(self, members: Iterable[_Member[View, Work, Options]]) -> None:
        now = self._now
        is_held = self.kind.holds_play(now.public, now.show)
        awaiting = frozenset() if is_held else self.kind.rules.awaiting(now.state)
        shared = self.saved.revision, self.players, now.options, now.show, awaiting, now.public
        times = zip(self._allowed(now), now.seconds_used, strict=True)
        left = tuple(max(0, allowed - used) for allowed, used in times)
        for member in members:
            own = (SeatUpdate(s, now.views[s], now.work[s]) for s in sorted(member.seats))
            rest = self.saved.finished, member.is_host, self._leader()
            member.deliver(Update(*shared, left, tuple(own), *rest))


def _require(holds: bool, code: str) -> None:
    if not holds:
        raise IllegalMove(code)
