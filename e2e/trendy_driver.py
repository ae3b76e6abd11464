"""Plays Trendy through the page, and keeps score as a person with a pencil would."""

import re

from playwright.sync_api import expect

from e2e.driving import to_computer

DESIGNERS = {
    3: "Hugo Moss",
    4: "Kurt Feldlager",
    5: "Coco Flannel",
    6: "Donna Cardigan",
    7: "Urs Zerutti",
}
_KINDS = {"": "", "S": ", Supermodel", "X": ", Out"}
CODES = {
    f"{name} {number}{words}": f"{number}{letter}"
    for number, name in DESIGNERS.items()
    for letter, words in _KINDS.items()
}


class Referee:
    """The rules once more, sharing no code with the engine."""

    def __init__(self, names):
        self.totals = dict.fromkeys(names, 0)
        self.deal()

    def deal(self):
        self.table, self.played = [], []
        self.pile = 65 - 6 * len(self.totals)
        self.is_over = False

    def play(self, name, code):
        """Gives the group's count afterwards, or None if this card was an Out."""
        number = int(code[0])
        self.played.append(code)
        self.table.append((name, code))
        group = [(owner, card) for owner, card in self.table if card[0] == code[0]]
        count = None if "X" in code else sum(2 if "S" in card else 1 for _, card in group)
        if count is None:
            self.table = [each for each in self.table if each not in group]
        elif count >= number:
            for owner, _ in group:
                self.totals[owner] += number
            self.table, self.is_over = [], self.pile == 0
        self.pile = max(0, self.pile - 1)
        self.is_over = self.is_over or len(self.played) == 65
        return count


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def on(page, *screens):
    """Waits for any of these screens, and says which it is."""
    main = page.locator(", ".join(f'main[data-screen="{screen}"]' for screen in screens))
    return main.get_attribute("data-screen")


def start(page, *taps, computers=()):
    """Ruby, Indigo and Amber sit down. `computers` are levels, for the seats after Ruby's."""
    page.locator('[data-game="trendy"]').tap()
    for seat, level in enumerate(computers, 2):
        to_computer(page, seat, level)
    for name in taps:
        button(page, name).tap()
    button(page, "Start the game").tap()


def next_holder(page):
    heading = page.get_by_role("heading", name="Pass to")
    return heading.inner_text().removeprefix("Pass to ")


def lift(page):
    name = next_holder(page)
    button(page, f"I’m {name}").tap()
    return name


def hand(page):
    cards = page.get_by_role("group", name="Your hand").get_by_role("button")
    expect(cards.first).to_be_visible()
    return [CODES[name] for name in cards.locator(".unseen").all_text_contents()]


def play(page, place=0):
    page.locator("[data-choice]").nth(place).tap()
    button(page, "Play this card").tap()


def cards_in_the_page(page):
    """Every card that the whole document pictures or names, whether or not it is on show."""
    html = page.content()
    pictured = re.findall(r"\bface-(\d[SX]?)\b", html)
    named = re.findall(f"(?:{'|'.join(DESIGNERS.values())}) \\d(?:, Supermodel|, Out)?", html)
    mentioned = re.findall(r"\bthe (\d) (Supermodel|Out)", html)
    special = [number + ("X" if kind == "Out" else "S") for number, kind in mentioned]
    return {*pictured, *special, *(CODES[name] for name in named)}
