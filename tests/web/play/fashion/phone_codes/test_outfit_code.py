import re
from binascii import crc32
from dataclasses import replace
from itertools import combinations, product

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.fashion.dressing.arrangements import rearranged, undressed
from game.fashion.dressing.placements import dress
from game.fashion.outfit import Outfit
from game.fashion.themes import Theme
from game.fashion.wardrobe import ACCESSORIES, TEMPLATES, UNCUT
from tests.web.play.fashion.phone_codes.samples import (
    ELABORATE,
    HAND,
    MIA,
    SIMPLE,
    WORN,
    designs,
    from_the_next_version,
    quick,
)
from web.editor.shortcuts import SHORTCUT_KEYS, after_shape, after_shortcut
from web.play.fashion.phone_codes.common_poses import (
    COMMON_POSES,
    POSES_STICKING_OUT,
    POSES_UNDER_BOTH,
    POSES_UNDER_ONE,
    TEMPLATE_POSES,
)
from web.play.fashion.phone_codes.digits import ALPHABET, BadCode
from web.play.fashion.phone_codes.invitation import game_number
from web.play.fashion.phone_codes.outfit_code import LONGEST, read_code, write_code
from web.table.fashion.briefs import Task

SIMPLE_CODE = "RPTW TSDA KCX7 CXSB"
ELABORATE_CODE = "BWJD J94R 4BX1 3YC8 ADEC B8HW Q3DR TTXC J15V Z923 TN4W MJ78"
WORN_CODE = "YWH8 GQBY JH45 393B 4K84 X91H"


def refusal(code, game=MIA.game):
    try:
        read_code(code, game)
    except BadCode as error:
        return error.code
    return None


def length(code):
    return len(code.replace(" ", ""))


def with_task(task):
    return replace(MIA, brief=replace(MIA.brief, tasks=(task,)))


@quick
@given(designs())
@example((MIA, 0, ELABORATE))
def test_any_legal_outfit_comes_back_exactly_from_groups_of_four(design):
    invitation, task, outfit = design
    code = write_code(invitation, task, outfit)
    assert re.fullmatch(r"\w{4}( \w{4}){0,20}", code)
    parcel = read_code(code, invitation.game)
    assert (parcel.round, parcel.seat) == (invitation.round, invitation.brief.seat)
    assert (parcel.task, parcel.outfit(invitation.brief)) == (task, outfit)


def test_every_mix_of_common_and_free_poses_fits():
    """A code's length depends on nothing else, so this is every length there can be."""
    for cards in range(1, 6):
        free = ELABORATE.cards[:cards] + ELABORATE.templates
        for pieces in product(*((piece, replace(piece, x=0, y=230, angle=0)) for piece in free)):
            outfit = Outfit(pieces[:cards], pieces[cards:])
            code = write_code(MIA, 0, outfit)
            assert length(code) <= 48
            assert read_code(code, MIA.game).outfit(MIA.brief) == outfit


def test_version_1_can_name_every_shape():
    """A new shape needs a new version."""
    assert set(POSES_STICKING_OUT) == set(UNCUT + ACCESSORIES)


def test_the_longest_code_there_can_be_fits():
    cards = tuple(replace(placed, shape="wings", behind=True) for placed in ELABORATE.cards)
    assert length(write_code(MIA, 0, replace(ELABORATE, cards=cards))) == 56
    slid = replace(ELABORATE, cards=tuple(replace(each, cloth=(9, -9, 15)) for each in cards))
    assert length(code := write_code(MIA, 0, slid)) == LONGEST
    assert read_code(code, MIA.game).outfit(MIA.brief) == slid


def test_a_code_of_version_0_opens_with_the_same_cards_in_the_same_places():
    for code, outfit in ((SIMPLE_CODE, SIMPLE), (ELABORATE_CODE, ELABORATE)):
        assert read_code(code, MIA.game).outfit(MIA.brief) == outfit


