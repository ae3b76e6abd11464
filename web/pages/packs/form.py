"""A pack that is being written: its name, its lists, and the player's choices about each."""

from dataclasses import dataclass, field, replace

from game.errors import require_possible
from game.fashion.theme_pack.pieces import Piece
from game.fashion.theme_pack.reading import Choices, Layout, Reading, read_list
from game.saves.codec import OPTIONAL
from web.pages.packs.long_lists import Rest, starts_of


@dataclass(frozen=True, slots=True)
class _OneColumnChoices:
    """As drafts were stored while a table gave one column, or -2 for all and -1 for none."""

    column: int | None
    commas_divide: bool | None
    wanted: frozenset[str]
    unwanted: frozenset[str]
    settled: frozenset[str]

    def up_to_date(self) -> Choices:
        layout = Layout(commas_divide=self.commas_divide)
        if self.column is not None:
            columns = frozenset(range(100) if self.column < 0 else [self.column])
            layout = replace(layout, is_table=self.column != -1, columns=columns)
        return Choices(layout, self.wanted, self.unwanted)


@dataclass(frozen=True, slots=True)
class ThemeList:
    text: str = ""
    # Empty for the list that was typed or pasted.
    file_name: str = ""
    chosen: Choices = field(default=Choices(), metadata=OPTIONAL)
    # The end of a very long list, which is neither in the box nor read.
    rest: Rest | None = field(default=None, metadata=OPTIONAL)
    # Only in older drafts.
    is_western: bool = field(default=False, metadata=OPTIONAL)
    choices: _OneColumnChoices | None = field(default=None, metadata=OPTIONAL)

    def up_to_date(self) -> "ThemeList":
        old = self.choices
        return ThemeList(self.text, self.file_name, old.up_to_date()) if old else self

    @property
    def size(self) -> int:
        return len(self.text) + len(self.rest.text if self.rest else "")

    def saved_among(self, saved_themes: frozenset[str]) -> frozenset[str]:
        """A saved pack opens as the typed list, and a file's lines are never its themes."""
        return frozenset() if self.file_name else saved_themes

    def with_layout(self, layout: Layout) -> "ThemeList":
        return replace(self, chosen=replace(self.chosen, layout=layout))

    def cut_to_size(
        self, saved: frozenset[str] = frozenset(), *, to_the_end: bool = False
    ) -> "ThemeList":
        """With as much in the box as fills a pack. Only `to_the_end` looks far for that."""
        whole = self.rest.after(self.text) if self.rest else self.text
        for start, rest in starts_of(whole, to_the_end=to_the_end):
            # A saved theme stays in its pack, however much has been put before it.
            if rest and (later := saved.difference(start.splitlines())):
                start += "".join(f"\n{line}" for line in rest.text.splitlines() if line in later)
            if not rest or first_without_room(read_list(start, self.chosen, saved=saved)):
                break
        return replace(self, text=start, rest=rest)


@dataclass(frozen=True, slots=True)
class PackForm:
    """Each list is read apart, so that a file's columns or commas can't sway another's."""

    name: str = ""
    lists: tuple[ThemeList, ...] = (ThemeList(),)

    def with_list(self, place: int, changed: ThemeList) -> "PackForm":
        return replace(self, lists=(*self.lists[:place], changed, *self.lists[place + 1 :]))

    def without_list(self, place: int) -> "PackForm":
        return replace(self, lists=self.lists[:place] + self.lists[place + 1 :] or (ThemeList(),))

    def joined_by(self, added: list[ThemeList]) -> "PackForm":
        return replace(self, lists=(*(each for each in self.lists if each.text.strip()), *added))

    def read(self, saved_themes: frozenset[str]) -> list[Reading]:
        """A line that is one of `saved_themes` is that theme, whatever is written round it."""
        readings: list[Reading] = []
        for each in map(ThemeList.up_to_date, self.lists):
            saved = each.saved_among(saved_themes)
            readings.append(read_list(each.text, each.chosen, themes_from(readings), saved))
        return readings


def check_form(form: PackForm) -> None:
    require_possible(form.lists, "lists")


def form_name(pack_id: str) -> str:
    return f"pack-{pack_id}"


def themes_from(readings: list[Reading]) -> tuple[str, ...]:
    return tuple(theme for reading in readings for theme in reading.themes)


def first_without_room(reading: Reading) -> Piece | None:
    return next((each for each in reading.pieces if each.left_out == "too_many"), None)
