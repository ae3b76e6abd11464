import re
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from game import GAMES, trendy

CHECKOUT = Path(__file__).parent.parent
PAGES = sorted([*CHECKOUT.glob("*.md"), *CHECKOUT.glob("docs/*.md")])
INTERFACE = (CHECKOUT / "docs/engine.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", INTERFACE, re.DOTALL)


def section(heading):
    return INTERFACE.split(f"\n## {heading}\n")[1].split("\n## ")[0]


def names_in(markdown):
    """What its code spans name or call, whole: `PlayAll(cards)` says nothing of `Play`."""
    prose = re.sub(r"(?s)```.*?```", "", markdown)
    spans = (re.fullmatch(r"(\w+)(\(.*)?", span) for span in re.findall(r"`([^`]+)`", prose))
    return {span[1] for span in spans if span}


def first_column(markdown, heading):
    rows = markdown.split(f"\n| {heading} |")[1].split("\n\n")[0].splitlines()[2:]
    return names_in(" ".join(row.split("|")[1] for row in rows))


@pytest.mark.parametrize("number", range(max(3, len(EXAMPLES))))
def test_the_examples_of_the_interface_run(number):
    exec(EXAMPLES[number], {})


def test_only_a_whole_name_counts_as_documented():
    markdown = "`Outcome`, `PlayAll(cards)`, `view.hand` and\n```\nOut\n```"
    assert names_in(markdown) == {"Outcome", "PlayAll"}


def test_trendy_exports_what_is_documented_and_no_more():
    listed = first_column(section("Every game"), "Function")
    listed |= first_column(section("Trendy"), "In `game.trendy`")
    outcomes = {kind.__name__ for kind in get_args(trendy.Outcome)} | {"Outcome"}
    assert outcomes <= names_in(section("Trendy"))
    assert set(trendy.__all__) - {"State", "check"} == listed | outcomes


@pytest.mark.parametrize("key", [key for key in GAMES if key != "trendy"])
def test_every_move_of_a_mode_is_documented(key):
    moves = {move.__name__ for move in get_args(get_type_hints(GAMES[key].apply)["move"])}
    assert moves
    assert moves <= names_in(section("Fashion Police"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text("utf-8"))
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", file.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_files_that_a_page_names_exist(page):
    folders = "web|game|haute_seat|tests|e2e|tools|benchmarks"
    paths = re.findall(rf"`((?:{folders})/[\w./-]*)`", page.read_text("utf-8"))
    assert [path for path in paths if not (CHECKOUT / path).exists()] == []


def test_the_readme_lists_every_page():
    readme = (CHECKOUT / "README.md").read_text("utf-8")
    unlisted = [page.name for page in PAGES if f"{page.name})" not in readme]
    assert unlisted == ["README.md"]
