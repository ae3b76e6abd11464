"""All that the app asks of the browser. `web.browser` provides it, and the tests a stand-in."""

from collections.abc import Callable
from typing import Literal, NamedTuple, Protocol

from web.runtime.phrase import Conventions
from web.runtime.picture import Picture


class StoreError(Exception):
    """The browser would not keep, or would not give back, stored text."""

    def __init__(self, cause: Literal["full", "blocked"]) -> None:
        super().__init__(cause)
        self.cause = cause


class Store(Protocol):
    """Text by key, kept on the device. Any call may raise `StoreError`."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


# "unavailable" is a browser with no service workers, or a page on plain HTTP.
OfflineState = Literal["unavailable", "downloading", "ready", "failed"]


class Offline(NamedTuple):
    state: OfflineState
    update_waiting: bool = False
    installed: bool = False


CameraState = Literal["starting", "on", "refused", "missing", "insecure", "failed", "no_reader"]


class Camera(NamedTuple):
    state: CameraState
    has_another: bool = False


# With "ready" comes the link's code, and with "closed" the cause: "lost", or before it was ready,
# "mistyped", "other_version", "no_network", "download" or "unsupported".
LinkEvent = Literal["ready", "open", "message", "closed"]


class Link(Protocol):
    """A direct line to another device, on which text comes whole and in order, or no more comes."""

    def listen(self, listener: Callable[[LinkEvent, str], object]) -> None:
        """In place of the last listener. It is never called from within a method of the link."""

    def accept(self, answer: str) -> str:
        """Link to the device that gave this code: "", or the reason why not, which is "mistyped",
        "other_version" or "other_invitation".
        """

    def spare(self) -> "Link":
        """An invitation that needs no answer, and that only this link's other end can take up."""

    def picture(self) -> tuple[int, str]:
        """The code as a QR code: its side in modules, and an SVG path of the dark ones."""

    def send(self, text: str) -> None: ...

    def close(self) -> None:
        """What has been sent still goes. The listener hears no more."""


class Device(Protocol):
    store: Store

    def show(self, page: str, *, fresh: bool) -> None:
        """Replace the page if it is `fresh`, else morph it."""

    def set_language(self, code: str, *, is_right_to_left: bool) -> None: ...

    def wanted_languages(self) -> list[str]:
        """The browser's, best first."""

    def has_language(self, code: str) -> bool:
        """Whether its catalogue is there to be read."""

    def load_language(self, code: str, done: Callable[[bool], None]) -> None:
        """Calls `done` later, with whether it came."""

    def is_whole(self) -> bool:
        """Whether all of the app's code and art is here. At first there may be only home's."""

    def load_the_rest(self, done: Callable[[bool], None]) -> None:
        """Calls `done` later, with whether it came."""

    def mark_busy(self, intent: str) -> None:
        """Show that the control with this intent is waiting, and that no other is."""

    def conventions(self, locale: str) -> Conventions:
        """The same object for the same locale."""

    def show_dialog(self, dialog: str | None, *, fresh: bool) -> None: ...
    def focus(self, selector: str) -> None: ...
    def announce(self, sentence: str) -> None: ...
    def set_address(self, address: str) -> None: ...
    def after(self, milliseconds: int, callback: Callable[[], None]) -> None: ...

    def now(self) -> int:
        """Milliseconds since 1970."""

    def random_number(self) -> int:
        """48 fresh bits."""

    def new_id(self) -> str:
        return f"{self.random_number():012x}"

    def shortest_side(self) -> int:
        """Of the whole screen, in CSS pixels, so that turning the device doesn't change it."""

    def play(self, sound: str) -> None: ...

    def expect_sound(self, wanted: bool) -> None:
        """Be ready for a sound that no tap causes, such as a timer's."""

    def keep_awake(self, wanted: bool) -> None: ...
    def ask_to_keep_storage(self) -> None: ...
    def copy(self, words: str, done: Callable[[bool], None]) -> None: ...

    def offer_file(self, name: str, media_type: str, data: bytes) -> None:
        """Through the share sheet, else as a download. iOS shares only straight from a tap."""

    def after_paint(self, callback: Callable[[], None]) -> None: ...
    def when_idle(self, callback: Callable[[], object]) -> None:
        """Once the screen has been still for a moment. It replaces any callback that is waiting."""

    def address_of(self, picture: Picture) -> str:
        """What an <img> needs to show it now."""

    def prepare(self, picture: Picture) -> None:
        """Paint it when there is time, since a screen may soon show it."""

    def picture_address(self, svg: str) -> str:
        """What an <img> needs to show this SVG file."""

    def make_png(
        self, svg: str, width: int, height: int, done: Callable[[bytes | None], None]
    ) -> None:
        """Calls `done` later: with None if the browser can't make it."""

    def site_address(self) -> str:
        """Where this page is, without a query or a fragment."""

    def install(self, wheel: str, done: Callable[[bool], None]) -> None:
        """Make one of the site's optional wheels importable."""

    def start_camera(
        self, front: bool, on_change: Callable[[Camera], None], on_code: Callable[[str], None]
    ) -> None:
        """Read QR codes until stopped, or until the page has no `<video id="camera">`."""

    def stop_camera(self) -> None: ...
    def invite(self) -> Link: ...

    def answer(self, code: str) -> Link:
        """Take up an invitation, or a spare."""

    def buzz(self) -> None: ...
    def offline(self) -> Offline: ...
    def apply_update(self) -> None: ...
