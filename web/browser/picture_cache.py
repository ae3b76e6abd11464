"""Paints each small picture once, as large as its kind is shown, and keeps it outside the page.

Until that is done it shows as the vector file that it is, so nothing waits for it. A large one
stays a vector file: a browser holds on to a bitmap's megabytes long after it has left the page.
"""

from asyncio import ensure_future, sleep
from dataclasses import dataclass
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, jsnull, to_js

from web.browser.interop import listen
from web.runtime.picture import Picture

# Of those that are not on the screen: decoded bitmaps, and a round's outfits, cloth and backdrops.
_MOST_BYTES, _MOST_LARGE = 32_000_000, 32
_MOST_PIXELS_HIGH = 1800
# Between two pictures, so that a tap waits behind one at the most.
_PAUSE_SECONDS = 0.01


@dataclass(slots=True)
class _Cached:
    address: str
    # While an image holds it, a new element with its address is drawn in the very next frame.
    image: Any
    height: int = 0  # of the bitmap, and 0 for a vector file
    size: int = 0


class PictureCache:
    def __init__(self) -> None:
        # The least recently used come first.
        self._cached: dict[Picture, _Cached] = {}
        self._on_show: set[Picture] = set()
        # For the screens to come. They wait behind those on show.
        self._prepared: dict[Picture, None] = {}
        # By a picture's kind, the most pixels high that one has been shown.
        self._heights: dict[object, int] = {}
        self._is_working = self._has_page_changed = False
        listen(js.window, "resize", lambda _: self._note_change())

    def address_of(self, picture: Picture) -> str:
        cached = self._cached.pop(picture, None) or self._vector(picture)
        self._cached[picture] = cached
        self._note_change()
        return cached.address

    def prepare(self, picture: Picture) -> None:
        if picture in self._cached:
            self._cached[picture] = self._cached.pop(picture)
        else:
            self._prepared[picture] = None
            self._wake()

    def _note_change(self) -> None:
        self._has_page_changed = True
        self._wake()

    def _wake(self) -> None:
        if not self._is_working:
            self._is_working = True
            js.haute.afterPaint(create_once_callable(lambda: ensure_future(self._work())))

    async def _work(self) -> None:
        try:
            while picture := self._next_to_paint():
                await self._paint(picture)
                await sleep(_PAUSE_SECONDS)
        finally:
            self._is_working = False

    def _next_to_paint(self) -> Picture | None:
        if self._has_page_changed:
            self._look_at_the_page()
        self._make_room()
        small = (picture for picture in self._on_show if picture.is_small)
        shown = (p for p in small if self._cached[p].height < self._height_for(p))
        return next(shown, None) or next(iter(self._prepared), None)

    def _look_at_the_page(self) -> None:
        self._has_page_changed = False
        pictures = {cached.address: picture for picture, cached in self._cached.items()}
        found = js.haute.picturesOnShow().to_py()
        self._on_show = set()
        for address, height in zip(found[::2], found[1::2], strict=True):
            if picture := pictures.get(address):
                self._on_show.add(picture)
                self._heights[picture.kind] = max(height, self._heights.get(picture.kind, 0))

    def _make_room(self) -> None:
        gone = [picture for picture in self._cached if picture not in self._on_show]
        small = [picture for picture in gone if picture.is_small]
        excess = sum(self._cached[picture].size for picture in small) - _MOST_BYTES
        for picture in small:
            if excess > 0 or not self._cached[picture].height:
                excess -= self._cached[picture].size
                _release(self._cached.pop(picture))
        for picture in [each for each in gone if not each.is_small][:-_MOST_LARGE]:
            _release(self._cached.pop(picture))

    def _height_for(self, picture: Picture) -> int:
        return min(self._heights.get(picture.kind) or _guessed_height(picture), _MOST_PIXELS_HIGH)

    def _vector(self, picture: Picture) -> _Cached:
        svg = picture.file(self._height_for(picture))
        return _held(js.Blob.new(to_js([svg]), type="image/svg+xml"))

    async def _paint(self, picture: Picture) -> None:
        self._prepared.pop(picture, None)
        if not picture.is_small:
            self._cached[picture] = self._cached.get(picture) or self._vector(picture)
            return
        # Not the image that is on show: WebKit would paint that at its size in the page.
        height, vector = self._height_for(picture), self._vector(picture)
        try:
            painted = await _bitmap_of(vector.image)
            _release(vector)
        except JsException:
            # A browser that is short of memory may refuse, and then the vector file stays.
            painted = vector
        painted.height = height
        if old := self._cached.pop(picture, None):
            _swap(old.address, painted.address)
            _release(old)
        self._cached[picture] = painted


def _guessed_height(picture: Picture) -> int:
    longer_side: float = max(js.innerWidth, js.innerHeight) * js.devicePixelRatio
    return round(picture.share * longer_side)


async def _bitmap_of(image: Any) -> _Cached:
    await image.decode()
    # Unlike drawing on a canvas, this leaves the main thread free.
    bitmap = await js.createImageBitmap(image)
    size = 4 * bitmap.width * bitmap.height
    canvas = js.OffscreenCanvas.new(bitmap.width, bitmap.height)
    renderer = canvas.getContext("bitmaprenderer")
    renderer.transferFromImageBitmap(bitmap)
    try:
        painted = _held(await canvas.convertToBlob())
    finally:
        # Otherwise its pixels would wait for JavaScript's collector, which sees no hurry.
        renderer.transferFromImageBitmap(jsnull)
    await painted.image.decode()
    painted.size = size
    return painted


def _swap(old: str, new: str) -> None:
    for name in ("src", "href"):
        for element in js.document.querySelectorAll(f'[{name}="{old}"]'):
            element.setAttribute(name, new)


def _held(blob: Any) -> _Cached:
    image = js.Image.new()
    image.src = address = js.URL.createObjectURL(blob)
    return _Cached(address, image)


def _release(cached: _Cached) -> None:
    js.URL.revokeObjectURL(cached.address)
    # Chromium never collects an image whose attribute is removed instead.
    cached.image.src = ""
