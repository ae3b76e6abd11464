"""Each language's catalogue against the English."""

import re
import tomllib
from functools import cache
from string import Formatter

import pytest

from game.fashion.bots.characters import CHARACTERS, character_of
from game.players import seated
from tests.conventions import language
from web.words.catalogue import LANGUAGES, LOCALES

_FORMS = {"zero", "one", "two", "few", "many", "other"}
translated = pytest.mark.parametrize("code", [code for code in LANGUAGES if code != "en"])


def entries(table, path):
    for name, entry in table.items():
        if isinstance(entry, dict) and not ("other" in entry and entry.keys() <= _FORMS):
            yield from entries(entry, f"{path}.{name}")
        else:
            yield f"{path}.{name}", entry


@cache
def catalogue(code):
    return {
        key: entry
        for area in sorted((LOCALES / code).glob("*.toml"))
        for key, entry in entries(tomllib.loads(area.read_text(encoding="utf-8")), area.stem)
    }


def places(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name is not None}


def faults(ours, theirs, needed_forms):
    yield from (f"missing: {key}" for key in ours.keys() - theirs.keys())
    yield from (f"spare: {key}" for key in theirs.keys() - ours.keys())
    for key in ours.keys() & theirs.keys():
        source, target = (
            {"other": e} if isinstance(e, str) else e for e in (ours[key], theirs[key])
        )
        offered = set().union(*map(places, source.values()))
        if isinstance(ours[key], dict):
            offered.add("count")
        if not all(
            sentence.strip() and places(sentence) <= offered for sentence in target.values()
        ):
            yield f"blank, or an unknown place: {key}"
        if not places(source["other"]) <= places(target["other"]):
            yield f"a place left out: {key}"
        if isinstance(theirs[key], dict) and not (
            "count" in offered and needed_forms <= target.keys()
        ):
            yield f"plural forms: {key}"
        if "zero" in source and "zero" not in target:
            yield f"no sentence for none: {key}"


@translated
def test_a_translation_has_every_sentence_with_its_places_and_no_others(code):
    needed_forms = set(map(language(code).conventions.plural_form, range(1, 200)))
    assert sorted(faults(catalogue("en"), catalogue(code), needed_forms)) == []


@pytest.mark.parametrize(
    ("theirs", "fault"),
    [
        ({}, "missing"),
        ({"a": "{name}: {count}", "b": "?"}, "spare"),
        ({"a": "{name}: {count} {nom}"}, "blank, or an unknown place"),
        ({"a": "{count}"}, "a place left out"),
        ({"a": {"other": "{name}: {count}"}}, "plural forms"),
    ],
)
def test_that_check_finds_each_fault(theirs, fault):
    ours = {"a": {"one": "{name}: one", "other": "{name}: {count}"}}
    assert list(faults(ours, theirs, {"one", "other"})) in ([f"{fault}: a"], [f"{fault}: b"])


@translated
def test_default_names_can_sit_together_and_no_two_themes_or_patterns_read_alike(code):
    words = catalogue(code)
    assert len(seated([words[f"setup.names.{seat}"] for seat in range(6)], 2, 6)) == 6
    themes = [entry for key, entry in words.items() if key.startswith("themes.")]
    patterns = [entry for key, entry in words.items() if key.startswith("patterns.")]
    assert (len(set(themes)), len(set(patterns))) == (60, 120)


@translated
def test_a_computer_keeps_its_character_under_its_name_in_any_language(code):
    for character in CHARACTERS:
        name = catalogue(code)[f"remarks.names.{character.id}"]
        assert [character_of(["Mia", "Leo", name], 2), character_of([name], 0)] == [character] * 2
        assert character_of([name, character.id], 1) != character


@translated
def test_a_turn_buttons_spoken_name_holds_the_word_that_is_on_it(code):
    seen, left, right = (
        catalogue(code)[f"editor.tool.turn{way}"].lower() for way in ("", "-left", "-right")
    )
    assert seen in left
    assert seen in right


def forms(code, key):
    entry = catalogue(code)[key]
    sentences = [entry] if isinstance(entry, str) else entry.values()
    return [each.replace("\N{SOFT HYPHEN}", "") for each in sentences]


@translated
def test_a_sentence_that_names_a_button_uses_the_words_that_are_on_it(code):
    keys_of = {}
    for key in catalogue("en"):
        for sentence in forms("en", key):
            keys_of.setdefault(sentence, []).append(key)
    naming = [
        (key, keys_of[quoted])
        for key in catalogue("en")
        for quoted in re.findall("“([^{}”]+)”", forms("en", key)[-1])
        if quoted in keys_of
    ]
    assert naming
    for key, buttons in naming:
        labels = [label for button in buttons for label in forms(code, button)]
        assert any(label in forms(code, key)[-1] for label in labels), key


def test_no_french_word_would_have_to_be_elided_before_a_players_name():
    before_a_name = re.compile(r"\b(de|que) \{(name|names|player|players)\}")
    assert not [key for key in catalogue("fr") if before_a_name.search(" ".join(forms("fr", key)))]
