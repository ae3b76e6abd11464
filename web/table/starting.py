"""What is done to the store once, as a tab becomes its writer."""

from web.storage.documents import DocumentStore
from web.storage.games import unrecorded_games
from web.storage.records import latest_in


def prepare_store(store: DocumentStore) -> None:
    """Home imports this before the rest of the app has come, so it imports that only if needed."""
    if store.needs_upgrade:
        from web.storage.upgrade import upgrade

        list(upgrade(store))
    if unrecorded_games(store) or latest_in(store).incomplete:
        from web.storage.filling_in import fill_in_all
        from web.table.recording import summarise

        fill_in_all(store, summarise)
