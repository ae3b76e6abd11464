"""Each lesson, by a finger that goes wherever the hand points and knows nothing else."""

import pytest
from playwright.sync_api import expect

from e2e.fingers import Fingers
from tests.web.play.lesson.learning import PLAYED

# Where the hand is, once it is over a control that can take a finger. Or else the lesson's own
# button, or where there is no hand, a choice that is still free.
_NEXT_GESTURE = """() => {
  if (document.querySelector("[data-screen=lesson-end]")) return { isOver: true };
  const middle = (control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const hand = document.getElementById("hand");
  const next = document.querySelector(".lesson-bar [data-primary]");
  const free = !hand && document.querySelector("[data-choice]:enabled:not([aria-pressed=true])");
  if (!(next || free || hand?.style.visibility === "visible")) return null;
  const numbers = (text) => text.split(" ").map(parseFloat);
  const at = next || free ? middle(next || free) : numbers(hand.style.translate);
  const isMoving = document.getAnimations().some(each => each.playState === "running"
    && each.effect.getComputedTiming().endTime !== Infinity);
  if (isMoving || !document.elementFromPoint(...at)?.closest("[data-do]:enabled")) return null;
  const isDrag = !next && hand?.dataset.dragsTo;
  return { at, by: isDrag && numbers(hand.style.getPropertyValue("--way")) };
}"""


def follow_the_hand(page):
    """Yields before each gesture."""
    fingers = Fingers(page)
    for _ in range(60):
        gesture = page.wait_for_function(_NEXT_GESTURE).json_value()
        if gesture.get("isOver"):
            return
        yield gesture
        fingers.press(0, gesture["at"])
        if gesture["by"]:
            fingers.move({0: [a + b for a, b in zip(gesture["at"], gesture["by"], strict=True)]})
        fingers.lift(0)
        page.evaluate(
            "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
    raise AssertionError("the lesson never ends")


@pytest.mark.parametrize(("locale", "size"), [("en", (1180, 820)), ("ar", (390, 664))])
@pytest.mark.parametrize("game", PLAYED)
def test_the_hand_leads_from_the_offer_to_the_end(open_page, game, locale, size):
    page = open_page(size=size, locale=locale)
    page.locator(f"[data-game={game}]").tap()
    page.locator(".lesson-offer button").tap()
    page.locator(".lesson-bar").wait_for()
    drags = sum(bool(gesture["by"]) for gesture in follow_the_hand(page))
    assert drags == 1
    page.locator("[data-primary]").tap()
    expect(page.locator("main")).to_have_attribute("data-screen", "setup")
    expect(page.locator(".lesson-offer")).to_have_count(0)


def test_on_a_small_phone_trendys_lesson_shows_each_thing_as_it_speaks_of_it(open_page):
    page = open_page(size=(360, 600))
    page.locator("[data-game=trendy]").tap()
    page.locator(".lesson-offer button").tap()
    page.locator(".lesson-bar").wait_for()
    expected = {
        "Tap your 4": "#group-4 .face-4",
        "Three of four!": "#group-4 .trendy-one-more",
        "A breakthrough!": ".trendy-shares",
        "Drag yours": "#group-3 .face-3",
        "scores only once": ".trendy-shares",
        "collecting 7s": "#group-7 .face-7S",
        "All gone!": "#group-7 footer .is-out",
    }
    said, bars = {}, set()
    for _ in follow_the_hand(page):
        bar = page.locator(".lesson-bar")
        (words,) = (each for each in expected if each in bar.inner_text())
        said[words] = expected[words]
        expect(page.locator(expected[words]).first).to_be_in_viewport(ratio=0.99)
        bars.add(bar.bounding_box()["height"])
    assert list(said) == list(expected)
    assert len(bars) == 1, "the game under the bar must not jump"
