"""Headless Chromium has no voices, so these are stand-ins that come late, as real ones may."""

from playwright.sync_api import expect

_SPEECH = """{
  window.heard = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => [];
  speechSynthesis.speak = ({ text, voice, lang }) =>
    heard.push([text, voice.voiceURI, lang, window.event?.type]);
  // A real voice's fields are its prototype's.
  const voice = (voiceURI, localService) =>
    Object.create({ voiceURI, lang: "en_GB", localService });
  window.voicesCome = (areLocal) => {
    speechSynthesis.getVoices = () => [voice("server", false), voice("ours", areLocal)];
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  };
}"""


def test_a_theme_is_read_within_the_tap_once_a_local_voice_has_come(open_page):
    page = open_page(init_scripts=[_SPEECH])
    page.locator("[data-game=dress_for_the_occasion]").tap()
    page.get_by_role("button", name="Start the game").tap()
    expect(page.locator("main")).to_have_attribute("data-screen", "curtain")
    speaker = page.get_by_role("button", name="Read aloud", exact=True)
    page.evaluate("voicesCome(false)")
    expect(speaker).to_have_count(0)
    page.evaluate("voicesCome(true)")
    expect(speaker).to_be_visible()
    card = page.locator(".theme-card").first
    card.tap()
    theme = card.locator(".theme-words").text_content()
    assert page.evaluate("heard") == [[theme, "ours", "en-GB", "click"]]
