"""One family's first evening, in each browser that Playwright can't drive.

It leaves screenshots in test-results/other-browsers/, to be looked at.
"""

from contextlib import suppress

import pytest
from selenium.common.exceptions import (
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from e2e.driving import AUTOPLAY, TABLET, TIMEOUT_MS
from haute_seat.places import CHECKOUT

SCREENSHOTS = CHECKOUT / "test-results/other-browsers"
_LISTEN_FOR_A_CLICK = """
  window.wasClicked = false;
  addEventListener("click", () => window.wasClicked = true, {once: true, capture: true});
"""
_CARDS_FILL_THEIR_PICTURES = """
  return [...document.querySelectorAll(".editor-hand img")].every(card => {
    const canvas = new OffscreenCanvas(10, 10).getContext("2d");
    canvas.drawImage(card, 0, 0, 10, 10);
    return canvas.getImageData(8, 8, 1, 1).data[3] > 200;
  });
"""
_COVERS_LEAVE_THE_WORDS_CLEAR = """
  return [...document.querySelectorAll(".home-game")].map(game => {
    const [cover, words] = [".cover", ".home-game-words"]
      .map(part => game.querySelector(part).getBoundingClientRect());
    return cover.height > 90 && (cover.bottom < words.top + 1 || cover.right < words.left + 1);
  });
"""
_TWO_FRAMES = "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
_STILL = """
  return document.fonts.status === "loaded" && !document.querySelector(".shield") &&
    document.getAnimations().every(each => each.playState !== "running" ||
                                           each.effect.getTiming().iterations === Infinity)
"""


class Visit:
    def __init__(self, driver, name):
        self.driver, self.name = driver, name
        self.wait = WebDriverWait(driver, TIMEOUT_MS / 1000, 0.05, [StaleElementReferenceException])

    def open(self, url):
        self.driver.get("about:blank")
        self.driver.get(url)
        self.find("html[data-ready][data-whole], [data-screen=start-failed]")
        assert self.screen() != "start-failed", self.find("main").get_attribute("textContent")
        self.driver.execute_script(AUTOPLAY.read_text(encoding="utf-8"))

    def find(self, selector):
        return self.wait.until(lambda d: d.find_elements(By.CSS_SELECTOR, selector), selector)[0]

    def screen(self):
        return self.driver.execute_script("return document.querySelector('main').dataset.screen")

    def settle(self):
        self.wait.until(lambda driver: driver.execute_script(_STILL))

    def click(self, control):
        """WebKit's driver answers before the page has heard the click."""
        self.driver.execute_script(_LISTEN_FOR_A_CLICK)
        control.click()
        self.wait.until(lambda driver: driver.execute_script("return window.wasClicked"))

    def play_until(self, screen):
        """Click what comes next until this screen shows."""
        for _ in range(60):
            self.settle()
            control = self.wait.until(lambda d: d.execute_script("return autoplay.next()"))
            if self.screen() == screen:
                return
            # Some screens move on by themselves.
            with suppress(StaleElementReferenceException, ElementNotInteractableException):
                self.click(control)
        pytest.fail(f"{screen} never came. This is {self.screen()}.")

    def photograph(self, title):
        self.settle()
        # WebKit's driver photographs the last frame painted, however old that is.
        self.driver.execute_async_script(_TWO_FRAMES)
        self.driver.save_screenshot(SCREENSHOTS / f"{self.name}-{title}.png")

    def centre(self, element):
        """Of a piece of an outfit, on the screen."""
        script = "const {e, f} = arguments[0].getScreenCTM(); return [e, f]"
        return self.driver.execute_script(script, element)


@pytest.fixture
def visit(driver, request):
    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    visit = Visit(driver, request.node.callspec.id)
    yield visit
    driver.save_screenshot(SCREENSHOTS / f"{visit.name}-last.png")


def test_play_drag_and_start_again_with_the_server_stopped(visit, host):
    visit.open(host.url)
    visit.find("[data-offline=ready]")
    visit.click(visit.find("[data-game=trendy]"))
    visit.photograph("setup")
    visit.play_until("trendy-curtain")
    visit.photograph("curtain")
    for _ in range(3):
        visit.play_until("trendy-turn")
        visit.play_until("trendy-curtain")
    visit.play_until("trendy-turn")
    visit.photograph("trendy")
    game, hand = visit.driver.current_url, hand_of(visit)
    assert hand

    visit.open(f"{host.url}#studio")
    for place in range(3):
        visit.click(visit.driver.find_elements(By.CSS_SELECTOR, ".editor [data-card]")[place])
    drag_a_card(visit)
    visit.photograph("editor")
    assert visit.driver.execute_script(_CARDS_FILL_THEIR_PICTURES)

    host.stop()
    visit.open(game)
    assert visit.screen() == "trendy-curtain"
    visit.play_until("trendy-turn")
    assert hand_of(visit) == hand

    visit.open(host.url)
    visit.find("[data-offline=ready]")
    visit.click(visit.find("[data-game=dress_for_the_occasion]"))
    visit.play_until("draft")
    visit.photograph("offline-draft")


def test_home_holds_together_whichever_way_the_tablet_is_turned(visit, host):
    visit.open(host.url)
    for title, size in (("home", TABLET), ("home-upright", (760, 1050))):
        visit.driver.set_window_size(*size)
        visit.photograph(title)
        assert visit.driver.execute_script(_COVERS_LEAVE_THE_WORDS_CLEAR) == [True] * 4


def hand_of(visit):
    cards = visit.driver.find_elements(By.CSS_SELECTOR, "[data-choice]")
    return [card.get_attribute("aria-label") or card.text for card in cards]


def drag_a_card(visit):
    """Whichever card is under the middle of the stage follows the pointer, and no other moves."""
    visit.settle()
    cards = visit.driver.find_elements(By.CSS_SELECTOR, "[data-stage] .plate-card")
    before = list(map(visit.centre, cards))
    drag = ActionChains(visit.driver, duration=50).click_and_hold(visit.find("[data-stage]"))
    drag.move_by_offset(20, 10).move_by_offset(20, 20).release().perform()
    visit.settle()
    after = list(map(visit.centre, cards))
    shifts = [(x - old_x, y - old_y) for (x, y), (old_x, old_y) in zip(after, before, strict=True)]
    assert sorted(shifts) == [pytest.approx(each, abs=2) for each in ((0, 0), (0, 0), (40, 30))]
