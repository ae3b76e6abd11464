"""The sentences of each language, in `locales/<language>/<area>.toml`, read as they are needed."""

import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

LOCALES = Path(__file__).parents[1] / "locales"
# Not a language: English, accented and 40% longer, to show up stray text and tight layouts.
PSEUDO = "en-XA"
# Of English, only these are here until the rest of the app has come.
HOME_AREAS = ("common", "games", "home", "records", "settings", "start", "trouble")


class LanguageInfo(NamedTuple):
    name: str  # in that language
    cldr: str  # the locale whose plurals, lists, numbers and dates it has
    is_right_to_left: bool = False
    # Between two sentences.
    space: str = " "


LANGUAGES = {
    "en": LanguageInfo("English", "en-GB"),
    "es": LanguageInfo("Español", "es"),
    "fr": LanguageInfo("Français", "fr"),
    "de": LanguageInfo("Deutsch", "de"),
    "pt-BR": LanguageInfo("Português", "pt-BR"),
    "ja": LanguageInfo("日本語", "ja", space=""),
    "zh-Hans": LanguageInfo("简体中文", "zh-Hans", space=""),
    "ar": LanguageInfo("العربية", "ar", is_right_to_left=True),
}


def language_info(code: str) -> LanguageInfo:
    return LANGUAGES.get(code, LANGUAGES["en"])


def best_language(wanted: Iterable[str]) -> str:
    """Ours for the first of these tags that we have, such as "pt-BR" for "pt-PT"."""
    ours = {code.partition("-")[0]: code for code in LANGUAGES}
    found = (PSEUDO if tag == PSEUDO else ours.get(tag.partition("-")[0]) for tag in wanted)
    return next(filter(None, found), "en")


def entry(code: str, key: str) -> Any:
    """A sentence, a table of them, or None."""
    area, *path = key.split(".")
    found: Any = _area(code, area)
    for step in path:
        found = found.get(step) if isinstance(found, dict) else None
    return found


@cache
def _area(code: str, area: str) -> dict[str, Any]:
    file = LOCALES / code / f"{area}.toml"
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
