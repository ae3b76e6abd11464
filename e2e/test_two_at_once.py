"""Two designers on one tablet, each with their own fingers."""

import pytest
from playwright.sync_api import expect

from e2e.driving import accessibility_faults
from e2e.fashion_driver import DRESS, REQUEST, TEAM, Table
from e2e.fingers import Fingers, Stage, middle_of

# From the centre of a card that dresses a top: below any neckline, and clear of every edge.
GRIP = (15, 70)


def begin_designing(open_page, game, seating, size=(1180, 820)):
    page = open_page(size=size, reduced_motion="reduce")
    table = Table(page, game, ["Ada", "Bo", "Cy"])
    table.choose(seating)
    table.go_on()
    if game == DRESS:
        table.peek_and_draft(table.names)
    elif game == REQUEST:
        table.request("Ada")
        for name in ("Bo", "Cy", "Cy", "Bo"):
            table.take_template(name)
    else:
        table.look_away("Ada")
        table.plan("EB")
    table.on("design")
    return page, [Stage(page.locator(f"#half-{half}")) for half in (0, 1)]


def shifted(point, x, y):
    return point[0] + x, point[1] + y


@pytest.mark.parametrize(
    ("seating", "size"), [("Side by side", (1180, 820)), ("Face to face", (820, 1180))]
)
def test_both_halves_drag_at_once(open_page, seating, size):
    page, stages = begin_designing(open_page, REQUEST, seating, size)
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
    # A right angle is the same on a model of any build.
    fingers.move({2: shifted(ends[1], 0, 70)})
    fingers.lift(2, 1, 0)
    assert stages[0].pose(cards[0])[2] == before[0][2]
    assert stages[1].pose(cards[1])[2] == before[1][2] + 90

    stages[0].button("Undo").tap()
    assert stages[0].pose(cards[0]) == before[0]
    assert stages[1].slip(cards[1], GRIP, ends[1]) <= 2
    assert page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    assert accessibility_faults(page) == []


def test_one_half_changes_hands_while_the_other_is_in_mid_drag(open_page):
    page, (left, right) = begin_designing(open_page, DRESS, "Side by side")
    fingers = Fingers(page)
    assert accessibility_faults(page) == []
    for stage in (left, right):
        stage.editor.locator("[data-primary]").tap()
    card = right.wear(0)
    before = right.pose(card)
    start = right.on_screen(*GRIP, card)
    fingers.press(0, start)
    fingers.move({0: (held := shifted(start, 30, 40))})

    fingers.tap(1, left.card(0))
    assert len(left.worn()) == 1
    fingers.tap(1, left.button("Done"))
    expect(left.editor).to_contain_text("Cy, sit here")
    expect(left.editor.locator("[data-primary]")).to_be_enabled()
    fingers.tap(1, left.editor.locator("[data-primary]"))
    expect(left.editor.locator("h2")).to_have_text("Cy")
    fingers.tap(1, left.card(1))
    assert len(left.worn()) == 1

    assert right.slip(card, GRIP, held) <= 2
    fingers.move({0: (held := shifted(start, 60, 90))})
    fingers.lift(0)
    assert right.slip(card, GRIP, held) <= 2
    right.button("Undo").tap()
    assert right.pose(card) == before


def test_face_to_face_each_designers_done_and_peek_lie_on_their_own_edge(open_page):
    page, (near, far) = begin_designing(open_page, DRESS, "Face to face")
    for stage in (near, far):
        stage.editor.locator("[data-primary]").tap()
    for width, height in ((1180, 820), (820, 1180), (1366, 1024), (1024, 1366), (1024, 768)):
        page.set_viewport_size({"width": width, "height": height})
        for name in ("Done", "Peek at your theme"):
            assert middle_of(near.button(name))[1] > 0.85 * height, (name, width)
            assert middle_of(far.button(name))[1] < 0.2 * height, (name, width)
        box = far.picture.bounding_box()
        for control in (far.card(0), far.button("Move"), far.editor.locator(".designer-peek")):
            control.press("Enter")
            assert far.picture.bounding_box() == box, "the stage never moves"
        far.editor.locator(".designer-peek").evaluate(
            "it => it.ariaExpanded == 'true' && it.click()"
        )
        far.card(0).press("Escape")


def test_the_team_designs_together_and_then_the_police_matches(open_page):
    page, stages = begin_designing(open_page, TEAM, "Face to face")
    for stage in stages:
        stage.wear(0)
    stages[1].button("Done").tap()
    expect(stages[1].editor).to_contain_text("Just Bo to finish")
    stages[0].button("Done").tap()
    expect(page.locator("main")).to_have_attribute("data-screen", "unveiling")
