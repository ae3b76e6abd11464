"""HTML and SVG as strings that escape by default: only `Markup` passes through as it is."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple, Never, TypeAlias

from web.runtime.intents import Intent
from web.runtime.page import Child as Child
from web.runtime.phrase import NAME_MARKS, Language, Phrase, Words, said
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
# An element inside one of these would not be shown as one.
_SVG_TEXT = frozenset({"desc", "style", "text", "title", "tspan"})
_TEXT_ONLY = _SVG_TEXT | {"option", "textarea"}
_MARKED_NAME = re.compile("{0}([^{0}{1}<]*){1}".format(*NAME_MARKS))


class _Collected(NamedTuple):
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
    *pieces, last = markup.split(_GAP)
    marking = language._replace(marks_names=True)

    def filled(before: str, gap: Phrase | Picture) -> str:
        if isinstance(gap, Picture):
            return address_of(gap)
        is_attribute = before.endswith('="')
        return _drawn_words(said(gap, language if is_attribute else marking))

    gaps = zip(pieces, markup.gaps, strict=True)
    return "".join([before + filled(before, gap) for before, gap in gaps]) + last


def join(*children: Child) -> Markup:
    collected = _Collected([], [])
    return _markup(_all_drawn(children, collected), collected)


def tag(selector: str, /, *children: Child, **attributes: Attribute) -> Markup:
    """An element: `tag("p.lead", greeting, name, aria_live="polite", class_=late and "late")`.

    An attribute that is None or False is left out, and True stands alone. In `aria_` attributes,
    booleans are spelled out, as ARIA wants. `class_` adds to the selector's classes.
    Nothing inside an `inert` element can be asked for.
    A `str` is the same in every language, as a name is, so a browser is told not to translate it.
    """
    name, classes = _parsed(selector)
    collected = _Collected([], [])
    if more := attributes.pop("class_", None):
        drawn = _drawn(more if isinstance(more, Phrase) else str(more), collected)
        classes = f"{classes} {drawn}".lstrip()
    opening = f'{name} class="{classes}"' if classes else name
    for key, value in attributes.items():
        if isinstance(value, _GAP_FILLERS):
            collected.gaps.append(value)
            opening += f' {_attribute_name(key)}="{_GAP}"'
            continue
        if isinstance(value, Intent):
            collected.intents.append(value)
        elif isinstance(value, bool) and key.startswith("aria_"):
            value = "true" if value else "false"
        if value is not None and value is not False:
            opening += f' {_attribute_name(key)}="{"" if value is True else escape(str(value))}"'
    if name in _VOID:
        return _markup(f"<{opening}>", collected)
    inside = _all_drawn(children, collected)
    if name in _TEXT_ONLY:
        collected.gaps[:] = map(_unmarked, collected.gaps)
    if name not in _SVG_TEXT and _holds_plain_text(children):
        opening += ' translate="no"'
    if attributes.get("inert"):
        collected.intents.clear()
    return _markup(f"<{opening}>{inside}</{name}>", collected)


def with_gaps_filled(markup: Markup, filling: Callable[[Phrase], Markup | None]) -> Markup:
    """With other markup in place of each phrase for which `filling` gives some."""
    first, *rest = markup.split(_GAP)
    parts: list[Child] = [Markup(first)]
    for gap, after in zip(markup.gaps, rest, strict=True):
        filled = filling(gap) if isinstance(gap, Phrase) else None
        parts += [filled or _markup(_GAP, _Collected([], [gap])), Markup(after)]
    whole = join(parts)
    whole.intents += markup.intents
    return whole


def class_if_longer_than(letters: int, words: Words) -> Phrase:
    """For `class_`: "long" in any language in which the words are longer than this."""
    return Phrase(_class_if_longer_than, (letters, words))


def _class_if_longer_than(language: Language, letters: int, words: Words) -> str:
    return "long" if len(said(words, language)) > letters else ""


def _markup(source: str, collected: _Collected) -> Markup:
    markup = Markup(source)
    if collected.intents:
        markup.intents = tuple(collected.intents)
    if collected.gaps:
        markup.gaps = tuple(collected.gaps)
    return markup


def _drawn(child: Child, collected: _Collected) -> str:
    if isinstance(child, Markup):
        collected.intents.extend(child.intents)
        collected.gaps.extend(child.gaps)
        return child
    if isinstance(child, str):
        return escape(child)
    if isinstance(child, Phrase):
        collected.gaps.append(child)
        return _GAP
    if child is None or isinstance(child, bool):
        return ""
    if isinstance(child, int):
        return str(child)
    return _all_drawn(child, collected)


def _all_drawn(children: Iterable[Child], collected: _Collected) -> str:
    return "".join([_drawn(each, collected) for each in children])


def _holds_plain_text(children: Iterable[Child]) -> bool:
    for child in children:
        if type(child) is str:
            if child.strip():
                return True
        elif isinstance(child, (list, tuple)) and _holds_plain_text(child):
            return True
    return False


def _drawn_words(words: str) -> str:
    is_markup = isinstance(words, Markup)
    drawn = words if is_markup else escape(words)
    if NAME_MARKS[0] not in drawn:
        return drawn
    drawn = _MARKED_NAME.sub(r'<bdi translate="no">\1</bdi>', drawn)
    # One element round it all, or a flex box would lay out each piece by itself.
    return drawn if is_markup else f"<whole-sentence>{drawn}</whole-sentence>"


def _unmarked(gap: Phrase | Picture) -> Phrase | Picture:
    return Phrase(_without_marks, (gap,)) if isinstance(gap, Phrase) else gap


def _without_marks(language: Language, phrase: Phrase) -> str:
    return said(phrase, language._replace(marks_names=False))


@cache
def _parsed(selector: str) -> tuple[str, str]:
    name, *classes = selector.split(".")
    return name, " ".join(classes)


@cache
def _attribute_name(key: str) -> str:
    return key.rstrip("_").replace("_", "-")
