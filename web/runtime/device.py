"""All that the app asks of the browser, part by part. The tests have a stand-in for it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol, TypeAlias

from web.runtime.phrase import Conventions
from web.runtime.picture import Picture
from web.runtime.sounds import SoundName

Cancel: TypeAlias = Callable[[], object]


class StoreError(Exception):
    """The browser would not keep, or would not give back, stored text."""

    def __init__(self, cause: Literal["full", "blocked"]) -> None:
        super().__init__(cause)
        self.cause = cause


class TextStore(Protocol):
    """Text by key, kept on the device. Any call may raise `StoreError`."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Tabs(Protocol):
    """A note that all of this site's tabs share. Reading or setting it may raise `StoreError`."""

    def tab_id(self) -> str: ...
    def note(self) -> str: ...
    def set_note(self, note: str) -> None: ...
    def presence(self) -> Literal["shown", "hidden", "closed"]: ...

    def watch(self, callback: Callable[[], None]) -> None:
        """Called when another tab sets the note, and when this tab's presence changes."""


# "unavailable" is a browser with no service workers, or a page on plain HTTP.
OfflineState = Literal["unavailable", "downloading", "ready", "failed"]


class Offline(NamedTuple):
    state: OfflineState
    update_waiting: bool = False
    installed: bool = False


CameraState = Literal["starting", "on", "refused", "missing", "insecure", "failed", "no_reader"]


class CameraStatus(NamedTuple):
    state: CameraState
    has_another: bool = False


# With "ready" comes a code, and with "closed" the cause: "lost", or before it was ready,
# "mistyped", "other_version", "no_network", "download" or "unsupported".
LinkEvent = Literal["ready", "open", "message", "stale", "closed"]


class Link(Protocol):
    """A direct line to another device, on which text comes whole and in order, or no more comes."""

    def listen(self, listener: Callable[[LinkEvent, str], object]) -> None:
        """In place of the last listener. It is never called from within a method of the link."""

    def peer(self) -> str:
        """Once it is open: the fingerprint of the certificate that the other device has proved."""

    def accept(self, answer: str) -> None:
        """Of a link that is standing by: open for whoever dials with this answer."""

    def dial(self, *, afresh: bool) -> None:
        """Of a link that holds an answer: try to open, with new sockets if `afresh`."""

    def send(self, text: str) -> None: ...

    def close(self) -> None:
        """What has been sent still goes. The listener hears no more."""


class Invitation(Protocol):
    """One code that several phones can answer. Once "stale" it should give way to a new one."""

    def listen(self, listener: Callable[[LinkEvent, str], object]) -> None: ...

    def accept(self, answer: str) -> Link | str:
        """A link that is on its way, or "mistyped", "other_version" or "other_invitation"."""

    def close(self) -> None:
        """The links that it has given stay open."""


class Links(Protocol):
    def invite(self) -> Invitation: ...
    def answer(self, invitation: str) -> Link: ...

    def stand_by(self) -> Link:
        """An offer to one device."""

    def hold_answer(self, offer: str, answer: str) -> Link:
        """Makes an answer to such an offer, unless it is given one that an earlier page made."""


class Display(Protocol):
    def show(self, page: str, *, fresh: bool) -> None:
        """Replace the page if it is `fresh`, else morph it."""

    def show_dialog(self, dialog: str | None, *, fresh: bool) -> None: ...
    def set_language(self, code: str, *, is_right_to_left: bool) -> None: ...
    def set_address(self, address: str) -> None: ...

    def mark_busy(self, intent: str) -> None:
        """Show that the control with this intent is waiting, and that no other is."""

    def focus(self, selector: str) -> None: ...
    def announce(self, sentence: str) -> None: ...
    def keep_awake(self, wanted: bool) -> None: ...

    def shortest_side(self) -> int:
        """Of the whole screen, in CSS pixels, so that turning the device doesn't change it."""


class Pictures(Protocol):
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


class Clock(Protocol):
    """For a timer, use `Tasks`, which cancels it with its owner."""

    def now(self) -> int:
        """Milliseconds since 1970."""

    def after(self, milliseconds: int, callback: Callable[[], None]) -> Cancel: ...
    def after_paint(self, callback: Callable[[], None]) -> None: ...

    def when_idle(self, callback: Callable[[], None]) -> None:
        """Once the screen has been still for a moment."""


class Chance(Protocol):
    def random_number(self) -> int:
        """48 fresh bits."""

    def new_id(self) -> str:
        return f"{self.random_number():012x}"


class Locale(Protocol):
    def wanted_languages(self) -> list[str]:
        """The browser's, best first."""

    def conventions(self, locale: str) -> Conventions:
        """The same object for the same locale."""


class Downloads(Protocol):
    """The parts of the site that come after the start. `done` is told later whether they came."""

    def has_language(self, code: str) -> bool: ...
    def load_language(self, code: str, done: Callable[[bool], None]) -> None: ...

    def is_whole(self) -> bool:
        """Whether all of the app's code and art is here. At first there may be only home's."""

    def load_the_rest(self, done: Callable[[bool], None]) -> None: ...

    def install(self, wheel: str, done: Callable[[bool], None]) -> None:
        """Make one of the site's optional wheels importable."""


class Speaker(Protocol):
    def play(self, sound: SoundName, semitones: int) -> None: ...

    def set_music(self, wanted: bool) -> None:
        """Whether the runway beat plays. It pauses while the tab is hidden."""

    def expect_sound(self, wanted: bool) -> None:
        """Be ready for a sound that no tap causes, such as a timer's."""

    def buzz(self) -> None: ...


class Voice(NamedTuple):
    id: str
    language: str  # as the browser gives it, which may be "en_US"
    is_local: bool
    is_default: bool = False


class Speech(Protocol):
    def voices(self, on_change: Callable[[], object]) -> Sequence[Voice]:
        """They may come late, and then `on_change` is called."""

    def speak(self, lines: Sequence[tuple[str, Voice]]) -> None:
        """One after another, in place of whatever is being said."""

    def stop_speaking(self) -> None: ...


class Sharing(Protocol):
    def copy(self, words: str, done: Callable[[bool], None]) -> None: ...

    def offer_file(self, name: str, media_type: str, data: bytes) -> None:
        """Through the share sheet, else as a download. iOS shares only straight from a tap."""


class Camera(Protocol):
    def start_camera(
        self, front: bool, on_change: Callable[[CameraStatus], None], on_code: Callable[[str], None]
    ) -> None:
        """Read QR codes until stopped, or until the page has no `<video id="camera">`."""

    def stop_camera(self) -> None: ...

    def read_photo(self, photo: bytes, done: Callable[[str], None]) -> None:
        """Calls `done` later, with the QR code in this picture file, or ""."""


class Site(Protocol):
    def site_address(self) -> str:
        """Where this page is, without a query or a fragment."""

    def offline(self) -> Offline: ...
    def apply_update(self) -> None: ...
    def ask_to_keep_storage(self) -> None: ...

    def may_lock_unasked(self) -> bool:
        """Whether this is an iPad or iPhone that the page may be unable to keep awake."""

    def is_erased_after_a_week(self) -> bool:
        """Whether this is Safari on an iPad or iPhone, and not the installed app."""


@dataclass(frozen=True)
class Device:
    store: TextStore
    tabs: Tabs
    display: Display
    pictures: Pictures
    clock: Clock
    chance: Chance
    locale: Locale
    downloads: Downloads
    speaker: Speaker
    speech: Speech
    sharing: Sharing
    camera: Camera
    links: Links
    site: Site
