import json
from dataclasses import dataclass
from enum import Enum
from typing import Literal

import pytest

from game import BadSave, saves, trendy
from game.saves import codec, document

STATE = trendy.start(["Zoë", '李 "[[{'], seed=1)
SAVE = saves.dumps(STATE)
PRETTY = json.dumps(json.loads(SAVE), indent=1, ensure_ascii=False)


def cause(text):
    with pytest.raises(BadSave) as raised:
        saves.loads(text)
    return raised.value.code


def changed(**fields):
    return json.dumps(json.loads(SAVE) | fields)


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeff{SAVE}\n",
        PRETTY.replace("\n", "\r\n"),
        PRETTY.replace("\n", "\r"),
        SAVE.encode("utf-8-sig"),
        SAVE.encode("utf-16"),
    ],
    ids=range(5),
)
def test_a_byte_order_mark_and_other_line_ends_are_fine(text):
    assert saves.loads(text) == STATE


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (" \n", "empty"),
        ("Dear diary", "foreign"),
        ('{"name": "another app"}', "foreign"),
        ("[1, 2]", "foreign"),
        (b"\x89PNG\r\n", "not_text"),
        (changed(format=document.FORMAT + 1), "newer"),
        (changed(format="1"), "malformed"),
        (changed(kind="pack"), "wrong_kind"),
        (changed(body={"game": "chess", "state": {}}), "malformed"),
        (SAVE.replace('"game":', '"game"!'), "damaged"),
        (SAVE.replace('"format":', '"format":' + "9" * 5000), "damaged"),
        (SAVE.replace('"7S"', '"7X"'), "impossible"),
        (SAVE.replace("Zoë", "\\ud800"), "malformed"),
        (SAVE + " " * 10_000_000, "too_large"),
        ("é" * 5_000_001, "too_large"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_save_is_refused_with_its_cause(text, code):
    assert cause(text) == code


def test_a_save_cut_off_anywhere_is_called_truncated():
    whole = SAVE.encode()
    assert {cause(whole[:length]) for length in range(1, len(whole))} == {"truncated"}


def test_deep_nesting_is_refused_before_it_is_parsed(monkeypatch):
    assert cause("[" * 32 + "]" * 32) == "foreign"
    monkeypatch.setattr(json, "loads", lambda text: pytest.fail("it was parsed"))
    assert cause("[" * 33 + "]" * 33) == "too_deep"
    assert cause('{"a\\"":' * 100_000) == "too_deep"


def test_an_older_format_goes_through_each_migration_in_turn(monkeypatch):
    monkeypatch.setattr(document, "FORMAT", 3)
    monkeypatch.setitem(document.MIGRATIONS, 1, lambda kind, body: f"{body}, {kind} two")
    monkeypatch.setitem(document.MIGRATIONS, 2, lambda kind, body: f"{body}, three")
    assert document.read(changed(format=1, body="one"), "state", str) == "one, state two, three"


def test_every_older_format_has_its_migration():
    assert sorted(document.MIGRATIONS) == list(range(1, document.FORMAT))


class Size(Enum):
    SMALL = 1


@dataclass(frozen=True)
class Hat:
    size: Size


@dataclass(frozen=True)
class Bag:
    corner: tuple[int, bool]


@dataclass(frozen=True)
class Shop:
    stock: tuple[Hat | Bag | None, ...]
    days: frozenset[Literal["sat", "sun"]]


def test_the_codec_writes_plain_json_and_reads_it_back():
    shop = Shop((Hat(Size.SMALL), Bag((2, True)), None), frozenset({"sun", "sat"}))
    stored = {
        "stock": [{"is": "Hat", "size": 1}, {"is": "Bag", "corner": [2, True]}, None],
        "days": ["sat", "sun"],
    }
    assert codec.encode(shop) == stored
    assert codec.decode(stored, Shop, "shop") == shop


@pytest.mark.parametrize(
    ("item", "where"),
    [
        ({"is": "Hat", "size": True}, "shop.stock[0].size"),
        ({"is": "Hat"}, "shop.stock[0].size"),
        ({"is": "Hat", "size": 1, "feather": 1}, "shop.stock[0]"),
        ({"is": "Shoe"}, "shop.stock[0].is"),
        ({"is": "Bag", "corner": [2.0, True]}, "shop.stock[0].corner[0]"),
        ({"is": "Bag", "corner": [2]}, "shop.stock[0].corner"),
        ("hat", "shop.stock[0]"),
    ],
)
def test_the_codec_names_the_part_that_is_wrong(item, where):
    with pytest.raises(BadSave) as raised:
        codec.decode({"stock": [item], "days": []}, Shop, "shop")
    assert raised.value.details == {"where": where}
