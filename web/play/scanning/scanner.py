"""The tablet's ways to read a phone's code: its camera, a photo, or a paste."""

from collections.abc import Callable

from web.context import AppContext
from web.runtime.device import CameraStatus
from web.runtime.intents import do, on_file, on_text
from web.runtime.phrase import Words
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import button, problem
from web.words.text import text

_LARGEST_PHOTO = 30_000_000


class Scanner:
    def __init__(self, app: AppContext, take: Callable[[str], Words]) -> None:
        """`take` gives the reason why a code won't do, or ""."""
        self._app, self._take = app, take
        self.camera = CameraStatus("starting")
        # The front one, so that whoever holds out a phone can see to aim it.
        self._uses_front, self._is_on = True, False
        self._last_read = self._pasted = ""
        self._refusal: Words = ""
        self._pastes_taken = 0

    @property
    def is_working(self) -> bool:
        return self.camera.state in ("starting", "on")

    def draw(self) -> Child:
        field = tag(
            "input",
            type="text",
            # A field that has the focus keeps its text, so a code that is taken needs a new field.
            id=f"paste-{self._pastes_taken}",
            value=self._pasted,
            placeholder=text("lobby.paste"),
            autocomplete="off",
            spellcheck="false",
            aria_label=text("lobby.paste"),
            aria_invalid=bool(self._refusal and self._pasted),
            data_input=on_text(self.paste),
            data_select_all=True,
        )
        square = self._finder() if self.is_working else self._without_camera()
        return [square, tag("div.scan-paste", field, self._refusal and problem(self._refusal))]

    def _finder(self) -> Markup:
        camera = self.camera
        return tag(
            "div.scan-finder",
            # The camera finds this, and goes off by itself if it is gone.
            tag("video", id="camera", muted=True, playsinline=True, aria_hidden=True),
            camera.state != "on" and icon("scan"),
            camera.has_another
            and button(text("lobby.other_camera"), do(self.turn_round), kind="small"),
            data_camera=camera.state,
        )

    def _without_camera(self) -> Markup:
        picker = tag(
            "input.unseen",
            type="file",
            accept="image/*",
            capture="environment",
            data_file=on_file(self.read_photo),
            data_largest=_LARGEST_PHOTO,
        )
        may_work = self.camera.state not in ("missing", "insecure")
        return tag(
            "div.scan-photo",
            tag("p", text(f"lobby.camera.{self.camera.state}"), role="status"),
            tag("p", text("lobby.photo.how")),
            tag("label.button", icon("scan"), tag("span", text("lobby.photo.take")), picker),
            may_work and button(text("phone.try_again"), do(self.restart_camera), kind="small"),
        )

    def run(self, is_wanted: bool) -> None:
        if is_wanted != self._is_on:
            self._is_on = is_wanted
            self.restart_camera() if is_wanted else self._app.device.camera.stop_camera()

    def restart_camera(self) -> None:
        self.camera, self._last_read = self.camera._replace(state="starting"), ""
        self._app.device.camera.start_camera(self._uses_front, self._changed, self._filmed)

    def turn_round(self) -> None:
        self._uses_front = not self._uses_front
        self.restart_camera()

    def paste(self, code: str) -> None:
        self._read(code.strip())
        self._pasted = code if self._refusal else ""
        self._pastes_taken += bool(code.strip() and not self._refusal)

    def read_photo(self, name: str, photo: bytes) -> None:
        def use(code: str) -> None:
            self._read(code)
            self._refusal = self._refusal if code else text("lobby.photo.unread")

        self._app.device.camera.read_photo(photo, lambda code: self._app.act(lambda: use(code)))

    def _changed(self, camera: CameraStatus) -> None:
        self.camera = camera
        if camera.state == "on":
            self._app.announce(text("lobby.camera.on"))
        self._app.act()

    def _filmed(self, code: str) -> None:
        # A phone that is held still is read again and again.
        if code != self._last_read:
            self._last_read = code
            self._app.act(lambda: self._read(code))

    def _read(self, code: str) -> None:
        self._pasted, self._refusal = "", code and self._take(code)
