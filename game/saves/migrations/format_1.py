"""Format 1 to format 2. These classes mirror what was stored, so they never change."""

from dataclasses import dataclass
from typing import Literal

from game.errors import require_possible
from game.saves.codec import Json, decode


@dataclass(frozen=True, slots=True)
class _Game:
    game: str
    players: tuple[Json, ...]
    revision: Json
    played_at: Json
    finished: Json
    options: Json
    state: Json
    progress: Json


@dataclass(frozen=True, slots=True)
class _TrendyProgress:
    rounds_closed: int
    reading: Literal["sheet", "review"] | None
    replaying: Json


@dataclass(frozen=True, slots=True)
class _Sketch:
    seat: int
    outfits: Json


@dataclass(frozen=True, slots=True)
class _Away:
    seat: int
    received: Json


@dataclass(frozen=True, slots=True)
class _Ballot:
    seat: int
    letters: Json


@dataclass(frozen=True, slots=True)
class _FashionProgress:
    rounds_seen: int
    step: int
    sketches: tuple[_Sketch, ...]
    away: tuple[_Away, ...]
    ballot: _Ballot | None
    words: str


def from_format_1(kind: str, body: Json) -> Json:
    """A game's `progress` becomes the table's `show`, and each seat's own `work`."""
    if kind != "game":
        return body
    old = decode(body, _Game, kind)
    kept = ("game", "revision", "played_at", "finished", "options", "state")
    parts = _trendy(old) if old.game == "trendy" else _fashion(old)
    return Json({name: getattr(old, name) for name in kept} | {"players": [*old.players]} | parts)


def _trendy(old: _Game) -> dict[str, object]:
    progress = decode(old.progress, _TrendyProgress, "progress")
    show = _show(progress.rounds_closed, int(progress.reading is not None), progress.replaying)
    return {"show": show, "work": [None] * len(old.players)}


def _fashion(old: _Game) -> dict[str, object]:
    progress = decode(old.progress, _FashionProgress, "progress")
    # Which seat was typing is not recorded, and only the Editor's words are ever shown.
    work: list[dict[str, object]] = [{"words": progress.words} for _ in old.players]
    fields = [(each.seat, "outfits", each.outfits) for each in progress.sketches]
    fields += [(each.seat, "received", each.received) for each in progress.away]
    fields += [(each.seat, "letters", each.letters) for each in (progress.ballot,) if each]
    for seat, field, value in fields:
        require_possible(seat in range(len(work)) and field not in work[seat], "progress")
        work[seat][field] = value
    step = _past_the_unveiling(old) or progress.step
    return {"show": _show(progress.rounds_seen, step, None), "work": work}


def _past_the_unveiling(old: _Game) -> int:
    """Guessing began as soon as the last outfit was in. Now they walk the runway first."""
    state: object = old.state
    match old.game, state:
        case "dress_for_the_occasion", {"outfits": [_, *_] as outfits} if None not in outfits:
            return len(outfits) + 1
        case "design_team", {"outfits": [_, *_] as by_seat} if by_seat.count([]) == 1:
            return sum(len(made) for made in by_seat if isinstance(made, list)) + 1
    return 0


def _show(rounds_closed: int, step: int, replaying: object) -> dict[str, object]:
    return {"rounds_closed": rounds_closed, "step": step, "replaying": replaying}
