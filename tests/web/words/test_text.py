import ast
import re
import shutil
import tomllib
from itertools import product
from pathlib import Path
from typing import get_args

import pytest

from game import GAMES
from game.fashion.table import Phase
from game.fashion.wardrobe import THEME_OF
from tests.conventions import english
from tests.fake_device import Tablet
from web.runtime.device import OfflineState
from web.storage.seats import BotLevel
from web.table.fashion.stored import Seating
from web.ui.markup import tag
from web.words import catalogue
from web.words.catalogue import LANGUAGES, LOCALES
from web.words.pseudo_language import stretched
from web.words.text import has_text, listed, text

SOURCES = sorted(Path(catalogue.__file__).parents[1].rglob("*.py"))


def sentences(table):
    for entry in table.values():
        yield from sentences(entry) if isinstance(entry, dict) else [entry]


def keys(table, path):
    for name, entry in table.items():
        if isinstance(entry, dict) and "other" not in entry:
            yield from keys(entry, f"{path}.{name}")
        else:
            yield f"{path}.{name}"


KEYS = [
    key
    for area in sorted((LOCALES / "en").iterdir())
    for key in keys(tomllib.loads(area.read_text(encoding="utf-8")), area.stem)
]


def patterns(node):
    """What a key can be, as regular expressions."""
    match node:
        case ast.Constant(key):
            return [re.escape(key)]
        case ast.IfExp(body=one, orelse=other):
            return patterns(one) + patterns(other)
        case ast.FormattedValue(value):
            return patterns(value)
        case ast.JoinedStr(parts):
            return ["".join(each) for each in product(*map(patterns, parts))]
    return [".+"]


def faults(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "text":
            given = [keyword.arg for keyword in node.keywords]
            for pattern in patterns(node.args[0]):
                found = list(filter(re.compile(pattern).fullmatch, KEYS))
                if not any(None in given or is_filled_in(key, given) for key in found):
                    yield pattern


def is_filled_in(key, given):
    try:
        return all(english(text(key, **dict.fromkeys(given, count))) for count in (0, 1, 2))
    except KeyError:
        return False


def test_every_sentence_that_the_code_names_exists_and_gets_all_its_places():
    assert [fault for path in SOURCES for fault in faults(path.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize(
    "call",
    [
        'text("common.pass_too", name=name)',
        'text("common.pass_to")',
        'text(f"games.{game}.nmae")',
        'text(f"{area}.no_such_sentence")',
        "text(f\"lobby.brief.{'scan' if can else 'tpye'}\")",
        'text(f"home.ago.{unit}")',
    ],
)
def test_that_check_finds_a_wrong_key_or_a_missing_place(call):
    assert len(list(faults(call))) == 1


def codes_of(error):
    """Each code with which the source raises this error."""
    raised = re.compile(rf'\b{error}\(\s*"(\w+)"')
    paths = [*SOURCES, *(LOCALES.parents[1] / "game").rglob("*.py")]
    return {code for path in paths for code in raised.findall(path.read_text(encoding="utf-8"))}


@pytest.mark.parametrize(
    ("key", "values"),
    [
        *(
            (f"games.{{}}.{part}", GAMES)
            for part in ("name", "pitch", "about", "length", "for_few")
        ),
        ("themes.{}", THEME_OF.values()),
        ("common.bot.{}", get_args(BotLevel)),
        ("together.seating.hint.{}", get_args(Seating)),
        ("home.offline.{}", get_args(OfflineState)),
        ("fashion.waiting.{}", [phase.value for phase in Phase if phase is not Phase.OVER]),
        ("design_team.verdicts.{}.line", range(7)),
        ("trouble.save.{}", codes_of("BadSave")),
        ("lobby.refused.{}", codes_of("BadCode")),
    ],
)
def test_a_key_that_is_built_from_a_value_exists_for_every_value(key, values):
    assert len(values) > 1
    assert [value for value in values if not has_text(key.format(value))] == []


def test_plurals_and_lists():
    assert [english(text("packs.count", count=n)) for n in (0, 1, 2)] == [
        "No themes yet",
        "1 theme",
        "2 themes",
    ]
    assert [english(listed("ABC"[:n])) for n in range(4)] == ["", "A", "A and B", "A, B and C"]


def test_a_name_with_braces_is_not_taken_for_a_place():
    assert english(text("common.pass_to", name="{name} {0}")) == "Pass to {name} {0}"


@pytest.mark.parametrize("area", sorted((LOCALES / "en").iterdir()), ids=lambda path: path.stem)
def test_the_pseudo_language_is_two_fifths_longer_and_keeps_its_places(area):
    english = "\n".join(sentences(tomllib.loads(area.read_text(encoding="utf-8"))))
    pseudo, place = stretched(english), r"\{[^}]*\}"
    assert re.findall(place, pseudo) == re.findall(place, english)
    assert len(re.sub(place, "", pseudo)) >= 1.39 * len(re.sub(place, "", english))


def test_a_second_language_is_offered_used_and_remembered(tmp_path, monkeypatch):
    for code in ("en", "nl"):
        shutil.copytree(LOCALES / "en", tmp_path / code)
    home = tmp_path / "nl/home.toml"
    home.write_text(home.read_text("utf-8").replace("Settings", "Instellingen"), "utf-8")
    monkeypatch.setattr(catalogue, "LOCALES", tmp_path)
    monkeypatch.setitem(LANGUAGES, "nl", LANGUAGES["en"]._replace(name="Nederlands"))
    tablet = Tablet("settings")
    tablet.tap("Language")
    tablet.tap("Nederlands")
    assert "Instellingen" in tablet.text
    assert "Instellingen" in tablet.reloaded().text


@pytest.mark.parametrize("name", ["ليلى", "שרה", "\u202eMia"])
def test_a_right_to_left_name_is_isolated_in_any_sentence_or_list(name):
    row = text(
        "home.who_and_when", who=listed([name, "Bo"]), when=text("home.ago.minutes", count=5)
    )
    assert english(row) == f"\u2068{name}\u2069 and Bo · 5 minutes ago"


def test_a_phrase_cannot_be_glued_to_other_text():
    with pytest.raises(TypeError):
        f"{text('common.home')}!"


def test_a_players_text_cannot_pass_for_a_gap_in_the_markup():
    assert english(tag("p", "a\0b", text("common.home"))) == '<p translate="no">a\ufffdbHome</p>'
