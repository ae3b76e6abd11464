"""Saves and opens backups, as a player would."""

import json

from game.saves.document import FORMAT
from tests.fake_device import Tablet
from web.storage.backup import offer_backup

GAME = "editors_request"


def backup_of(tablet):
    offer_backup(tablet.app.store, tablet.app.device)
    return tablet.device.files[-1][1]


def restored(backup, store=None):
    tablet = Tablet("settings", store, seed=9)
    tablet.choose_file(backup, "backup.json")
    return tablet


def backup_with(texts):
    """A backup of a store that has these keys and texts."""
    places = (key.split(":", 2)[1:] for key in texts)
    entries = [
        {"kind": kind, "name": name, "text": text}
        for (kind, name), text in zip(places, texts.values(), strict=True)
    ]
    heading = {"app": "haute-seat", "format": FORMAT, "kind": "backup"}
    return json.dumps({**heading, "body": {"entries": entries}}).encode()
