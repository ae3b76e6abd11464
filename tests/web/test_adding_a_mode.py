"""Follows "Adding a mode" in docs/architecture.md, in a copy of the source."""

import shutil
import subprocess
import sys

from haute_seat.places import CHECKOUT

OWN_FILES = (
    "game/fashion/{}/*.py",
    "web/table/fashion/{}.py",
    "web/play/fashion/{}/*.py",
    "web/games/{}.py",
    "web/locales/en/{}.toml",
)
LISTING = 'LISTINGS["relay"] = Listing("game.fashion.relay", 2, 6)\n'
TILE = """
[relay]
name = "Relay"
pitch = "A fifth game."
about = "It is Design Team by another name."
length = "5 min"
for_few = "Solo"
"""
EVENING = """
from tests.fake_device import Tablet
from tests.web.playing import play, started
from web.storage.lookbook.book import Lookbook

assert "Relay" in Tablet().device.page
tablet = play(started("relay")).reloaded()
assert tablet.screen == "results", tablet.screen
assert Lookbook(tablet.app.store).count()
for address in ("lookbook", "records", ""):
    assert "Relay" in Tablet(address, tablet.device.store).device.page, address
"""


def test_a_mode_needs_only_its_own_files_its_words_and_one_line_in_the_list(tmp_path):
    for package in ("game", "web", "haute_seat", "tests"):
        shutil.copytree(CHECKOUT / package, tmp_path / package)
    for pattern in OWN_FILES:
        for source in CHECKOUT.glob(pattern.format("design_team")):
            copy = tmp_path / str(source.relative_to(CHECKOUT)).replace("design_team", "relay")
            copy.parent.mkdir(exist_ok=True)
            copy.write_bytes(source.read_bytes().replace(b"design_team", b"relay"))
    for path, more in (("game/listings.py", LISTING), ("web/locales/en/games.toml", TILE)):
        with (tmp_path / path).open("a", encoding="utf-8") as file:
            file.write(more)

    played = subprocess.run(
        [sys.executable, "-c", EVENING], cwd=tmp_path, capture_output=True, text=True
    )
    assert played.returncode == 0, played.stderr
