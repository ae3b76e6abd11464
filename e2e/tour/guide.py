"""Takes one started page of the real site from stop to stop."""

from contextlib import contextmanager
from pathlib import Path

from e2e.driving import TABLET, run_python

HERE = Path(__file__).parent
# For `add_init_script`, before the page loads.
GUIDE_SCRIPT = "".join((HERE / name).read_text("utf-8") for name in ("guide.js", "layout.js"))

# What a reload would do to the app, without the seconds that it takes to start Python again.
_REOPENING = """
import gc, js
from pyodide.ffi import create_proxy
from web.app import App
from web.storage.records import dispensable
from web.storage.settings import change_settings
from web.storage.documents import DocumentStore

gc.unfreeze()
(app,) = (each for each in gc.get_objects() if isinstance(each, App))
# The tour never goes on to the likely next screen.
app.device.clock.when_idle = lambda callback: None

def reopen(address, language):
    change_settings(DocumentStore(app.device.store, dispensable), language=language)
    app.__init__(app.device)
    js.tour.link = create_proxy(ScriptedLinks(app.device).fire)
    app.open_address(address)

def change_language(language):
    app.act(lambda: change_settings(app.store, language=language))

js.tour.changeLanguage = create_proxy(change_language)
js.tour.leave = create_proxy(lambda: app.act(lambda: app.go("")))
js.tour.open = create_proxy(reopen)
"""
_USUAL_TEXT_SIZE = 16
# Without this file, the page shows that it could not start.
FIRST_TO_FAIL = "app.zip.wasm"


class Guide:
    def __init__(self, page):
        self.page = page
        run_python(page, (HERE / "scripted_links.py").read_text("utf-8") + _REOPENING)

    def go_to(self, stop, language="en"):
        if stop.needs_tablet:
            resize(self.page, TABLET)
        way = {"stored": stop.stored, "address": stop.address, "language": language}
        steps = [[action, list(values)] for action, values in stop.steps]
        self.page.evaluate("way => tour.goTo(way)", way | {"way": steps})
        self.page.locator(stop.ready).first.wait_for(state="attached")
        self.page.wait_for_function("() => tour.picturesAreIn()")
        seen = self.page.evaluate(
            "[document.querySelector('main').dataset.screen, document.querySelector('dialog').open]"
        )
        assert seen == [stop.screen, bool(stop.dialog)], f"{stop.name} led to {seen}"

    def load_languages(self, codes):
        self.page.evaluate("all => Promise.all(all.map(code => haute.loadLanguage(code)))", codes)

    def change_language(self, code):
        """Quicker than going to the stop again. The language must have been loaded."""
        self.page.evaluate(
            "code => { tour.changeLanguage(code); return document.fonts.ready }", code
        )

    @contextmanager
    def painting(self):
        self.page.evaluate("tour.setPainting(true)")
        yield
        self.page.evaluate("tour.setPainting(false)")


def photograph(page, **options):
    """Once every picture is ready to be drawn. One that is swapped meanwhile was ready before."""
    page.locator("img, svg image").evaluate_all(
        "all => Promise.allSettled(all.map(each => each.decode()))"
    )
    return page.screenshot(**options)


def stop_time(page):
    """Only `tour.advance` then moves anything, so a busy machine gives the same frames."""
    page.emulate_media(reduced_motion="no-preference")
    session = page.context.new_cdp_session(page)
    session.send("Animation.enable")
    session.send("Animation.setPlaybackRate", {"playbackRate": 0})


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def enlarge_text(page, percent):
    """As the browser's own setting does, so media queries in `em` follow too."""
    sizes = {"standard": _USUAL_TEXT_SIZE * percent // 100}
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": sizes})


def layout_faults(page, *checks):
    """`checks` are those of layout.js."""
    return page.evaluate("checks => layout.faults(checks)", list(checks))
