"""Which of a device's voices reads a language."""

from collections.abc import Iterable, Sequence

from web.runtime.device import Voice

# Firefox on Android names a language by three letters, and some systems call Mandarin "cmn".
_SHORT_CODES = {
    "ara": "ar",
    "cmn": "zh",
    "deu": "de",
    "eng": "en",
    "fra": "fr",
    "jpn": "ja",
    "por": "pt",
    "spa": "es",
    "zho": "zh",
}
_USUAL_REGIONS = {"pt-BR": "br", "zh-Hans": "cn"}
_CANTONESE = {"hk", "hkg", "mo", "yue"}
# Apple lists its joke voices and its robotic ones first.
_LAST_RESORTS = ("com.apple.speech.synthesis", "eloquence", "espeak")


def voice_for(code: str, voices: Iterable[Voice], wanted: Sequence[str]) -> Voice | None:
    """Never one that sends its text to a server. `wanted` are the browser's languages."""
    language = _parts(code)[0]
    regions = {part for each in wanted if _parts(each)[0] == language for part in _parts(each)[1:]}

    def speaks_it(voice: Voice) -> bool:
        spoken, *more = _parts(voice.language)
        is_cantonese = spoken == "zh" and not _CANTONESE.isdisjoint(more)
        return voice.is_local and spoken == language and not is_cantonese

    def merit(voice: Voice) -> tuple[bool, ...]:
        more = _parts(voice.language)[1:]
        is_pleasant = not any(each in voice.id.lower() for each in _LAST_RESORTS)
        is_nearby = not regions.isdisjoint(more)
        return is_pleasant, _USUAL_REGIONS.get(code) in more, voice.is_default, is_nearby

    return max(filter(speaks_it, voices), key=merit, default=None)


def _parts(code: str) -> list[str]:
    """Android writes "en_US"."""
    first, *rest = code.lower().replace("_", "-").split("-")
    return [_SHORT_CODES.get(first, first), *rest]
