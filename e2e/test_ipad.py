"""Chromium poses as an iPad, with the refusals that Safari is known to make."""

import pytest
from playwright.sync_api import expect

from e2e.any_game import play, screen, start
from e2e.driving import reload
from e2e.tour.guide import enlarge_text

# An iPad says that it is a Mac. Only its touch points give it away.
_AS_A_MAC = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/18.0 Safari/605.1.15"
)
_WITH_TOUCH_POINTS = """Object.defineProperties(Navigator.prototype, {
  platform: { value: "MacIntel" }, maxTouchPoints: { value: %d } });"""

# What Pyodide's two wasm-gc modules export. Either can crash iPadOS 18: see package.json.
_FROM_WASM_GC = {"JsvError_Check", "trampoline_call"}
_WATCH_WASM = """window.wasmExports = [];
{
  const note = (made) => (wasmExports.push(...Object.keys((made.instance ?? made).exports)), made);
  const { instantiate, Instance } = WebAssembly;
  WebAssembly.instantiate = (...given) => instantiate(...given).then(note);
  const construct = (_, given) => note(new Instance(...given));
  WebAssembly.Instance = new Proxy(Instance, { construct });
}"""

_WAKE_LOCK_AFTER_A_TAP = """if (navigator.wakeLock) navigator.wakeLock.request = async () => {
  const { dataset } = document.documentElement;
  const isInTap = window.event?.isTrusted && /touch|click/.test(window.event.type);
  dataset.awake = isInTap ? "yes" : "refused";
  if (dataset.awake === "refused") throw new DOMException("Needs a tap", "NotAllowedError");
  return { released: false, release: async () => {} };
};"""
_WATCH_AUDIO = """window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    window.speaker = this;
    const note = () => (document.documentElement.dataset.speaker = this.state);
    // As Safari makes it outside a tap.
    this.suspend().then(note);
    this.onstatechange = note;
  }
};"""
_SYSTEM_TEXT = """{
  const real = CSS.supports;
  CSS.supports = (...asked) => asked[1] === "-apple-system-body" || real(...asked);
  window.setSystemText = (pixels) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`.system-text { font-size: ${pixels}px }`);
    document.adoptedStyleSheets = [sheet];
    document.dispatchEvent(new Event("visibilitychange"));
  };
}"""
_LAYOUT = """[...document.querySelectorAll("main, main :is(h1, h2, button)")].map((each) => {
  const { x, y, width, height } = each.getBoundingClientRect();
  return [x, y, width, height].map(Math.round);
})"""


@pytest.fixture
def open_ipad(open_page):
    def open_ipad(*scripts, touch_points=5, **options):
        scripts = [_WITH_TOUCH_POINTS % touch_points, *scripts]
        return open_page(user_agent=_AS_A_MAC, init_scripts=scripts, **options)

    return open_ipad


def test_pyodide_spares_an_ipad_both_modules_that_crash_it_and_a_game_still_plays(open_ipad):
    mac = open_ipad(_WATCH_WASM, touch_points=0)
    assert set(mac.evaluate("wasmExports")) >= _FROM_WASM_GC, "this test no longer sees them"
    ipad = open_ipad(_WATCH_WASM)
    assert screen(play(start(ipad, "trendy"), steps=20)).startswith("trendy-")
    assert set(ipad.evaluate("wasmExports")) & _FROM_WASM_GC == set()


def test_a_resumed_game_gets_its_wake_lock_and_its_sound_from_any_tap(open_ipad):
    ipad = start(open_ipad(_WAKE_LOCK_AFTER_A_TAP, _WATCH_AUDIO), "trendy")
    reload(ipad)
    html, no_control = ipad.locator("html"), ipad.locator(".bar-where")
    expect(html).to_have_attribute("data-awake", "refused")
    expect(html).to_have_attribute("data-speaker", "suspended")

    no_control.tap()
    expect(html).to_have_attribute("data-awake", "yes")
    expect(html).to_have_attribute("data-speaker", "running")

    ipad.evaluate("speaker.suspend()")
    expect(html).to_have_attribute("data-speaker", "suspended")
    no_control.tap()
    expect(html).to_have_attribute("data-speaker", "running")


@pytest.mark.parametrize("is_installed", [False, True])
def test_only_a_tab_offers_to_install(open_ipad, is_installed):
    ipad = open_ipad(f"navigator.standalone = {str(is_installed).lower()}", service_worker=True)
    expect(ipad.locator("[data-offline=ready]")).to_be_visible()
    offer = ipad.get_by_role("button", name="Put it on your home screen")
    expect(offer).to_have_count(0 if is_installed else 1)


def test_the_systems_text_size_lays_the_page_out_as_a_browsers_own_would(open_ipad):
    ipad = open_ipad(_SYSTEM_TEXT, size=(390, 844), reduced_motion="reduce")
    ipad.evaluate("document.fonts.ready")
    usual = ipad.evaluate(_LAYOUT)
    ipad.evaluate("setSystemText(34)")
    doubled = ipad.evaluate(_LAYOUT)
    ipad.evaluate("setSystemText(17)")
    assert ipad.evaluate(_LAYOUT) == usual != doubled
    enlarge_text(ipad, 200)
    ipad.wait_for_function("() => getComputedStyle(document.documentElement).fontSize === '32px'")
    assert ipad.evaluate(_LAYOUT) == doubled


@pytest.mark.parametrize(
    ("size", "insets"),
    [((390, 664), (59, 0, 34, 0)), ((844, 390), (0, 59, 21, 59))],
    ids=["upright", "on-its-side"],
)
def test_a_dialog_keeps_clear_of_the_notch_and_the_home_indicator(open_ipad, size, insets):
    phone = open_ipad(size=size, reduced_motion="reduce")
    top, right, bottom, left = insets
    phone.context.new_cdp_session(phone).send(
        "Emulation.setSafeAreaInsetsOverride",
        {"insets": {"top": top, "right": right, "bottom": bottom, "left": left}},
    )
    start(phone, "trendy").get_by_role("button", name="Menu").tap()
    phone.get_by_role("dialog").get_by_role("button", name="All the rules").tap()
    box = phone.get_by_role("dialog", name="How to play Trendy").bounding_box()
    assert left < box["x"] < box["x"] + box["width"] < size[0] - right
    assert top < box["y"] < box["y"] + box["height"] < size[1] - bottom
