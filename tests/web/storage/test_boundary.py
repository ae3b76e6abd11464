"""Only web/storage knows keys, documents and formats, and it knows no game by name."""

import re

from game import GAMES
from haute_seat.places import CHECKOUT
from web.storage.kinds import DOCUMENT_TYPES

STORAGE = CHECKOUT / "web/storage"
SOURCES = {path: path.read_text("utf-8") for path in (CHECKOUT / "web").rglob("*.py")}
INSIDE = "".join(text for path, text in SOURCES.items() if path.is_relative_to(STORAGE))
_KNOWS_DOCUMENTS = re.compile(
    r"\bDocumentType\b|haute-seat:|device\.store\.|store\.(get|find|put|has|text|names|places"
    r"|remove|write|write_later|set_aside)\("
)


def test_no_other_code_reads_or_writes_a_document_for_itself():
    outside = {
        str(path.relative_to(CHECKOUT)): found[0]
        for path, text in SOURCES.items()
        if not path.is_relative_to(STORAGE) and (found := _KNOWS_DOCUMENTS.search(text))
    }
    # It holds the tabs' note, which is no document.
    assert outside.keys() <= {"web/browser/tabs.py"}, outside
    assert _KNOWS_DOCUMENTS.search(INSIDE)


def test_a_new_mode_needs_no_edit_in_storage():
    assert [game for game in GAMES if game in INSIDE] == []


def test_every_kind_of_document_says_whether_a_backup_gives_it():
    assert set(re.findall(r'DocumentType\(\s*"(\w+)"', INSIDE)) <= DOCUMENT_TYPES.keys()
