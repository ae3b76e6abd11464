"""Reads words aloud for someone who can't read them, where the device has a voice of its own."""

from collections.abc import Sequence
from functools import lru_cache

from web.context import AppContext
from web.runtime.device import Voice
from web.runtime.intents import Intent, do
from web.runtime.phrase import Language, Words, said
from web.storage.settings import settings_in
from web.ui.markup import Attribute, Markup
from web.ui.widgets import icon_button
from web.words.catalogue import PSEUDO, best_language, language_info
from web.words.text import text
from web.words.voices import voice_for

_SOFT_HYPHEN = "\u00ad"
_voice_for = lru_cache(maxsize=16)(voice_for)


class Reader:
    """For a screen in these languages, as a `Scene` gives them. It reads in each that it can."""

    def __init__(self, app: AppContext, languages: Sequence[str] = ("",)) -> None:
        self._device, self._voices = app.device, dict[str, Voice]()
        if not (voices := tuple(app.device.speech.voices(app.act))):
            return
        wanted = (settings_in(app.store).language, *app.device.locale.wanted_languages())
        for code in (best_language([each, *wanted]) for each in languages):
            is_here = code in ("en", PSEUDO) or app.device.downloads.has_language(code)
            if is_here and (voice := _voice_for(code, voices, wanted)):
                self._voices[code] = voice

    @property
    def can_read(self) -> bool:
        return bool(self._voices)

    def read(self, *words: Words) -> None:
        """iOS lets a page begin speaking only within a tap, so don't put this off."""
        lines: dict[str, Voice] = {}
        for code, voice in self._voices.items():
            language = Language(code, self._device.locale.conventions(language_info(code).cldr))
            for each in words:
                # A player's own words are the same in every language, and are read once.
                lines.setdefault(said(each, language).replace(_SOFT_HYPHEN, ""), voice)
        self._device.speech.speak(list(lines.items()))

    def button(self, *words: Words) -> Markup | None:
        """For words that are no secret."""
        return speaker_button(do(self.read, *words)) if self.can_read else None


def speaker_button(action: Intent, **attributes: Attribute) -> Markup:
    return icon_button("speaker", text("aloud.read"), action, class_="read-aloud", **attributes)
