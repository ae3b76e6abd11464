"""The editor's frame rate with the five patterns that take longest to draw."""

from playwright.sync_api import Page

from benchmarks.page.figures import Row
from benchmarks.page.rig import Rig, throttle_of, visit, wait_for_offline_copy
from e2e.driving import reload, run_python
from game.fashion.wardrobe import CARDS

# Each half of a shared screen has a curtain of its own.
_TO_THE_EDITOR = """async () => {
  await autoplay.playUntil("[data-stage]");
  document.querySelector("[data-primary]:not(.editor *)")?.click();
}"""
# The pictures are painted while a designer looks at the hand.
_PAINTING_MS = 1500


def frame_rates(rig: Rig) -> list[Row]:
    heaviest = _heaviest(rig)
    print(f"Heaviest patterns: {', '.join(heaviest)}")
    rows = []
    for measure, seating, editors, target in (
        ("Drag and twist, 4× throttle", "Take turns", 1, 0.95),
        ("The same, two editors", "Side by side", 2, 0.9),
    ):
        with rig.setting_up("dress_for_the_occasion") as page:
            page.get_by_role("button", name=seating).tap()
            _dress_in(page, heaviest)
            assert page.locator("[data-stage] .plate-card").count() == 5 * editors
            throttle_of(page)(4)
            empty, dragging = [], []
            for _ in range(rig.repeats):
                empty.append(page.evaluate("probes.frameRate(() => true)"))
                dragging.append(page.evaluate("probes.dragRate()"))
        rows.append(Row(measure, "fps", dragging, empty, at_least=target))
    return rows


def _heaviest(rig: Rig) -> list[str]:
    with rig.browser() as context:
        page, _ = visit(context, rig.app_url)
        wait_for_offline_copy(page)
        addresses = [f"art/patterns/{card}.svg" for card in CARDS]
        times = page.evaluate("addresses => probes.drawingTimes(addresses)", addresses)
    return [card for _, card in sorted(zip(times, CARDS, strict=True), reverse=True)[:5]]


def _dress_in(page: Page, patterns: list[str]) -> None:
    """See what was dealt, then reload and give those cards these patterns before any is drawn."""
    page.evaluate(_TO_THE_EDITOR)
    cards = page.locator(".editor [data-card]")
    dealt = cards.evaluate_all("cards => cards.map(card => card.dataset.card)")
    reload(page)
    run_python(
        page,
        f"""
        from web.ui.drawings import ART
        drawings = [(ART / f"patterns/{{name}}.svg").read_bytes() for name in {patterns!r}]
        for place, card in enumerate({dealt!r}):
            (ART / f"patterns/{{card}}.svg").write_bytes(drawings[place % 5])
        """,
    )
    page.evaluate(_TO_THE_EDITOR)
    for card in cards.all():
        card.tap()
    page.wait_for_timeout(_PAINTING_MS)
