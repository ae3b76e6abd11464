"""Frozen dataclasses to JSON values and back, by their type hints. Decoding trusts nothing."""

import dataclasses
import re
import types
import typing
from collections.abc import Callable
from enum import Enum
from functools import cache
from typing import Any, Literal, NamedTuple, NewType, TypeVar, cast

from game.errors import BadSave

T = TypeVar("T")
# A field of this type is carried along as it is, for its owner to decode later.
Json = NewType("Json", object)
# For `field(metadata=...)`: a field that older documents lack. It is stored only when it differs
# from its default, so that default is part of the format.
OPTIONAL = {"optional": True}

# JSON can spell half a surrogate pair, which no page or file can hold.
HALF_A_PAIR = re.compile("[\ud800-\udfff]")
# Names the class, where a field may hold one of several.
_TAG = "is"


class _Codec(NamedTuple):
    encode: Callable[[Any], Any]
    decode: Callable[[Any, str], Any]


def encode(value: object, kind: Any = None) -> Json:
    """`kind` is for a union or a generic class, of which a value's own class says too little."""
    return Json(_codec(kind or cast(Any, type(value))).encode(value))


def decode(data: object, kind: type[T], where: str) -> T:
    """The value, or `BadSave` with the path, starting at `where`, of the first wrong part."""
    return cast(T, _codec(cast(Any, kind)).decode(data, where))


def _expect(holds: bool, where: str) -> None:
    if not holds:
        raise BadSave("malformed", where=where)


@cache
def _codec(kind: Any) -> _Codec:
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if kind is Json:
        return _Codec(_as_it_is, lambda data, where: data)
    if kind in (int, bool, str, types.NoneType):
        return _plain(kind)
    if origin is Literal:
        return _one_of({option: option for option in parts}, _as_it_is)
    if origin in (typing.Union, types.UnionType):
        return _union(parts)
    if origin is frozenset or (origin is tuple and parts[-1] is ...):
        return _collection(origin, _codec(parts[0]))
    if origin is tuple:
        return _fixed_tuple([_codec(part) for part in parts])
    if isinstance(kind, type) and issubclass(kind, Enum):
        return _one_of({member.value: member for member in kind}, lambda member: member.value)
    if dataclasses.is_dataclass(origin or kind):
        return _record(origin or kind, fields_of(kind))
    raise TypeError(f"{kind!r} can't be stored")


def _as_it_is(value: Any) -> Any:
    return value


def _plain(kind: type) -> _Codec:
    def read(data: Any, where: str) -> Any:
        _expect(type(data) is kind, where)
        if kind is str and not data.isascii():
            _expect(not HALF_A_PAIR.search(data), where)
        return data

    return _Codec(_as_it_is, read)


def _one_of(options: dict[Any, Any], write: Callable[[Any], Any]) -> _Codec:
    # By type as well, since True == 1.
    known = {(type(stored), stored): value for stored, value in options.items()}

    def read(data: Any, where: str) -> Any:
        _expect(not isinstance(data, list | dict) and (type(data), data) in known, where)
        return known[type(data), data]

    return _Codec(write, read)


def _collection(container: Any, item: _Codec) -> _Codec:
    def write(values: Any) -> list[Any]:
        written = list(map(item.encode, values))
        return sorted(written, key=str) if container is frozenset else written

    def read(data: Any, where: str) -> Any:
        _expect(type(data) is list, where)
        return container(item.decode(each, f"{where}[{at}]") for at, each in enumerate(data))

    return _Codec(write, read)


def _fixed_tuple(items: list[_Codec]) -> _Codec:
    def read(data: Any, where: str) -> Any:
        _expect(type(data) is list and len(data) == len(items), where)
        return tuple(item.decode(data[at], f"{where}[{at}]") for at, item in enumerate(items))

    return _Codec(
        lambda values: [item.encode(each) for item, each in zip(items, values, strict=True)], read
    )


def fields_of(shape: Any) -> dict[str, Any]:
    """The type of each field of a dataclass, or of a generic one that has been given its types."""
    kind = typing.get_origin(shape) or shape
    hints = typing.get_type_hints(kind)
    given = dict(zip(getattr(kind, "__parameters__", ()), typing.get_args(shape), strict=True))
    return {f.name: _filled_in(hints[f.name], given) for f in dataclasses.fields(kind)}


def _record(kind: Any, shapes: dict[str, Any]) -> _Codec:
    fields = {name: _codec(shape) for name, shape in shapes.items()}
    usual = {f.name: f.default for f in dataclasses.fields(kind) if f.metadata == OPTIONAL}

    def write(value: Any) -> dict[str, Any]:
        return {
            name: field.encode(getattr(value, name))
            for name, field in fields.items()
            if name not in usual or getattr(value, name) != usual[name]
        }

    def read(data: Any, where: str) -> Any:
        _expect(type(data) is dict, where)
        for name in fields:
            _expect(name in data or name in usual, f"{where}.{name}")
        _expect(data.keys() <= fields.keys(), where)
        return kind(**{n: fields[n].decode(part, f"{where}.{n}") for n, part in data.items()})

    return _Codec(write, read)


def _filled_in(hint: Any, given: dict[Any, Any]) -> Any:
    """A generic class's hint, with its type variables replaced."""
    if variables := getattr(hint, "__parameters__", ()):
        return hint[tuple(given[variable] for variable in variables)]
    return given.get(hint, hint)


def _union(kinds: tuple[Any, ...]) -> _Codec:
    """Something or None, or one of several dataclasses and at most one other type."""
    optional = types.NoneType in kinds
    options = [kind for kind in kinds if kind is not types.NoneType]
    records = {kind.__name__: _codec(kind) for kind in options if _is_tagged(kind, options)}
    others = [_codec(kind) for kind in options if not _is_tagged(kind, options)]
    if len(others) > 1:
        raise TypeError(f"{kinds!r} can't be told apart once stored")

    def write(value: Any) -> Any:
        if (name := type(value).__name__) in records:
            return {_TAG: name, **records[name].encode(value)}
        return None if value is None else others[0].encode(value)

    def read(data: Any, where: str) -> Any:
        if data is None and optional:
            return None
        if records and type(data) is dict:
            rest = dict(data)
            name = rest.pop(_TAG, None)
            _expect(type(name) is str and name in records, f"{where}.{_TAG}")
            return records[name].decode(rest, where)
        _expect(bool(others), where)
        return others[0].decode(data, where)

    return _Codec(write, read)


def _is_tagged(kind: Any, options: list[Any]) -> bool:
    return len(options) > 1 and dataclasses.is_dataclass(typing.get_origin(kind) or kind)
