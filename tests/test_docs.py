import re
from pathlib import Path

import pytest

from game import trendy

CHECKOUT = Path(__file__).parent.parent
PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]
INTERFACE = (CHECKOUT / "docs/engine.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", INTERFACE, re.DOTALL)


@pytest.mark.parametrize("number", range(3))
def test_the_examples_of_the_interface_run(number):
    assert len(EXAMPLES) == 3
    exec(EXAMPLES[number], {})


def test_all_that_trendy_exports_is_documented():
    internal = {"State", "check"}
    assert [n for n in trendy.__all__ if f"`{n}" not in INTERFACE and n not in internal] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text("utf-8"))
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", file.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings]
