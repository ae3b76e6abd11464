"""The most stars that each challenge has earned here, under the challenge's id."""

from dataclasses import dataclass

from game.errors import require_possible
from game.fashion.challenges import MOST_STARS
from web.storage.documents import DocumentStore, DocumentType


@dataclass(frozen=True, slots=True)
class Stars:
    count: int


STARS = DocumentType(
    "stars", Stars, lambda stars: require_possible(1 <= stars.count <= MOST_STARS, "stars")
)


def stars_of(store: DocumentStore, challenge_id: str) -> int:
    stars = store.find(STARS, challenge_id)
    return stars.count if stars else 0


def keep_stars(store: DocumentStore, challenge_id: str, count: int) -> int:
    """Stars are never lost. Gives how many were gained."""
    gained = max(0, count - stars_of(store, challenge_id))
    if gained:
        store.put(STARS, Stars(count), challenge_id)
    return gained


def adopt(store: DocumentStore, challenge_id: str, text: str) -> int:
    return keep_stars(store, challenge_id, STARS.read(text).count)
