"""The `haute-seat-arena` command."""

import argparse
import sys
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor

from game.trendy.state import FEWEST_PLAYERS, MOST_PLAYERS, TARGET
from haute_seat.arena.contestants import BUILT_IN, BotError, load
from haute_seat.arena.match import play_deals
from haute_seat.arena.standings import table

_BAR_WIDTH = 30


def main(arguments: Sequence[str] | None = None) -> None:
    parser = _parser()
    options = parser.parse_args(arguments)
    names = options.bots
    if not FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS:
        parser.error(f"name {FEWEST_PLAYERS} to {MOST_PLAYERS} bots, one for each seat")
    seeds = range(options.seed, options.seed + options.deals)
    deals, stopped = [], False
    try:
        for name in names:
            load(name)
        _show_progress(0, len(seeds))
        for deal in play_deals(
            names, seeds, None if options.to_100 else options.rounds, options.jobs
        ):
            deals.append(deal)
            _show_progress(len(deals), len(seeds))
    except BotError as error:
        sys.exit(str(error))
    except BrokenExecutor:
        sys.exit("A bot ended its process. Run with --jobs 1 to see why.")
    except KeyboardInterrupt:
        stopped = True
    finally:
        _draw("")
    if deals:
        played = f"{len(deals) * len(names):,} games"
        print(f"{played}: seeds {seeds[0]} to {seeds[len(deals) - 1]}, each from every seat")
        print(table(names, deals))
    if stopped:
        sys.exit("Stopped early.")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="haute-seat-arena",
        description="Play Trendy's bots against each other, and print their shares of the wins.",
        epilog="example: haute-seat-arena my_bot:choose steady steady --deals 500",
    )
    parser.add_argument(
        "bots", nargs="+", metavar="BOT", help=f"{', '.join(BUILT_IN)} or module:function"
    )
    parser.add_argument(
        "--deals", type=_count, default=200, help="each is played from every seat (default: 200)"
    )
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--rounds", type=_count, default=1, help="in a game (default: 1)")
    length.add_argument("--to-100", action="store_true", help=f"until a total passes {TARGET}")
    parser.add_argument("--seed", type=int, default=1, help="of the first deal (default: 1)")
    parser.add_argument("--jobs", type=_count, help="processes (default: one for each core)")
    return parser


def _count(text: str) -> int:
    if not (text.isdecimal() and int(text) >= 1):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def _show_progress(done: int, total: int) -> None:
    bar = "#" * (_BAR_WIDTH * done // total)
    _draw(f"[{bar:.<{_BAR_WIDTH}}] {done}/{total} deals")


def _draw(line: str) -> None:
    """Replace the terminal's last line. A log is spared."""
    if sys.stderr.isatty():
        print(f"\r\x1b[K{line}", end="", file=sys.stderr, flush=True)
