"""A screen of its own for one seat at a table."""

from functools import partial

from tests.fake_device import Tablet
from web.games.description import description_of
from web.play.context import GameContext
from web.table.client import Client


def screen_for(party, game, seats, is_host=False):
    device = Tablet()
    client = Client(partial(party.table.join, seats, is_host=is_host))
    context = GameContext(device.app, game, party.id, "x", None, print)
    device.app.act(lambda: device.app.open(description_of(game).page(context, client, None)))
    return device
