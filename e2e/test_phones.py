"""Designing by code. Nothing passes between devices but pictures of their screens."""

import pytest
from playwright.sync_api import expect

from e2e.driving import reload, wait_until_ready
from e2e.fashion_driver import REQUEST, Table
from e2e.fingers import Stage
from e2e.hosting import missing
from e2e.phones_driver import (
    PHONE,
    FakeCamera,
    cameras,
    choose,
    close_lobby,
    on,
    open_lobby,
    photographs,
    pieces,
    read_qr,
    tap,
)

# As on plain HTTP.
WITHOUT_CAMERA = "delete Navigator.prototype.mediaDevices;"


@pytest.fixture
def camera(tmp_path):
    return FakeCamera(tmp_path)


def bos_brief(tablet, theme=None):
    """In Editor's Request. Cy designs on the tablet."""
    table = Table(tablet, REQUEST, ["Ada", "Bo", "Cy"])
    table.go_on()
    table.request("Ada", theme)
    for name in ("Bo", "Cy", "Cy", "Bo"):
        table.take_template(name)
    choose(tablet, "Design by code", "Bo")
    link = read_qr(tablet)
    tap(tablet, "It’s on my phone")
    table.design("Cy")
    return link


def designed_on(phone):
    stage = Stage(phone.locator("main"))
    for place in range(3):
        stage.wear(place)
    draft, outfit = pieces(stage.picture), phone.locator("[data-stage]").get_attribute("aria-label")
    reload(phone)
    on(phone, "design")
    assert pieces(stage.picture) == draft
    tap(phone, "Done")
    return outfit


def expect_on_the_runway(tablet, outfit):
    on(tablet, "runway")
    while not tablet.get_by_alt_text(outfit).count():
        tablet.locator("main [data-primary]").tap()
        on(tablet, "runway")


def test_both_devices_make_and_read_codes_for_the_first_time_offline(open_page, host, camera):
    tablet = open_page(service_worker=True, **camera.options)
    phone = open_page(service_worker=True, size=PHONE)
    for device in (tablet, phone):
        expect(device.locator("[data-offline=ready]")).to_be_visible()
    host.stop()
    reload(tablet)

    theme = "月へ行く日の朝" * 11 + "🚀é!"
    link = bos_brief(tablet, theme)
    phone.goto("about:blank")
    phone.goto(link)
    wait_until_ready(phone)
    expect(phone.locator("main")).to_contain_text(theme)
    history = phone.context.new_cdp_session(phone).send("Page.getNavigationHistory")
    assert link.startswith(f"{host.url}#design/")
    assert not [entry for entry in history["entries"] if "#design/" in entry["url"]]

    outfit = designed_on(phone)
    camera.show(phone)
    tap(tablet, "Scan a phone")
    expect_on_the_runway(tablet, outfit)
    assert set(cameras(tablet)) == {"ended"}


def test_with_no_live_camera_a_photo_of_the_phone_serves(open_page, tmp_path):
    tablet = open_page(init_scripts=[WITHOUT_CAMERA])
    phone = open_page(size=PHONE, url=bos_brief(tablet))
    outfit = designed_on(phone)
    phone.get_by_text("No camera on the tablet?").tap()
    (screen,) = photographs(phone).values()
    screen.resize((1170, 2532)).rotate(6, expand=True).save(photo := tmp_path / "photo.jpg")
    tap(tablet, "Scan a phone")
    tablet.locator("dialog input[type=file]").set_input_files(photo)
    expect_on_the_runway(tablet, outfit)


@pytest.mark.expect_errors("404")
def test_the_camera_is_on_only_in_the_lobby_and_a_failed_download_can_be_retried(
    open_page, host, camera
):
    tablet = open_page(**camera.options)
    host.faults = {"vendor/qr/decode.js": missing}
    Table(tablet, REQUEST, ["Ada", "Bo", "Cy"]).go_on()
    assert "vendor/qr/decode.js" not in host.asked_for
    open_lobby(tablet)
    expect(tablet.locator(".scan-photo")).to_contain_text("couldn’t be downloaded")
    assert cameras(tablet) == []
    host.faults.clear()
    tap(tablet, "Try again")

    for turn, leave in enumerate((lambda: close_lobby(tablet), tablet.go_back)):
        open_lobby(tablet)
        expect(tablet.locator("[data-camera=on]")).to_be_visible()
        assert cameras(tablet) == ["ended"] * turn + ["live"]
        leave()
        expect(tablet.locator(".lobby")).to_have_count(0)
        assert cameras(tablet) == ["ended"] * (turn + 1)

    # The browser's question is answered only after the player has left.
    tablet.evaluate("void (window.cameraAllowed = new Promise(allow => window.allow = allow))")
    open_lobby(tablet)
    expect(tablet.locator("html")).to_have_attribute("data-cameras-asked", "3")
    close_lobby(tablet)
    tablet.evaluate("allow()")
    expect(tablet.locator("html")).to_have_attribute("data-cameras-opened", "3")
    assert cameras(tablet) == ["ended"] * 3
