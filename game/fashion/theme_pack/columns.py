"""A table, and which of its columns hold the themes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from game.fashion.theme_pack.headings import Claim, claim_of
from game.fashion.theme_pack.pieces import Piece
from game.fashion.themes import LONGEST_THEME

# What a column mostly holds, if that is not themes.
Contents = Literal["data", "codes", "repeats", "notes"]

_DAY_AND_MONTH = r"(?:\w{3,9},? )?(?:\d\d?[. -]{1,2}\w{3,9}\.?[ -]|\w{3,9} \d\d?, )"
# Numbers, dates, times, ticks and addresses. A year alone may be a theme.
is_data = re.compile(
    rf"(?:{_DAY_AND_MONTH}(?=\d\d)|(?!(?:1\d|20)\d\d$))"
    r"[-+#(£$€]?\d[\d\s.,:/)%£$€TZ+年月日-]*+"
    r"(?:[ap]\.?m\.?)?(?: ?(?:GMT|UTC|[A-Z]{1,2}[SE]?T)[-+\d:]*)?"
    r"|[^\s@]++@\S+|https?://\S+|true|false|null|yes|no|n/a|tb[cd]|x|\W+",
    re.IGNORECASE,
).fullmatch
# Such as set0, 9f3a, big_day, hat.png or DE, but not 1980s.
_is_code = re.compile(r"(?!\d+'?s?$)(?=.*?(?:[\d_=^~]|::|\.[a-z]{3}))[!-~]+|[A-Z]{1,3}").fullmatch


@dataclass(frozen=True)
class Table:
    # Its cells, with the headings left out, and any titles and remarks round them.
    pieces: list[Piece]
    headings: dict[int, str]
    # False if nothing but commas or colons makes its lines look like rows.
    is_sure: bool = True
    notes_column: int | None = None
    is_json: bool = False

    @cached_property
    def columns(self) -> dict[int, list[Piece]]:
        columns: dict[int, list[Piece]] = {at: [] for at in self.headings}
        for each in self.pieces:
            if each.row is not None and not each.left_out:
                columns.setdefault(each.column, []).append(each)
        return dict(sorted(columns.items()))

    @cached_property
    def contents(self) -> dict[int, Contents | None]:
        contents, is_after_capitals = {}, False
        for at, cells in self.columns.items():
            contents[at] = _contents_of([each.text for each in cells]) if cells else None
            is_small = all(each.text[:1].islower() for each in cells)
            is_a_note = is_small and is_after_capitals and not (contents[at] or self._claim(at))
            if is_a_note or at == self.notes_column:
                contents[at] = "notes"
            is_after_capitals |= not (is_small or contents[at] or self._claim(at) < Claim.UNKNOWN)
        return contents

    @cached_property
    def likely_columns(self) -> list[frozenset[int]]:
        """The sets that may be meant, the likeliest first. If there are several, we must ask."""
        claims = {at: self._claim(at) for at in self.columns}
        ranked = [at for at in claims if self.columns[at] or claims[at] is Claim.SAYS_THEMES]
        ranked.sort(key=lambda at: (-claims[at], self.contents[at] == "data"))
        fit = [at for at in ranked if not self.contents[at] and claims[at] >= Claim.UNKNOWN]
        if len(claims) < 2 or not ranked:
            return [frozenset(claims)]
        if not fit:
            return [*(frozenset([at]) for at in ranked), frozenset(claims)]
        best = claims[fit[0]]
        # On a sheet, "Name" may head people. In JSON it names its record, or else a group.
        longest = len(self.columns[fit[0]]) if self.is_json else 0
        is_longer = {at: len(self.columns[at]) > longest for at in fit}
        rivals = [at for at in fit if claims[at] == best or (best is Claim.WEAK and is_longer[at])]
        # Their headings promise more, but they hold codes or repeats.
        overruled = [at for at in ranked if claims[at] > max(best, Claim.WEAK)]
        each = [frozenset([at]) for at in rivals + overruled]
        if len(rivals) == 1:
            return each
        are_alike = best is Claim.SAYS_THEMES or (not self.headings and len(rivals) > 2)
        return [frozenset(rivals), *each] if are_alike else [*each, frozenset(rivals)]

    def _claim(self, column: int) -> Claim:
        return claim_of(self.headings.get(column, ""))

    def name_of(self, column: int) -> str:
        return self.headings.get(column) or self.columns[column][0].text

    def pieces_with(self, chosen: frozenset[int]) -> Iterator[Piece]:
        filled = {each.row for at in chosen for each in self.columns.get(at, ())}
        for each in self.pieces:
            if each.row is None or each.left_out or each.column in chosen:
                yield each
                continue
            # Words just beside an empty cell may have slipped out of it.
            has_slipped = each.column - 1 in chosen and each.row not in filled
            is_lost = has_slipped and not self.is_json and not is_data(each.text)
            yield each.left_out_as("no_theme" if is_lost else "other_column")


def _contents_of(cells: list[str]) -> Contents | None:
    sample = [cell[: LONGEST_THEME + 1] for cell in cells[:200]]
    counts: dict[Contents, int] = {
        "data": sum(1 for cell in sample if is_data(cell)),
        "codes": sum(1 for cell in sample if _is_code(cell)),
        "notes": sum(len(cell) > LONGEST_THEME for cell in sample),
    }
    mostly = (contents for contents, count in counts.items() if 2 * count > len(sample))
    return next(mostly, "repeats" if 2 * len(set(cells)) <= len(cells) else None)
