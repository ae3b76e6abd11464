import sys
import unicodedata
from dataclasses import replace

import pytest

from game import GAMES, saves
from game.errors import BadSave, BadSetup
from game.fashion.themes import own_themes
from game.players import are_nearly_alike, likeness, seated


def flag(code):
    return "\U0001f3f4" + "".join(chr(0xE0000 + ord(letter)) for letter in code) + "\U000e007f"


SCOTLAND, WALES, ENGLAND = map(flag, ("gbsct", "gbwls", "gbeng"))
UNSEEN = [
    *"\ufe0f\ufe00\U000e0100\u180b",  # variation selectors
    *"\u200b\u200d\u2060\ufeff\u00ad\u034f\u202e\U000e0067",  # joiners, hints and tags
    *"\u3164\u115f\uffa0\u17b4\u2800\ufffc\U0001d159",  # fillers and blanks
    *"\u2065\ufff0\U000e0fff",  # unassigned, and reserved for more of the same
]


@pytest.mark.parametrize("name", [*UNSEEN, " ".join(UNSEEN), "\u0301", "\u20e3 \ufe0f\u0308"])
def test_a_name_that_shows_nothing_is_refused(name):
    with pytest.raises(BadSetup, match="blank_name"):
        seated(["Ada", name], 2, 2)


def test_no_character_without_a_shape_of_its_own_is_a_name():
    shapeless = {"Cc", "Cf", "Cs", "Zs", "Zl", "Zp", "Mn", "Me"}
    everything = map(chr, range(sys.maxunicode + 1))
    assert not [c for c in everything if unicodedata.category(c) in shapeless and likeness(c)]


@pytest.mark.parametrize("unseen", UNSEEN)
def test_what_cannot_be_seen_does_not_tell_names_apart(unseen):
    with pytest.raises(BadSetup, match="repeated_name"):
        seated(["Ada ❤", f"{unseen}a{unseen}da ❤{unseen}"], 2, 2)


@pytest.mark.parametrize(
    "texts",
    [
        (SCOTLAND, WALES, ENGLAND, "\U0001f3f4"),
        ("🐻\u200d❄\ufe0f", "🐻❄\ufe0f"),
        ("🏳\ufe0f\u200d🌈", "🏳\ufe0f🌈"),
        ("Zoe", "Zoë", "कमल", "कमला"),
    ],
)
def test_texts_that_look_different_are_different_names_and_themes(texts):
    assert seated(texts, 2, 4) == own_themes(texts) == texts


def test_a_joined_emoji_is_the_same_with_or_without_its_selectors():
    assert likeness("🏳\ufe0f\u200d🌈") == likeness("🏳\u200d🌈")


def stored_with(rules, names):
    return saves.dumps(replace(rules.start(["Ada", "Bo", "Cy"], seed=1), players=names))


@pytest.mark.parametrize("game", GAMES)
def test_a_save_opens_with_names_that_were_once_accepted(game):
    names = ("\ufe0f", "❤", "❤\ufe0f")
    assert saves.loads(stored_with(GAMES[game], names)).players == names


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", ["", " Cy", "ADA", "C" * 21])
def test_a_save_is_refused_with_a_name_that_never_was(game, name):
    with pytest.raises(BadSave):
        saves.loads(stored_with(GAMES[game], ("Ada", "Bo", name)))


def test_a_save_opens_with_themes_that_were_once_accepted():
    state = GAMES["editors_request"].start(["Ada", "Bo", "Cy"], seed=1, themes=list("abcdefgh"))
    state = replace(state, deck=replace(state.deck, pack=("\ufe0f", "❤", "❤\ufe0f")))
    assert saves.loads(saves.dumps(state)) == state


@pytest.mark.parametrize(
    "pair",
    [
        "İpek|ipek", "Işık|ISIK", "أحمد|احمد", "مُحَمَّد|محمد", "فاطمة|فاطمه", "علی|علي", "مـحـمد|محمد",
        "D'Arcy|D’Arcy", "Dʼarcy|Darcy", "Zoë|Zoe", "Zoe 🦊|zoe", "Anne-Marie|Anne Marie",
        "Bjørn|Bjorn", "Łucja|Lucja", "Đức|Duc", "Алёна|Алена", "Νίκος|ΝΙΚΟΣ", "שָׂרָה|שרה",
        "サクラ|さくら", "ﾕｷ|ユキ", "Mia|Miaa", "Sofia|Sofai", "Sofia|Sofie",
    ],
)  # fmt: skip
def test_names_that_may_be_one_persons_are_nearly_alike(pair):
    one, other = pair.split("|")
    assert are_nearly_alike(one, other)
    assert are_nearly_alike(other, one)


@pytest.mark.parametrize(
    "pair",
    ["Mia|Pia", "Mia|Leo", "Anna|Annabel", "राम|रीमा", "小明|小红", "🦊|🐱", "|", "Sofia|Safie"],
)
def test_other_names_are_not(pair):
    assert not are_nearly_alike(*pair.split("|"))
