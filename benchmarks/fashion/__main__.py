import argparse
from itertools import product
from pathlib import Path
from statistics import fmean

from benchmarks.fashion import expert
from benchmarks.fashion.held_out import held_out
from benchmarks.fashion.parts import least_counted
from benchmarks.fashion.reading import readings
from benchmarks.fashion.scoring import mark, summary
from benchmarks.fashion.sheets import draw_sheets
from game.fashion import suits
from game.fashion.bots.characters import CHARACTERS
from game.fashion.bots.computer import SKILLS, Computer
from game.fashion.bots.guessing import guesses
from game.fashion.themes import LETTERS, Theme
from tests.conventions import english
from web.words.text import text


def score_suits() -> None:
    """Only the total is printed, so that there is nothing to tune on."""
    marks = [
        mark({theme: suits(outfit, Theme(theme)) for theme in brief.themes}, brief.theme)
        for brief, outfit in held_out()
    ]
    print(summary(marks))


def score_characters() -> None:
    """Each outfit alone, so the expert can rule nothing out."""
    entries = held_out()
    for level, skill in SKILLS.items():
        right = [
            brief.themes[guesses(Computer(who, skill), [outfit], list(map(Theme, brief.themes)))[0]]
            == brief.theme
            for (brief, outfit), who in product(entries, CHARACTERS)
        ]
        print(f"{level}: {fmean(right):.1%}")


def make_sheets(folder: Path, seed: int, outfits: int) -> None:
    if outfits < 1:
        raise ValueError("--outfits must be 1 or more")
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / expert.OUTFITS).exists():
        expert.deal(folder, seed, outfits)
    draw_sheets([(each.outfit, _choices(each.themes)) for each in expert.puzzles(folder)], folder)
    print(f"Drew the outfits of {folder / expert.OUTFITS}. Don't open {expert.ANSWERS}.")
    print(f"Write a line such as '1 C' for each in {folder / expert.GUESSES}.")


def score_reading(seed: int, games: int) -> None:
    if games < 1:
        raise ValueError("--games must be 1 or more")
    for dealt, level in product((False, True), SKILLS):
        read = list(readings(level, range(seed, seed + games), dealt_shapes=dealt))
        others, common = map(fmean, zip(*read, strict=True))
        shapes = "dealt shapes" if dealt else "every shape"
        print(f"{level}, {shapes}: {others:.1%} by each other, {common:.1%} by suits")


def draw_parts(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    draw_sheets(list(least_counted()), folder)


def score_guesses(folder: Path) -> None:
    print(summary(expert.marks(folder)))


def _choices(themes: tuple[str, ...]) -> list[str]:
    titles = (english(text(f"themes.{theme}")) for theme in themes)
    return [f"{letter} {title}" for letter, title in zip(LETTERS, titles, strict=True)]


parser = argparse.ArgumentParser(prog="python -m benchmarks.fashion")
commands = parser.add_subparsers(required=True)
command = commands.add_parser("suits", help="how often suits picks a held-out outfit's theme")
command.set_defaults(run=score_suits)
command = commands.add_parser("characters", help="the same for the characters, at each level")
command.set_defaults(run=score_characters)
command = commands.add_parser("sheets", help="draw the expert's outfits, to be guessed")
command.add_argument("folder", type=Path, help="experts play first if it holds no outfits")
command.add_argument("--seed", type=int, default=1600, help="of the first game (default: 1600)")
command.add_argument("--outfits", type=int, default=96, help="how many (default: 96)")
command.set_defaults(run=make_sheets)
command = commands.add_parser("guesses", help="score the guesses at the expert's outfits")
command.add_argument("folder", type=Path, nargs="?", default=expert.FOLDER)
command.set_defaults(run=score_guesses)
command = commands.add_parser("parts", help="draw the least of each part that counts")
command.add_argument("folder", type=Path)
command.set_defaults(run=draw_parts)
command = commands.add_parser("reading", help="how often four computers guess each other's themes")
command.add_argument("--seed", type=int, default=5000, help="of the first game (default: 5000)")
command.add_argument("--games", type=int, default=100, help="at each level (default: 100)")
command.set_defaults(run=score_reading)

options = vars(parser.parse_args())
try:
    options.pop("run")(**options)
except (OSError, ValueError) as trouble:
    parser.exit(1, f"{trouble}\n")
