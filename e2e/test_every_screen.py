"""What must hold on every screen and dialog. `make screenshots` shows any stop that fails."""

import re
from itertools import pairwise

import pytest

from e2e.driving import accessibility_faults
from e2e.hosting import missing
from e2e.tour import CROWD, FAMILY, FULL_HOUSE, SIZES, one_for_each_screen, sizes_for, stops
from e2e.tour.games import TYPED_THEME, public_themes
from e2e.tour.guide import (
    FIRST_TO_FAIL,
    GUIDE_SCRIPT,
    Guide,
    enlarge_text,
    layout_faults,
    resize,
)
from game.fashion.bots.characters import CHARACTERS
from game.fashion.themes import LONGEST_THEME
from tests.web.pages.lookbook.filling import NAMES as LOOKBOOK_NAMES
from web.words.catalogue import LANGUAGES, PSEUDO

CHECKS = ("clipped", "overlapping", "covered", "overhanging", "split", "small", "unseen")
TABLETS = ("tablet", "tablet-upright")
ROOMY = (*TABLETS, "phone", "phone-sideways")
# Of this one it is asked only that the way forward is in sight.
SMALLEST = "phone-small"
HANDHELD = (*ROOMY, "phone-short", SMALLEST)
# The scout's computers were named in English, and a stored name stays as it is.
PLAYERS_WORDS = (*FAMILY, *LOOKBOOK_NAMES, TYPED_THEME, *(each.id.title() for each in CHARACTERS))
# The longest words, a script with no spaces, and one that runs right to left.
HARDEST = ["de", "ja", "ar"]
OWN_NAMES = [tongue.name for tongue in LANGUAGES.values()]


@pytest.fixture
def guide(open_page):
    page = open_page(
        real_time=True,
        init_scripts=[GUIDE_SCRIPT],
        reduced_motion="reduce",
    )
    page.evaluate("tour.blankPictures(); tour.keepWordsWhole(); tour.setPainting(false)")
    return Guide(page)


def faults_at(sizes, page, stop=None, *, allowing=()):
    """On a tablet, a game's screen must also fit without scrolling."""
    for size in sizes_for(stop, sizes):
        resize(page, SIZES[size])
        must_fit = stop and stop.game and not stop.dialog and size in TABLETS
        checks = {"unseen"} if size == SMALLEST else {*CHECKS, *["scrolling"] * bool(must_fit)}
        found = layout_faults(page, *sorted(checks - set(allowing)))
        yield from (f"{size}: {fault}" for fault in found)


def axe_faults(page, scheme, size):
    page.emulate_media(color_scheme=scheme)
    resize(page, SIZES[size])
    return [f"{scheme} {size}: {fault}" for fault in accessibility_faults(page)]


def beyond_the_keyboard(page):
    """The controls that one round of Tab doesn't reach, or that show no ring when it does."""
    controls = page.evaluate("layout.awaitFocus()")
    # Tab also stops at boxes that scroll, and outside the page.
    for _ in range(controls + 6):
        page.keyboard.press("Tab")
    return page.evaluate("layout.unreached()")


def untranslated(page):
    """The pseudo-language accents every vowel, so a word with a plain one is not from it."""
    allowed = set(re.findall(r"\w+", " ".join([*PLAYERS_WORDS, *OWN_NAMES])))
    shown = " ".join(page.evaluate("layout.words()")).replace("haute-seat --host 0.0.0.0", "")
    words = set(re.findall(r"\w\w+", shown))
    return sorted(word for word in words - allowed if re.search("[aeiou]", word))


def assert_all_is_well(guide, faults_of, names=FAMILY, language="en", choose=tuple):
    faults = []
    for stop in choose(stops(names)):
        guide.go_to(stop, language)
        faults += (f"{stop.name}: {fault}" for fault in faults_of(stop))
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("language", "scheme", "size"),
    [("de", "light", "tablet"), ("ja", "light", "phone"), ("ar", "dark", "phone")],
)
def test_everything_fits_and_axe_finds_nothing(guide, language, scheme, size):
    def faults_of(stop):
        if guide.page.locator("html").get_attribute("lang") != language:
            yield "in another language"
        yield from faults_at(HANDHELD, guide.page, stop)
        with guide.painting():
            yield from axe_faults(guide.page, scheme, size)

    assert_all_is_well(guide, faults_of, language=language, choose=one_for_each_screen)


