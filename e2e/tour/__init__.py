"""A tour of every screen and dialog, for the screenshots and for the checks that apply to all.

A scout plays on the fake device, which is quick, and notes how to come back to each stop. A guide
then takes one started page of the real site from stop to stop.
"""

from functools import cache

from e2e.tour import games, lessons, linking, places

SIZES = {
    "tablet": (1180, 820),
    "tablet-upright": (820, 1180),
    "phone": (390, 844),
    # With its browser's bars on show.
    "phone-short": (390, 664),
    "phone-small": (360, 600),
    "phone-sideways": (844, 390),
    "laptop": (1440, 900),
}
FAMILY = ("Mia", "Grandpa", "Sam", "Noor")
FULL_HOUSE = ("Alexander", "Grandpa", "Charlotte", "Mohammed", "Noor", "Benjamin")
# As many players as a game takes, each with as long a name as it allows.
CROWD = (
    "Wilhelmina Wamwangwe",
    "Maximiliano Mohammed",
    "Great-Grandma Mabel!",
    "Bartholomewwoodhouse",
    "Anastasia Papadakis.",
    "Oluwadamilola Momodu",
)


def sizes_for(stop, sizes):
    """Two designers don't share a phone."""
    return [size for size in sizes if not (stop and stop.needs_tablet and "phone" in size)]


def one_for_each_screen(these):
    """Of the stops at one screen or dialog, the last, which as a rule has the most on it."""
    return {
        (stop.game, stop.screen, stop.dialog, stop.needs_tablet): stop for stop in these
    }.values()


@cache
def stops(names=FAMILY):
    return tuple(
        stop
        for walk in (*places.WALKS, *games.WALKS, *linking.WALKS, *lessons.WALKS)
        for stop in walk(names)
    )
