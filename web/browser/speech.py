"""The browser's speech synthesis."""

import json
from collections.abc import Callable, Sequence
from typing import Any

import js
from pyodide.ffi import to_js

from web.browser.interop import listen
from web.runtime.device import Voice

_FIELDS = ("voiceURI", "lang", "localService", "default")


class BrowserSpeech:
    def __init__(self) -> None:
        self._voices: list[Voice] = []
        self._is_listening = False
        # Chrome may collect an utterance that nothing holds, before it has been said.
        self._utterances: list[Any] = []

    def voices(self, on_change: Callable[[], object]) -> Sequence[Voice]:
        if not hasattr(js, "speechSynthesis"):
            return ()

        def changed(_: object) -> None:
            self._voices = []
            on_change()

        # The first answer is often empty. Safari before 16 has no event, so it is asked again.
        if not self._is_listening and hasattr(js.speechSynthesis, "addEventListener"):
            self._is_listening = True
            listen(js.speechSynthesis, "voiceschanged", changed)
        if not self._voices:
            # An iPad has hundreds, so they cross into Python in one call.
            listed = json.loads(js.JSON.stringify(js.speechSynthesis.getVoices(), to_js(_FIELDS)))
            self._voices = [Voice(*(each.get(field) for field in _FIELDS)) for each in listed]
        return self._voices

    def speak(self, lines: Sequence[tuple[str, Voice]]) -> None:
        self.stop_speaking()
        for words, voice in lines:
            # With no voice set, the browser would choose one, which may be on a server.
            if found := _find(voice):
                utterance = js.SpeechSynthesisUtterance.new(words)
                # Android goes by the language, and ignores the voice.
                utterance.voice, utterance.lang = found, voice.language.replace("_", "-")
                self._utterances.append(utterance)
                js.speechSynthesis.speak(utterance)

    def stop_speaking(self) -> None:
        # Chrome can drop what follows a `cancel` at once, so it is used only when needed.
        if self._utterances and (js.speechSynthesis.speaking or js.speechSynthesis.pending):
            js.speechSynthesis.cancel()
        self._utterances = []


def _find(voice: Voice) -> Any:
    for each in js.speechSynthesis.getVoices():
        if each.voiceURI == voice.id and each.lang == voice.language and each.localService:
            return each
    return None