def test_everything_fits_a_short_phone_in_each_other_language(guide):
    others = [code for code in LANGUAGES if code not in ("en", *HARDEST)]
    guide.load_languages(others)

    def faults_of(stop):
        size = "tablet-upright" if stop.needs_tablet else "phone-short"
        for code in others:
            guide.change_language(code)
            yield from (f"{code}: {fault}" for fault in faults_at([size], guide.page, stop))

    def that_can_store_a_language(these):
        return one_for_each_screen(stop for stop in these if not stop.needs_browser)

    assert_all_is_well(guide, faults_of, choose=that_can_store_a_language)


def test_everything_fits_at_every_size_and_with_forced_colours_and_tab_reaches_it(guide):
    page, tabbed = guide.page, {stop.name for stop in one_for_each_screen(stops())}

    def faults_of(stop):
        yield from faults_at(SIZES, page, stop)
        resize(page, SIZES["tablet"])
        page.emulate_media(forced_colors="active")
        yield from (f"forced colours: {fault}" for fault in faults_at(["tablet"], page, stop))
        page.emulate_media(forced_colors="none")
        if stop.name in tabbed:
            yield from (f"beyond the keyboard: {each}" for each in beyond_the_keyboard(page))

    assert_all_is_well(guide, faults_of)


def test_nothing_breaks_with_text_at_twice_the_size(guide):
    enlarge_text(guide.page, 200)
    assert guide.page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
    assert_all_is_well(
        guide, lambda stop: faults_at(ROOMY, guide.page, stop, allowing=["scrolling", "unseen"])
    )


def test_nothing_breaks_with_six_long_names(guide):
    def shows_a_name(stop):
        if stop.needs_browser:
            return True
        device = stop.on_the_fake_device().device
        return any(name in (device.dialog or device.page) for name in CROWD)

    assert_all_is_well(
        guide,
        lambda stop: faults_at(HANDHELD, guide.page, stop, allowing=["split"]),
        CROWD,
        choose=lambda these: filter(shows_a_name, these),
    )


def test_at_a_full_table_names_and_counts_and_a_made_up_theme_can_all_be_read(guide):
    page, by_name = guide.page, {stop.name: stop for stop in stops(FULL_HOUSE)}

    def at_each_size(name):
        guide.go_to(by_name[name])
        for size in ROOMY:
            resize(page, SIZES[size])
            yield size

    for name in ("dress-draft", "dress-round", "dress-finale", "team-plan", "trendy-curtain"):
        # A phone has no room for six captions in a row.
        cramped = name == "dress-round" and "phone-sideways"
        for size in at_each_size(name):
            assert size == cramped or not layout_faults(page, "shortened"), (name, size)
    for size in at_each_size("trendy-gains"):
        lanes = page.locator(".trendy-table").bounding_box()["y"]
        gains = [each.bounding_box() for each in page.locator(".trendy-gain").all()]
        assert max(box["y"] + box["height"] for box in gains) <= lanes, size
    assert len(TYPED_THEME) == LONGEST_THEME
    for size in at_each_size("request-made-up"):
        assert not layout_faults(page, "scrolling"), size


def test_every_games_screens_fit_in_four_languages_at_once(guide):
    page, faults, themed = guide.page, [], list(public_themes(FAMILY))
    guide.load_languages(HARDEST)
    at_a_table = one_for_each_screen(stop for stop in stops() if stop.is_at_a_table)
    shown = {(stop.game, stop.screen) for stop in themed}
    for stop in (*themed, *(each for each in at_a_table if (each.game, each.screen) not in shown)):
        guide.go_to(stop.read_in(HARDEST))
        if stop in themed:
            assert page.locator(".theme-also, .magazine-headline .also").count(), stop.name
        faults += (f"{stop.name}: {fault}" for fault in faults_at(HANDHELD, page, stop))
        # On these, a choice that has scrolled out of sight would be overlooked.
        for size in ("phone", "phone-short") if stop.screen in ("plan", "match", "paper") else ():
            resize(page, SIZES[size])
            faults += (f"{stop.name}: {size}: {each}" for each in layout_faults(page, "scrolling"))
    assert not faults, "\n".join(faults)


