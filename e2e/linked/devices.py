"""Browsers on the private network, and the steps by which their players link and play."""

from playwright.sync_api import expect

from e2e.chromium import WITHOUT_GPU, program
from e2e.driving import AUTOPLAY, TABLET, TIMEOUT_MS, wait_until_ready
from e2e.linked.network import ORIGIN
from e2e.phones_driver import PHONE, close_lobby, on, open_lobby, paste, tap

# Browsers lend the camera and the clipboard only to a secure origin, as the real site is.
_FLAGS = (f"--unsafely-treat-insecure-origin-as-secure={ORIGIN}", "--no-proxy-server")

# Taps away by itself, so that all play at once. It notes the name of each screen and picture.
PLAY = f"""until => {{
  {AUTOPLAY.read_text(encoding="utf-8")}
  window.seen = new Set();
  clearInterval(window.player);
  window.player = setInterval(() => {{
    seen.add(autoplay.screen());
    for (const each of document.querySelectorAll("main :is(img, [role=img])")) {{
      seen.add(each.alt || each.ariaLabel || "");
    }}
    if (document.querySelector(until)) clearInterval(player);
    else autoplay.next()?.click();
  }}, 60);
}}"""
# `evaluate` has no time limit of its own.
_POLL = """async ms => {{
  for (const end = Date.now() + ms; Date.now() < end; await new Promise(f => setTimeout(f, 50))) {{
    const found = await ({expression});
    if (found) return found;
  }}
  throw new Error("Still waiting, at: " + document.body.innerText);
}}"""
_TYPE = """name => {
  const field = document.querySelector("main input");
  field.value = name;
  field.dispatchEvent(new Event("input", {bubbles: true}));
}"""
_STOP = "() => { clearInterval(window.player); return [...seen]; }"


def launch_on(node, playwright, folder, args=()):
    launcher = node.launcher(program(playwright), folder)
    return playwright.chromium.launch(executable_path=launcher, args=[WITHOUT_GPU, *_FLAGS, *args])


def eventually(page, expression):
    """Its value, once it has one. By `evaluate` alone, which Firefox has too."""
    return page.evaluate(_POLL.format(expression=expression), 2 * TIMEOUT_MS)


def _wait_for(page, selector):
    """The element itself can't be sent back through Firefox's pipe."""
    eventually(page, f"document.querySelector({selector!r}) !== null")


def context_in(browser, *, is_tablet, **options):
    width, height = TABLET if is_tablet else PHONE
    context = browser.new_context(
        viewport={"width": width, "height": height},
        has_touch=True,
        permissions=["clipboard-read", "clipboard-write", *["camera"] * is_tablet],
        **options,
    )
    context.set_default_timeout(TIMEOUT_MS)
    context.add_init_script("delete Navigator.prototype.serviceWorker;")
    return context


def set_up(tablet, game, names=()):
    """With no names, the table is as set-up offers it."""
    tablet.goto(f"{ORIGIN}/#setup/{game}")
    wait_until_ready(tablet)
    on(tablet, "setup")
    rows = tablet.locator(".setup-seat")
    while names and rows.count() != len(names):
        is_short = rows.count() < len(names)
        tap(tablet, "Add a player" if is_short else f"Remove player {rows.count()}")
    for seat, name in enumerate(names):
        tablet.locator(f"#name-{seat}").fill(name)


def invitation_on(tablet):
    open_lobby(tablet)
    return eventually(tablet, "document.querySelector('.lobby qr-code')?.getAttribute('code')")


def answer_of(phone):
    return eventually(phone, "document.querySelector('.code-text')?.textContent")


def say_ready(phone, name):
    _wait_for(phone, "[data-screen=phone-profile]")
    phone.evaluate(_TYPE, name)
    _wait_for(phone, "[data-primary]:enabled:not([aria-disabled=true])")
    phone.evaluate("() => document.querySelector('[data-primary]').click()")


def expect_linked(tablet, name):
    row = tablet.locator(".lobby-players li", has=tablet.get_by_text(name, exact=True))
    expect(row).to_have_attribute("data-phone", "linked")


def link(tablet, phones):
    """At set-up, by paste. `phones` is by name."""
    for name, phone in phones.items():
        phone.goto(invitation_on(tablet))
        paste(tablet, answer_of(phone))
        say_ready(phone, name)
        expect_linked(tablet, name)
    close_lobby(tablet)


def play_until(screen, pages, *, watching=None):
    """Everyone plays until they are on this screen, or `watching` is. Gives what each has seen."""
    selector = f"[data-screen={screen}]"
    for page in pages:
        page.evaluate(PLAY, selector)
    for page in watching or pages:
        page.locator(selector).wait_for(timeout=3 * TIMEOUT_MS)
    return [set(page.evaluate(_STOP)) for page in pages]