def test_the_format_never_changes():
    assert write_code(MIA, 0, SIMPLE) == SIMPLE_CODE
    assert write_code(MIA, 0, ELABORATE) == ELABORATE_CODE
    assert crc32(repr(COMMON_POSES).encode()) == 2813233880
    assert write_code(MIA, 0, WORN) == WORN_CODE
    tables = (TEMPLATE_POSES, POSES_UNDER_ONE, POSES_UNDER_BOTH, POSES_STICKING_OUT)
    assert crc32(repr(tables).encode()) == 2453335708
    assert game_number("0123456789ab") == 103008562


@pytest.mark.parametrize("pair", list(combinations(TEMPLATES, 2))[::7], ids="+".join)
def test_an_outfit_made_by_taps_takes_six_groups_or_fewer(pair):
    invitation = with_task(Task(MIA.themes[0], pair))
    outfit = undressed(*pair)
    for card in HAND:
        outfit = dress(outfit, card)
        assert length(write_code(invitation, 0, outfit)) <= 24
    card = outfit.cards[2]
    for placed in (
        *(after_shortcut(outfit, card, shortcut) for shortcut in SHORTCUT_KEYS),
        *(after_shape(outfit, card, shape) for shape in UNCUT + ACCESSORIES),
        rearranged(outfit),
    ):
        assert length(write_code(invitation, 0, placed)) <= 24


def test_a_code_holds_nothing_of_the_theme():
    other = with_task(Task(Theme("Tea on Mars", own=True), MIA.brief.tasks[0].templates))
    assert write_code(replace(other, themes=()), 0, SIMPLE) == SIMPLE_CODE


@pytest.mark.parametrize(
    "retype",
    [
        str.lower,
        lambda code: code.replace(" ", ""),
        lambda code: f"\n {code.replace(' ', '-')}\u200b.",
        lambda code: code.replace(" ", "\u00a0– "),
        lambda code: code.replace("0", "O").replace("1", "I").replace("V", "U"),
        lambda code: code.replace("0", "o").replace("1", "l"),
        lambda code: code.translate(str.maketrans("ABCEHKMPTX", "АВСЕНКМРТХ")),
        lambda code: "".join(chr(ord(c) + 0xFEE0) if c != " " else "\u3000" for c in code),
    ],
)
def test_typing_forgives_case_spaces_and_look_alikes(retype):
    codes = [write_code(replace(MIA, game=game), 0, ELABORATE) for game in range(40)]
    assert set("".join(codes)) >= set("01VAE")
    for game, code in enumerate(codes):
        assert read_code(retype(code), game).outfit(MIA.brief) == ELABORATE


@pytest.mark.parametrize("code", [SIMPLE_CODE, ELABORATE_CODE])
def test_every_slip_within_two_neighbouring_characters_is_called_mistyped(code):
    right = code.replace(" ", "")
    slips = {right[:at] + right[at + 1 :] for at in range(len(right))}
    slips |= {right[:at] + extra + right[at:] for at in range(len(right)) for extra in "0X"}
    slips |= {right[:at] + right[at + 4 :] for at in range(0, len(right), 4)}
    for at, pair in product(range(len(right) - 1), product(ALPHABET, repeat=2)):
        slips.add(right[:at] + "".join(pair) + right[at + 2 :])
    assert {refusal(slip) for slip in slips - {right}} == {"mistyped"}


@pytest.mark.parametrize("code", [SIMPLE_CODE, ELABORATE_CODE])
def test_at_most_one_game_in_two_thousand_takes_a_code(code):
    assert {refusal(code, MIA.game + apart) for apart in range(1, 2000)} == {"other_game"}


def test_a_code_from_another_version_is_known_for_one(monkeypatch):
    code = from_the_next_version(monkeypatch, lambda: write_code(MIA, 0, SIMPLE))
    assert refusal(code) == "other_version"


@quick
@given(st.text() | st.text(ALPHABET + " "))
@example("")
@example("0001")
@example("Z" * 100_000)
def test_any_other_text_is_refused(typed):
    assert refusal(typed) in ("mistyped", "other_version", "other_game")
