import pytest

from tests.game.trendy.tables import scripted
from tests.web.play.trendy.sitting import lifted, play


@pytest.mark.parametrize(
    ("plays", "card", "name", "sounds"),
    [
        ("5 5", "5", "Coco Flannel 5", ["lay"]),
        ("5 5 5", "5", "Coco Flannel 5", ["lay", "one_short"]),
        ("5 5", "5S", "Coco Flannel 5, Supermodel", ["supermodel", "one_short"]),
        ("7 7 7", "7X", "Urs Zerutti 7, Out", ["stamp"]),
    ],
)
def test_a_card_sounds_like_what_it_does(plays, card, name, sounds):
    tablet = lifted(scripted(plays, hand=card))
    play(tablet, name)
    tablet.go_on()
    assert tablet.device.sounds == ["flick", *sounds]
