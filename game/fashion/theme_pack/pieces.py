"""A piece of a list, and the reasons for which one is left out."""

from typing import Literal, NamedTuple, get_args

# Not meant as a theme, so a list is read well without it.
Aside = Literal["heading", "remark", "other_column", "repeat", "unwanted"]
# Probably meant as one, so `read_theme_pack` refuses the list with this code.
Fault = Literal["long_theme", "open_quote", "lost_letter", "no_theme", "extra_cells", "too_many"]
FAULTS = get_args(Fault)
# Apps leave these at the edges of copied text, and old Windows tools end a file with Ctrl-Z.
UNSEEN = "\ufeff\u200b\u200e\u200f\u2060\x1a"


class Piece(NamedTuple):
    line: int
    text: str
    left_out: Aside | Fault | None = None
    # Quoted, or already in a pack: a bullet, a colon or a comma in it is part of the theme.
    is_literal: bool = False
    # Its place, if it is a cell of a table.
    row: int | None = None
    column: int = 0
    has_marker: bool = False
    is_saved: bool = False
    # What a player's choice names it by, even once it has been cut to length.
    key: str = ""

    @property
    def is_open(self) -> bool:
        """Whether it is still for the reader to say what this is."""
        return not self.left_out and not self.is_literal

    def left_out_as(self, reason: Aside | Fault) -> "Piece":
        return self._replace(left_out=reason)


def whole_characters(text: str) -> str:
    """With a replacement mark for each half of an emoji, which no file or store can hold."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
