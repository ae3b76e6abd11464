"""Saves and opens backups, as a player would."""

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
