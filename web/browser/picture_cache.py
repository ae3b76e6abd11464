"""Paints each picture once, at this screen's resolution, and keeps it outside the page.

Until that is done a picture shows as the vector file that it is, so nothing waits for it.
"""

from asyncio import ensure_future, sleep
from dataclasses import dataclass
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, to_js

from web.runtime.picture import Picture

_MOST_KEPT = 240
_MOST_PIXELS_HIGH = 1800
# Between two pictures, so that a tap waits behind one at the most.
_BREATH_SECONDS = 0.01


@dataclass(slots=True)
class _CachedPicture:
    address: str
    # While an image holds it, a new element with its address is drawn in the very next frame.
    image: Any


class PictureCache:
    def __init__(self) -> None:
        # The least recently used come first.
        self._prints: dict[Picture, _CachedPicture] = {}
        self._waiting: dict[Picture, None] = {}

    def address_of(self, picture: Picture) -> str:
        if (kept := self._prints.pop(picture, None)) is None:
            self.prepare(picture)
            kept = _vector_print(picture)
        self._keep(picture, kept)
        return kept.address

    def prepare(self, picture: Picture) -> None:
        if picture not in self._prints:
            if not self._waiting:
                js.haute.afterPaint(create_once_callable(self._begin))
            self._waiting[picture] = None

    def _keep(self, picture: Picture, kept: _CachedPicture) -> None:
        self._prints[picture] = kept
        if len(self._prints) > _MOST_KEPT:
            js.URL.revokeObjectURL(self._prints.pop(next(iter(self._prints))).address)

    def _begin(self) -> None:
        ensure_future(self._work())  # noqa: RUF006 (the browser's timers hold it)

    async def _work(self) -> None:
        while self._waiting:
            picture = next(iter(self._waiting))
            # Not the image that is on show: WebKit would paint that at its size in the page.
            vector = _vector_print(picture)
            try:
                painted = await _painted(vector.image)
                js.URL.revokeObjectURL(vector.address)
            except JsException:
                # A browser that is short of memory may refuse, and then the vector file stays.
                painted = vector
            if shown := self._prints.pop(picture, None):
                _swap(shown.address, painted.address)
            self._keep(picture, painted)
            await sleep(_BREATH_SECONDS)
            del self._waiting[picture]


def _vector_print(picture: Picture) -> _CachedPicture:
    longer_side = max(js.screen.width, js.screen.height) * js.devicePixelRatio
    svg = picture.file(min(_MOST_PIXELS_HIGH, round(picture.share * longer_side)))
    return _print_of(js.Blob.new(to_js([svg]), type="image/svg+xml"))


async def _painted(image: Any) -> _CachedPicture:
    await image.decode()
    # Unlike drawing on a canvas, this leaves the main thread free.
    bitmap = await js.createImageBitmap(image)
    canvas = js.OffscreenCanvas.new(bitmap.width, bitmap.height)
    canvas.getContext("bitmaprenderer").transferFromImageBitmap(bitmap)
    painted = _print_of(await canvas.convertToBlob())
    await painted.image.decode()
    return painted


def _swap(old: str, new: str) -> None:
    for name in ("src", "href"):
        for element in js.document.querySelectorAll(f'[{name}="{old}"]'):
            element.setAttribute(name, new)
    js.URL.revokeObjectURL(old)


def _print_of(blob: Any) -> _CachedPicture:
    image = js.Image.new()
    image.src = address = js.URL.createObjectURL(blob)
    return _CachedPicture(address, image)
