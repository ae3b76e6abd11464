"""One tab writes at a time. The tabs agree on which by a note that they all can read.

A new tab puts its request on the note. The writer saves and hands the note over, or says why it
won't. A browser may freeze a hidden tab, so before that the writer notes who needn't ask, and it
checks the note before each write.
"""

from contextlib import suppress
from typing import Literal, NamedTuple, Protocol, TypeAlias, get_args

from web.runtime.device import Cancel, Clock, StoreError, Tabs

# From an ordinary tab, from a phone's, or from one whose player has said to take over anyway.
Request: TypeAlias = Literal["tab", "phone", "insist"]
# Phones are linked, play isn't saved, or the tab has a table that the asking phone may be joining.
Objection: TypeAlias = Literal["linked", "unsaved", "hosting"]
Status: TypeAlias = Literal["writing", "asking", "replaced"] | Objection

# For a writer that has crashed. One that is only busy answers sooner.
_PATIENCE_MS = 3000
# Every note is as long as the last, so that a full store still takes it.
_LENGTH = 40


class Writer(Protocol):
    def objection(self, request: Request) -> Objection | None: ...

    def save(self) -> None:
        """Store all that is waiting to be."""

    def status_changed(self) -> None: ...


class _Note(NamedTuple):
    writer: str = ""
    # A request or an objection. Else who must ask: "nobody", "phones" or "everybody".
    word: str = "nobody"
    asker: str = ""


class WriterLock:
    def __init__(self, tabs: Tabs, clock: Clock, writer: Writer) -> None:
        self._tabs, self._clock, self._writer = tabs, clock, writer
        self.status: Status = "replaced"
        self._request: Request = "tab"
        self._stop_waiting: Cancel = lambda: None
        tabs.watch(self._on_news)

    def ask(self, request: Request) -> None:
        """Afterwards the status is "writing", or else "asking" until the writer has answered."""
        note, me = self._read(), self._tabs.tab_id()
        self._request = request
        is_free = note.word == "nobody" or (note.word == "phones" and request != "phone")
        if is_free or note.writer == me:
            self._take()
        else:
            self._become("asking")
            self._write(_Note(note.writer, request, me))
            self._stop_waiting = self._clock.after(_PATIENCE_MS, self._give_up_waiting)

    def may_write(self, is_a_phones: bool) -> bool:
        """A phone's tab that isn't the writer may still write its own documents."""
        if self.status == "writing":
            self._check()
        is_visiting = self._request == "phone" and self.status != "replaced"
        return self.status == "writing" or (is_a_phones and is_visiting)

    def publish(self) -> None:
        """Bring the note up to date with what this tab is doing."""
        if self.status == "writing" and (note := self._check()).word not in get_args(Request):
            self._note_who_must_ask(note)

    def _note_who_must_ask(self, note: _Note) -> None:
        presence, objection = self._tabs.presence(), self._writer.objection
        if presence == "closed":
            word = "nobody"
        elif presence == "shown" or objection("tab"):
            word = "everybody"
        else:
            word = "phones" if objection("phone") else "nobody"
        # An objection stays on the note for its asker, unless it has ceased to hold.
        is_answer = note.word in get_args(Objection) and word != "nobody"
        if self.status == "writing" and note.word != word and not is_answer:
            self._write(_Note(self._tabs.tab_id(), word))

    def _on_news(self) -> None:
        before = self.status
        if self.status == "writing":
            self._writer.save()
            self._answer(self._check())
        elif self.status == "asking":
            self._hear_answer(self._read())
        if self.status != before:
            self._writer.status_changed()

    def _answer(self, note: _Note) -> None:
        request = next((each for each in get_args(Request) if each == note.word), None)
        if self.status != "writing" or request is None:
            self.publish()
        elif objection := request != "insist" and self._writer.objection(request):
            self._write(note._replace(word=objection))
        else:
            self._become("replaced")
            self._write(_Note(note.asker, "everybody"))

    def _hear_answer(self, note: _Note) -> None:
        me = self._tabs.tab_id()
        if note.writer == me:
            self._take()
        elif note.asker == me:
            if objection := next((e for e in get_args(Objection) if e == note.word), None):
                self._become(objection)
        elif note.word in get_args(Request):
            self._become("replaced")  # by a still newer tab
        else:
            self.ask(self._request)

    def _give_up_waiting(self) -> None:
        self._stop_waiting = lambda: None
        self._take()
        self._writer.status_changed()

    def _take(self) -> None:
        self._become("writing")
        self._write(_Note(self._tabs.tab_id(), "everybody"))

    def _check(self) -> _Note:
        """There is no note if the store was too full for one, or has been cleared."""
        note = self._read()
        if not note.writer:
            self._take()
            return self._read()
        if note.writer != self._tabs.tab_id():
            self._become("replaced")
        return note

    def _become(self, status: Status) -> None:
        self._stop_waiting()
        self.status, self._stop_waiting = status, lambda: None

    def _read(self) -> _Note:
        with suppress(StoreError):
            return _Note(*self._tabs.note().split()[:3])
        return _Note()

    def _write(self, note: _Note) -> None:
        with suppress(StoreError):
            self._tabs.set_note(" ".join(note).ljust(_LENGTH))
