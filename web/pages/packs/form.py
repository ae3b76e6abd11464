"""A pack that is being written: its name, its lists, and the player's choices about each."""

from dataclasses import dataclass, field, replace

from game.errors import BadThemePack, require_possible
from game.fashion.theme_pack.reading import Choices, Reading, read_list
from game.fashion.themes import LARGEST_PACK


@dataclass(frozen=True, slots=True)
class ThemeList:
    text: str = ""
    # Empty for the list that was typed or pasted.
    file_name: str = ""
    is_western: bool = False
    choices: Choices = field(default_factory=Choices)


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
        for each in self.lists:
            choices = (
                each.choices if each.file_name else replace(each.choices, settled=saved_themes)
            )
            readings.append(_read(each.text, choices, themes_from(readings)))
        return readings


def check_form(form: PackForm) -> None:
    require_possible(form.lists, "lists")


def form_name(pack_id: str) -> str:
    return f"pack-{pack_id}"


def themes_from(readings: list[Reading]) -> tuple[str, ...]:
    return tuple(theme for reading in readings for theme in reading.themes)


def _read(text: str, choices: Choices, earlier: tuple[str, ...]) -> Reading:
    if len(text) > LARGEST_PACK:
        return Reading([], doubt=BadThemePack("too_large", megabytes=LARGEST_PACK // 1_000_000))
    return read_list(text, choices, earlier)
