"""Codes as pictures: read from a screenshot as a phone's camera app would, or filmed."""

from io import BytesIO

import zxingcpp
from PIL import Image, ImageFilter
from playwright.sync_api import expect

PHONE = (390, 844)
# Keeps hold of each camera that the page opens, so a test can see whether it is on.
WATCH_CAMERAS = """if (navigator.mediaDevices) {
  const devices = navigator.mediaDevices, real = devices.getUserMedia.bind(devices);
  window.cameraTracks = [];
  devices.getUserMedia = async (wish) => {
    const stream = await real(wish);
    document.documentElement.dataset.camerasAsked = cameraTracks.length + 1;
    await window.cameraAllowed;
    cameraTracks.push(...stream.getTracks());
    document.documentElement.dataset.camerasOpened = cameraTracks.length;
    return stream;
  };
}"""


def tap(page, name):
    page.get_by_role("button", name=name).first.tap()


def on(page, screen):
    expect(page.locator("main")).to_have_attribute("data-screen", screen)


def open_lobby(tablet):
    if not tablet.locator(".lobby").count():
        if not tablet.locator("[data-screen=setup]").count():
            tap(tablet, "Menu")
        front = tablet.locator("dialog[open], [data-screen=setup]").last
        front.locator("[data-do*=show_phones]").tap()


def choose(tablet, offer, name):
    """One of the offers beside a name in the lobby."""
    open_lobby(tablet)
    tap(tablet, f"{offer}: {name}")
    close_lobby(tablet)


def close_lobby(tablet):
    tap(tablet.locator("dialog"), "Done")


def paste(tablet, code):
    tablet.get_by_role("textbox", name="Or paste").fill(code)


def photographs(page):
    """Of the screen, one for each part of its code, by what another maker's reader finds there."""
    parts, found = page.locator("qr-code:visible svg"), {}
    expect(parts.first).to_be_visible()
    for _ in range(40 * (count := parts.count())):
        screen = Image.open(BytesIO(page.screenshot())).convert("RGB")
        found |= {each.text: screen for each in zxingcpp.read_barcodes(screen)}
        if len(found) == count:
            return dict(sorted(found.items()))
    raise AssertionError(f"only these of {count} parts were ever shown: {list(found)}")


def read_qr(page):
    (text,) = photographs(page)
    return text


def stored(page):
    return page.evaluate("({...localStorage})")


def pieces(picture):
    """Each card and template on a stage, in stack order, with where it lies."""
    return picture.locator(".plate-card, .plate-window").evaluate_all(
        "all => all.map(each => [{...each.dataset}, each.getAttribute('transform')])"
    )


class FakeCamera:
    """Chromium's, which films whatever is in a file when it is opened, over and over."""

    def __init__(self, folder):
        self._file = folder / "camera.mjpeg"
        self.show()
        self.options = {
            "launch_args": [
                "--use-fake-device-for-media-stream",
                f"--use-file-for-fake-video-capture={self._file}",
            ],
            "permissions": ["camera"],
            "init_scripts": [WATCH_CAMERAS],
        }

    def show(self, *phones):
        """Each is held up by hand in turn: small, crooked and a little out of focus."""
        screens = [each for phone in phones for each in photographs(phone).values()]
        # Chromium plays 30 frames a second, and a part shows for about a third of a second.
        frames = (_filmed(each, tilt) * 5 for each in screens or [None] for tilt in (14, 11))
        self._file.write_bytes(b"".join(frames))


def _filmed(screen, tilt):
    frame = Image.new("RGB", (1280, 720), "#6b5d50")
    if screen:
        held = screen.resize((270, 584)).rotate(tilt, Image.BICUBIC, expand=True)
        frame.paste(held.filter(ImageFilter.GaussianBlur(1)), (500, 40))
    frame.save(jpeg := BytesIO(), "JPEG", quality=70)
    return jpeg.getvalue()


def cameras(page):
    return page.evaluate("cameraTracks.map(track => track.readyState)")
