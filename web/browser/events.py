"""One delegated listener for each kind of event, made once, and the app's first screen."""

from typing import Any

import js
from pyodide.ffi import create_proxy

from web.app import App
from web.browser.display import BrowserDisplay
from web.browser.interop import listen, listen_within, when_settled
from web.browser.site import on_offline_change
from web.runtime.intents import Key
from web.words.text import text


def connect(app: App, display: BrowserDisplay) -> None:
    events = _Events(app, display)
    js.haute.onTap(create_proxy(events.tap))
    listen(js.document, "input", events.input)
    listen(js.document, "change", events.change)
    listen(js.document, "keydown", events.key)
    # A name that was filled in is there to be typed over.
    listen_within("[data-select-all]", "focusin", lambda field, _: field.select())
    listen(js.document, "close", events.dialog_closed, capture=True)
    listen(js.document, "visibilitychange", events.visibility)
    listen(js.window, "pagehide", lambda _: app.hide())
    listen(js.window, "popstate", lambda _: app.open_address(display.address()))
    on_offline_change(app.act)
    display.on_first["data-stage"] = lambda: _listen_to_stages(app)
    display.on_first["data-throw"] = lambda: _listen_to_throws(app)
    display.on_first["code"] = _define_qr_codes

    app.open_address(display.address())
    early_tap = js.window.haute.ready()
    app.begin()
    if early_tap and not app.page.address:
        app.send(early_tap)
    display.is_answering = False


def _part_of(element: Any) -> str | None:
    part = element.closest("[data-part]")
    return str(part.dataset.part) if part else None


class _Events:
    def __init__(self, app: App, display: BrowserDisplay) -> None:
        self._app, self._display = app, display

    def tap(self, intent: str) -> None:
        self._display.is_answering = True
        self._app.send(intent)
        self._display.is_answering = False

    def input(self, event: Any) -> None:
        field = event.target
        if message := field.getAttribute("data-input"):
            self._app.send(message, field.value)

    def change(self, event: Any) -> None:
        field, app = event.target, self._app
        if not (message := field.getAttribute("data-file")) or not field.files.length:
            return
        file = field.files.item(0)

        def deliver(content: Any) -> None:
            # Emptied, so that choosing the same file again is a change too.
            field.value = ""
            app.send(message, file.name, content.to_bytes())

        def apologise(error: Any) -> None:
            app.act(lambda: app.tell(text("trouble.file_not_read", name=file.name)))

        start = file.slice(0, int(field.dataset.largest) + 1)
        when_settled(start.arrayBuffer(), app.tasks.once(deliver), apologise)

    def key(self, event: Any) -> None:
        target = event.target
        if not hasattr(event, "key") or event.isComposing or event.altKey:
            return
        if event.repeat and event.key == "Enter":
            # A held key would run on through the next screen, like a double tap.
            event.preventDefault()
        elif target.matches("input, textarea, select"):
            if event.key == "Enter" and (message := target.getAttribute("data-enter")):
                event.preventDefault()
                self._app.send(message)
        elif self._app.dialog is None:
            key = Key(event.key, event.shiftKey, event.ctrlKey or event.metaKey)
            if self._app.press(key, _part_of(target)):
                event.preventDefault()

    def dialog_closed(self, event: Any) -> None:
        if not event.target.open and self._app.dialog is not None:
            self._app.act(self._app.close_dialog)

    def visibility(self, event: Any) -> None:
        if js.document.hidden:
            self._app.hide()
        else:
            self._display.wake_lock.renew()


def _listen_to_stages(app: App) -> None:
    from web.browser import pointers

    pointers.install(app)


def _define_qr_codes() -> None:
    from web.browser.link import load_module

    when_settled(load_module("qr-code.js"))


def _listen_to_throws(app: App) -> None:
    from web.browser import throws

    throws.install(app)
