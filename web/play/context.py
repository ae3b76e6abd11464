"""What a game's page is lent by whoever opens it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from web.context import AppContext
from web.link.registry import PhoneRegistry
from web.runtime.intents import Intent
from web.runtime.page import Child
from web.runtime.phrase import Words
from web.table.clock import Clock
from web.table.computers import Computers

if TYPE_CHECKING:
    from web.plate.cover import Cover
    from web.storage.looks import Look


class ResultsSummary(NamedTuple):
    """What a results screen shows beside the scores."""

    headline: Words
    looks: Sequence["Look"] = ()
    # The turns played, and each seat's total by then.
    race: Sequence[tuple[int, tuple[int, ...]]] = ()


class TabletControls(NamedTuple):
    """What only the device with the table on it can do."""

    clock: Clock
    rematch: Intent
    change_setup: Intent
    share: Callable[[ResultsSummary], object]
    way_to_phones: Callable[[], Child]
    show_phones: Intent
    phones: PhoneRegistry


class GameContext(NamedTuple):
    app: AppContext
    game: str
    game_id: str
    address: str
    host: TabletControls | None
    save_cover: Callable[["Cover"], object]
    # A phone has none.
    computers: Computers | None = None
    # If so, the lesson's bar stands in place of the game's.
    is_lesson: bool = False
    # On a phone: what its menu's way out does.
    leave: Intent | None = None
