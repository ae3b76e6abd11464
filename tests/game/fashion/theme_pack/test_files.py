"""Bytes into text, in each way that Excel and Notepad save in our eight languages."""

import codecs
import random
import tomllib

import pytest

from game import BadThemePack
from game.fashion import read_theme_pack
from web.words.catalogue import LANGUAGES, LOCALES

THEMES = ("Beach party", "Café noir", "Zoo’s day out")
CODE_PAGES = {"ja": "cp932", "zh-Hans": "gbk", "ar": "cp1256"}


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end(encoding, line_end):
    assert read_theme_pack(line_end.join(THEMES).encode(encoding)) == THEMES


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_list_in_its_languages_own_code_page(language):
    code_page = CODE_PAGES.get(language, "cp1252")
    themes = tomllib.loads((LOCALES / language / "themes.toml").read_text("utf-8")).values()
    themes = [each for each in themes if each.encode(code_page, "ignore").decode(code_page) == each]
    chance = random.Random(1)
    for size in (4, 6, 12, 30) * 3:
        chosen = tuple(chance.sample(themes, size))
        rows = "".join(f"{n};{theme}\r\n" for n, theme in enumerate(chosen, 1))
        assert read_theme_pack(rows.encode(code_page)) == chosen


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((text, "cp1252") for text in ("Café", "Fête\nNoël", "Hääyö\nPääsiäinen", "São João")),
        *((text, "cp1252") for text in ("Über\nGala", "£5 look", "Gala\nRÉSUMÉ day")),
        ("Tシャツ", "utf-8"),
        ("Hääyö\nÆøå\nÀÉÎÕÜ", "utf-8"),
        ("旅b|é", "utf-8"),
        ("Праздник\nПляж", "utf-16-le"),
        ("家族旅行\nお祭り", "utf-16"),
        ("🎉🎉🎉", "utf-16"),
    ],
)
def test_a_short_list_is_not_taken_for_another_encoding(text, encoding):
    assert read_theme_pack(text.encode(encoding)) == tuple(text.splitlines())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"Beach\n" + b" " * 1_000_000, "too_large"),
        (b"PK\x03\x04\x14\x00", "damaged_workbook"),
        (b"{\\rtf1\\ansi Beach}", "document"),
        (b"%PDF-1.7", "document"),
        (b"<!DOCTYPE html>\n<li>Gala</li>", "document"),
        (bytes(range(256)), "not_text"),
        (codecs.BOM_UTF8 + b"Beach\nCaf\xe9", "lost_letter"),
        ("Café\n".encode() + "Fête".encode("cp1252"), "lost_letter"),
        ("Beach\nGala".encode("utf-16")[:-1], "lost_letter"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_not_a_list_is_refused_with_its_cause(data, cause):
    with pytest.raises(BadThemePack) as raised:
        read_theme_pack(data)
    assert raised.value.code == cause
