"""What a page may make happen beyond itself."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from web.runtime.page import AppService, Dialog, Page
from web.runtime.phrase import Language, Words
from web.runtime.sounds import SoundName
from web.runtime.tasks import Loop, Tasks

C = TypeVar("C", bound=AppService)


class Effects(Loop, Protocol):
    # The timers and long jobs of the page on show. They stop when another page opens.
    tasks: Tasks

    @property
    def language(self) -> Language:
        """Of the screen on show, for words that leave it: a default name, or a file."""

    def go(self, address: str) -> None: ...
    def open(self, page: Page) -> None: ...

    def service(self, kind: type[C], make: Callable[[], C]) -> C:
        """The app's one of this kind, which is made when it is first asked for."""

    def show_dialog(self, dialog: Dialog) -> None:
        """Over any that is open, which comes back when this one closes."""

    def close_dialog(self) -> None: ...

    def announce(self, sentence: Words) -> None:
        """Have a screen reader say this."""

    def tell(self, sentence: Words) -> None:
        """Show and say a passing message."""

    def tell_saved(self, sentence: Words) -> bool:
        """The one way to say that something is stored. If it isn't, that is told instead."""

    def focus(self, selector: str) -> None: ...

    def sound(self, name: SoundName, semitones: int = 0) -> None:
        """For whoever holds this device: their tap, their editor, their turn."""

    def show_sound(self, name: SoundName, semitones: int = 0) -> None:
        """For the whole table, so a linked phone leaves it to the tablet."""
