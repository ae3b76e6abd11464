"""The sounds as Chromium renders and plays them. It cannot tell if they are pleasant."""

import numpy as np
from playwright.sync_api import expect

from e2e.any_game import play, screen, start
from tools.sound_levels import RATE, decibels, faults, peak
from tools.sounds import render_all

_WATCH_AUDIO = """{
  const { start, stop } = AudioBufferSourceNode.prototype;
  const music = (node) => node.loop && node.context instanceof AudioContext;
  const note = (state) => (document.documentElement.dataset.music = state);
  AudioBufferSourceNode.prototype.start = function (...given) {
    if (music(this)) note("on");
    start.apply(this, given);
  };
  AudioBufferSourceNode.prototype.stop = function (...given) {
    if (music(this)) note("off");
    stop.apply(this, given);
  };
  window.setHidden = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
}"""


def test_nothing_clips_clicks_or_stands_out_and_the_check_can_tell(page):
    sounds = render_all(page)
    assert faults(sounds) == []

    # Noise dies away, and doesn't stop dead when the swish of a card has passed its peak.
    draw = sounds["draw"]
    assert -30 < decibels(peak(draw[int(0.16 * RATE) :]) / peak(draw)) < -6

    beat = sounds["runway_beat"]
    spoilt = {
        "lay": sounds["lay"] / peak(sounds["lay"]) / 2.8,
        "tick": sounds["tick"] / 4,
        "right": sounds["right"][: RATE // 4],
        "timer": sounds["timer"] * 2,
        "runway_beat": beat[: np.abs(beat).argmax()],
    }
    assert faults(sounds | spoilt) == [
        "lay is near clipping",
        "tick is much quieter than the rest",
        "right clicks at an end, or is cut short",
        "timer is much louder than the rest",
        "runway_beat clicks where it loops",
    ]


def test_the_beat_plays_on_the_runway_but_not_in_a_hidden_tab_or_afterwards(open_page):
    page = play(start(open_page(init_scripts=[_WATCH_AUDIO]), "editors_request"), until="runway")
    html = page.locator("html")
    page.locator("[data-primary]").tap()
    expect(html).to_have_attribute("data-music", "on")
    for is_hidden, music in (("true", "off"), ("false", "on")):
        page.evaluate(f"setHidden({is_hidden})")
        expect(html).to_have_attribute("data-music", music)
    assert screen(play(page, until="judge")) == "judge"
    expect(html).to_have_attribute("data-music", "off")
