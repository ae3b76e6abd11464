"""Designing on phones. Nothing passes between devices but pictures of their screens, and typing."""

import pytest
from playwright.sync_api import expect

from e2e.driving import accessibility_faults, reload, tab_to
from e2e.fashion_driver import DRESS, REQUEST, TEAM, Table
from e2e.fingers import Fingers, Stage
from e2e.hosting import missing
from e2e.phones_driver import (
    PHONE,
    FakeCamera,
    cameras,
    follow,
    on,
    pieces,
    read_qr,
    scan_link,
    show_link,
    stored,
    tap,
    type_in,
)

NAMES = ["Ada", "Bo", "Cy"]
HIDE = """Object.defineProperty(document, "hidden", {value: true});
document.dispatchEvent(new Event("visibilitychange"));"""


@pytest.fixture
def camera(tmp_path):
    return FakeCamera(tmp_path)


def taking_requests(tablet, theme=None):
    """Editor's Request, at the moment when Bo and Cy are to design."""
    table = Table(tablet, REQUEST, NAMES)
    table.go_on()
    table.request("Ada", theme)
    for name in ("Bo", "Cy", "Cy", "Bo"):
        table.take_template(name)
    return table


def design(phone, cards):
    stage = Stage(phone.locator("main"))
    return stage, [stage.wear(place) for place in cards]


def finish(phone):
    outfit = phone.locator("[data-stage]").get_attribute("aria-label")
    tap(phone, "Done")
    return outfit


def test_a_tablet_and_three_phones_play_a_round(open_page, host, camera):
    tablet = open_page(**camera.options)
    table = Table(tablet, DRESS, NAMES)
    table.go_on()
    letters = table.peek_and_draft(NAMES)
    links = [scan_link(tablet, name, curtain=True) for name in NAMES]
    expect(tablet.locator("h1")).to_have_text("Waiting for Ada, Bo and Cy")

    ada, bo, cy = phones = [open_page(size=PHONE, url=link) for link in links]
    for phone, name, link in zip(phones, NAMES, links, strict=True):
        expect(phone.locator("h1")).to_contain_text(f"{name}’s outfit")
        history = phone.context.new_cdp_session(phone).send("Page.getNavigationHistory")
        assert link.startswith(f"{host.url}#brief/")
        assert not [entry for entry in history["entries"] if "brief" in entry["url"]]
    assert not [name for name in host.asked_for if "brief" in name]

    # Ada only taps. Bo drags and twists, then reloads. Cy uses every card and flips a template.
    design(ada, [0, 1])
    stage, (_, card) = design(bo, [4, 2])
    tapped, fingers = stage.pose(card), Fingers(bo)
    fingers.press(1, stage.on_screen(0, 0, card))
    fingers.move({1: stage.on_screen(37, -61, card)})
    fingers.press(2, stage.on_screen(150, 0, card))
    fingers.move({2: stage.on_screen(140, 58, card)})
    fingers.lift(2, 1)
    assert all(now != then for now, then in zip(stage.pose(card), tapped, strict=True))
    draft = pieces(stage.picture)
    reload(bo)
    assert pieces(stage.picture) == draft
    design(cy, [3, 1, 4, 0, 2])
    tap(cy, "Templates")
    tap(cy, "Mirror")
    assert "scale(-1 1)" in str(pieces(cy.locator("[data-stage]")))
    outfits = [finish(phone) for phone in phones]

    camera.show(cy)
    tap(tablet, "Scan a phone")
    expect(tablet.locator("h1")).to_have_text("Waiting for Ada and Bo")
    expect(tablet.locator("#voice")).to_have_text("Cy’s outfit has arrived!")
    assert cameras(tablet) == ["ended"]

    reload(tablet)
    code = ada.locator(".phones-code").text_content()
    assert read_qr(ada) == code.replace(" ", "")
    assert len(read_qr(ada)) <= 24
    tap(tablet, "Type a code")
    before = stored(tablet)
    for wrong, message in ((code[:-1], "mistyped"), (read_qr(cy), "Cy’s outfit is already in")):
        type_in(tablet, wrong)
        expect(tablet.get_by_role("alert")).to_contain_text(message)
    assert stored(tablet) == before
    type_in(tablet, code.lower().replace("0", "o").replace("1", "l"))

    camera.show(bo)
    tap(tablet, "Scan a phone")
    table.watch_the_unveiling()
    for guesser in NAMES:
        table.lift(guesser)
        for designer in (name for name in NAMES if name != guesser):
            expect(tablet.locator("#guessing-for")).to_contain_text(designer)
            table.tap_theme(letters[designer])
        table.go_on()
    table.on("gather")
    table.go_on()
    for name, outfit in zip(NAMES, outfits, strict=True):
        table.on("reveal", f"{name} dressed for")
        expect(tablet.locator(".figure").get_by_role("img")).to_have_attribute("alt", outfit)
        table.go_on()
    table.on("round")
    table.go_on()

    # The next round's link opens in the tab that is already there, and the old code is no use.
    table.peek_and_draft(table.from_seat(1))
    follow(ada, scan_link(tablet, "Ada", curtain=True))
    expect(ada.locator(".bar")).to_contain_text("Round 2")
    expect(ada.locator(".plate-card")).to_have_count(0)
    assert "brief" not in ada.url
    tap(tablet, "Type a code")
    type_in(tablet, code)
    expect(tablet.get_by_role("alert")).to_contain_text("another round")


