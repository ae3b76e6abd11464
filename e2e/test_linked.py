"""Linked phones over real data channels. Each device is a browser of its own, in a network
namespace of its own, on a private network that these tests make. Links are slow to set up, so each
test follows one evening through several events. tests/web/link/ has each event alone.
"""

import json
import os
import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from e2e.conftest import watch
from e2e.driving import reload, second_tab, wait_until_ready
from e2e.linked import firefox
from e2e.linked.devices import (
    PLAY,
    answer_of,
    context_in,
    eventually,
    expect_linked,
    invitation_on,
    launch_on,
    link,
    play_until,
    say_ready,
    set_up,
)
from e2e.linked.network import ORIGIN, Network, why_not
from e2e.phones_driver import (
    FakeCamera,
    choose,
    close_lobby,
    on,
    open_lobby,
    paste,
    pieces,
    read_qr,
    stored,
    tap,
)

NAMES = ("Ada", "Bo", "Cy")
DRESS = "dress_for_the_occasion"
_REFUSE_EDITS = "--force-fieldtrials=WebRTC-NoSdpMangleUfrag/Enabled/"
_TRY_AN_EDIT = """async () => {
  const connection = new RTCPeerConnection({iceServers: []});
  connection.createDataChannel("");
  const sdp = (await connection.createOffer()).sdp.replace(/(a=ice-ufrag:).*/, "$1edit");
  return connection.setLocalDescription({type: "offer", sdp})
    .catch(error => error.name).finally(() => connection.close());
}"""
# Notes how each check of a certificate has ended, and whether an open link has been given up.
_WATCH_LINKS = """Object.assign(window, {connections: [], handshakes: []});
window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(settings) {
    super(settings);
    if (settings.iceServers.length) throw new Error("a link must use no server");
    this.addEventListener("signalingstatechange", () => {
      const transport = this.sctp?.transport;
      if (!transport) return;
      transport.onstatechange = () => {
        if (["connected", "failed"].includes(transport.state)) handshakes.push(transport.state);
      };
    });
    let hasOpened = false;
    this.addEventListener("connectionstatechange", () => {
      hasOpened ||= this.connectionState === "connected";
      window.aLinkHasFailed ||= hasOpened && this.connectionState === "failed";
    });
    connections.push(this);
  }
  // As on a busy device, where a channel can open before this is set.
  get remoteDescription() { return null; }
};"""
# Offers that have their answer, and that nobody has dialled yet.
_STANDING_BY = """connections.filter(each => each.signalingState === "stable"
  && each.localDescription?.type === "offer" && each.connectionState === "new").length"""
_LINKS = """[handshakes, connections.map(each =>
  [each.localDescription?.type, each.iceConnectionState, each.sctp?.transport.state].join())]"""
_SAVED_GAME = "Object.entries(localStorage).find(([key]) => key.includes(':game:'))[1]"


def cannot(reason):
    """.ci/run sets the variable, so that there these tests can't go unrun."""
    say = pytest.fail if os.environ.get("E2E_MUST_LINK") else pytest.skip
    say(f"No real link was tried: {reason}")


class Party(ExitStack):
    def __init__(self, playwright, folder):
        super().__init__()
        self.network = self.enter_context(Network())
        self.camera, self.nodes, self.problems = FakeCamera(folder), {}, []
        self._playwright, self._folder, self.flags = playwright, folder, []

    def device(self, *, is_tablet=False, isolated=False, has_camera=False):
        """Several browsers share the cores, so none imitates a graphics card, or animates."""
        node = self.network.add(isolated=isolated)
        args = self.camera.options["launch_args"] * has_camera + self.flags
        browser = self.enter_context(launch_on(node, self._playwright, self._folder, args))
        context = context_in(browser, is_tablet=is_tablet, reduced_motion="reduce")
        watch(context, ORIGIN, self.problems)
        context.add_init_script(_WATCH_LINKS)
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
            print("Its links:", page.evaluate(_LINKS))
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


def until_they_can_redial(tablet, *phones):
    """Each end has the other's answer, a moment after a link opens."""
    eventually(tablet, f"{_STANDING_BY} === {len(phones)}")
    for phone in phones:
        eventually(phone, f"{_STANDING_BY} === 1")


def until_it_is_saved(tablet, phone):
    for card, _ in worn(phone):
        if "worn" in card:
            field = json.dumps(f'"card":"{card["worn"]}"')
            eventually(tablet, f"{_SAVED_GAME}.includes({field})")


