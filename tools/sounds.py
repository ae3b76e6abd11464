"""Renders every sound as the app does, to WAV files and a sheet of spectrograms: `make sounds`."""

import argparse
import base64
import wave
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw
from playwright.sync_api import Page, sync_playwright

from e2e.chromium import launch
from e2e.driving import run_python, wait_until_ready
from e2e.hosting import Host
from haute_seat.places import CHECKOUT
from tools.sound_levels import RATE, Samples, decibels, faults, loudness, peak

_RENDER_ALL = f"""
    import asyncio, binascii
    from web.browser.synthesis import SAMPLE_RATE, render
    from web.runtime.sounds.library import SOUNDS
    assert SAMPLE_RATE == {RATE}
    result = {{}}
    for name, sound in SOUNDS.items():
        rendered = asyncio.get_event_loop().create_future()
        render(sound, rendered.set_result)
        result[name] = binascii.b2a_base64((await rendered).getChannelData(0).to_bytes()).decode()
"""
_COLUMNS, _WIDTH, _WAVE_HEIGHT, _HEIGHT = 5, 390, 60, 170
_WINDOW = 1024


def render_all(page: Page) -> dict[str, Samples]:
    """By the page's own interpreter."""
    return {
        name: np.frombuffer(base64.b64decode(data), np.float32).astype(np.float64)
        for name, data in run_python(page, _RENDER_ALL).items()
    }


def write_wav(path: Path, samples: Samples) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.round(samples.clip(-1, 1) * 32767).astype("<i2").tobytes())


def spectrogram(samples: Samples) -> Image.Image:
    """From 60 Hz to 20 kHz by octaves, and from -110 dB (black) to -30 dB (white)."""
    padded, window = np.pad(samples, _WINDOW // 2), np.hanning(_WINDOW)
    starts = np.linspace(0, len(samples), _WIDTH).astype(int)
    frames = np.stack([padded[start : start + _WINDOW] * window for start in starts])
    rows = (np.geomspace(20_000, 60, _HEIGHT) * 4 * _WINDOW / RATE).astype(int)
    spectra = np.abs(np.fft.rfft(frames, 4 * _WINDOW))[:, rows].T * 2 / window.sum()
    heat = (20 * np.log10(spectra + 1e-9) + 110) / 80
    colours = np.stack([2 * heat, 2 * heat - 0.8, np.abs(3 * heat - 2) * (heat > 0) * heat], -1)
    return Image.fromarray((255 * colours.clip(0, 1)).astype(np.uint8))


def sheet(sounds: dict[str, Samples]) -> Image.Image:
    """Each sound's waveform, magnified to fill its row, over its spectrogram."""
    across, down = _WIDTH + 10, _WAVE_HEIGHT + _HEIGHT + 20
    picture = Image.new("RGB", (_COLUMNS * across, -(-len(sounds) // _COLUMNS) * down), "white")
    pen = ImageDraw.Draw(picture)
    for number, (name, samples) in enumerate(sounds.items()):
        left, top = number % _COLUMNS * across, number // _COLUMNS * down
        middle = top + 14 + _WAVE_HEIGHT / 2
        pen.text((left, top + 2), f"{name}, {len(samples) / RATE:.2f} s", "black")
        for x, part in enumerate(
            np.array_split(samples / peak(samples) * _WAVE_HEIGHT / 2, _WIDTH), left
        ):
            pen.line((x, middle - part.max(), x, middle - part.min()), "navy")
        picture.paste(spectrogram(samples), (left, top + 16 + _WAVE_HEIGHT))
    return picture


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--to", type=Path, default=CHECKOUT / "build/sounds", help="a folder")
    folder: Path = parser.parse_args().to
    with Host() as host, sync_playwright() as playwright, launch(playwright) as browser:
        page = browser.new_page(service_workers="block")
        page.goto(f"{host.url}#settings")
        wait_until_ready(page)
        sounds = render_all(page)

    folder.mkdir(parents=True, exist_ok=True)
    print(f"{'sound':14}{'seconds':>8}{'peak dB':>9}{'loudness':>10}")
    for name, samples in sounds.items():
        write_wav(folder / f"{name}.wav", samples)
        levels = f"{decibels(peak(samples)):9.1f}{loudness(samples):10.1f}"
        print(f"{name:14}{len(samples) / RATE:8.2f}{levels}")
    sheet(sounds).save(folder / "spectrograms.png")
    print(f"Wrote {len(sounds)} sounds and spectrograms.png to {folder}")
    if found := faults(sounds):
        raise SystemExit("\n".join(found))


if __name__ == "__main__":
    main()
