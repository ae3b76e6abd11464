"""Works the studio through its markup."""

from web.storage.studio import STUDIO_DRAFT


def work_of(tablet):
    return tablet.app.store.get(STUDIO_DRAFT)


def wear(tablet, place):
    tablet.tap(tablet.controls("data-card")[place])


def in_the_wardrobe(tablet, *names):
    for name in ("Wardrobe", *names, "Ready"):
        tablet.tap(name)
