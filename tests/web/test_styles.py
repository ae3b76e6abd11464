"""The style sheets mirror for Arabic by themselves, and restyle little on a tap."""

import re

import pytest

from haute_seat.places import CHECKOUT

# A rule that has one of these in it may be physical, and why.
EXCEPTIONS = {
    ".lesson-hand { left": "hand.js measures from the screen's corner",
    "translate: var(--way)": "as the hand's place",
    "env(safe-area-inset-left)": "a notch is on one side of the glass",
    ".trendy-card > b ": "it follows the card's art, which is turned over whole",
    ".trendy-card > .trendy-crest ": "as the card's number",
    "translate(var(--from-x": "it is measured on the screen",
    "translate(var(--drift": "confetti may drift either way",
}


def declarations(sheet):
    sheet = re.sub(r"/\*.*?\*/", "", sheet, flags=re.DOTALL)
    for selector, body in re.findall(r"([^{}]+)\{([^{}]*)\}", sheet):
        for name, value in re.findall(r"([\w-]+):\s*([^;]+)", body):
            yield selector.strip(), name, value.strip()


def parts_of(value):
    while "(" in value:
        value = re.sub(r"\([^()]*\)", lambda inner: str(hash(inner[0])), value)
    return value.partition("/")[0].split()


def is_physical(name, value):
    parts = parts_of(value)
    if re.search(r"\b(left|right)\b", f"{name} {value}"):
        return True
    if re.fullmatch(r"margin|padding|inset|border-(width|color|style)", name):
        return len(parts) == 4 and parts[1] != parts[3]
    if name == "border-radius":
        first, second, third, fourth = [*parts, parts[1]] if len(parts) == 3 else (parts * 4)[:4]
        return first != second or third != fourth
    sideways = re.search(r"translate(?::|X?\()\s*([^\s,)]+)", f"{name}:{value}")
    return bool(sideways) and sideways[1] not in ("0", "none") and "--onward" not in value


def physical_rules():
    for path in sorted((CHECKOUT / "web/static/styles").glob("*.css")):
        for selector, name, value in declarations(path.read_text(encoding="utf-8")):
            if is_physical(name, value):
                yield f"{path.name}: {selector} {{ {name}: {value} }}"


def test_nothing_is_placed_by_left_and_right_without_a_reason():
    rules = list(physical_rules())
    assert [rule for rule in rules if not any(each in rule for each in EXCEPTIONS)] == []
    assert [each for each in EXCEPTIONS if not any(each in rule for rule in rules)] == []


@pytest.mark.parametrize(
    ("physical", "logical"),
    [
        ("margin-left: 1px", "margin-inline-start: 1px"),
        ("right: 0", "inset-inline-end: 0"),
        ("text-align: left", "text-align: start"),
        ("padding: 0 calc(1px + 1em) 0 2px", "padding: 0 min(1px, 1em) 3px min(1px, 1em)"),
        ("border-radius: 0 1em 1em 0", "border-radius: 1em 1em 0 0"),
        ("translate: 4px", "translate: calc(4px * var(--onward))"),
        ("transform: translateX(4px)", "transform: translate(0, 4px)"),
    ],
)
def test_the_check_tells_one_from_the_other(physical, logical):
    assert is_physical(*physical.split(": "))
    assert not is_physical(*logical.split(": "))


def test_no_rule_asks_what_a_whole_screen_holds_in_order_to_style_a_part_of_it():
    """Chromium would restyle the whole screen on every tap, which costs more than patching it."""
    asks = re.compile(r"(\bmain|#screen|#app|\.play):has\((?:[^()]|\([^()]*\))*\)[^ ,]* [^ ]")
    assert asks.search(".play:has(.faces li:nth-child(5)) > h1")
    sheets = (CHECKOUT / "web/static/styles").glob("*.css")
    selectors = {rule[0] for each in sheets for rule in declarations(each.read_text("utf-8"))}
    assert list(filter(asks.search, selectors)) == []
