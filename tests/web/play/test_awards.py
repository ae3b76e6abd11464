from unittest.mock import Mock

import pytest

from game import GAMES
from game.awards import Award, awards
from game.awards.award import KINDS
from game.awards.sharing_out import share_out
from tests.conventions import english, language
from tests.web.playing import play, started
from web.play.awards import award_words
from web.runtime.phrase import said
from web.words.catalogue import LANGUAGES

SUBJECTS = {"biggest_fan": "5", "signature_piece": "cape"}


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_kind_has_a_title_of_its_own_and_a_reason_with_its_number(code):
    words = [award_words(Award(kind, 0, 12, SUBJECTS.get(kind, ""))) for kind in KINDS]
    assert len({said(each.title, language(code)) for each in words}) == len(KINDS)
    twelve = language(code).conventions.number(12)
    assert all(twelve in said(each.reason, language(code)) for each in words)


def test_an_award_names_its_subject():
    assert list(map(english, award_words(Award("biggest_fan", 0, 7, "5")))) == [
        "Coco Flannel Fan Club",
        "Played 7 of this designer’s cards.",
    ]


@pytest.mark.parametrize("game", ["trendy", "editors_request"])
def test_the_awards_are_worked_out_once_however_often_they_are_drawn(game, monkeypatch):
    counted = Mock(wraps=share_out)
    monkeypatch.setattr("game.awards.share_out", counted)
    tablet = play(started(game))
    for _ in range(3):
        tablet.app.act()
    assert (tablet.screen, counted.call_count) == ("results", 1)


@pytest.mark.parametrize("game", GAMES)
def test_the_results_show_each_players_award_and_a_reload_the_same(game):
    tablet = play(started(game))
    view = tablet.app.page.client.view()
    given = awards(game, view)
    for shown in (tablet.text, tablet.reloaded().text):
        shown = shown.replace(" Winner ", " ")
        for name, award in zip(view.players, given, strict=True):
            assert " ".join([name, *map(english, award_words(award))]) in shown