def test_three_phones_join_from_one_code_play_and_come_back_where_edits_are_refused(party):
    party.flags = [_REFUSE_EDITS]
    tablet = party.device(is_tablet=True, has_camera=True)
    ada, bo, cy = phones = [party.device() for _ in NAMES]
    set_up(tablet, DRESS)
    tap(tablet, "Quick game")
    open_lobby(tablet)
    invitation = read_qr(tablet)
    for phone in phones:
        phone.goto(invitation, wait_until="commit")
    for phone in phones:
        wait_until_ready(phone)

    # Cy is first, by camera. The fake one reads its film as it is opened.
    party.camera.show(cy)
    close_lobby(tablet)
    open_lobby(tablet)
    on(cy, "phone-profile")
    for phone in (bo, ada):
        paste(tablet, answer_of(phone))
    for name, phone in (("Bo", bo), ("Cy", cy), ("Ada", ada)):
        say_ready(phone, name)
        expect_linked(tablet, name)
    tap(cy, "Everyone’s in")
    seen = play_until("design", phones)

    # Ada's phone is silent until both ends have given the link up, and she designs on meanwhile.
    assert ada.evaluate(_TRY_AN_EDIT) == "InvalidModificationError"
    until_they_can_redial(tablet, *phones)
    party.nodes[ada].silence()
    expect(tablet.locator("#link-notice")).to_contain_text("usually comes back by itself")
    expect(ada.locator("#link-notice")).to_contain_text("Can’t reach the tablet")
    wear(ada, 1)
    adas = ada.locator("[data-stage]").get_attribute("aria-label")
    ada.locator("[data-primary]").tap()
    for end in (tablet, ada):
        eventually(end, "window.aLinkHasFailed")
    party.nodes[ada].restore()
    expect(tablet.locator("#link-notice")).to_have_count(0)

    seen += play_until("results", phones, watching=[tablet, *phones])
    assert {adas, "phone-watching"} <= set().union(*seen)
    assert "curtain" not in set().union(*seen)
    expect(ada.locator("#phone-result")).to_contain_text("Ada")


def test_a_mixed_table_outlasts_reloads_and_a_takeover_with_no_scan(party):
    tablet, ada, bo = party.device(is_tablet=True), party.device(), party.device()
    set_up(tablet, DRESS, NAMES)
    link(tablet, {"Ada": ada, "Bo": bo})
    start(tablet, "Quick game")
    play_until("design", [ada, bo])
    for phone in (ada, bo):
        wear(phone, 0)

    # The tablet never hears of Ada's second card before it is reloaded.
    until_they_can_redial(tablet, ada, bo)
    party.nodes[ada].silence()
    wear(ada, 2)
    adas, bos = worn(ada), worn(bo)
    reload(tablet)
    party.nodes[ada].restore()
    until_it_is_saved(tablet, ada)

    until_they_can_redial(tablet, ada, bo)
    expect(tablet.locator("#link-notice")).to_have_count(0)
    reload(bo)
    on(bo, "design")
    assert worn(bo) == bos

    play_until("waiting", [tablet])
    choose(tablet, "Use the tablet", "Ada")
    expect(ada.locator("h1")).to_have_text("You’re on the tablet")
    play_until("design", [tablet])
    assert worn(tablet) == adas
    choose(tablet, "Play on my phone", "Ada")
    on(ada, "design")
    assert worn(ada) == adas


def test_where_edits_are_refused_a_reload_of_either_takes_one_scan_and_loses_nothing(party):
    party.flags = [_REFUSE_EDITS]
    tablet, ada = party.device(is_tablet=True), party.device()
    set_up(tablet, DRESS, NAMES)
    link(tablet, {"Ada": ada})
    start(tablet, "Quick game")
    play_until("design", [tablet, ada], watching=[ada])

    for place, (reloaded, words) in enumerate([(tablet, "Take over or scan"), (ada, "scan again")]):
        until_they_can_redial(tablet, ada)
        party.nodes[ada].silence()
        wear(ada, place)
        adas, address = worn(ada), reloaded.url
        # A silent phone can't load a page, so it is closed first.
        reloaded.goto("about:blank")
        party.nodes[ada].restore()
        reloaded.goto(address)
        expect(reloaded.locator("#app")).to_contain_text(words)
        ada.goto(invitation_on(tablet))
        paste(tablet, answer_of(ada))
        expect_linked(tablet, "Ada")
        close_lobby(tablet)
        on(ada, "design")
        assert worn(ada) == adas
        until_it_is_saved(tablet, ada)


