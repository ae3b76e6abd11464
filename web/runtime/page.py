"""Pages and dialogs: what they show, and what the app tells them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from web.runtime.badges import USUAL_BADGES, Badge
from web.runtime.intents import Key, Part
from web.runtime.phrase import Phrase

# None and False draw nothing, so `ready and tag(...)` reads naturally.
Child: TypeAlias = "str | Phrase | int | Iterable[Child] | None"


class Scene(NamedTuple):
    """What a page shows. While `name` and `key` hold, it is morphed; else replaced, and focused."""

    name: str
    body: Child
    key: str = ""
    classes: str = ""
    # Of those who must act on it. The page is in the first, and "" is the device's own.
    languages: tuple[str, ...] = ("",)
    # The runway beat plays on for as long as one scene after another asks for it.
    music: bool = False
    # The languages of any others who can see it.
    onlookers: tuple[str, ...] = ()

    @property
    def all_languages(self) -> tuple[str, ...]:
        return *self.languages, *self.onlookers


class Dialog:
    """Stands over a page, or over another dialog. It has a heading with the id `dialog-title`."""

    def draw(self) -> Child:
        raise NotImplementedError


class Page:
    # The fragment that opens this page again after a reload. It must hold no secret.
    address = ""
    keeps_awake = False
    # Whether the show's sounds and music come from this device.
    plays_the_show = True
    # Of the running game that this page shows, if any.
    game_id = ""
    # By seat, for the page and its dialogs.
    badges: Sequence[Badge] = USUAL_BADGES

    def scene(self) -> Scene:
        """Changes nothing and starts nothing, so it may be called any number of times."""
        raise NotImplementedError

    def likely_next(self) -> Iterator[Child]:
        """Parts of the screens to come, to get ready. It changes nothing, and none is shown."""
        return iter(())

    def opened(self) -> None:
        """The page is now the current one, so it may start timers."""

    def update(self) -> None:
        """Something has happened. Start or change whatever follows from it, before it is drawn."""

    def part(self, name: str) -> Part | None:
        return None

    def key(self, key: Key) -> bool:
        """Act on a key that no part has used, and say whether it was used."""
        return False

    def hidden(self) -> None:
        """The player has gone to another app or tab."""

    def is_returned_to(self) -> bool:
        """Whether Back, from a page that this one opens, leads here and not home."""
        return False

    def back(self) -> bool:
        """Take the browser's Back within this page, or say False to leave it."""
        return False

    def closed(self) -> None:
        """Another page is taking over. Timers and background work stop by themselves."""

    def failed(self) -> None:
        """In place of `closed`, when an error has ended this page."""

    def notice(self) -> Child:
        """Drawn above the scene."""
        return None


class AppService:
    """A part of the app that outlives pages, as a running game does."""

    def follow(self, page: Page, dialog: Dialog | None) -> None:
        """These are on show now. Like `Page.update`, and just before it."""

    def has_links(self) -> bool:
        """Whether phones would be cut off if another tab took over."""
        return False

    def stop(self) -> None:
        """Another tab has taken over."""

    def keeps_awake(self) -> bool:
        return False

    def notice(self) -> Child:
        """Drawn above the page."""
        return None
