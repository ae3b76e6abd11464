"""Linked phones over real data channels. Each device is a browser of its own, in a network
namespace of its own, on a private network that these tests make. Links are slow to set up, so each
test follows one evening through several events. tests/web/link/ has each event alone.
"""

import os
import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from e2e.conftest import watch
from e2e.driving import reload
from e2e.linked import firefox
from e2e.linked.devices import (
    PLAY,
    answer_of,
    close_roll,
    context_in,
    copy_invitation,
    eventually,
    launch_on,
    link,
    open_roll,
    paste,
    play_until,
    set_up,
    status_of,
)
from e2e.linked.network import ORIGIN, Network, why_not
from e2e.phones_driver import FakeCamera, on, pieces, read_qr, tap
from game import GAMES

NAMES = ("Ada", "Bo", "Cy")
DRESS = "dress_for_the_occasion"
_NOTE_FAILURES = """window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(settings) {
    super(settings);
    if (settings.iceServers.length) throw new Error("a link must use no server");
    this.addEventListener("connectionstatechange", () => {
      window.aLinkHasFailed ||= this.connectionState === "failed";
      const handshake = this.sctp?.transport.state;
      if (window.aLinkHasOpened && ["connected", "failed"].includes(handshake)) {
        if (this !== window.aLinkHasOpened) window.aHandshakeHasEnded ||= handshake;
      } else if (handshake === "connected") window.aLinkHasOpened = this;
    });
  }
};"""


def cannot(reason):
    """.ci/run sets the variable, so that there these tests can't go unrun."""
    say = pytest.fail if os.environ.get("E2E_MUST_LINK") else pytest.skip
    say(f"No real link was tried: {reason}")


class Party(ExitStack):
    def __init__(self, playwright, folder):
        super().__init__()
        self.network = self.enter_context(Network())
        self.camera, self.nodes, self.problems = FakeCamera(folder), {}, []
        self._playwright, self._folder = playwright, folder

    def device(self, *, is_tablet=False, isolated=False, has_camera=False):
        """Several browsers share the cores, so none imitates a graphics card, or animates."""
        node = self.network.add(isolated=isolated)
        args = self.camera.options["launch_args"] * has_camera
        browser = self.enter_context(launch_on(node, self._playwright, self._folder, args))
        context = context_in(browser, is_tablet=is_tablet, reduced_motion="reduce")
        watch(context, ORIGIN, self.problems)
        context.add_init_script(_NOTE_FAILURES)
        page = context.new_page()
        self.nodes[page] = node
        return page


@pytest.fixture
def party(playwright, site, tmp_path):
    if reason := why_not():
        cannot(f"this machine can't make a network namespace, as {reason}")
    with Party(playwright, tmp_path) as party:
        yield party
        for page in party.nodes:
            print("A device ended on:", " ".join(page.locator("body").inner_text().split()))
    assert party.problems == []


def start(tablet, shortest):
    tap(tablet, shortest)
    tablet.locator("[data-primary]").tap()


def worn(page):
    return pieces(page.locator("[data-stage]"))


def wear(page, place):
    before = page.locator("[data-stage] .plate-card").count()
    page.locator(".editor [data-card]").nth(place).tap()
    expect(page.locator("[data-stage] .plate-card")).not_to_have_count(before)


def test_one_scan_each_and_then_all_four_games_with_no_curtain(party):
    tablet = party.device(is_tablet=True, has_camera=True)
    phones = {name: party.device() for name in NAMES}
    everyone = [tablet, *phones.values()]
    set_up(tablet, DRESS, NAMES)

    # Ada's codes go by camera. The fake one takes its picture when it is opened.
    open_roll(tablet)
    tap(tablet, "Play on my phone: Ada")
    phones["Ada"].goto(read_qr(tablet))
    party.camera.show(phones["Ada"])
    used = answer_of(phones["Ada"])
    tap(tablet, "Close")
    tap(tablet, "Play on my phone: Ada")
    expect(status_of(tablet, "Ada")).to_be_visible()
    party.camera.show(None)
    copy_invitation(tablet, "Bo")
    paste(tablet, used)
    expect(tablet.get_by_role("alert")).to_contain_text("an invitation that has been used")
    tap(tablet, "Close")
    link(tablet, {name: phones[name] for name in ("Bo", "Cy")})

    # All three ballots are open at once, and are sealed at the same moment.
    start(tablet, "Quick game")
    seen = play_until("guess", everyone, watching=phones.values())
    on(tablet, "waiting")
    for phone in phones.values():
        for _ in range(2):
            phone.locator(".theme-card:enabled").first.evaluate("card => card.click()")
    moment = tablet.evaluate("Date.now()") + 1000
    for phone in phones.values():
        phone.locator("[data-primary]").evaluate(
            "(seal, at) => { setTimeout(() => seal.click(), at - Date.now()) }", moment
        )
    for page in everyone:
        on(page, "gather")
    seen += play_until("results", everyone)

    for game in sorted(set(GAMES) - {DRESS}):
        # The third sits out wherever two can play.
        players = NAMES if game == "editors_request" else NAMES[:2]
        set_up(tablet, game, players)
        expect(phones["Cy"].locator("h1")).to_have_text("You’re in, Cy")
        start(tablet, "One round" if game == "trendy" else "Quick game")
        playing = everyone[: 1 + len(players)]
        seen += play_until("results", playing)
        assert len({page.locator("h1").text_content() for page in playing}) == 1
    screens = set().union(*seen)
    assert screens >= {"trendy-turn", "plan", "design", "match", "judge"}
    assert not [name for name in screens if re.search("curtain|look-away", name)]


