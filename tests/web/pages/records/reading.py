"""Ways round the records, as a player would take them."""

import re
from html import unescape

from tests.fake_device import Tablet


def page_of(tablet, name):
    there = Tablet("records", tablet.device.store)
    there.tap(next(c for c in there.controls() if c.name.startswith(f"{name} ")))
    assert there.screen == "player"
    return there


def table_in(tablet, panel):
    """Its rows, by their headings."""
    found = re.search(f'data-figures="{panel}".*?<tbody>(.*?)</tbody>', tablet.device.page)
    rows = re.findall("<tr>(.*?)</tr>", found[1] if found else "")
    cells = [re.findall("<t[hd].*?>(.*?)</t[hd]>", row) for row in rows]
    plain = [[unescape(re.sub("<.*?>", "", cell)) for cell in row] for row in cells]
    return {heading: rest for heading, *rest in plain}


def rename(tablet, name, new):
    there = page_of(tablet, name)
    there.tap("Edit")
    there.type("Name", new)
    there.go_on()
    return there


def merge(tablet, double, into):
    there = page_of(tablet, into)
    for label in ("Edit", "Merge", double):
        there.tap(label)
    there.go_on()
    return there


def remove(tablet, name):
    there = page_of(tablet, name)
    there.tap("Edit")
    there.tap("Remove")
    there.go_on()
    return there
