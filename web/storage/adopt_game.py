"""Takes in a game from a backup."""

from web.app import App
from web.session import Session
from web.storage.games import SAVED_GAMES, saved_games


def adopt(app: App, name: str, text: str) -> int:
    """A game that has been played on since the backup stays, and the backup's copy joins it."""
    saved = SAVED_GAMES.read(text)
    # Opening it is the check that the whole game is possible.
    Session(app, name, saved)
    if saved in saved_games(app.vault).values():
        return 0
    # The lookbook knows a game's rounds by its id, so the id is kept where it can be.
    is_free = app.vault.is_free_id(SAVED_GAMES.kind, name)
    app.vault.put(SAVED_GAMES, saved, name if is_free else app.new_id())
    return 1
