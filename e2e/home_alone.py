"""Runs in Pyodide under Node, with only the archives that come before `data-ready`.

For each case in /work/cases.json it opens home and taps everything, in its dialogs too. It prints
what was on show, and every module that was looked for in vain. See test_home_alone.py.
"""

import json
import re
import sys
from dataclasses import fields
from pathlib import Path

sys.path.insert(0, "/work/app")

from web.app import App
from web.runtime.device import Device, Offline, StoreError

CASES = json.loads(Path("/work/cases.json").read_text(encoding="utf-8"))
missed, screens = set(), set()


class LastResort:
    def find_spec(self, name, *_):
        missed.add(name)


class Store:
    def __init__(self, texts, trouble):
        self.texts, self.trouble = dict(texts), trouble

    def reach(self):
        if self.trouble == "blocked":
            raise StoreError("blocked")
        return self.texts

    def get(self, key):
        return self.reach().get(key)

    def names(self):
        return list(self.reach())

    def remove(self, key):
        self.reach().pop(key, None)

    def set(self, key, value):
        if self.trouble:
            raise StoreError(self.trouble)
        self.texts[key] = value


class Plain:
    number, listed = staticmethod(str), staticmethod(", ".join)

    def plural_form(self, count):
        return "other"


class Bare:
    """Whatever is not given here does nothing, so the rest never comes."""

    def __init__(self, texts, trouble, language):
        self.store, self.language, self.dialog = Store(texts, trouble), language, None

    def __getattr__(self, name):
        return lambda *values, **named: (lambda: None) if name == "after" else None

    def show(self, page, *, fresh):
        self.page = page
        screens.update(re.findall('data-screen="(.*?)"', page))

    def show_dialog(self, dialog, *, fresh):
        self.dialog = dialog

    def tab_id(self):
        return "only"

    def note(self):
        return ""

    def wanted_languages(self):
        return [self.language]

    def has_language(self, code):
        return True

    def conventions(self, locale, plain=Plain()):  # noqa: B008
        return plain

    def now(self):
        return 1_800_000_000_000

    def offline(self):
        return Offline("ready", update_waiting=True)


def intents(markup):
    return [each.replace("&quot;", '"') for each in re.findall('data-do="(.*?)"', markup or "")]


def tap_everything(app):
    tapped = set()
    while left := [each for each in intents(app.device.display.page) if each not in tapped]:
        tapped.add(left[0])
        app.send(left[0])
        # The last is the one that does something: it deletes, or chooses a language.
        for intent in intents(app.device.display.dialog)[-1:]:
            app.send(intent)
        app.act(app.close_dialog)


sys.meta_path.append(LastResort())
first_pages = {}
for name, case in CASES.items():
    bare = Bare(**case)
    app = App(Device(**{part.name: bare for part in fields(Device)} | {"store": bare.store}))
    app.open_address("")
    first_pages[name] = app.device.display.page
    tap_everything(app)
usual_screens = sorted(screens)
app.act(lambda: app.no_such_thing)
report = {"pages": first_pages, "screens": usual_screens, "failure": app.device.display.page}
print(json.dumps(report | {"missed": sorted(missed)}))
