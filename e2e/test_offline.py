"""One visit is enough for ever, and an update arrives whole or not at all."""

import json
import re
import shutil
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from e2e.driving import reload, run_python, second_tab, wait_until_ready
from e2e.hosting import cut_short, damaged, missing, redirected_to
from game import GAMES
from haute_seat.builder.installable import sealed
from haute_seat.builder.tools import files_in

UPDATE = "[data-do*=update]"
ART = "art/icon.svg"
INTERPRETER = "pyodide/pyodide.asm.wasm"
FIRST_BYTES_FROM_THE_HOST = """async address => {
  const response = await fetch(address, {cache: "reload"});
  return [...new Uint8Array(await response.arrayBuffer(), 0, 4)];
}"""
BECOME_VISIBLE = "document.dispatchEvent(new Event('visibilitychange'))"
FAILED_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  if (worker) await new Promise(settled => worker.addEventListener("statechange", settled));
  return registration.waiting === null;
}"""


@pytest.fixture
def visit(open_page):
    def visit(**options):
        page = open_page(service_worker=True, **options)
        expect(page.locator("[data-offline=ready]")).to_be_visible()
        return page

    return visit


@pytest.fixture
def deploy(site, host, tmp_path):
    """Puts a second build on the host, which differs in one picture."""

    def deploy():
        files = files_in(site)
        files[ART] += b"<!-- second build -->"
        files["service-worker.js"] = files["service-worker.js"].partition(b"\n")[2]
        for page in ("index.html", "notices.html"):
            files[page] = re.sub(rb'<meta name="build".*?>', b"", files[page])
        folder = shutil.copytree(site, tmp_path / "second")
        for name, content in sealed(files).items():
            if content != (folder / name).read_bytes():
                (folder / name).write_bytes(content)
        host.site = folder.resolve()

    return deploy


def build_of(page):
    return page.locator("meta[name=build]").get_attribute("content")


def has_new_art(page):
    return "second build" in page.evaluate("name => fetch(name).then(r => r.text())", ART)


def cache_names(page):
    return page.evaluate("caches.keys()")


def test_after_one_visit_everything_works_with_the_server_stopped(visit, host, site):
    page = visit()
    host.stop()
    for game, address in zip(GAMES, ("", "index.html", "?from=home", "index.html?a"), strict=True):
        page.goto(host.url + address)
        wait_until_ready(page)
        expect(page.locator("[data-offline=ready]")).to_be_visible()
        page.tap(f"[data-game={game}]")
        expect(page.locator("main")).to_have_attribute("data-screen", "setup")

    sizes = {name: len(content) for name, content in files_in(site).items()}
    del sizes["service-worker.js"]
    fetch_all = """names => Promise.all(names.map(
        async name => [name, (await (await fetch(name)).blob()).size]))"""
    assert dict(page.evaluate(fetch_all, list(sizes))) == sizes

    install = """
        from web.browser.wheels import install_wheel
        await install_wheel("et_xmlfile")
        import et_xmlfile
        result = et_xmlfile.__name__
    """
    assert run_python(page, install) == "et_xmlfile"


def test_the_start_needs_nothing_from_the_browsers_own_cache(visit, host, tmp_path):
    page = visit(profile=tmp_path)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.stop()
    reload(page)
    expect(page.locator("[data-offline=ready]")).to_be_visible()


def test_a_damaged_interpreter_in_the_browsers_own_cache_is_passed_over(visit, host, tmp_path):
    page = visit(profile=tmp_path)
    host.faults[INTERPRETER] = damaged
    address = re.search(rf"{INTERPRETER}\?v=\w+", page.content()).group()
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.setBypassServiceWorker", {"bypass": True})
    assert page.evaluate(FIRST_BYTES_FROM_THE_HOST, address) == [0, 0, 0, 0]
    network.send("Network.setBypassServiceWorker", {"bypass": False})
    host.stop()
    reload(page)
    expect(page.locator("[data-offline=ready]")).to_be_visible()


def test_a_host_that_redirects_its_pages_still_works_offline(visit, host):
    host.faults["notices.html"] = redirected_to(f"{host.url}notices%2Ehtml")
    page = visit()
    host.stop()
    page.locator("a[href^='notices.html']").tap()
    # As a list, so that it waits while the other languages' headings are not yet hidden.
    expect(page.get_by_role("heading")).to_have_text(["Third-party notices"])


def test_a_copy_that_is_not_whole_is_not_called_ready_and_is_tried_again(open_page, host):
    host.faults["notices.html"] = missing
    page = open_page(service_worker=True)
    expect(page.locator("[data-offline=failed]")).to_be_visible()
    host.faults.clear()
    page.evaluate(BECOME_VISIBLE)
    expect(page.locator("[data-offline=ready]")).to_be_visible()


def test_a_copy_that_the_browser_emptied_is_filled_again(visit, host):
    page = visit()
    page.evaluate("caches.keys().then(names => caches.delete(names[0]))")
    reload(page)
    expect(page.locator("[data-offline=ready]")).to_be_visible()
    host.stop()
    reload(page)


def test_an_update_waits_for_a_tap_between_games_and_spares_the_neighbours(visit, host, deploy):
    page = visit()
    first = build_of(page)
    neighbours = ["another app", f"haute-seat {host.url}beta/ 123"]
    page.evaluate("names => Promise.all(names.map(name => caches.open(name)))", neighbours)
    deploy()
    host.asked_for.clear()

    page.evaluate(BECOME_VISIBLE)
    expect(page.locator(UPDATE)).to_be_visible()
    assert set(host.asked_for) == {"service-worker.js", "", "notices.html", ART}
    page.tap("[data-game=trendy]")
    expect(page.locator(UPDATE)).to_have_count(0)
    page.go_back()
    reload(page)
    assert (build_of(page), has_new_art(page)) == (first, False)

    host.stop()
    page.tap(UPDATE)
    expect(page.locator("meta[name=build]")).not_to_have_attribute("content", first)
    expect(page.locator("[data-offline=ready]")).to_be_visible()
    expect(page.locator(UPDATE)).to_have_count(0)
    assert has_new_art(page)
    assert cache_names(page) == [*neighbours, f"haute-seat {host.url} {build_of(page)}"]


def test_a_second_tab_follows_an_update_so_that_builds_never_mix(visit, host, deploy):
    other = visit()
    first = build_of(other)
    page = second_tab(other, host.url)
    deploy()
    page.evaluate(BECOME_VISIBLE)
    page.tap(UPDATE)
    expect(other.locator("meta[name=build]")).not_to_have_attribute("content", first)


@pytest.mark.parametrize("fault", [cut_short, damaged])
def test_half_an_update_leaves_the_old_build_working(visit, host, deploy, fault):
    page = visit()
    first = build_of(page)
    deploy()
    host.faults[ART] = fault
    assert page.evaluate(FAILED_UPDATE)
    assert len(cache_names(page)) == 2

    host.stop()
    reload(page)
    expect(page.locator("[data-offline=ready]")).to_be_visible()
    expect(page.locator(UPDATE)).to_have_count(0)
    assert (build_of(page), has_new_art(page)) == (first, False)


def test_plain_http_plays_and_saves_and_says_what_is_missing(open_page, host):
    # This browser alone takes the name for the test's own server, and doesn't trust it.
    page = open_page(
        url=host.url.replace("127.0.0.1", "laptop.test"),
        launch_args=["--host-resolver-rules=MAP laptop.test 127.0.0.1", "--no-proxy-server"],
        service_worker=True,
    )
    assert page.evaluate("isSecureContext") is False
    expect(page.locator("[data-offline=unavailable]")).to_be_visible()
    page.tap("[data-game=trendy]")
    page.tap("[data-primary]")
    expect(page.locator("main")).not_to_have_attribute("data-screen", "setup")
    screen = page.locator("main").get_attribute("data-screen")
    reload(page)
    expect(page.locator("main")).to_have_attribute("data-screen", screen)


def test_the_browser_finds_a_sound_manifest_with_real_icons(visit, site):
    page = visit()
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = json.loads(found["data"])
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "./")
    icons = {icon["src"]: icon["sizes"] for icon in manifest["icons"]}
    assert sorted(icons.values()) == ["192x192", "512x512"]
    icons[page.locator("link[rel=apple-touch-icon]").get_attribute("href")] = "180x180"
    for address, size in icons.items():
        picture = Image.open(BytesIO((site / address).read_bytes()))
        assert f"{picture.width}x{picture.height}" == size
        # A tablet cuts its own corners, and shows black through anything clear.
        assert picture.convert("RGBA").getchannel("A").getextrema() == (255, 255)
