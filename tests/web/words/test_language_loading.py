"""A language is fetched when it is first wanted, and chosen from home."""

from tests.fake_device import FakeDevice, Tablet
from web.app import App
from web.runtime.page import Page, Scene
from web.words.catalogue import LANGUAGES

TRANSLATED = frozenset(LANGUAGES) - {"en"}


def started(language="en"):
    tablet = Tablet()
    tablet.device = FakeDevice()
    tablet.device.languages, tablet.device.unloaded = [language], TRANSLATED - {language}
    tablet.app = App(tablet.device.parts())
    tablet.app.open_address("")
    return tablet


def choose(tablet, code):
    tablet.app.send('["ChooseLanguage"]')
    tablet.tap(LANGUAGES[code].name)


def test_the_globe_offers_each_language_in_its_own_name():
    tablet = started()
    tablet.tap("Language")
    offered = {each.attributes["lang"]: each.name for each in tablet.controls("lang")}
    assert offered == {code: tongue.name for code, tongue in LANGUAGES.items()}
    assert tablet.device.languages_fetched == []


def test_the_language_before_stays_until_the_chosen_one_has_come():
    tablet = started("de")
    choose(tablet, "ar")
    assert (tablet.app.dialog, tablet.device.language) == (None, "de")
    tablet.device.pass_time(100)
    assert (tablet.device.language, tablet.device.is_right_to_left) == ("ar", True)
    assert tablet.reloaded().device.language == "ar"


def test_a_scene_sends_once_for_each_of_its_languages_and_is_drawn_again():
    class Mixed(Page):
        def scene(self):
            return Scene("mixed", "", languages=("ja", ""), onlookers=("es", "ja"))

    tablet = started("de")
    app = tablet.app
    app.act(lambda: app.open(Mixed()))
    app.act()
    assert (app.language.code, app.language.company) == ("de", ())
    tablet.device.pass_time(100)
    assert [each.code for each in (app.language, *app.language.company)] == ["ja", "de", "es"]
    assert tablet.device.languages_fetched == ["ja", "es"]


def test_a_failed_download_is_named_and_tried_again_only_when_asked():
    tablet = started()
    tablet.device.can_install = False
    choose(tablet, "fr")
    tablet.device.pass_time(1000)
    assert "Français did not download" in tablet.text
    assert (tablet.device.language, tablet.device.languages_fetched) == ("en", ["fr"])
    tablet.device.can_install = True
    choose(tablet, "fr")
    tablet.device.pass_time(100)
    assert tablet.device.language == "fr"
