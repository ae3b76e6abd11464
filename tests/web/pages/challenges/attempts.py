"""Takes a challenge through its markup."""

from tests.fake_device import Tablet

PIRATE = "pirate-captain"
RIGHT, HALF_RIGHT, WRONG = ("breton", "bones"), ("bones", "hearts"), ("hearts", "confetti")


def opened(address="challenges", store=None, name="Mia"):
    """By whoever last played there, or else by someone new."""
    tablet = Tablet(address, store)
    if tablet.screen == "challenge-player":
        join(tablet, name)
    return tablet


def join(tablet, name):
    if not tablet.controls("data-input"):
        tablet.tap("Someone new")
    tablet.type("Your name", name)
    tablet.tap(next(each for each in tablet.controls() if each.name == "Play"))


def dressed(cards, store=None, challenge=PIRATE):
    tablet = opened(f"challenges/{challenge}", store)
    for card in cards:
        tablet.tap(next(c for c in tablet.controls() if c.attributes.get("data-card") == card))
    return tablet


def walked(*arguments):
    tablet = dressed(*arguments)
    tablet.go_on()
    tablet.device.pass_time(100)
    return tablet.skip_beats()