def test_a_tab_with_a_phone_linked_gives_way_to_a_second_only_if_the_player_says_so(party):
    tablet, ada = party.device(is_tablet=True), party.device()
    set_up(tablet, DRESS, NAMES)
    link(tablet, {"Ada": ada})
    start(tablet, "Quick game")
    play_until("design", [tablet, ada], watching=[ada])

    newer = second_tab(tablet, tablet.url)
    expect(newer.locator("h1")).to_have_text("Another tab is playing with phones")
    wear(ada, 3)
    until_it_is_saved(tablet, ada)
    until_they_can_redial(tablet, ada)
    tap(newer, "Use this tab anyway")
    on(tablet, "elsewhere")
    expect(newer.locator("main")).not_to_have_attribute("data-screen", "elsewhere")

    # The phone finds the new tab, and its edits arrive there.
    wear(ada, 4)
    until_it_is_saved(newer, ada)


def test_another_browser_cannot_use_a_phones_address(party):
    tablet, ada, other = party.device(is_tablet=True), party.device(), party.device()
    set_up(tablet, "trendy", NAMES[:2])
    link(tablet, {"Ada": ada})
    until_they_can_redial(tablet, ada)
    address = ada.url
    ada.goto("about:blank")
    ada.goto(address)
    expect(ada.locator("h1")).to_have_text("You’re in, Ada")
    until_they_can_redial(tablet, ada)
    assert set(tablet.evaluate("handshakes")) == {"connected"}
    party.nodes[ada].silence()

    # It has all that Ada's phone came back with but the certificate, and so must show its own.
    other.add_init_script(f"Object.assign(localStorage, {json.dumps(stored(ada))})")
    tablet.evaluate("handshakes.length = 0")
    other.goto(address)
    assert eventually(tablet, "handshakes[0]") == "failed"
    expect(other.locator("h1")).to_have_text("Looking for the tablet")


def test_a_phone_answers_before_python_has_come_and_if_isolated_finishes_a_round_by_code(party):
    tablet, phone = party.device(is_tablet=True, isolated=True), party.device(isolated=True)
    set_up(tablet, DRESS, NAMES)
    start(tablet, "Quick game")
    held, arrived = [], []
    phone.route(re.compile(r"/(pyodide|pyscript)/|\.wasm"), lambda route: held.append(route))
    phone.on("requestfinished", arrived.append)
    phone.goto(invitation_on(tablet), wait_until="commit")
    answer = answer_of(phone)
    expect(phone.locator("qr-code:visible svg").first).to_be_visible()
    expect(phone.get_by_role("progressbar")).to_be_visible()
    assert sum(request.sizes()["responseBodySize"] for request in arrived) < 300_000

    paste(tablet, answer)
    phone.unroute_all(behavior="ignoreErrors")
    expect(tablet.get_by_role("alert")).to_contain_text("a guest Wi-Fi that keeps devices apart")
    expect(phone.get_by_role("alert")).to_contain_text("No link yet")
    choose(tablet, "Design by code", "Ada")
    play_until("brief", [tablet])
    phone.goto(read_qr(tablet))
    play_until("design", [phone])
    wear(phone, 0)
    outfit = phone.locator("[data-stage]").get_attribute("aria-label")
    tap(phone, "Done")
    play_until("collect", [tablet])
    tap(tablet, "Scan a phone")
    paste(tablet, answer_of(phone))
    on(tablet, "unveiling")
    assert outfit in play_until("results", [tablet])[0]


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


def test_the_router_keeps_its_hardware_address_as_devices_are_added(party):
    before = party.network.router_address()
    party.network.add()
    assert party.network.router_address() == before


def test_no_other_test_can_open_a_real_link(page):
    assert page.evaluate("typeof RTCPeerConnection") == "undefined"
    page.locator("[data-game=trendy]").tap()
    tap(page, "On our phones")
    expect(page.locator(".lobby-no-code")).to_contain_text("This browser can’t link")


def test_a_device_that_is_slow_to_find_its_address_is_not_said_to_have_no_network(open_page):
    event = open_page(wait=False).evaluate(
        """async () => {
          window.RTCPeerConnection = class {
            localDescription = {sdp: "a=ice-ufrag:name\\na=ice-pwd:" + "p".repeat(22)
              + "\\na=fingerprint:sha-256 " + Array(32).fill("00").join(":")};
            static generateCertificate = async () => ({});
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
          const code = codes.write({kind: "answer", answers: 7, ends: [codes.essentials(sdp)]});
          const causeOf = text => {
            try { codes.read(text, "answer") } catch (bad) { return bad.message }
          };
          const slips = [...code].flatMap((letter, at) => [
            code.slice(0, at),
            code.slice(0, at) + (letter === "7" ? "8" : "7") + code.slice(at + 1),
          ]);
          const read = codes.read(` ${code.toLowerCase()}\\n`, "answer");
          const causes = [...new Set(slips.map(causeOf))];
          return [codes.description(read.ends[0], "passive"), read.answers, causes];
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
