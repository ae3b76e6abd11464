"""Gathers every file of the site, and writes those that changed."""

import re
from pathlib import Path

from haute_seat.builder.covers import covers
from haute_seat.builder.installable import app_files, sealed
from haute_seat.builder.languages import language_files
from haute_seat.builder.notices import notices_html
from haute_seat.builder.page import index_html, page_body
from haute_seat.builder.python_bundles import python_bundles
from haute_seat.builder.tools import Files, files_in, install_npm_packages, under, write_whole
from haute_seat.builder.vendored import vendored_files
from haute_seat.places import CHECKOUT

_FIRST_STYLES = ("styles/tokens.css", "styles/base.css")
_COMMENT = re.compile(rb"/\*.*?\*/\n?", re.DOTALL)
_SPACED_PUNCTUATION = re.compile(rb"\s*([{};])\s*")


def build(destination: Path) -> int:
    """Make this folder hold the site and nothing else. Gives the number of files changed."""
    install_npm_packages()
    site = _static_files() | vendored_files() | python_bundles()
    site |= under("art", files_in(CHECKOUT / "web/art"))
    site |= under("covers", covers())
    site["pyscript.toml"] = (CHECKOUT / "pyscript.toml").read_bytes()
    site |= app_files() | language_files(page_body())
    site |= {"index.html": index_html(site), "notices.html": notices_html(site)}
    changed = _write(sealed(site), destination)
    # Without it, GitHub Pages leaves vendor/ out.
    (destination / ".nojekyll").touch()
    return changed


def _static_files() -> Files:
    files = files_in(CHECKOUT / "web/static")
    styles = [name for name in files if name.startswith("styles/")]
    in_order = [name for name in dict.fromkeys([*_FIRST_STYLES, *styles]) if name in files]
    sheet = _COMMENT.sub(b"", b"\n".join(files.pop(name) for name in in_order))
    files["styles.css"] = _SPACED_PUNCTUATION.sub(rb"\1", sheet)
    return files


def _write(site: Files, destination: Path) -> int:
    old = files_in(destination)
    stale = old.keys() - site.keys()
    fresh = [name for name in site if old.get(name) != site[name]]
    for name in fresh:
        write_whole(destination / name, site[name])
    for name in stale:
        (destination / name).unlink()
    return len(stale) + len(fresh)
