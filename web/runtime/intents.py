"""What a control asks for: a function and its arguments, which mypy checks against each other."""

import json
from collections.abc import Callable, Iterable
from typing import NamedTuple, ParamSpec, TypeVarTuple
from zlib import crc32

P = ParamSpec("P")
Leading = TypeVarTuple("Leading")


class Part:
    """A piece of a page that takes keys, and may be on the page twice. `name` tells which."""

    name: str

    def key(self, key: "Key") -> bool:
        """Act on a key that was pressed inside `data-part=name`, and say whether it was used."""
        return False


class Key(NamedTuple):
    name: str  # as in KeyboardEvent.key
    shift: bool = False
    command: bool = False  # Ctrl, or Cmd on a Mac
    is_right_to_left: bool = False  # the page is

    @property
    def step(self) -> int:
        """Along a row: 1 for the arrow that points the way the page reads, -1 for the other."""
        rightwards = {"ArrowLeft": -1, "ArrowRight": 1}.get(self.name, 0)
        return -rightwards if self.is_right_to_left else rightwards


class Intent(str):
    """Its text names it in the page, and is the same for as long as it means the same.

    So the arguments must say all that the control does: `do(remove, player)`, not the row that the
    player is in. A second tap is stopped wherever that text has changed under the finger.
    """

    function: Callable[..., object]
    arguments: tuple[object, ...]


def do(function: Callable[P, object], /, *arguments: P.args, **_: P.kwargs) -> Intent:
    """For `data-do`, which a click sends, and `data-enter`."""
    if _:
        raise TypeError("an intent's arguments are positional")
    return _intent(function, arguments)


def on_text(function: Callable[[*Leading, str], object], /, *arguments: *Leading) -> Intent:
    """For `data-input`, which adds the field's text as it is typed."""
    return _intent(function, arguments)


def on_file(function: Callable[[str, bytes], object], /) -> Intent:
    """For `data-file`, which sends the chosen file's name and bytes."""
    return _intent(function, ())


def by_name(intents: Iterable[Intent]) -> dict[str, Intent]:
    found: dict[str, Intent] = {}
    for intent in intents:
        if found.setdefault(intent, intent).function != intent.function:
            raise ValueError(f"two controls on one screen go by the name {intent}")
    return found


def _intent(function: Callable[..., object], arguments: tuple[object, ...]) -> Intent:
    owner = getattr(function, "__self__", None)
    words = [function.__name__, *arguments, *([owner.name] if isinstance(owner, Part) else [])]
    intent = Intent(_to_json(words))
    intent.function, intent.arguments = function, arguments
    return intent


def _fingerprint(value: object) -> int:
    return crc32(repr(value).encode())


_to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_fingerprint).encode
