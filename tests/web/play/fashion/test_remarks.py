import re
from itertools import product

import pytest

from game.fashion.bots.characters import CHARACTERS
from game.fashion.bots.reasons import Reason
from game.fashion.knowledge.clues import Clue
from game.fashion.knowledge.entries import things
from game.fashion.knowledge.wishes import COLOURS
from game.fashion.themes import Theme
from haute_seat.places import CHECKOUT
from tests.conventions import english, language
from web.play.fashion.remarks import (
    clue_words,
    guess_remark,
    judge_remark,
    pitch_remark,
    taste_of,
    thing_words,
    verdict_remark,
)
from web.runtime.phrase import said
from web.words.catalogue import LANGUAGES

SKULLS, HAT = Clue("card", "bones", 1, "bones"), Clue("shape", "pirate-hat", 1)
# Each ground that the engine gives, and whether it comes with clues, without, or either way.
WITH, WITHOUT = [(SKULLS,), (SKULLS, HAT)], [()]
GROUNDS = {
    guess_remark: {
        "clues": WITH,
        "association": WITH,
        "elimination": WITHOUT,
        "hunch": WITHOUT,
        "no-idea": WITHOUT,
    },
    pitch_remark: {"clues": WITH, "taste": WITH, "hunch": WITHOUT, "no-idea": WITH + WITHOUT},
    verdict_remark: {
        "clues": WITH,
        "taste": WITH,
        "finish": WITHOUT,
        "hunch": WITHOUT,
        "no-idea": WITH + WITHOUT,
    },
}


@pytest.mark.parametrize("remark", GROUNDS)
def test_every_reason_is_a_whole_line_that_names_its_clues(remark):
    for (ground, cases), number, who in product(GROUNDS[remark].items(), range(4), CHARACTERS):
        for clues in cases:
            line = english(
                remark(Reason(ground, Theme(f"Théme {{{number}}}", own=True), clues, who.id))
            )
            assert line.lstrip("‘")[0].isupper()
            assert line[-1] in ".!?"
            assert ("skulls" in line, "that hat" in line) == (SKULLS in clues, HAT in clues)


@pytest.mark.parametrize("code", ["en", "de", "es", "fr", "pt-BR"])
def test_only_a_remarks_first_sentence_opens_with_clues_since_only_that_gets_a_capital(code):
    remarks = (CHECKOUT / f"web/locales/{code}/remarks.toml").read_text("utf-8")
    assert re.findall(r'(?m)= ".*[.!?]\s[¡¿]?\{clues\}.*', remarks) == []


def test_a_guess_names_the_theme_and_is_not_always_said_the_same_way():
    reasons = [
        Reason("clues", Theme(f"No. {n}", own=True), (SKULLS, HAT), "tweedy") for n in range(20)
    ]
    lines = {
        english(guess_remark(reason)).replace(reason.theme.name, "Pirate") for reason in reasons
    }
    assert len(lines) == 2
    assert "I observe the skulls and that hat. Therefore: Pirate." in lines


def test_everything_that_can_be_a_clue_has_words_and_so_has_every_taste():
    assert all(map(thing_words, things()))
    assert all(colour in english(clue_words([Clue("colour", colour, 1)])) for colour in COLOURS)
    assert len({english(taste_of(character)) for character in CHARACTERS}) == len(CHARACTERS)


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_two_characters_who_speak_together_say_the_same(code):
    for ground, cases in GROUNDS[guess_remark].items():
        reasons = (Reason(ground, Theme("pop-star"), cases[0], who.id) for who in CHARACTERS)
        assert len({said(guess_remark(each), language(code)) for each in reasons}) == 6
    for loves, is_a_triumph in product((None, "bones"), (False, True)):
        lines = (judge_remark(who, loves, is_a_triumph=is_a_triumph) for who in CHARACTERS)
        assert len({said(each, language(code)) for each in lines}) == 6
