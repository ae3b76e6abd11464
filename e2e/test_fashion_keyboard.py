"""A round of each Fashion Police mode by keyboard alone, finding controls by role and name."""

import re

import pytest
from playwright.sync_api import expect

from e2e.driving import tab_to

NAMES = ("Ruby", "Indigo", "Amber")
TOPS = ("T-shirt", "Blazer", "Hoodie")
BOTTOMS = ("Shorts", "Mini skirt", "Ball skirt")


class Keyboard:
    def __init__(self, page):
        self.page = page

    def press(self, name, *, group=None, place=0):
        within = self.page.get_by_role("group", name=group) if group else self.page
        tab_to(within.get_by_role("button", name=name, disabled=False).nth(place))
        self.page.keyboard.press("Enter")

    def is_led_to(self, heading):
        expect(self.page.get_by_role("heading", name=heading, level=1)).to_be_focused()

    def hears(self, words):
        expect(self.page.locator("#voice")).to_contain_text(words)

    def start(self, game):
        self.press(game)
        self.press("Take turns")
        self.press("More choices")
        self.press(re.compile("^Ruby$"))
        self.press("Start the game")

    def lift(self, name):
        self.is_led_to(f"Pass to {name}")
        self.press(f"I’m {name}")

    def take(self, name, template):
        self.is_led_to(f"{name}, pick")
        self.press(template)
        self.press("Take it")
        self.hears(f"{name} took a template: {template}.")

    def design(self, name):
        self.is_led_to(name)
        self.press(None, group="Your cards")
        self.press(re.compile("^Done$"))

    def watch_the_show(self, designers):
        for place, name in enumerate(designers):
            self.press("Next look" if place else "Start the show")
            self.is_led_to(f"{name}’s outfit")
            self.hears(re.compile(r"\w"))
        self.press("Start guessing")


@pytest.fixture
def keys(open_page):
    return Keyboard(open_page(has_touch=False, reduced_motion="reduce"))


def test_dress_for_the_occasion(keys):
    keys.start("Dress for the Occasion")
    for name, top in zip(NAMES, TOPS, strict=True):
        keys.lift(name)
        keys.take(name, top)
    for name, bottom in zip(reversed(NAMES), BOTTOMS, strict=True):
        keys.take(name, bottom)
    for name in NAMES:
        keys.lift(name)
        keys.design(name)
    keys.watch_the_show(NAMES)
    for name in NAMES:
        keys.lift(name)
        keys.is_led_to(f"{name}, make your guesses")
        first, second = (other for other in NAMES if other != name)
        keys.press(None, group=f"{first}’s outfit")
        keys.hears(re.compile(f"{second}’s outfit.*{TOPS[NAMES.index(second)]}", re.IGNORECASE))
        keys.press(None, group=f"{second}’s outfit", place=1)
        keys.press("Seal my guesses")
        keys.hears(f"{name} has guessed.")
    for name, onward in zip(NAMES, ("Reveal the first", "Next outfit", "Next outfit"), strict=True):
        keys.press(onward)
        keys.is_led_to(f"{name} dressed for")
        keys.hears("guess")
    keys.press("See the scores")
    keys.is_led_to(re.compile("Take a bow|A mystery"))
    keys.press("Next round")
    keys.is_led_to("Pass to Indigo")


def test_editors_request(keys):
    keys.start("Editor’s Request")
    keys.is_led_to("Ruby, you are the Editor")
    tab_to(keys.page.get_by_role("textbox", name="Make one up"))
    keys.page.keyboard.type("Tea on Mars\n")
    keys.hears("The Editor wants: Tea on Mars.")
    picks = zip(("Indigo", "Amber", "Amber", "Indigo"), TOPS[:2] + BOTTOMS[:2], strict=True)
    for name, template in picks:
        keys.take(name, template)
    keys.design("Indigo")
    keys.hears("Amber’s turn")
    keys.design("Amber")
    keys.press("Start the show")
    keys.is_led_to("Indigo")
    keys.hears(re.compile("T-shirt", re.IGNORECASE))
    keys.press("Next look")
    keys.press("The finale")
    keys.is_led_to("Ruby, pick your favourite")
    keys.press("Amber")
    keys.press("Give the token")
    keys.is_led_to("Amber makes the cover!")
    keys.press("Next round")
    keys.is_led_to("Indigo, you are the Editor")


def test_design_team(keys):
    keys.start("Design Team")
    keys.is_led_to("Ruby, look away")
    keys.press("Ruby isn’t looking")
    for place in range(2):
        keys.press(None, group="This round’s themes", place=place)
        keys.press(TOPS[place], group="Templates")
        keys.press(BOTTOMS[place], group="Templates")
    keys.press("Start designing")
    keys.design("Indigo")
    keys.design("Amber")
    keys.is_led_to("Ruby, you can look now")
    keys.watch_the_show(NAMES[1:])
    keys.is_led_to("Ruby, match the outfits")
    keys.press(None, group="Indigo’s outfit", place=0)
    keys.press(None, group="Amber’s outfit", place=1)
    keys.press("Reveal the themes")
    keys.hears("Ruby matched it!")
    keys.press("Next outfit")
    keys.press("Collect the token")
    keys.is_led_to("The team wins a token!")
    keys.press("Next round")
    keys.is_led_to("Indigo, look away")
