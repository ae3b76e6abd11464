"""What a lesson adds to a game's screens: its bar, the hand, and the screen that ends it."""

import json

from web.play.lesson.steps import Drag, Step, Tap
from web.runtime.intents import Intent
from web.runtime.phrase import Words
from web.ui.icons import icon, icon_path
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import button, icon_button
from web.words.text import text


def lesson_bar(step: Step, leave: Intent, read_on: Intent, speaker: Child) -> Markup:
    """It stands in place of the game's own bar. While it waits, the game's heading is inert."""
    return tag(
        "header.lesson-bar",
        icon_button("close", text("lesson.leave"), leave),
        tag("p", step.words, role=step.waits and "heading", aria_level="1" if step.waits else None),
        speaker,
        step.waits and button(text("lesson.next"), read_on, primary=True, kind="small"),
    )


def hand(gesture: Tap | Drag) -> Markup:
    """hand.js puts it over whatever it points at."""
    drag = gesture if isinstance(gesture, Drag) else None
    sources = gesture.selectors if isinstance(gesture, Tap) else (gesture.source,)
    return tag(
        "div.lesson-hand",
        tag("i"),
        tag("svg", tag("path", d=icon_path("hand")), viewBox="0 0 24 24"),
        id="hand",
        aria_hidden=True,
        data_points_at=json.dumps(sources),
        data_drags_to=drag and drag.target,
        data_down=drag and drag.down,
    )


def closing(picture: Child, words: Words, again: Intent, way_on: Markup) -> Markup:
    return tag(
        "div.notice.lesson-end",
        picture,
        tag("h1", icon("star", solid=True), text("lesson.ready")),
        tag("p.lead", words),
        tag("div.actions", button(text("lesson.again"), again), way_on),
    )
