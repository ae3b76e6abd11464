from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.fashion.model import CHOICES, Model
from game.fashion.themes import Theme
from game.fashion.wardrobe import CARDS, TEMPLATES, THEME_OF
from tests.web.play.fashion.phone_codes.samples import (
    MIA,
    from_the_next_version,
    invitations,
    quick,
)
from web.play.fashion.phone_codes.brief_code import id_hash, read_brief, write_brief
from web.play.fashion.phone_codes.digits import ALPHABET, BadCode, Writer
from web.play.scanning.qr import modules
from web.table.fashion.briefs import Task

MIAS_CODE = "02TEY9Z5042RPQSYV8H2P3JK8DE4SQTVSG4YJAXYZVEJYV6SGPEDJBCGE2R14TH4D5BSMX7N"
ZOES_CODE = "0GA3DW8Y67NWQBX8FTAXK2H3BJY0T55J1FS711PTH37N8RBX34Y1SGDWRS850YJ6HXQ2D8WTH4D5BSMHEF"
SCISSORS_CODE = "0658D1WKEBW5VK5042RPQSYV8H2P3JK8DE4SQTVSG4YJAXYZVEJYV6SGPEDJBCGE2R14TH4D5BSNPAP"
PAIR = MIA.brief.tasks[0].templates


def with_brief(**changes):
    return replace(MIA, brief=replace(MIA.brief, **changes), themes=())


def with_words(name, theme):
    return with_brief(name=name, tasks=(Task(Theme(theme, own=True), PAIR),))


def refusal(code):
    with pytest.raises(BadCode) as raised:
        read_brief(code)
    return raised.value.code


def qr_width(invitation):
    return len(modules(("https://haute-seat.example.com/#brief/", write_brief(invitation)))) - 8


@quick
@given(invitations())
def test_any_brief_comes_back_exactly(invitation):
    code = write_brief(invitation)
    back = read_brief(code)
    assert set(code) <= set(ALPHABET)
    assert replace(back, themes=()) == replace(invitation, themes=())
    assert back.themes in (invitation.themes, ())


def test_version_1_carries_scissors_and_a_model(monkeypatch):
    model = Model("olive", "long", "auburn", "teal", "round", "broad", "sandals")
    invitation = replace(MIA, brief=replace(MIA.brief, model=model, scissors=True))
    assert write_brief(invitation) == SCISSORS_CODE
    assert read_brief(SCISSORS_CODE) == invitation
    # As on a phone whose copy of the app has fewer shoes.
    monkeypatch.setitem(CHOICES, "shoes", ("pumps",))
    assert refusal(SCISSORS_CODE) == "other_version"


def test_the_format_never_changes():
    for invitation, code in ((MIA, MIAS_CODE), (with_words("Zoë", "Чай на Марсе!"), ZOES_CODE)):
        assert write_brief(invitation) == code
        assert read_brief(code) == invitation


def test_the_other_themes_travel_unless_they_would_make_the_code_hard_to_scan():
    def with_six(letters):
        six = tuple(Theme(f"{n}{'a' * letters}", own=True) for n in range(6))
        return replace(with_brief(tasks=(Task(six[0], PAIR),)), themes=six)

    assert read_brief(write_brief(with_six(35))) == with_six(35)
    assert read_brief(write_brief(with_six(79))) == replace(with_six(79), themes=())


@pytest.mark.parametrize(
    ("letters", "widest"),
    [("az", 49), ("Ая", 49), ("اي", 49), ("कह", 49), ("一龥", 61), ("가힣", 61), ("é🦩", 61)],
)
def test_the_longest_name_and_theme_make_a_coarse_qr_code_in_any_script(letters, widest):
    assert qr_width(with_words(letters * 10, letters * 40)) <= widest


def test_the_largest_brief_that_the_rules_allow_still_makes_a_qr_code():
    tasks = tuple(
        Task(Theme(f"{n}é" + "\U0010fffd" * 78, own=True), TEMPLATES[2 * n : 2 * n + 2])
        for n in range(5)
    )
    largest = with_brief(name="q\u0301\U000e0100" * 20, tasks=tasks)
    assert read_brief(write_brief(largest)) == largest
    assert qr_width(largest) <= 125


@pytest.mark.parametrize("ids", [CARDS, TEMPLATES, tuple(THEME_OF.values())])
def test_no_two_pieces_of_art_share_a_hash(ids):
    assert len(set(map(id_hash, ids))) == len(ids)


def test_a_link_that_is_cut_short_or_changed_is_refused():
    for at in range(len(MIAS_CODE)):
        other = "X" if MIAS_CODE[at] != "X" else "Y"
        assert refusal(MIAS_CODE[:at]) == "mistyped"
        assert refusal(MIAS_CODE[:at] + other + MIAS_CODE[at + 1 :]) == "mistyped"
    assert refusal("Z" * 1_000_000) == "mistyped"


def test_a_newer_format_or_newer_art_is_another_version(monkeypatch):
    assert refusal(from_the_next_version(monkeypatch, lambda: write_brief(MIA))) == "other_version"
    assert refusal(write_brief(with_brief(hand=("velvet", *CARDS[:4])))) == "other_version"


@pytest.mark.parametrize(
    "impossible",
    [
        with_brief(hand=("denim",) * 5),
        with_brief(name=" "),
        with_brief(name="x" * 21),
        with_brief(name="Mia\ud800"),
        with_brief(tasks=(Task(MIA.themes[0], ("cape", "cape")),)),
        with_words("Mia", "x" * 81),
        with_words("Mia", "two\nlines"),
    ],
)
def test_a_brief_that_no_game_could_send_is_refused_whatever_its_checksum(impossible):
    assert refusal(write_brief(impossible)) == "mistyped"


@quick
@given(st.binary(min_size=112, max_size=112))
def test_any_number_with_a_true_checksum_is_refused_without_a_crash(noise):
    digits = Writer()
    digits.put(int.from_bytes(noise), 256 ** len(noise))
    assert refusal(digits.spelled(185)) in ("mistyped", "other_version")
