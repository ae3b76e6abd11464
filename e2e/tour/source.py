"""Reads the app's source for its screens and dialogs, so that the tour can't leave one out."""

import ast

from game.listings import LISTINGS
from haute_seat.places import CHECKOUT

# Each takes a screen's name first. Some put a prefix before it, such as "trendy-".
_SCENE_MAKERS = {"Scene", "Screen", "Script", "RunwayShow", "without_beats", "_scene", "_notice"}


def _nodes():
    for path in sorted((CHECKOUT / "web").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            yield path, node


def _called(node):
    return getattr(node.func, "attr", None) or getattr(node.func, "id", None)


def left_out(stops):
    """The screens and dialogs in the source that none of these stops shows."""
    dialogs = {stop.dialog.__name__ for stop in stops if stop.dialog}
    missed = set()
    for path, node in _nodes():
        match node:
            case ast.ClassDef(bases=[ast.Name(id="Dialog")]) if node.name not in dialogs:
                missed.add(node.name)
            case ast.Call(args=[ast.Constant(name), *_]) if _called(node) in _SCENE_MAKERS:
                # Two games may each have a screen of the same name.
                game = path.parent.name if path.parent.name in LISTINGS else None
                if not any(_shows(stop, name, game) for stop in stops):
                    missed.add(f"{path.parent.name}: {name}")
    return missed


def _shows(stop, name, game):
    is_named = stop.screen == name or stop.screen.partition("-")[2] == name
    return is_named and not stop.dialog and game in (None, stop.game)
