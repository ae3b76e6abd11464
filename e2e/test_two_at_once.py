"""Two designers on one tablet, each with their own fingers."""

import pytest
from playwright.sync_api import expect

from e2e.driving import accessibility_faults
from e2e.fingers import Fingers, Stage

GRIP = (-90, -60)


def begin_designing(open_page, game, seating, size=(1180, 820)):
    """Take the first choice at every step until the designing starts."""
    page = open_page(size=size, reduced_motion="reduce")
    page.locator(f"[data-game={game}]").tap()
    page.get_by_role("button", name=seating).tap()
    forward = page.locator("main [data-primary]")
    while not page.locator(".halves").count():
        unchosen = page.locator("main [data-choice]:enabled:not([aria-pressed=true])")
        (unchosen.first if unchosen.count() and forward.is_disabled() else forward).tap()
    return page, [Stage(page.locator(f"#half-{half}")) for half in (0, 1)]


def shifted(point, x, y):
    return point[0] + x, point[1] + y


@pytest.mark.parametrize(
    ("seating", "size"), [("Side by side", (1180, 820)), ("Face to face", (820, 1180))]
)
def test_both_halves_drag_at_once(open_page, seating, size):
    page, stages = begin_designing(open_page, "editors_request", seating, size)
    fingers = Fingers(page)
    cards = [stage.wear(0) for stage in stages]
    before = [stage.pose(card) for stage, card in zip(stages, cards, strict=True)]
    starts = [stage.on_screen(*GRIP, card) for stage, card in zip(stages, cards, strict=True)]
    ends = [shifted(starts[0], 50, 70), shifted(starts[1], -40, -55)]
    fingers.press(0, starts[0])
    fingers.press(1, starts[1])
    fingers.move(dict(enumerate(ends)))
    for stage, card, end in zip(stages, cards, ends, strict=True):
        assert stage.slip(card, GRIP, end) <= 2

    fingers.press(2, shifted(ends[1], 70, 0))
    fingers.move({2: shifted(ends[1], 50, 50)})
    fingers.lift(2, 1, 0)
    assert stages[0].pose(cards[0])[2] == before[0][2]
    assert stages[1].pose(cards[1])[2] == before[1][2] + 45

    stages[0].button("Undo").tap()
    assert stages[0].pose(cards[0]) == before[0]
    assert stages[1].slip(cards[1], GRIP, ends[1]) <= 2
    assert page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    assert accessibility_faults(page) == []


def test_one_half_changes_hands_while_the_other_is_in_mid_drag(open_page):
    page, (left, right) = begin_designing(open_page, "dress_for_the_occasion", "Side by side")
    fingers = Fingers(page)
    assert accessibility_faults(page) == []
    for stage in (left, right):
        stage.editor.locator("[data-primary]").tap()
    first_name = left.editor.locator("h2").text_content()
    card = right.wear(0)
    before = right.pose(card)
    start = right.on_screen(*GRIP, card)
    fingers.press(0, start)
    fingers.move({0: (held := shifted(start, 30, 40))})

    fingers.tap(1, left.card(0))
    assert len(left.worn()) == 1
    fingers.tap(1, left.button("Done"))
    expect(left.editor).to_contain_text("sit here")
    expect(left.editor.locator("[data-primary]")).to_be_enabled()
    fingers.tap(1, left.editor.locator("[data-primary]"))
    expect(left.editor.locator("h2")).not_to_have_text(first_name)
    fingers.tap(1, left.card(1))
    assert len(left.worn()) == 1

    assert right.slip(card, GRIP, held) <= 2
    fingers.move({0: (held := shifted(start, 60, 90))})
    fingers.lift(0)
    assert right.slip(card, GRIP, held) <= 2
    right.button("Undo").tap()
    assert right.pose(card) == before


def test_the_team_designs_together_and_then_the_police_matches(open_page):
    page, stages = begin_designing(open_page, "design_team", "Face to face")
    for stage in stages:
        stage.wear(0)
    stages[1].button("Done").tap()
    expect(stages[1].editor).to_contain_text("Nearly there")
    stages[0].button("Done").tap()
    expect(page.locator("main")).to_have_attribute("data-screen", "match")
