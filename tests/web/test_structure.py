"""The shape of the app's code. Its layers and import circles are import-linter's to hold."""

import ast
import subprocess
import sys
from random import Random

import pytest

from game import GAMES
from haute_seat.places import CHECKOUT
from tests.conventions import english
from tests.web.playing import started, step, timed
from web.ui.markup import join


def test_no_test_module_is_imported():
    sources = [path for top in ("tests", "e2e") for path in (CHECKOUT / top).rglob("*.py")]
    imported = {
        node.module
        for path in sources
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom)
    }
    assert [name for name in imported if ".test_" in name] == []


MISTAKES = """
from game.fashion.moves import TakeTemplate
from game.trendy import Card, Play
from web.play.curtain import Curtain
from web.runtime.intents import do, on_text
from web.table.trendy import TrendyClient

def tap(curtain: Curtain, client: TrendyClient) -> None:
    do(curtain.lift, 2)
    client.submit(0, Play(Card("3")))
    do(curtain.lyft, 2)  # wrong
    do(curtain.lift, "Mia")  # wrong
    do(curtain.lift)  # wrong
    on_text(curtain.lift)  # wrong
    client.submit(0, TakeTemplate("cape"))  # wrong
    client.view().themes  # wrong
"""


def test_mypy_finds_a_misspelt_intent_a_wrong_argument_and_another_games_move(tmp_path):
    (tmp_path / "mistakes.py").write_text(MISTAKES)
    command = [sys.executable, "-m", "mypy", "--no-error-summary", tmp_path / "mistakes.py"]
    report = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True).stdout
    found = {int(line.split(":")[1]) for line in report.splitlines() if ": error:" in line}
    assert found == {n for n, line in enumerate(MISTAKES.split("\n"), 1) if "# wrong" in line}


@pytest.mark.parametrize("game", GAMES)
def test_drawing_a_screen_again_gives_the_same_and_changes_nothing(game):
    tablet, rng = started(game, options=timed(game, seating="side_by_side")), Random(0)
    device = tablet.device

    def all_that_could_change():
        return dict(device.store.texts), *map(len, (device.timers, device.spoken, device.sounds))

    while tablet.screen != "results":
        step(tablet, rng)
        before = all_that_could_change()
        assert f">{english(join(tablet.app.page.scene().body))}</main>" in device.page
        assert all_that_could_change() == before


@pytest.mark.parametrize("game", [None, *GAMES])
def test_a_game_is_loaded_only_when_it_is_chosen(game):
    script = f"""
import sys
from tests.fake_device import Tablet
Tablet("setup/{game}").go_on() if {game!r} else Tablet()
print(*sys.modules)
"""
    run = subprocess.run([sys.executable, "-c", script], cwd=CHECKOUT, capture_output=True)
    loaded = {part for name in run.stdout.decode().split() for part in name.split(".")}
    assert (run.stderr, loaded & set(GAMES)) == (b"", {game} - {None})
