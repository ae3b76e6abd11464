import pytest

from game.trendy import Breakthrough, Laid, Out
from tests.fake_device import Tablet
from tests.web.play.lesson.learning import step_of

# What a slow reader needs for each step that waits for them.
READING_MS = 3500


def followed(*, hurries=False):
    """Gives the last view, the screen's words at each step, and the time that it all took."""
    tablet, seen = Tablet("lesson/trendy"), []
    start = tablet.device.clock
    while step := step_of(tablet):
        view = tablet.app.page._game.client.view()
        if step.waits or step.only:
            tablet.device.pass_time(READING_MS)
            seen.append(tablet.text)
            if step.only:
                tablet.tap(tablet.controls("data-choice")[0])
            tablet.go_on()
        elif hurries and "Hurry up" in tablet.text:
            tablet.tap("Hurry up")
        tablet.device.pass_time(100)
    return view, seen, tablet.device.clock - start


def test_it_shows_a_shared_group_a_breakthrough_a_supermodel_and_an_out_within_a_minute():
    view, _, milliseconds = followed()
    _, _, _, joined, shared, _, supermodel, _, _, out = view.history[0].turns
    assert (joined.seat, joined.outcome, shared.outcome.points) == (0, Laid(3), (8, 8, 0))
    assert (supermodel.seat, supermodel.card.is_supermodel) == (0, True)
    assert isinstance(supermodel.outcome, Breakthrough)
    assert isinstance(out.outcome, Out)
    assert (out.seat, [up.seat for up in out.outcome.removed]) == (0, [1, 2])
    assert view.scores[0] == max(view.scores)
    assert milliseconds <= 60_000


@pytest.mark.parametrize("hurries", [False, True])
def test_each_sentence_is_about_what_is_on_the_table_and_none_can_be_hurried_past(hurries):
    pairs = [
        ("Tap your 4", "Kurt Feldlager: 2 of 4"),
        ("Three of four!", "One more!"),
        ("A breakthrough!", "Kurt Feldlager breaks through!"),
        ("Drag yours", "Hugo Moss: 1 of 3"),
        ("scores only once", "Hugo Moss breaks through!"),
        ("collecting 7s", "Urs Zerutti: 3 of 7"),
        ("All gone!", "Urs Zerutti: 0 of 7. Out card played."),
    ]
    for (words, table), screen in zip(pairs, followed(hurries=hurries)[1], strict=True):
        assert words in screen
        assert table in screen
        assert "Counts as two!" not in screen, "an entrance hides the table"
