"""From the first byte to Python answering taps, and each way that this can go wrong."""

import gzip
import threading
from functools import partial

import brotli
import pytest
from playwright.sync_api import expect

from e2e.any_game import play, screen, start
from e2e.driving import accessibility_faults, reload, run_python, wait_until_ready
from e2e.hosting import (
    NOTE_WHEN_READY,
    BareHost,
    Host,
    asked_for_before_ready,
    cut_short,
    damaged,
    download_size,
    held_until,
    missing,
)
from haute_seat.places import CHECKOUT

WASM, REST = "pyodide/pyodide.asm.wasm", "rest.zip.wasm"
# An exception's own report, and the browser's note of a failed request.
DOWNLOAD_ERRORS = pytest.mark.expect_errors("Failed to (load|fetch)", "uncaught")


def failure(page, cause):
    return page.locator(f"main[data-screen=start-failed] [data-cause={cause}]")


def test_home_shows_before_python_and_the_last_early_tap_is_acted_on(open_page, host):
    let_through = threading.Event()
    host.faults[WASM] = held_until(let_through)
    page = open_page(wait=False)
    page.tap("[data-game=design_team]")
    page.tap("[data-game=trendy]")

    expect(page.locator("[aria-busy=true]")).to_have_attribute("data-game", "trendy")
    page.wait_for_function(f"() => performance.getEntries().some(e => e.name.includes('{REST}'))")
    expect(page.locator("html")).not_to_have_attribute("data-ready", "")
    # Everything else has arrived, and the interpreter is most of the download.
    progress = page.get_by_role("progressbar")
    expect(progress).not_to_have_attribute("value", "0")
    assert progress.evaluate("bar => bar.value") < 0.5

    let_through.set()
    wait_until_ready(page)
    expect(page.locator("main")).to_have_attribute("data-screen", "setup")
    expect(page.locator("main")).to_contain_text("Trendy")
    expect(progress).to_have_count(0)


def test_a_link_to_another_page_does_not_show_home_meanwhile(open_page, host):
    let_through = threading.Event()
    host.faults[WASM] = held_until(let_through)
    page = open_page(url=f"{host.url}#setup/trendy", wait=False)
    expect(page.get_by_text("Getting the games ready")).to_be_visible()
    expect(page.locator("main")).to_be_hidden()
    let_through.set()
    expect(page.locator("main[data-screen=setup]")).to_be_visible()


def test_a_second_visit_starts_and_no_visit_fetches_a_file_twice_or_loads_micropip(page, host):
    folders = ("pyodide/", "app", REST, "wheels/")
    fetched = [name for name in host.asked_for if name.startswith(folders)]
    assert sorted(fetched) == sorted(set(fetched))
    assert not [name for name in fetched if "wheels" in name]
    reload(page)
    expect(page.locator("main")).to_have_attribute("data-screen", "home")


def test_the_start_downloads_at_most_4_8_megabytes_as_a_host_sends_them(open_page, host, site):
    before = asked_for_before_ready(open_page(init_scripts=[NOTE_WHEN_READY]), host)
    assert (WASM in before, REST in before, REST in host.asked_for) == (True, False, True)
    assert download_size(site, partial(brotli.compress, quality=6), before) <= 4.8e6
    assert download_size(site, partial(gzip.compress, compresslevel=6), before) <= 4.8e6


@DOWNLOAD_ERRORS
def test_home_works_before_the_rest_has_come_and_a_tap_waits_for_it(open_page, host):
    host.faults[REST] = cut_short
    page = open_page(wait=False)
    page.locator("html[data-ready]").wait_for(state="attached")
    page.tap(".masthead > button")
    page.get_by_role("button", name="English").tap()
    page.tap("[data-game=trendy]")
    expect(page.get_by_role("dialog")).to_contain_text("Part of the game did not download")

    let_through = threading.Event()
    host.faults[REST] = held_until(let_through)
    page.get_by_role("button", name="Try again").tap()
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.tap("[data-game=design_team]")
    expect(page.locator("[aria-busy=true]")).to_have_attribute("data-game", "design_team")
    assert accessibility_faults(page) == []
    let_through.set()
    expect(page.locator("main[data-screen=setup]")).to_contain_text("Design Team")
    expect(page.locator("[aria-busy=true], progress")).to_have_count(0)


@DOWNLOAD_ERRORS
def test_a_link_to_another_page_says_so_if_the_rest_does_not_download(open_page, host):
    host.faults[REST] = missing
    page = open_page(url=f"{host.url}#setup/trendy", wait=False)
    expect(failure(page, "download")).to_be_visible()
    assert page.url.endswith("#setup/trendy")


@DOWNLOAD_ERRORS
@pytest.mark.parametrize(
    ("name", "fault"),
    [
        (WASM, missing),
        (WASM, cut_short),
        ("pyodide/python_stdlib.zip.wasm", missing),
        ("app.zip.wasm", cut_short),
        ("pyodide/pyodide.asm.mjs", missing),
        ("pyscript/core.js", missing),
    ],
)
def test_a_failed_download_is_named(open_page, host, name, fault):
    host.faults[name] = fault
    page = open_page(wait=False)
    expect(failure(page, "download")).to_be_visible()
    expect(page.locator("[data-cause]")).to_have_count(1)
    expect(page.get_by_role("progressbar")).to_have_count(0)


