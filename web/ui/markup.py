"""HTML and SVG as strings that escape by default: only `Markup` passes through as it is."""

from collections.abc import Callable
from functools import cache
from itertools import chain
from typing import NamedTuple, Never, TypeAlias

from web.runtime.intents import Intent
from web.runtime.page import Child as Child
from web.runtime.phrase import Language, Phrase, Words, said
from web.runtime.picture import Picture


class Markup(str):
    """Text that is already safe as markup. Never wrap anything that a player typed.

    It carries the intents of its controls, so only what is on show can be asked for. It is in no
    language yet: it has a gap for each of its phrases and pictures, which `written` fills.
    """

    intents: tuple[Intent, ...] = ()
    gaps: tuple[Phrase | Picture, ...] = ()


Attribute: TypeAlias = "str | Phrase | Picture | float | None"

_GAP = "\0"
_GAP_FILLERS = (Phrase, Picture)
_VOID = frozenset({"br", "hr", "img", "input", "link", "meta"})


class _Cargo(NamedTuple):
    intents: list[Intent]
    gaps: list[Phrase | Picture]


def escape(text: str) -> str:
    return (
        text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace('"', "&quot;")
        .replace("'", "&#39;")
        .replace(_GAP, "\ufffd")
    )


def _has_no_address(picture: Picture) -> Never:
    raise TypeError("only a device can show a picture: a file needs the drawing itself")


def written(
    markup: Markup, language: Language, address_of: Callable[[Picture], str] = _has_no_address
) -> str:
    first, *rest = markup.split(_GAP)
    filled = [
        address_of(gap) if isinstance(gap, Picture) else _drawn_plainly(said(gap, language))
        for gap in markup.gaps
    ]
    return first + "".join(chain.from_iterable(zip(filled, rest, strict=True)))


def join(*children: Child) -> Markup:
    cargo = _Cargo([], [])
    return _carrying(_drawn(children, cargo), cargo)


def tag(selector: str, /, *children: Child, **attributes: Attribute) -> Markup:
    """An element: `tag("p.lead", greeting, name, aria_live="polite", class_=late and "late")`.

    An attribute that is None or False is left out, and True stands alone. In `aria_` attributes,
    booleans are spelled out, as ARIA wants. `class_` adds to the selector's classes.
    """
    name, classes = _parsed(selector)
    cargo = _Cargo([], [])
    if more := attributes.pop("class_", None):
        classes = (
            f"{classes} {_drawn(more if isinstance(more, Phrase) else str(more), cargo)}".lstrip()
        )
    opening = f'{name} class="{classes}"' if classes else name
    for key, value in attributes.items():
        if isinstance(value, _GAP_FILLERS):
            cargo.gaps.append(value)
            opening += f' {_spelled(key)}="{_GAP}"'
            continue
        if isinstance(value, Intent):
            cargo.intents.append(value)
        elif isinstance(value, bool) and key.startswith("aria_"):
            value = "true" if value else "false"
        if value is not None and value is not False:
            opening += f' {_spelled(key)}="{"" if value is True else escape(str(value))}"'
    if name in _VOID:
        return _carrying(f"<{opening}>", cargo)
    return _carrying(f"<{opening}>{_drawn(children, cargo)}</{name}>", cargo)


def long_past(letters: int, words: Words) -> Phrase:
    """For `class_`: "long" in any language in which the words are longer than this."""
    return Phrase(_long_past, (letters, words))


def _long_past(language: Language, letters: int, words: Words) -> str:
    return "long" if len(said(words, language)) > letters else ""


def _carrying(source: str, cargo: _Cargo) -> Markup:
    markup = Markup(source)
    if cargo.intents:
        markup.intents = tuple(cargo.intents)
    if cargo.gaps:
        markup.gaps = tuple(cargo.gaps)
    return markup


def _drawn(child: Child, cargo: _Cargo) -> str:
    if isinstance(child, Markup):
        cargo.intents.extend(child.intents)
        cargo.gaps.extend(child.gaps)
        return child
    if isinstance(child, str):
        return escape(child)
    if isinstance(child, Phrase):
        cargo.gaps.append(child)
        return _GAP
    if child is None or isinstance(child, bool):
        return ""
    if isinstance(child, int):
        return str(child)
    return "".join([_drawn(each, cargo) for each in child])


def _drawn_plainly(words: str) -> str:
    return words if isinstance(words, Markup) else escape(words)


@cache
def _parsed(selector: str) -> tuple[str, str]:
    name, *classes = selector.split(".")
    return name, " ".join(classes)


@cache
def _spelled(key: str) -> str:
    return key.rstrip("_").replace("_", "-")
