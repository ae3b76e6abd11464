"""How the lookbook is stored: a front with the newest issues, and twelve drawers for the rest.

So there are never more than thirteen keys to list, the first page reads only the front, and no
change rewrites more than the front and one drawer. An issue's id says which drawer is its own.
"""

from dataclasses import dataclass
from zlib import crc32

from game.errors import require_possible
from game.fashion.possible import all_different
from web.lookbook.looks import Issue
from web.lookbook.possible import LATEST, check_issue
from web.storage.vault import Shelf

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
class Part:
    """The front or a drawer. Only the front has the last two."""

    issues: tuple[Issue, ...] = ()
    labels: tuple[Label, ...] = ()
    # Something unreadable has been set aside, and the players haven't yet dismissed the news.
    was_damaged: bool = False


def _check_part(part: Part) -> None:
    require_possible(all_different(issue.id for issue in part.issues), "game")
    for issue in part.issues:
        check_issue(issue)
    require_possible(all_different(label.drawer for label in part.labels), "outfits")
    for label in part.labels:
        is_possible = 0 <= label.outfits <= MOST_OUTFITS and 0 <= label.newest < LATEST
        require_possible(label.drawer in DRAWERS and is_possible, "outfits")


PARTS = Shelf("lookbook", Part, _check_part)


def drawer_for(issue_id: str) -> str:
    return DRAWERS[crc32(issue_id.encode()) % len(DRAWERS)]


def label_for(drawer: str, part: Part) -> Label:
    newest = max((issue.added_at for issue in part.issues if issue.entries), default=0)
    return Label(drawer, outfits_in(part.issues), newest)


def outfits_in(issues: tuple[Issue, ...]) -> int:
    return sum(len(issue.entries) for issue in issues)
