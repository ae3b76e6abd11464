import pytest

from web.runtime.device import Voice
from web.words.voices import voice_for


def local(*languages):
    return [Voice(each, each, True) for each in languages]


@pytest.mark.parametrize(
    ("code", "installed", "chosen"),
    [
        ("de", ["en-US", "de_DE"], "de_DE"),
        ("en", ["eng-US-f000"], "eng-US-f000"),
        ("en", ["en-AU", "en-GB", "en-US"], "en-GB"),
        ("pt-BR", ["pt-PT", "pt-BR"], "pt-BR"),
        ("pt-BR", ["pt-PT"], "pt-PT"),
        ("zh-Hans", ["zh-TW", "zh-CN"], "zh-CN"),
        ("zh-Hans", ["zh-HK", "yue-HK"], None),
        ("ar", ["ar-001"], "ar-001"),
        ("ja", ["en-GB", "jv-ID"], None),
    ],
)
def test_the_voice_speaks_the_language_however_the_browser_spells_it(code, installed, chosen):
    voice = voice_for(code, local(*installed), ["", "en-GB"])
    assert (voice and voice.language) == chosen


def test_a_voice_on_a_server_is_never_chosen():
    assert voice_for("en", [Voice("Online", "en-GB", False, True)], ["en-GB"]) is None


def test_a_joke_voice_is_a_last_resort_though_safari_calls_every_voice_the_default():
    joke = Voice("com.apple.speech.synthesis.voice.Bubbles", "en-US", True, True)
    plain = Voice("com.apple.voice.compact.en-GB.Daniel", "en-GB", True, True)
    assert voice_for("en", [joke, plain], ["en-US"]) == plain
    assert voice_for("en", [joke], ["en-US"]) == joke