def test_the_outfits_have_most_of_the_guessing_screen(guide):
    for names in (FAMILY, FULL_HOUSE):
        guide.go_to(next(stop for stop in stops(names) if stop.name == "dress-guess"))
        for size in TABLETS:
            resize(guide.page, SIZES[size])
            whole, outfits, first = (
                guide.page.locator(part).first.bounding_box()
                for part in (".guessing", ".line-up", ".candidate .plate")
            )
            assert outfits["width"] * outfits["height"] > whole["width"] * whole["height"] / 2
            assert first["width"] > 200


def test_every_word_is_from_the_catalogue(guide):
    assert_all_is_well(guide, lambda stop: untranslated(guide.page), language=PSEUDO)


def test_in_arabic_the_page_is_mirrored_but_not_the_stage_its_arrows_or_the_seats(guide):
    page, by_name = guide.page, {stop.name: stop for stop in stops()}
    page.evaluate("document.adoptedStyleSheets = []")  # The stage's cards are measured too.

    def order_of(name, selector, language):
        guide.go_to(by_name[name], language)
        lefts = page.locator(selector).evaluate_all(
            "all => all.map(each => each.getBoundingClientRect().x)"
        )
        assert len(set(lefts)) > 1, selector
        return [(a < b) - (a > b) for a, b in pairwise(lefts)]

    for name, selector, way in [
        ("home", ".home-game", -1),
        ("trendy-gains", ".trendy-group", -1),
        ("trendy-gains", ".trendy-seats > li", 1),
        ("studio", ".editor-canvas .plate-card", 1),
        ("studio-move", ".editor-tools-move .editor-tool", 1),
    ]:
        english = order_of(name, selector, "en")
        assert order_of(name, selector, "ar") == [way * step for step in english], selector


@pytest.mark.expect_errors(".")
def test_the_screen_for_a_failed_start_passes_too(open_page, host):
    host.faults[FIRST_TO_FAIL] = missing
    page = open_page(wait=False, init_scripts=[GUIDE_SCRIPT], reduced_motion="reduce")
    page.locator("[data-screen=start-failed]").wait_for()
    assert not [*axe_faults(page, "light", "tablet"), *axe_faults(page, "dark", "phone")]
    assert not list(faults_at(SIZES, page))
    enlarge_text(page, 200)
    assert not list(faults_at(ROOMY, page, allowing=["unseen"]))


def test_each_check_can_fail(guide):
    page, (home,) = guide.page, (stop for stop in stops() if stop.name == "home")

    def spoilt(selector, style):
        guide.go_to(home, PSEUDO)
        page.locator(selector).first.evaluate("(it, style) => it.style.cssText = style", style)
        return page

    for check, selector, style in [
        ("clipped", "h1", "translate: 90vw"),
        ("clipped", "h1", "translate: 0 -200px"),
        ("clipped", ".home-game-name", "width: 1em; overflow: hidden; white-space: nowrap"),
        ("overlapping", ".masthead p", "translate: 0 40px"),
        ("covered", "h1", "position: fixed; inset: 0; z-index: 9"),
        ("split", "h1", "width: 1em"),
        ("small", "nav button", "min-height: 0; height: 43px"),
        ("scrolling", "h1", "height: 100vh"),
    ]:
        assert not layout_faults(spoilt(selector, ""), check)
        assert layout_faults(spoilt(selector, style), check), style
    guide.go_to(next(stop for stop in stops() if stop.name == "dress-round"))
    for check, selector, style in (
        ("overhanging", ".caption .player", "translate: 0 90vh"),
        ("shortened", ".caption .player", "width: 2em"),
        ("unseen", "[data-primary]", "translate: 0 40px"),
    ):
        assert not layout_faults(page, check)
        page.locator(selector).first.evaluate("(it, css) => it.style.cssText = css", style)
        assert layout_faults(page, check)
    assert beyond_the_keyboard(spoilt("nav button", "outline: none"))
    with guide.painting():
        assert accessibility_faults(spoilt(".masthead p", "color: #ddd"))
    guide.go_to(home)
    assert "Trendy" in untranslated(page)
