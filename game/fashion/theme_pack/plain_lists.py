"""Tells the themes of a plain list from the headings and remarks among them."""

import re

from game.fashion.theme_pack import headings
from game.fashion.theme_pack.markers import unformatted, without_markers
from game.fashion.theme_pack.pieces import Piece
from game.fashion.theme_pack.rows import NO_SEPARATOR, Line, Row, rows_of

_HASHES = re.compile(r"\s*+(?:#{1,6}|//) +(\d+\. )?(?!\t)(.*)")
_SENTENCE = re.compile(r"(?:\S++ ){4}.*[.!?…]\W{0,4}")


def plain_list(lines: list[Line]) -> list[Piece]:
    """A piece for each line. A title that could be a theme stays, for the player to take out."""
    pieces = [_piece(row) for row in rows_of(lines, NO_SEPARATOR)]
    for at, each in enumerate(pieces):
        text = unformatted(each.text).strip()
        if at == 1 and headings.heads_one_column(text) and each.line > pieces[0].line + 1:
            pieces[0] = pieces[0].left_out_as("heading")
        introduces = each.is_open and text.endswith((":", "：")) and at + 1 < len(pieces)
        says_themes = (each.is_open or at == 0) and headings.says_themes(text)
        if introduces or says_themes or (at == 0 and headings.may_head_a_list(text)):
            pieces[at] = each.left_out_as("heading")
    return _without_prose(without_markers(pieces))


def _piece(row: Row) -> Piece:
    if row.cells[0] != row.text.strip():
        return Piece(row.line, row.cells[0], is_literal=True)
    if not (hashes := _HASHES.match(row.text)):
        return Piece(row.line, row.text)
    # A numbered heading is a theme, with its description beneath.
    if hashes[1]:
        return Piece(row.line, f"{hashes[1]}**{unformatted(hashes[2]).strip()}**")
    return Piece(row.line, hashes[2], "heading")


def _without_prose(pieces: list[Piece]) -> list[Piece]:
    """In a list of bullets or numbers: bold lines over them, and sentences set apart from them."""
    items = {each.line: each.text for each in pieces if each.has_marker}
    # Where the themes are in bold, the sentences right beside them describe them.
    are_in_bold = sum(text.startswith("**") for text in items.values()) > 1
    for at, each in enumerate(pieces if len(items) > 1 else ()):
        text = each.text.strip()
        is_apart = items.keys().isdisjoint(range(each.line - 1, each.line + 2))
        if each.is_open and not each.has_marker and re.fullmatch(r"\*\*[^*]+\*\*", text):
            pieces[at] = each.left_out_as("heading")
        elif each.is_open and (text[:2] != "**" if are_in_bold else is_apart):
            pieces[at] = each.left_out_as("remark") if _SENTENCE.fullmatch(text) else each
    return pieces
