"""Wires the app to the browser."""

from web.app import App
from web.browser import events
from web.browser.device import BrowserDevice


def start() -> None:
    device = BrowserDevice()
    events.connect(App(device), device)