@DOWNLOAD_ERRORS
def test_trying_again_after_a_failed_download_starts_the_game(open_page, host):
    host.faults[WASM] = missing
    page = open_page(wait=False)
    expect(page.locator("pre")).to_contain_text("HTTP 404")
    assert accessibility_faults(page) == []
    host.faults.clear()
    page.get_by_role("button", name="Try again").tap()
    expect(page.locator("html[data-ready] main")).to_have_attribute("data-screen", "home")


@pytest.mark.expect_errors("No module named 'web'", "uncaught")
@pytest.mark.parametrize(
    ("name", "detail"), [(WASM, "CompileError"), ("app.zip.wasm", "No module")]
)
def test_a_damaged_file_fails_the_start_with_its_details(open_page, host, name, detail):
    host.faults[name] = damaged
    page = open_page(wait=False)
    expect(failure(page, "crash")).to_be_visible()
    expect(page.locator("pre")).to_contain_text(detail)


def test_a_stalled_download_says_so_and_still_starts_if_it_recovers(open_page, host):
    let_through = threading.Event()
    host.faults[WASM] = held_until(let_through)
    hurried = "{ const real = setInterval; window.setInterval = run => real(run, 10); }"
    page = open_page(wait=False, init_scripts=[hurried])
    expect(failure(page, "stalled")).to_be_visible()
    let_through.set()
    expect(page.locator("html[data-ready] main")).to_have_attribute("data-screen", "home")


def without_css(feature):
    return f"CSS.supports = (real => s => !s.includes('{feature}') && real(s))(CSS.supports)"


@pytest.mark.parametrize(
    "ageing",
    [
        "delete window.WebAssembly",
        "delete Array.prototype.toSorted",
        *map(without_css, ("safe center", "block flex", ":has(")),
    ],
    ids=["lockdown", "firefox-114", "safari-17.5", "chrome-114", "firefox-120"],
)
def test_a_browser_that_lacks_a_feature_is_told_what_it_needs(open_page, host, ageing):
    page = open_page(wait=False, init_scripts=[ageing])
    expect(failure(page, "browser")).to_contain_text("Safari 17.6, Chrome 115, Firefox 121")
    assert WASM not in host.asked_for


def test_without_javascript_the_page_says_so(open_page):
    page = open_page(wait=False, java_script_enabled=False)
    expect(page.locator(".start-note")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)


@pytest.mark.parametrize(
    "storage",
    [
        "IDBFactory.prototype.open = () => ({})",
        """for (const name of ["indexedDB", "localStorage", "sessionStorage"])
             Object.defineProperty(window, name, {
               configurable: true,
               get() { throw new DOMException("Access is denied.", "SecurityError"); },
             })""",
    ],
    ids=["silent", "blocked"],
)
def test_the_game_starts_without_indexeddb(open_page, storage):
    page = open_page(init_scripts=[storage])
    page.tap("[data-game=trendy]")
    expect(page.locator("main")).to_have_attribute("data-screen", "setup")


@pytest.mark.expect_errors("CORS", "ERR_FAILED")
def test_the_built_page_opened_from_a_folder_says_what_to_run(open_page, site):
    page = open_page(url=(site / "index.html").as_uri(), wait=False)
    expect(failure(page, "file")).to_contain_text("make run")


def test_the_unbuilt_page_says_what_to_run(open_page):
    page = open_page(url=(CHECKOUT / "index.html").as_uri(), wait=False)
    expect(page.locator("main")).to_contain_text("make run")


@pytest.mark.expect_errors("Content Security Policy")
def test_a_host_that_sets_no_headers_still_gets_the_game_and_the_policy(open_page, site):
    with BareHost(site) as bare:
        page = open_page(url=bare.url, service_worker=True)
        expect(page.locator("[data-offline=ready]")).to_be_visible()
        page.evaluate("""document.body.append(
            Object.assign(document.createElement("script"), {text: "window.ran = true"}))""")
        assert page.evaluate("'ran' in window") is False


def test_the_site_works_at_the_root_of_a_host(open_page, site):
    with Host(site, prefix="/") as root:
        assert screen(open_page(url=root.url)) == "home"


def test_an_address_with_a_doubled_slash_opens_the_same_page(open_page, site):
    with Host(site, prefix="/") as root:
        page = open_page(url=f"{root.url}/#settings")
        assert (screen(page), page.url) == ("settings", f"{root.url}#settings")


def test_a_game_is_played_without_jspi_in_a_browser_that_has_it(open_page):
    page = open_page(init_scripts=["window.hadJspi = 'Suspending' in WebAssembly"])
    assert page.evaluate("hadJspi") is True
    assert run_python(page, "import pyodide.ffi as ffi; result = ffi.can_run_sync()") is False
    assert screen(play(start(page, "editors_request"))) == "results"


def test_a_control_shows_its_press_before_the_finger_lifts(page):
    tile = page.locator("[data-game=trendy]")
    tile.hover()
    page.mouse.down()
    expect(tile).to_have_css("opacity", "0.7")
    page.mouse.move(0, 0)
    page.mouse.up()
    expect(tile).to_have_css("opacity", "1")


def test_the_site_asks_github_pages_to_serve_every_folder(site):
    assert (site / ".nojekyll").is_file()


def test_home_links_to_the_notices_of_everything_shipped(page):
    page.locator("a[href^='notices.html']").tap()
    for name in (
        "CPython 3",
        "pyodide",
        "@pyscript/core",
        "micropip",
        "idiomorph",
        "dm-sans",
    ):
        notice = page.locator("details").filter(has=page.locator("summary", has_text=name))
        assert len(notice.locator("pre").text_content()) > 500, name
        assert notice.locator("a").get_attribute("href").startswith("https://"), name
    assert accessibility_faults(page) == []
