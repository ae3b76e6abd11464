"""Format 2 to format 3. A body that doesn't match is passed on, for its reader to refuse."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from game.players import likeness
from game.saves.codec import Json
from game.saves.fingerprint import fingerprint

# Begins each id and version that stands in for one that was never stored.
OLD = "@"
_LAST_REVISION = 2**31
_TOPS = ("t-shirt", "blazer", "hoodie", "vest-top", "puff-blouse", "cape")


def id_of_old_name(name: str) -> str:
    return f"{OLD}{likeness(name)}"


def from_format_2(kind: str, body: Json) -> Json:
    return Json(_STEPS[kind](body)) if kind in _STEPS else body


def _game(body: Any) -> Any:
    """Its version names each round played, so that copies which parted can be told apart."""
    match body:
        case {"revision": int(revision), "finished": finished, "state": dict(state)}:
            marks = [[OLD + fingerprint(n, each), 1] for n, each in enumerate(_rounds_of(state))]
            version = [[OLD, _LAST_REVISION if finished else revision], *marks]
            return _away(_timers(_seats(body))) | {"version": sorted(version)}
    return body


def _rounds_of(state: Any) -> list[Any]:
    match state:
        case {"dealt": list(dealt)}:
            return [each for each in dealt if isinstance(each, dict) and each.get("ending")]
        case {"history": list(history)}:
            return history
    return []


def _seats(body: Any) -> Any:
    def with_id(seat: int, player: Any) -> Any:
        match player:
            case {"person": "guest"}:
                return player | {"person": f"guest-{seat}"}
            case {"name": str(name), "bot": None} if not player.get("person"):
                return player | {"person": id_of_old_name(name)}
        return player

    match body:
        case {"players": list(players)}:
            return body | {"players": [with_id(*each) for each in enumerate(players)]}
    return body


def _timers(body: Any) -> Any:
    """Each seat's time leaves its work."""
    match body:
        case {"work": list(work)} if all(isinstance(each, dict) for each in work):
            used = [each.get("seconds_used", 0) for each in work]
            rest = [{k: v for k, v in each.items() if k != "seconds_used"} for each in work]
            return body | {"work": rest} | ({"seconds_used": used} if any(used) else {})
    return body


def _away(body: Any) -> Any:
    """Outfits came by code one at a time. Those that had come become their designer's sketches."""

    def migrated(seat: int, work: Any) -> Any:
        match work:
            case {"received": list(received), **rest} if any(received):
                with suppress(LookupError, TypeError, ValueError):
                    claims = body["state"]["claims"][seat]
                    outfits = _merged(received, rest.get("outfits") or list(map(_bare, claims)))
                    return rest | {"is_away": True, "outfits": outfits}
            case {"received": list(received), **rest}:
                return rest | {"is_away": bool(received)}
        return work

    match body:
        case {"work": list(work)}:
            return body | {"work": [migrated(*each) for each in enumerate(work)]}
    return body


def _bare(claim: Any) -> Any:
    """Each template in its usual place."""
    heights = {each: -175 if each in _TOPS else 270 for each in claim["templates"]}
    pose = {"x": 0, "angle": 0, "mirrored": False}
    return {"cards": [], "templates": [pose | {"template": t, "y": y} for t, y in heights.items()]}


def _merged(received: list[Any], sketches: Any) -> list[Any]:
    """No card may be in two outfits."""
    used = {placed["card"] for outfit in received if outfit for placed in outfit["cards"]}
    return [
        outfit or sketch | {"cards": [each for each in sketch["cards"] if each["card"] not in used]}
        for outfit, sketch in zip(received, sketches, strict=True)
    ]


def _phone(body: Any) -> Any:
    """Its brief can't be read any more. The next one for that round takes the outfits up."""
    match body:
        case {"opened_at": at, "outfits": outfits}:
            return {"saved_at": at, "task": "design", "work": {"outfits": outfits}}
    return body


def _latest(body: Any) -> Any:
    """Each whole game is looked at once more, for anything of it that was never kept."""
    match body:
        case {"whole": list(whole)} if all(type(each) is list and each for each in whole):
            return body | {"incomplete": [each[-1] for each in whole]}
    return body


def _pack(body: Any) -> Any:
    match body:
        case {"name": name, "themes": themes}:
            return body | {"version": [[OLD + fingerprint(name, themes), 1]]}
    return body


def _settings(body: Any) -> Any:
    return _renamed(body, names="old_names")


def _studio(body: Any) -> Any:
    """It finds its outfit in the lookbook again, if that is the studio's and hasn't changed."""
    match body:
        case {"kept": [group, _], "theme": name, "outfit": outfit}:
            theme = {"name": name, "own": body.get("own", False)} if name else None
            return body | {"kept": [[group, fingerprint(0, 0, outfit, theme)]]}
    return body


def _lookbook(body: Any) -> Any:
    match body:
        case {"issues": list(groups), "labels": list(labels)}:
            summaries = [_renamed(each, drawer="chunk") for each in labels]
            renamed = _renamed(body, issues="groups", labels="summaries")
            return renamed | {"groups": list(map(_group, groups)), "summaries": summaries}
    return body


def _group(group: Any) -> Any:
    outfits: dict[str, Any] = {}
    who: dict[int, str] = {}
    match group:
        case {"entries": list(entries)}:
            pass
        case _:
            return group
    for entry in entries:
        match entry:
            case {"round": number, "look": {"seat": int(seat), "designer": str(name)} as look}:
                key = fingerprint(number, seat, look.get("outfit"), look.get("theme"))
                outfits[key] = outfits.get(key, {}) | entry | {"id": key}
                who |= {seat: id_of_old_name(name)} if name else {}
            case _:
                return group
    seats = range(min(6, max(who, default=-1) + 1))
    return _renamed(group, entries="outfits", rounds="closed_rounds") | {
        "outfits": list(outfits.values()),
        "who": group.get("who") or [who.get(seat, "guest") for seat in seats],
    }


def _renamed(body: Any, **names: str) -> Any:
    if not isinstance(body, dict):
        return body
    return {names.get(field, field): value for field, value in body.items()}


_STEPS: dict[str, Callable[[Any], Any]] = {
    "game": _game,
    "table": _seats,
    "unfinished": _seats,
    "phone": _phone,
    "latest": _latest,
    "pack": _pack,
    "settings": _settings,
    "studio": _studio,
    "lookbook": _lookbook,
}