def test_both_devices_make_and_read_codes_for_the_first_time_offline(open_page, host, camera):
    tablet = open_page(service_worker=True, **camera.options)
    phone = open_page(service_worker=True, size=PHONE)
    for device in (tablet, phone):
        expect(device.locator("[data-offline=ready]")).to_be_visible()
    host.stop()
    reload(tablet)

    # The phone has a game of its own.
    Table(phone, TEAM, ["Di", "Ed"]).go_on()
    on(phone, "look-away")
    its_own = stored(phone)

    theme = "月へ行く日の朝" * 11 + "🚀é!"
    table = taking_requests(tablet, theme)
    link = scan_link(tablet, "Bo", curtain=False)
    phone.goto("about:blank")
    follow(phone, link)
    expect(phone.locator("main")).to_contain_text(theme)
    design(phone, [0, 1, 2])
    outfit = finish(phone)
    assert stored(phone).items() > its_own.items()

    tap(tablet, "Design on the tablet")
    table.design("Cy")
    camera.show(phone)
    tap(tablet, "Scan a phone")
    table.on("runway")
    table.go_on()
    table.on("runway", "Bo")
    expect(tablet.locator(".plate")).to_have_attribute("alt", outfit)


@pytest.mark.expect_errors("404")
def test_the_camera_is_on_only_while_scanning_and_failed_downloads_can_be_retried(
    open_page, host, site, camera
):
    tablet = open_page(**camera.options)
    taking_requests(tablet)
    assert not [name for name in host.asked_for if name.startswith(("wheels/", "vendor/qr/"))]
    (wheel,) = site.glob("wheels/segno*")
    host.faults = {f"wheels/{wheel.name}": missing, "vendor/qr/index.js": missing}

    show_link(tablet, "Bo", curtain=False)
    expect(tablet.get_by_role("alert")).to_contain_text("couldn’t be downloaded")
    del host.faults[f"wheels/{wheel.name}"]
    tap(tablet, "Try again")
    assert "#brief/" in read_qr(tablet)
    tap(tablet, "It’s on my phone")
    tap(tablet, "Scan a phone")
    expect(tablet.get_by_role("alert")).to_contain_text("couldn’t be downloaded")
    assert cameras(tablet) == []
    host.faults.clear()

    leavings = (lambda: tap(tablet, "Back"), tablet.go_back, lambda: tablet.evaluate(HIDE))
    for turn, leave in enumerate(leavings):
        tap(tablet, "Scan a phone" if turn else "Try again")
        expect(tablet.locator("[data-camera=on]")).to_be_visible()
        assert cameras(tablet) == ["ended"] * turn + ["live"]
        leave()
        on(tablet, "phones-list")
        assert cameras(tablet) == ["ended"] * (turn + 1)

    # The browser's question is answered only after the player has left.
    tablet.evaluate("void (window.cameraAllowed = new Promise(allow => window.allow = allow))")
    tap(tablet, "Scan a phone")
    expect(tablet.locator("html")).to_have_attribute("data-cameras-asked", "4")
    tap(tablet, "Back")
    tablet.evaluate("allow()")
    expect(tablet.locator("html")).to_have_attribute("data-cameras-opened", "4")
    assert cameras(tablet) == ["ended"] * 4


def test_by_keyboard_with_no_camera_and_no_faults_for_axe(open_page):
    def press(page, name):
        control = page.get_by_role("button", name=name).first
        tab_to(control)
        assert accessibility_faults(page) == []
        page.keyboard.press("Enter")

    options = {"color_scheme": "dark", "reduced_motion": "reduce"}
    tablet = open_page(**options)
    table = Table(tablet, TEAM, NAMES)
    table.go_on()
    table.look_away("Ada")
    table.plan("AB")
    press(tablet, "Design by code")
    expect(tablet.locator("main")).to_contain_text("Phones can’t open “127.0.0.1")
    press(tablet, "Set the address")
    press(tablet, "Close")
    press(tablet, "Design by code: Bo")
    phone = open_page(size=PHONE, url=read_qr(tablet), **options)
    press(tablet, "It’s on my phone")

    press(phone, "All themes")
    press(phone, "Close")
    press(phone, phone.locator("[data-card]").first.get_attribute("aria-label"))
    press(phone, "Done")
    code = read_qr(phone)
    expect(phone.locator("h1")).to_be_focused()
    press(phone, "Keep designing")
    on(phone, "phone-design")

    press(tablet, "Scan a phone")
    expect(tablet.get_by_role("alert")).to_contain_text("the code")
    press(tablet, "Type the code")
    expect(tablet.get_by_role("textbox", name="Outfit code")).to_be_focused()
    assert accessibility_faults(tablet) == []
    tablet.keyboard.type(f"{code}\n")
    expect(tablet.locator("#voice")).to_have_text("Bo’s outfit has arrived!")
    press(tablet, "Design on the tablet")
    table.design("Cy")
    table.on("unveiling")
