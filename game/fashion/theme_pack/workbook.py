"""An .xlsx file's sheets, as the text that copying their cells would give."""

import re
import warnings
from collections.abc import Iterable
from contextlib import closing
from datetime import datetime, time
from io import BytesIO
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from game.errors import BadThemePack
from game.fashion.theme_pack.pieces import whole_characters
from game.fashion.theme_pack.rows import quoted
from game.fashion.themes import LARGEST_PACK

LARGEST_UNPACKED = 10_000_000
# Empty ones count: a few bytes can put a cell in the last of 16,384 columns.
_MOST_CELLS = 2_000_000
_NEEDS_QUOTES = re.compile(r'^"|[\t,;|，、،；]')


def workbook_sheets(data: bytes) -> dict[str, str]:
    """The sheets that are in sight and not empty, by name."""
    try:
        _check_archive(data)
        # openpyxl warns of each style and extension that it skips.
        with warnings.catch_warnings(action="ignore"):
            return _sheets(data)
    except BadThemePack:
        raise
    except Exception as error:
        # A damaged workbook fails in zipfile, zlib, the XML parser or openpyxl, each its own way.
        raise BadThemePack("damaged_workbook") from error


def _check_archive(data: bytes) -> None:
    with ZipFile(BytesIO(data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise BadThemePack("document")
        # zipfile never unpacks more than the size that a member declares.
        if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
            raise _too_large()


def _sheets(data: bytes) -> dict[str, str]:
    sheets = {}
    book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    with closing(book):
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                # Some apps record a wrong size, and the rows beyond it would be lost.
                sheet.reset_dimensions()
                sheets[sheet.title] = _as_text(sheet.iter_rows(values_only=True))
    return {name: text for name, text in sheets.items() if text}


def _as_text(rows: Iterable[tuple[object, ...]]) -> str:
    lines, cells, letters = [], 0, 0
    for row in rows:
        lines.append("\t".join(map(_spelt, row)).rstrip("\t"))
        cells, letters = cells + (len(row) or 1), letters + len(lines[-1])
        if cells > _MOST_CELLS or letters > LARGEST_PACK:
            raise _too_large()
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip("\n")


def _spelt(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    words = " ".join(whole_characters(unescape(str(value))).split())
    return quoted(words) if _NEEDS_QUOTES.search(words) else words


def _too_large() -> BadThemePack:
    return BadThemePack("large_workbook", megabytes=LARGEST_UNPACKED // 1_000_000)
