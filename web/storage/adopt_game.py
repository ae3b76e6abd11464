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
    app.vault.put(SAVED_GAMES, saved, app.new_id())
    return 1
