"""Every outfit that one tap on a tool can make of a pair of templates, in the real editor."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations

from game.fashion import dressed_in
from game.fashion.dressing.arrangements import arrangements
from game.fashion.outfit import Outfit
from game.fashion.wardrobe import ACCESSORIES, TEMPLATES, UNCUT
from web.editor import Editor
from web.editor.shortcuts import SHORTCUT_KEYS

PAIRS = tuple(combinations(TEMPLATES, 2))
# The first two are lopsided, so that Mirror shows.
HAND = ("colour-blocks", "mountains", "gold-lame")


def of_templates(pair: tuple[str, str]) -> Iterator[tuple[str, Outfit]]:
    """Each way that Restyle offers, and from each of those, Mirror and Forward."""
    dressed = dressed_in(pair, *HAND[:2])
    for number, way in enumerate(arrangements(*pair), 1):
        styled = replace(dressed, templates=way)
        yield f"style {number}", styled
        for placed in way:
            yield f"mirror {placed.template}", _tapped(styled, placed.template, Editor.mirror)
        yield "forward", _tapped(styled, way[0].template, partial(Editor.restack, by=1))


def of_cards(pair: tuple[str, str]) -> Iterator[tuple[str, Outfit]]:
    """Each placement and shape for a third card."""
    dressed, card = dressed_in(pair, *HAND), HAND[2]
    for shortcut in SHORTCUT_KEYS:
        yield shortcut, _tapped(dressed, card, partial(Editor.place, shortcut=shortcut))
    for shape in ACCESSORIES + UNCUT:
        yield shape, _tapped(dressed, card, partial(Editor.stick_out, shape=shape))


def of_shapes(pair: tuple[str, str]) -> Iterator[tuple[str, Outfit]]:
    """Each further spot that a shape takes when it is tapped again, and Behind from every spot."""
    dressed, card = dressed_in(pair, *HAND), HAND[2]
    for shape in ACCESSORIES + UNCUT:
        seen, again = [], partial(Editor.stick_out, shape=shape)
        outfit = _tapped(dressed, card, again)
        while outfit not in seen:
            seen.append(outfit)
            yield shape, outfit
            yield f"{shape}, other side", _tapped(outfit, card, Editor.switch_side)
            outfit = _tapped(outfit, card, again)


def _tapped(outfit: Outfit, piece: str, tool: Callable[[Editor], object]) -> Outfit:
    editor = Editor(
        "editor", HAND, outfit, shapes=True, on_change=_ignore, announce=_ignore, focus=_ignore
    )
    editor.pick(piece)
    tool(editor)
    return editor.outfit


def _ignore(_: object) -> None:
    pass
