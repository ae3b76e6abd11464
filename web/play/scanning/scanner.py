"""The tablet's camera, for as long as it is looking for a phone's code."""

from collections.abc import Callable

from web.context import AppContext
from web.runtime.device import CameraStatus
from web.runtime.intents import do
from web.ui.icons import icon
from web.ui.markup import Markup, tag
from web.ui.widgets import button
from web.words.text import text


class Scanner:
    def __init__(self, app: AppContext, on_code: Callable[[str], None]) -> None:
        self._app, self._on_code = app, on_code
        self.camera = CameraStatus("starting")
        # The front one, so that whoever holds out a phone can see to aim it.
        self._uses_front = True
        self._last_read = ""

    @property
    def is_hopeless(self) -> bool:
        return self.camera.state in ("missing", "insecure")

    @property
    def is_working(self) -> bool:
        return self.camera.state in ("starting", "on")

    def draw(self) -> Markup:
        camera = self.camera
        return tag(
            "div.phones-finder",
            # The camera finds this, and goes off by itself if it is gone.
            tag("video", id="camera", muted=True, playsinline=True, aria_hidden=True),
            camera.state != "on" and icon("scan" if self.is_working else "no-camera"),
            camera.has_another
            and button(text("phones.scan.turn"), do(self.turn_round), kind="small"),
            data_camera=camera.state,
        )

    def start(self) -> None:
        self.camera, self._last_read = self.camera._replace(state="starting"), ""
        self._app.device.camera.start_camera(self._uses_front, self._changed, self._read)

    def turn_round(self) -> None:
        self._uses_front = not self._uses_front
        self.start()

    def stop(self) -> None:
        self._app.device.camera.stop_camera()

    def _changed(self, camera: CameraStatus) -> None:
        self.camera = camera
        if camera.state == "on":
            self._app.announce(text("phones.camera.on"))
        self._app.act()

    def _read(self, code: str) -> None:
        # A phone that is held still is read many times a second.
        if code != self._last_read:
            self._last_read = code
            self._app.act(lambda: self._on_code(code))
