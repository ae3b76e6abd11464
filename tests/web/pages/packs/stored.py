"""Theme packs on a fake tablet."""

from tests.fake_device import Tablet
from web.storage import packs as store


def with_pack(name, themes, tablet=None):
    tablet = tablet or Tablet("packs")
    tablet.tap("New pack")
    fields = tablet.controls("data-input")
    for field, words in zip(fields, (name, themes), strict=True):
        tablet.app.send(field.attributes["data-input"], words)
    tablet.go_on()
    return tablet


def own_packs(tablet):
    packs = store.own_packs(tablet.reloaded().app.store)
    return {pack.name: pack.themes for pack in packs.values()}