def test_a_mixed_table_outlasts_silence_reloads_and_a_takeover(party):
    tablet, ada, bo = party.device(is_tablet=True), party.device(), party.device()
    set_up(tablet, DRESS, NAMES)
    start(tablet, "Quick game")
    link(tablet, {"Ada": ada, "Bo": bo})
    expect(tablet.locator("h1")).to_have_text("Pass to Cy")
    for phone in (ada, bo):
        wear(phone, 0)

    # Ada's phone is silent until both ends have given the link up, and she designs on meanwhile.
    party.nodes[ada].silence()
    expect(tablet.locator("#link-notice")).to_contain_text("Ada’s phone has gone quiet")
    expect(ada.locator("#link-notice")).to_contain_text("Can’t reach the tablet")
    wear(ada, 1)
    adas = worn(ada)
    ada.locator("[data-primary]").tap()

    tap(tablet, "I’m Cy")
    wear(tablet, 0)
    tablet.locator("[data-primary]").tap()
    on(tablet, "waiting")

    bos = worn(bo)
    reload(bo)
    on(bo, "design")
    assert worn(bo) == bos

    open_roll(tablet)
    tap(tablet, "Use the tablet: Bo")
    close_roll(tablet)
    expect(bo.locator("h1")).to_have_text("You’re on the tablet")
    tap(tablet, "I’m Bo")
    on(tablet, "design")
    assert worn(tablet) == bos

    for end in (tablet, ada):
        eventually(end, "window.aLinkHasFailed")
    party.nodes[ada].restore()
    on(ada, "waiting")
    expect(tablet.locator("#link-notice")).to_have_count(0)
    ada.locator("[data-do*=ask_who]").tap()
    tap(ada, "Ada")
    on(ada, "design")
    assert worn(ada) == adas

    reload(tablet)
    expect(tablet.locator("#link-notice")).to_contain_text("Ada was playing on a phone")
    tap(tablet, "Link again")
    link(tablet, {"Ada": ada})
    on(ada, "design")
    assert worn(ada) == adas
    on_tablet, on_phone = play_until("results", [tablet, ada])
    assert "curtain" in on_tablet - on_phone


def test_another_browser_cannot_use_a_phones_address(party):
    tablet, ada, other = party.device(is_tablet=True), party.device(), party.device()
    set_up(tablet, "trendy", NAMES[:2])
    link(tablet, {"Ada": ada})
    address = eventually(ada, "/#rejoin\\/./.test(location.href) && location.href")
    ada.goto("about:blank")

    # It has the right name and password, and so gets as far as showing its certificate.
    other.goto(address)
    assert eventually(tablet, "window.aHandshakeHasEnded") == "failed"
    expect(other.locator("h1")).to_have_text("Looking for the tablet")


def test_a_new_phone_answers_before_python_has_come_and_a_guest_network_is_diagnosed(party):
    tablet, phone = party.device(is_tablet=True, isolated=True), party.device(isolated=True)
    set_up(tablet, DRESS, NAMES)
    start(tablet, "Quick game")
    held, arrived = [], []
    phone.route(re.compile(r"/(pyodide|pyscript)/|\.wasm"), lambda route: held.append(route))
    phone.on("requestfinished", arrived.append)
    phone.goto(copy_invitation(tablet, "Ada"), wait_until="commit")
    answer = read_qr(phone)
    expect(phone.get_by_role("progressbar")).to_be_visible()
    assert sum(request.sizes()["responseBodySize"] for request in arrived) < 300_000

    paste(tablet, answer)
    phone.unroute_all(behavior="ignoreErrors")
    expect(tablet.get_by_role("alert")).to_contain_text("a guest Wi-Fi that keeps devices apart")
    tablet.locator("dialog").get_by_role("button", name="Design by code").tap()
    on(tablet, "phones-list")


