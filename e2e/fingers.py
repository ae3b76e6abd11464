"""Real multi-touch input, through Chromium's own protocol, and a view of an editor's stage."""

import math
import time

_NEXT_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
_ON_SCREEN = """(element, [x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(element.getScreenCTM());
  return [point.x, point.y];
}"""
_POSE_WITHIN = """(element, holder) => {
  const {c, d, e, f} = holder.getScreenCTM().inverse().multiply(element.getScreenCTM());
  return [Math.round(e), Math.round(f), Math.round(360 + Math.atan2(-c, d) * 180 / Math.PI) % 360];
}"""
# Radii, in pixels.
FINGERTIP, FLAT_FINGER, PALM = 12, 52, 70


class Fingers:
    """Each finger has a number. Positions are the screen's, in pixels."""

    def __init__(self, page):
        self._page = page
        self._session = page.context.new_cdp_session(page)
        self._down = {}

    def press(self, finger, at, radius=FINGERTIP):
        self._down[finger] = _point(finger, at, radius)
        self._send("touchStart", self._down.values())

    def move(self, targets, steps=3, radius=FINGERTIP):
        """Slide these fingers together: `{finger: position}`."""
        starts = {finger: (self._down[finger]["x"], self._down[finger]["y"]) for finger in targets}
        for step in range(1, steps + 1):
            for finger, end in targets.items():
                at = [a + (b - a) * step / steps for a, b in zip(starts[finger], end, strict=True)]
                self._down[finger] = _point(finger, at, radius)
            self._send("touchMove", self._down.values())

    def lift(self, *fingers):
        for finger in fingers:
            self._send("touchEnd", [self._down.pop(finger)])

    def cancel(self):
        self._down.clear()
        self._send("touchCancel", [])

    def tap(self, finger, locator):
        self._page.locator(".shield").last.wait_for(state="detached")
        self.press(finger, middle_of(locator))
        self.lift(finger)

    def flick(self, start, by, milliseconds):
        """The events carry their own times, so it is as quick on a busy machine."""
        began = time.time()
        for kind, share in (("Start", 0), ("Move", 0.3), ("Move", 0.6), ("Move", 1), ("End", 1)):
            at = [place + way * share for place, way in zip(start, by, strict=True)]
            event = {"type": f"touch{kind}", "touchPoints": [_point(0, at, FINGERTIP)]}
            when = began + share * milliseconds / 1000
            self._session.send("Input.dispatchTouchEvent", event | {"timestamp": when})

    def _send(self, kind, points):
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})
        self._page.evaluate(_NEXT_FRAMES)


def _point(finger, at, radius):
    return {"id": finger, "x": at[0], "y": at[1], "radiusX": radius, "radiusY": radius}


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def _selector(piece):
    return f'[data-worn="{piece}"], [data-window="{piece}"]'


class Stage:
    """Measures with the browser's own matrices, which the editor itself never uses."""

    def __init__(self, editor):
        self.editor = editor
        self.picture = editor.locator("[data-stage]")
        self.preview = editor.locator(".editor-preview")

    def button(self, name):
        return self.editor.get_by_role("button", name=name, exact=True)

    def card(self, place):
        return self.editor.locator("[data-card]").nth(place)

    def wear(self, place):
        """Tap a card of the hand, and give its id."""
        self.card(place).click()
        return self.card(place).get_attribute("data-card")

    def worn(self):
        """The cards from the back to the front."""
        return self.picture.locator(".plate-card").evaluate_all(
            "cards => cards.map(card => card.dataset.worn)"
        )

    def pose(self, piece):
        """x, y and angle: a card's on its garment, and a garment's from its usual place."""
        holder = self.drawn(piece).locator("..").element_handle()
        return tuple(self._on_show(piece).evaluate(_POSE_WITHIN, holder))

    def drawn(self, piece):
        return self.picture.locator(_selector(piece))

    def _on_show(self, piece):
        """In a drag, it is on a sheet that moves."""
        moving = self.preview.locator("[data-moves]").locator(_selector(piece))
        return moving.first if moving.count() else self.drawn(piece)

    def on_screen(self, x, y, piece=None):
        """Where a point of the stage is, or a point of a piece, measured from its centre."""
        element = self._on_show(piece) if piece else self.picture
        return tuple(element.evaluate(_ON_SCREEN, [x, y]))

    def slip(self, piece, grabbed, finger):
        """How many pixels the grabbed point of a piece is from the finger."""
        return math.dist(self.on_screen(*grabbed, piece), finger)
