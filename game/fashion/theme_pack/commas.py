"""Whether commas divide themes, as in "Gala, Picnic, Disco", or belong to them."""

import re
from collections.abc import Iterator

from game.fashion.theme_pack.headings import Claim, claim_of, says_themes
from game.fashion.theme_pack.markers import without_markers
from game.fashion.theme_pack.pieces import Piece
from game.fashion.theme_pack.rows import unquoted

_COMMAS = ",，、،"
# These outrank a comma: "Paris, France; Rome, Italy".
_STRONGER = r"[;；؛\t]| [|•·] "
# A comma in quotes, in brackets or in 1,000 divides nothing.
_SHELTERED = r'(?<!\w)"[^"]*+"|“[^“”]*+”|\([^()]*+\)|(?<=\d),(?=\d{3}\b)'
_AT_ANY = re.compile(rf"{_SHELTERED}|([{_COMMAS}]|{_STRONGER})")
_AT_STRONGER = re.compile(rf"{_SHELTERED}|({_STRONGER})")
# Within a theme, people put a space after a comma.
_AT_TIGHT = re.compile(rf"{_SHELTERED}|([,;](?!\s)|\t)")
_LABEL = re.compile(r"([^,;:：]{1,60}(?::\s|：))(.+)")


def is_divisible(piece: Piece) -> bool:
    marks = (found[1] for found in _AT_ANY.finditer(piece.text.strip()))
    return not piece.left_out and not piece.is_saved and any(marks)


def likely_meaning(pieces: list[Piece]) -> tuple[bool | None, int | None]:
    """Whether a plain list's commas divide it, if it has any, and the line to ask about, if any."""
    kept = [each for each in pieces if not each.left_out]
    if not any(map(is_divisible, kept)):
        return None, None
    lines = [each for each in kept if each.is_open and is_divisible(each)]
    sizes = [len(_parts(each.text)) for each in lines]
    runs = [each for each in lines if _is_a_run(each.text)]
    # The last line of a wrapped list may hold just one. A bullet says that its line is one theme.
    if lines and lines[: len(kept) - 1] == kept[:-1] and not any(e.has_marker for e in kept):
        is_wrapped = all(each.text.rstrip().endswith((*_COMMAS, ";")) for each in kept[:-1])
        may_be_rows = len(set(sizes)) == 1 and all(_has_one_capital(each.text) for each in lines)
        are_runs = 2 * len(runs) > len(kept) and max(sizes) > 2 and not may_be_rows
        if len(kept) == 1 or is_wrapped or are_runs:
            return bool(runs) or len(kept) > 1, None
        if len(lines) > 1 and (runs or (lines == kept and not says_themes(pieces[0].text))):
            return bool(runs) or max(sizes) > 2, lines[0].line
    # Among lines of one theme each, a comma is part of the theme unless it hardly can be.
    long = [each for each, size in zip(lines, sizes, strict=True) if size > 3]
    odd = long or [each for each in runs if len(_split(_AT_TIGHT, each.text)) > 1]
    small = [each for each in runs if not (each.has_marker or each.text[0].isupper())]
    odd = odd or (small if len(small) > 1 and max(sizes) > 2 else [])
    return bool(long) or 2 * len(odd) >= len(kept), odd[0].line if odd else None


def _is_a_run(text: str) -> bool:
    """Not "Paris, France", nor "Lights, camera, action"."""
    size = len(_parts(text))
    if size > 3 or len(_split(_AT_TIGHT, text)) > 1 or not re.search("[,;،] ", text):
        return True
    return (size == 3 or ";" in text) and not _has_one_capital(text)


def _has_one_capital(text: str) -> bool:
    text = label[2] if (label := _LABEL.match(text)) else text
    return [at for at, part in enumerate(_parts(text)) if part[0].isupper()] == [0]


def _parts(text: str) -> list[str]:
    parts = _split(_AT_STRONGER, text)
    is_enough = len(parts) > 1 and all(len(_split(_AT_ANY, part)) < 3 for part in parts)
    return parts if is_enough else _split(_AT_ANY, text)


def _split(pattern: re.Pattern[str], text: str) -> list[str]:
    cut = pattern.sub(lambda found: "\n" if found[1] else found[0], text.replace("\n", " "))
    return [part.strip() for part in cut.split("\n") if part.strip()]


def divided(pieces: list[Piece]) -> list[Piece]:
    """Each theme as its parts, after a label such as "Themes:" or one that every line has."""
    kept = [each for each in pieces if not each.left_out]
    are_labelled = len(kept) > 1 and all(_LABEL.match(each.text) for each in kept)
    return without_markers([part for each in pieces for part in _divided(each, are_labelled)])


def _divided(piece: Piece, is_labelled: bool) -> Iterator[Piece]:
    if not is_divisible(piece):
        yield piece
        return
    text, label = piece.text, _LABEL.match(piece.text)
    if label and (is_labelled or claim_of(label[1].strip()) >= Claim.LIKELY):
        yield piece._replace(text=label[1], left_out="heading")
        text = label[2]
    for at, part in enumerate(parts := _parts(text), 1):
        # The end of "Gala, Picnic, and Disco."
        if at == len(parts) > 2 and (
            end := re.fullmatch(r"(and |or |& )?(.+?)((?<=\w{3})\.|。)?", part)
        ):
            yield piece._replace(text=end[1] or "", left_out="remark")
            part = end[2]
        yield piece._replace(text=unquoted(part), is_literal=unquoted(part) != part)
