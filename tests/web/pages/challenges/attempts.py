"""Takes a challenge through its markup."""

from tests.fake_device import Tablet

PIRATE = "pirate-captain"
RIGHT, HALF_RIGHT, WRONG = ("breton", "bones"), ("bones", "hearts"), ("hearts", "confetti")


def dressed(cards, store=None, challenge=PIRATE):
    tablet = Tablet(f"challenges/{challenge}", store)
    for card in cards:
        tablet.tap(next(c for c in tablet.controls() if c.attributes.get("data-card") == card))
    return tablet


def walked(*arguments):
    tablet = dressed(*arguments)
    tablet.go_on()
    tablet.device.pass_time(100)
    return tablet
