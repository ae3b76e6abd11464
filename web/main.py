"""Wires the app to the browser."""

from web.app import App
from web.browser import events
from web.browser.device import browser_device
from web.browser.display import BrowserDisplay
from web.words.catalogue import HOME_AREAS, entry


def warm_up() -> None:
    """What a start does that is the same every time. It goes into the snapshot: see snapshot.js."""
    for area in HOME_AREAS:
        entry("en", area)


def start() -> None:
    display = BrowserDisplay()
    events.connect(App(browser_device(display)), display)
