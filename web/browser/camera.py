"""Shows the camera in the page's `<video id="camera">`, and reads QR codes from it."""

import asyncio
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException, to_js
from pyscript import js_import

from web.browser.interop import js_object, when_settled
from web.runtime.device import CameraState, CameraStatus

_READER = ("./qr-reader.js", "./vendor/qr/decode.js", "./vendor/qr/index.js")
_SECONDS_BETWEEN_LOOKS = 0.05
_LONGEST_SIDE = 1280
_FAULTS: dict[str, CameraState] = {
    "NotAllowedError": "refused",
    "SecurityError": "refused",
    "NotFoundError": "missing",
    "NotSupportedError": "missing",
}


class CameraScan:
    """One spell of looking. Nothing is reported once it has been stopped."""

    def __init__(
        self, front: bool, on_change: Callable[[CameraStatus], None], on_code: Callable[[str], None]
    ) -> None:
        self._front, self._on_change, self._on_code = front, on_change, on_code
        self._stream: Any = None
        self._is_wanted = True
        self._task = asyncio.ensure_future(self._run())

    def stop(self) -> None:
        self._is_wanted = False
        if self._stream:
            for track in self._stream.getTracks():
                track.stop()

    async def _run(self) -> None:
        fault: CameraState | None = "failed"
        try:
            fault = await self._look()
        except JsException as error:
            fault = _FAULTS.get(error.name, "failed")
        finally:
            was_wanted = self._is_wanted
            self.stop()
            if fault and was_wanted:
                self._on_change(CameraStatus(fault))

    async def _look(self) -> CameraState | None:
        """Goes on until it is stopped, or gives the reason why it can't."""
        if not hasattr(js.navigator, "mediaDevices"):
            return "missing" if js.isSecureContext else "insecure"
        if not (module := await _reader()):
            return "no_reader"
        if not self._is_wanted:
            return None
        facing = "user" if self._front else "environment"
        wish = js_object(video=js_object(facingMode=facing, width=_LONGEST_SIDE))
        # The player may answer the browser's question long after leaving the screen.
        self._stream = await js.navigator.mediaDevices.getUserMedia(wish)
        video = js.document.getElementById("camera")
        if not (self._is_wanted and video):
            return None
        await self._show_in(video)
        reader = module.Reader.new()
        while self._is_wanted and video.isConnected:
            if not self._stream.active:
                return "failed"
            if code := reader.look(video):
                self._on_code(code)
            video.parentElement.style.setProperty("--read", reader.progress)
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        return None

    async def _show_in(self, video: Any) -> None:
        settings = self._stream.getVideoTracks()[0].getSettings()
        video.classList.toggle("mirror", getattr(settings, "facingMode", "") != "environment")
        video.muted, video.srcObject = True, self._stream
        await video.play()
        devices = await js.navigator.mediaDevices.enumerateDevices()
        if self._is_wanted:
            self._on_change(
                CameraStatus("on", sum(each.kind == "videoinput" for each in devices) > 1)
            )


async def _reader() -> Any:
    try:
        # A browser never tries a failed import again, so first see that the files are to be had.
        for address in _READER:
            response = await js.fetch(address)
            await response.arrayBuffer()
            if not response.ok:
                return None
        (reader,) = await js_import(js.URL.new(_READER[0], js.location.href).href)
    except JsException:
        return None
    return reader


def read_photo(photo: bytes, done: Callable[[str], None]) -> None:
    async def read() -> str:
        module = await _reader()
        return str(await module.readPhoto(to_js(photo))) if module else ""

    when_settled(asyncio.ensure_future(read()), done, lambda _: done(""))
