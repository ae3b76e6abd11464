"""Sits a fake tablet down at any position of Trendy, by way of a saved game."""

from game.saves import codec, document
from tests.fake_device import FakeStore, Tablet
from tests.web.stored_game import StoredGame
from web.storage.games import SAVED_GAMES, SavedGame, Show
from web.storage.seats import Player
from web.table.trendy import TrendyOptions

GAME_ID = "0123456789ab"


def options_for(state):
    if state.rounds in (None, 1):
        return TrendyOptions("single" if state.rounds else "target", open_hands=state.open_hands)
    return TrendyOptions("fixed", state.rounds, state.open_hands)


def seated_at(state, *, bots=(), show=None, options=None, level="steady"):
    show = show or Show(len(state.dealt) - 1)
    players = tuple(
        Player(name, level if seat in bots else None) for seat, name in enumerate(state.players)
    )
    parts = *map(codec.encode, (options or options_for(state), state)), (None,) * len(players)
    saved = SavedGame("trendy", players, 1, 0, show.rounds_closed == len(state.dealt), show, *parts)
    store = FakeStore()
    store.set(f"haute-seat:game:{GAME_ID}", document.write(SAVED_GAMES.kind, saved))
    return Tablet(f"game/{GAME_ID}", store)


def lifted(state, **more):
    tablet = seated_at(state, **more)
    tablet.go_on()
    return tablet


def play(tablet, card_name):
    tablet.tap(card_name)
    tablet.tap("Play this card")


def turns_played(tablet):
    return [turn for each in StoredGame(tablet).view().history for turn in each.turns]
