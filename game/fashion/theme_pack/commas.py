"""Whether commas divide themes, as in "Gala, Picnic, Disco", or belong to them."""

import re
from collections.abc import Sequence

from game.fashion.theme_pack import headings
from game.fashion.theme_pack.candidates import ThemeCandidate
from game.fashion.theme_pack.markers import without_markers
from game.fashion.theme_pack.rows import outside_quotes, unquoted
from game.fashion.themes import LONGEST_THEME

_COMMAS = ",，、،"
# These outrank a comma: "Paris, France; Rome, Italy".
_STRONGER = r"[;；؛\t]| [|•·] "
_ANY = rf"[{_COMMAS}]|{_STRONGER}"
# A comma in quotes, in brackets or in 1,000 divides nothing.
_SHELTERED = r'(?<!\w)"[^"]*+"|“[^“”]*+”|\([^()]*+\)|(?<=\d),(?=\d{3}\b)'
_AT_ANY = re.compile(rf"{_SHELTERED}|({_ANY})")
_AT_STRONGER = re.compile(rf"{_SHELTERED}|({_STRONGER})")
_LABEL = re.compile(r"([^,;:：]{1,60}(?::\s|：))(.+)")
_LAST_AND = re.compile(r"^(?:and|or|&) ")
_SURELY_A_RUN = 6


def has_commas(text: str) -> bool:
    return any(found[1] for found in _AT_ANY.finditer(text))


def parts_of(text: str) -> list[str]:
    parts = _split(_AT_STRONGER, text)
    if len(parts) < 2 or any(len(_split(_AT_ANY, part)) > 2 for part in parts):
        return _split(_AT_ANY, text)
    return parts


def _split(pattern: re.Pattern[str], text: str) -> list[str]:
    cut = pattern.sub(lambda found: "\0" if found[1] else found[0], text)
    return [part.strip() for part in cut.split("\0") if part.strip()]


def is_one_run(texts: Sequence[str], *, fewest: int = 2) -> bool:
    """Whether these lines are surely one run of themes, on one line or wrapped after commas."""
    if len(texts) == 1:
        return len(parts_of(texts[0])) >= fewest and _is_a_run(texts[0])
    bare = [outside_quotes(text).strip(" ") for text in texts]
    if not bare or not all(text.endswith((*_COMMAS, ";")) for text in bare[:-1]):
        return False
    # A spreadsheet whose last column is mostly empty ends its rows with commas too.
    is_even = any(len({text.count(mark) for text in bare} - {0}) == 1 for mark in ",;")
    is_spaced = all(not re.search(r"[,;]\S", text) for text in bare)
    is_padded = is_even and re.search("[,;]", bare[-1])
    has_a_hole = any(re.search(r"^[,;]|[,;]{2}", text) for text in bare)
    return not has_a_hole and ((is_spaced and " " in _after_commas(bare)) or not is_padded)


def _after_commas(texts: Sequence[str]) -> set[str]:
    return {after for text in texts for after in re.findall(r"[,;](.)", text)}


def _is_a_run(text: str) -> bool:
    parts = parts_of(text)
    # One tab or bar sets a note off from its theme.
    if len(parts) < 2 or text.strip().count("\t") == 1 or (len(parts) == 2 and " | " in text):
        return False
    if len(parts) > 3 or not re.search(r"[,;،] ", outside_quotes(text)):
        return True
    # Two parts are mostly one name: "Paris, France".
    return not _is_a_phrase(text) and (len(parts) == 3 or ";" in text)


def _is_a_phrase(text: str) -> bool:
    """Such as "Lights, camera, action", with its one capital."""
    first, *rest = (part[:1].isupper() for part in parts_of(text))
    return first and not any(rest) and len(text) <= LONGEST_THEME


def line_in_doubt(listed: Sequence[ThemeCandidate]) -> int | None:
    """The first line that looks like a run of themes, in a list where it may be just one."""
    runs = [each for each in listed if len(parts_of(each.text)) > 2 and _is_a_run(each.text)]
    # A bullet says that its line is one theme, and so does a line with no comma among threes.
    is_wrapped = all(has_commas(each.text) for each in listed[:-1])
    unbulleted = (each for each in runs if not each.is_item)
    likely = [each for each in unbulleted if is_wrapped or len(parts_of(each.text)) > 3]
    if len(listed) > 1 and 2 * len(likely) > len(listed):
        return likely[0].line
    long = (each for each in runs if len(parts_of(each.text)) >= _SURELY_A_RUN)
    return next(
        (each.line for each in long if len(listed) < 3 or not _is_a_phrase(each.text)), None
    )


def divided(listed: list[ThemeCandidate]) -> list[ThemeCandidate]:
    """Each line that is not left out as its parts, after a label such as "Themes:"."""
    kept = [each for each in listed if not each.left_out]
    are_labelled = len(kept) > 1 and all(_LABEL.match(each.text) for each in kept)
    parts: list[ThemeCandidate] = []
    for each in listed:
        if each.left_out or not has_commas(each.text):
            parts.append(each)
            continue
        text, label = each.text, _LABEL.match(each.text)
        if label and (are_labelled or _introduces(label[1])):
            parts.append(each._replace(text=label[1], left_out="heading"))
            text = label[2]
        texts = _without_ending(parts_of(text))
        parts += (each._replace(text=unquoted(part)) for part in without_markers(texts))
    return parts


def _introduces(label: str) -> bool:
    return headings.mentions_themes(label) or headings.sounds_like_a_title(label)


def _without_ending(parts: list[str]) -> list[str]:
    """Without the "and" and the full stop of "Gala, Picnic, and Disco." """
    if len(parts) < 3:
        return parts
    return [*parts[:-1], re.sub(r"(?<=\w{3})\.$|。$", "", _LAST_AND.sub("", parts[-1]))]
