"""Each player's best at each challenge, and the stars from before they were anybody's."""

from dataclasses import dataclass, field

from game.errors import require_possible
from game.fashion.challenges import MOST_STARS
from game.fashion.cloths import STUDIO_CARDS
from game.fashion.outfit import Outfit, check_outfit
from game.fashion.save_checks import by_the_rules
from game.fashion.wardrobe import TEMPLATES
from game.saves.codec import OPTIONAL
from web.storage.documents import DocumentStore, DocumentType
from web.storage.players import Person, roster_in


@dataclass(frozen=True, slots=True)
class Best:
    stars: int
    outfit: Outfit | None = None
    # In hundredths. It settles which of two outfits with the same stars is the better.
    score: int = 0

    @property
    def rank(self) -> tuple[int, int, bool]:
        return self.stars, self.score, self.outfit is not None

    @property
    def order(self) -> tuple[object, ...]:
        """Of two that are as good, every device picks the same one."""
        return *self.rank, repr(self.outfit)


@dataclass(frozen=True, slots=True)
class Stars:
    """What the whole device had earned at a challenge, and the players who have claimed that."""

    count: int
    claimed_by: frozenset[str] = field(default=frozenset(), metadata=OPTIONAL)


def _check_best(best: Best) -> None:
    require_possible(1 <= best.stars <= MOST_STARS, "stars")
    if best.outfit:
        with by_the_rules("outfits"):
            check_outfit(best.outfit, STUDIO_CARDS, TEMPLATES)


# Named "<person id>/<challenge id>".
BESTS = DocumentType("best", Best, _check_best, may_make_room=True)
STARS = DocumentType(
    "stars", Stars, lambda stars: _check_best(Best(stars.count)), may_make_room=True
)


def bests_of(store: DocumentStore, person: Person) -> dict[str, Best]:
    """By challenge, with those of any double who was merged into this player."""
    found = [
        (challenge, Best(stars.count))
        for challenge, stars in _old_stars(store).items()
        if stars.claimed_by & person.ids
    ]
    for name in _names_of(store, person):
        if best := store.find(BESTS, name):
            found.append((name.rpartition("/")[2], best))
    return dict(sorted(found, key=lambda each: each[1].order))


def keep_best(store: DocumentStore, person_id: str, challenge_id: str, best: Best) -> bool:
    """Says whether it is their best yet. Nothing is kept for a guest."""
    if (person := roster_in(store).known_as(person_id)) is None:
        return False
    earlier = (store.find(BESTS, f"{each}/{challenge_id}") for each in person.ids)
    if any(each and each.rank >= best.rank for each in earlier):
        return False
    store.put(BESTS, best, f"{person.id}/{challenge_id}")
    return True


def remove_bests(store: DocumentStore, person: Person) -> None:
    for name in _names_of(store, person):
        store.remove(BESTS.kind, name)


def unclaimed_stars(store: DocumentStore) -> dict[str, int]:
    return {key: stars.count for key, stars in _old_stars(store).items() if not stars.claimed_by}


def claim_stars(store: DocumentStore, person_id: str) -> None:
    for challenge, count in unclaimed_stars(store).items():
        store.put(STARS, Stars(count, frozenset({person_id})), challenge)


def _old_stars(store: DocumentStore) -> dict[str, Stars]:
    return {name: stars for name in store.names(STARS.kind) if (stars := store.find(STARS, name))}


def _names_of(store: DocumentStore, person: Person) -> list[str]:
    return [name for name in store.names(BESTS.kind) if name.rpartition("/")[0] in person.ids]
