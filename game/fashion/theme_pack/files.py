"""A file's bytes as text. The two libraries that this takes are imported on first use."""

import re

from game.errors import BadThemePack
from game.fashion.themes import LARGEST_PACK

_ZIP = b"PK\x03\x04"
# Old or locked Office files, PDF, rich text, and pictures.
_DOCUMENTS = (b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"GIF8")
_WEB_PAGE = re.compile(r"\s*<(?:!doctype|html|\?xml|svg)\b", re.IGNORECASE)
# Unicode, and Windows' code pages for our languages. With more, short Western lists are misread.
_ENCODINGS = (
    *("utf_8", "utf_8_sig", "utf_16", "utf_16_le", "utf_16_be", "utf_32"),
    *("cp1252", "cp932", "gb18030", "cp1256"),
)


def library_for(data: bytes) -> str:
    """What `sheets_in` will import, for a page that has to install it first."""
    return "openpyxl" if data.startswith(_ZIP) else "chardet"


def sheets_in(data: bytes) -> dict[str, str]:
    """The text of each sheet, by name. A text file has one, with no name."""
    if len(data) > LARGEST_PACK:
        raise BadThemePack("too_large", megabytes=LARGEST_PACK // 1_000_000)
    if data.startswith(_DOCUMENTS):
        raise BadThemePack("document")
    if data.startswith(_ZIP):
        from game.fashion.theme_pack.workbook import workbook_sheets

        sheets = workbook_sheets(data)
    else:
        sheets = {"": _decoded(data)}
    if not any(text.strip() for text in sheets.values()):
        raise BadThemePack("empty")
    return sheets


def _decoded(data: bytes) -> str:
    from chardet import detect

    # A word to a line, or chardet takes the "É " of "CAFÉ CRAWL" for the end of an Arabic word.
    words = data.replace(b" ", b"\n")
    encoding = detect(words, include_encodings=_ENCODINGS, max_bytes=LARGEST_PACK)["encoding"]
    if encoding is None:
        raise BadThemePack("not_text")
    text = data.decode(encoding, "replace")
    if _WEB_PAGE.match(text):
        raise BadThemePack("document")
    return text
