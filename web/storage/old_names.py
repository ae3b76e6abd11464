"""Names that were stored before the device kept players become players."""

from collections.abc import Iterator

from web.storage.documents import DocumentStore
from web.storage.games import SAVED_GAMES
from web.storage.players import Roster, keep_roster, roster_in
from web.storage.settings import settings_in


def everyone(store: DocumentStore) -> Roster:
    """The device's players. The old names are looked for only until there are some."""
    if not (roster := roster_in(store)).people and not roster.removed:
        take_in_old_names(store)
    return roster_in(store)


def take_in_old_names(store: DocumentStore) -> None:
    keep_roster(store, roster_in(store).with_old_names(dict.fromkeys(_old_names(store))))


def _old_names(store: DocumentStore) -> Iterator[str]:
    yield from settings_in(store).names
    for game_id in store.names(SAVED_GAMES.kind):
        if saved := store.find(SAVED_GAMES, game_id):
            yield from (each.name for each in saved.players if not each.bot and not each.person)
    if store.names("lookbook"):
        from web.storage.lookbook.book import Lookbook

        issues = (issue for issue in Lookbook(store).issues() if not issue.who)
        yield from (entry.look.designer for issue in issues for entry in issue.entries)