def test_a_firefox_phone_plays_at_a_chromium_tablet(party):
    if not firefox.IS_INSTALLED:
        cannot("Firefox or geckodriver is missing (on Debian, .ci/run installs both)")
    tablet, phone = party.device(is_tablet=True), firefox.Firefox(party.network.add())
    party.enter_context(phone)
    set_up(tablet, "trendy", NAMES[:2])
    link(tablet, {"Ada": phone})
    start(tablet, "One round")
    phone.evaluate(PLAY, "[data-screen=results]")
    play_until("results", [tablet])
    headline = eventually(phone, "document.querySelector('[data-screen=results] h1')?.textContent")
    assert headline == tablet.locator("h1").text_content()
    assert phone.evaluate("() => seen.has('trendy-turn')")


def test_no_other_test_can_open_a_real_link(page):
    assert page.evaluate("typeof RTCPeerConnection") == "undefined"
    page.locator("[data-game=trendy]").tap()
    tap(page, "On our phones")
    tap(page, "Play on my phone:")
    expect(page.get_by_role("alert")).to_contain_text("This browser can’t link")


def test_a_device_that_is_slow_to_find_its_address_is_not_said_to_have_no_network(open_page):
    event = open_page(wait=False).evaluate(
        """async () => {
          window.RTCPeerConnection = class {
            localDescription = {sdp: "a=ice-ufrag:name\\na=ice-pwd:" + "p".repeat(22)
              + "\\na=fingerprint:sha-256 " + Array(32).fill("00").join(":")};
            createDataChannel = () => ({close() {}});
            close() {}
            setLocalDescription() {
              const found = "\\na=candidate:1 1 udp 1 10.77.0.2 9 typ host";
              AbortSignal.timeout(3000).onabort = () => (this.localDescription.sdp += found);
            }
          };
          const {invite} = await import(new URL("link.js", location));
          return new Promise(resolve => invite().listen(resolve));
        }"""
    )
    assert event == "ready"


def test_a_phone_can_keep_its_certificate_while_pyscript_is_loading(page):
    assert page.evaluate(
        """async () => {
          const {pyscriptHasLoaded} = await import(new URL("before-pyscript.js?again", location));
          const [ours, theirs] = ["haute-seat-link", "other"].map(name => indexedDB.open(name));
          theirs.onsuccess = () => {};
          pyscriptHasLoaded();
          return ours instanceof IDBRequest && !(theirs instanceof IDBRequest);
        }"""
    )


def test_the_codes_carry_every_form_of_address_and_refuse_any_slip(open_page):
    page = open_page(wait=False)
    found = page.evaluate(
        """async sdp => {
          const codes = await import(new URL("link-codes.js", location));
          const code = codes.write({kind: "answer", answers: 7, ...codes.essentials(sdp)});
          const causeOf = text => { try { codes.read(text) } catch (bad) { return bad.message } };
          const slips = [...code].flatMap((letter, at) => [
            code.slice(0, at),
            code.slice(0, at) + (letter === "7" ? "8" : "7") + code.slice(at + 1),
          ]);
          const read = codes.read(` ${code.toLowerCase()}\\n`);
          const causes = [...new Set(slips.map(causeOf))];
          return [codes.description(read, "passive"), read.answers, causes];
        }""",
        "\r\n".join(
            [
                *(kept := ["a=ice-ufrag:M/3+", "a=ice-pwd:" + "Az09+/" * 4]),
                fingerprint := "a=fingerprint:sha-256 " + ":".join(["00", "FF"] * 16),
                "a=candidate:1 1 UDP 1 fe80::1:a 1 typ host",
                "a=candidate:2 1 udp 1 00000000-1111-4222-8333-44445555ffff.local 2 typ host",
                "a=candidate:3 1 tcp 1 10.77.0.2 9 typ host tcptype active",
                "a=candidate:4 1 udp 1 10.77.0.2 65535 typ host generation 0",
            ]
        ),
    )
    assert set(found[0].splitlines()) >= {*kept, fingerprint}
    assert re.findall(r"udp \d+ (\S+ \d+) typ host", found[0]) == [
        "10.77.0.2 65535",
        "00000000-1111-4222-8333-44445555ffff.local 2",
        "fe80:0000:0000:0000:0000:0000:0001:000a 1",
    ]
    assert found[1:] == [7, ["mistyped"]]
