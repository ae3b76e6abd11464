"""Of two results at a challenge, the better is kept."""

from web.storage.documents import DocumentStore
from web.storage.players import roster_in
from web.storage.restoring.report import Report
from web.storage.stars import BESTS, STARS, Best, Stars


def merge_best(store: DocumentStore, report: Report, name: str, theirs: Best) -> None:
    roster, (person_id, _, challenge) = roster_in(store), name.rpartition("/")
    if person_id in roster.removed:
        return
    ids = person.ids if (person := roster.known_as(person_id)) else {person_id}
    ours = [best for each in ids if (best := store.find(BESTS, f"{each}/{challenge}"))]
    if all(best.order < theirs.order for best in ours):
        store.put(BESTS, theirs, name)
        report.added["stars"] += theirs.stars - max((best.stars for best in ours), default=0)


def merge_stars(store: DocumentStore, report: Report, name: str, theirs: Stars) -> None:
    ours = store.find(STARS, name) or Stars(0)
    merged = Stars(max(ours.count, theirs.count), ours.claimed_by | theirs.claimed_by)
    store.put(STARS, merged, name)
    report.added["stars"] += merged.count - ours.count
