"""What must hold on every screen and dialog. `make screenshots` shows any stop that fails."""

import re
from itertools import pairwise

import pytest

from e2e.driving import accessibility_faults
from e2e.hosting import missing
from e2e.tour import CROWD, FAMILY, FULL_HOUSE, SIZES, sizes_for, stops
from e2e.tour.games import TYPED_THEME, public_themes
from e2e.tour.guide import (
    FIRST_TO_FAIL,
    GUIDE_SCRIPT,
    Guide,
    enlarge_text,
    layout_faults,
    resize,
)
from e2e.tour.source import left_out
from game.fashion.bots.characters import CHARACTERS
from game.fashion.themes import LONGEST_THEME
from tests.web.pages.lookbook.filling import NAMES as LOOKBOOK_NAMES
from web.words.catalogue import LANGUAGES, PSEUDO

CHECKS = ("clipped", "overlapping", "covered", "overhanging", "split", "small")
TABLETS = ("tablet", "tablet-upright")
HANDHELD = (*TABLETS, "phone", "phone-sideways")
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
    page.evaluate("tour.blankPictures()")
    return Guide(page)


def faults_at(sizes, page, stop=None, *, allowing=()):
    """On a tablet, a game's screen must also fit without scrolling."""
    for size in sizes_for(stop, sizes):
        resize(page, SIZES[size])
        must_fit = stop and stop.game and not stop.dialog and size in TABLETS
        checks = {*CHECKS, *["scrolling"] * bool(must_fit)} - set(allowing)
        yield from (f"{size}: {fault}" for fault in layout_faults(page, *sorted(checks)))


def axe_faults(page):
    for scheme, size in (("light", "tablet"), ("dark", "phone")):
        page.emulate_media(color_scheme=scheme)
        resize(page, SIZES[size])
        yield from (f"{scheme} {size}: {fault}" for fault in accessibility_faults(page))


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
    words = set(re.findall(r"\w\w+", " ".join(page.evaluate("layout.words()"))))
    return sorted(word for word in words - allowed if re.search("[aeiou]", word))


def one_for_each_screen(these):
    """Of the stops at one screen or dialog, the last, which as a rule has the most on it."""
    return {
        (stop.game, stop.screen, stop.dialog, stop.needs_tablet): stop for stop in these
    }.values()


def assert_all_is_well(guide, faults_of, names=FAMILY, language="en", choose=tuple):
    faults = []
    for stop in choose(stops(names)):
        guide.go_to(stop, language)
        faults += (f"{stop.name}: {fault}" for fault in faults_of(stop))
    assert not faults, "\n".join(faults)


def test_every_screen_and_dialog_in_the_source_has_a_stop():
    assert not left_out(stops())
    fewer = [stop for stop in stops() if stop.name not in ("team-reveal", "phones-address")]
    assert left_out(fewer) == {"design_team: reveal", "AddressForm"}


@pytest.mark.parametrize("language", HARDEST)
def test_everything_fits_and_axe_finds_nothing_in_the_light_or_the_dark(guide, language):
    def faults_of(stop):
        if guide.page.locator("html").get_attribute("lang") != language:
            yield "in another language"
        yield from faults_at(HANDHELD, guide.page, stop)
        yield from axe_faults(guide.page)

    assert_all_is_well(guide, faults_of, language=language, choose=one_for_each_screen)


def test_everything_fits_at_every_size_and_with_forced_colours(guide):
    def faults_of(stop):
        guide.page.emulate_media(forced_colors="none")
        yield from faults_at(SIZES, guide.page, stop)
        guide.page.emulate_media(forced_colors="active")
        yield from (f"forced colours: {fault}" for fault in faults_at(["tablet"], guide.page, stop))

    assert_all_is_well(guide, faults_of)


def test_tab_reaches_every_control_and_shows_where_it_is(guide):
    assert_all_is_well(
        guide, lambda stop: beyond_the_keyboard(guide.page), choose=one_for_each_screen
    )


def test_nothing_breaks_with_text_at_twice_the_size(guide):
    enlarge_text(guide.page, 200)
    assert guide.page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
    assert_all_is_well(
        guide, lambda stop: faults_at(HANDHELD, guide.page, stop, allowing=["scrolling"])
    )


def test_nothing_breaks_with_six_long_names(guide):
    assert_all_is_well(
        guide, lambda stop: faults_at(HANDHELD, guide.page, stop, allowing=["split"]), CROWD
    )


def test_at_a_full_table_names_and_counts_and_a_made_up_theme_can_all_be_read(guide):
    page, by_name = guide.page, {stop.name: stop for stop in stops(FULL_HOUSE)}

    def at_each_size(name):
        guide.go_to(by_name[name])
        for size in HANDHELD:
            resize(page, SIZES[size])
            yield size

    for name in ("dress-draft", "dress-round", "team-plan", "trendy-curtain"):
        # A phone has no room for five or six names in a row.
        cramped = {"dress-round": "phone-sideways", "trendy-curtain": "phone"}.get(name)
        for size in at_each_size(name):
            assert size == cramped or not layout_faults(page, "shortened"), (name, size)
    for size in at_each_size("trendy-gains"):
        lanes = page.locator(".trendy-table").bounding_box()["y"]
        gains = [each.bounding_box() for each in page.locator(".trendy-gain").all()]
        assert max(box["y"] + box["height"] for box in gains) <= lanes, size
    assert len(TYPED_THEME) == LONGEST_THEME
    for size in at_each_size("request-made-up"):
        assert not layout_faults(page, "scrolling"), size


def test_themes_fit_in_four_languages_at_once(guide):
    page, faults = guide.page, []
    page.evaluate("all => Promise.all(all.map(code => haute.loadLanguage(code)))", HARDEST)
    for stop in public_themes(FAMILY):
        guide.go_to(stop.read_in(HARDEST))
        assert page.locator(".theme-also").count(), stop.name
        faults += (f"{stop.name}: {fault}" for fault in faults_at(HANDHELD, page, stop))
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
    assert not [*axe_faults(page), *faults_at(SIZES, page)]
    enlarge_text(page, 200)
    assert not list(faults_at(HANDHELD, page))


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
    for check, style in (("overhanging", "translate: 0 90vh"), ("shortened", "width: 2em")):
        assert not layout_faults(page, check)
        page.locator(".caption .player").first.evaluate(
            "(it, css) => it.style.cssText = css", style
        )
        assert layout_faults(page, check)
    assert beyond_the_keyboard(spoilt("nav button", "outline: none"))
    assert accessibility_faults(spoilt(".masthead p", "color: #ddd"))
    guide.go_to(home)
    assert "Trendy" in untranslated(page)
