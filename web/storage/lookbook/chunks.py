"""How the lookbook is stored: a front with the newest issues, and twelve drawers for the rest.

So there are never more than thirteen keys to list, the first page reads only the front, and no
change rewrites more than the front and one drawer. An issue's id says which drawer is its own.
"""

from dataclasses import dataclass
from zlib import crc32

from game import BadSave
from game.errors import require_possible
from game.fashion.save_checks import all_different
from web.storage.documents import DocumentStore, DocumentType
from web.storage.lookbook.checks import LATEST, check_issue
from web.storage.looks import OutfitGroup

FRONT = "front"
DRAWERS = tuple(str(number) for number in range(12))
# Even with the longest names and themes, this many take about half of Safari's 5 MB.
MOST_OUTFITS = 1500


@dataclass(frozen=True, slots=True)
class Label:
    """What the front knows of a drawer without opening it."""

    drawer: str
    outfits: int
    newest: int


@dataclass(frozen=True, slots=True)
class Drawer:
    """The front or a drawer. Only the front has the last two."""

    issues: tuple[OutfitGroup, ...] = ()
    labels: tuple[Label, ...] = ()
    # Something unreadable has been set aside, and the players haven't yet dismissed the news.
    was_damaged: bool = False

    def issue(self, issue_id: str) -> OutfitGroup | None:
        return next((issue for issue in self.issues if issue.id == issue_id), None)


def _check_drawer(drawer: Drawer) -> None:
    require_possible(all_different(issue.id for issue in drawer.issues), "game")
    for issue in drawer.issues:
        check_issue(issue)
    require_possible(all_different(label.drawer for label in drawer.labels), "outfits")
    for label in drawer.labels:
        is_possible = 0 <= label.outfits <= MOST_OUTFITS and 0 <= label.newest < LATEST
        require_possible(label.drawer in DRAWERS and is_possible, "outfits")


DRAWER_SHELF = DocumentType("lookbook", Drawer, _check_drawer)


class Cabinet:
    """Drawers by name. One that is missing or unreadable reads as empty."""

    def __init__(self, store: DocumentStore) -> None:
        self._store = store
        self.unreadable: set[str] = set()

    def read(self, name: str) -> Drawer:
        self.unreadable.discard(name)
        try:
            return self._store.get(DRAWER_SHELF, name) or Drawer()
        except BadSave:
            self.unreadable.add(name)
            return Drawer()

    def write(self, name: str, drawer: Drawer) -> None:
        self._store.put(DRAWER_SHELF, drawer, name)
        self.unreadable.discard(name)


def drawer_for(issue_id: str) -> str:
    return DRAWERS[crc32(issue_id.encode()) % len(DRAWERS)]


def label_for(name: str, drawer: Drawer) -> Label:
    newest = max((issue.added_at for issue in drawer.issues if issue.entries), default=0)
    return Label(name, outfits_in(drawer.issues), newest)


def outfits_in(issues: tuple[OutfitGroup, ...]) -> int:
    return sum(len(issue.entries) for issue in issues)
