"""Fingers, pens and mice on the editors' stages. Pointer events record, and frames paint.

Each pointer belongs to the editor where it landed, so two editors can be used at once.
"""

from dataclasses import dataclass
from functools import partial
from typing import Any

import js

from web.app import App
from web.browser import taps
from web.browser.fingers import Sample, follow
from web.browser.interop import listen
from web.editor import Editor
from web.editor.contact import Contact
from web.editor.frame import Frame
from web.editor.gestures import Touch

# A card in the hand stays put until its finger has gone this many pixels.
_TAP_PIXELS = 8


def install(app: App) -> None:
    pointers = _Pointers(app)
    follow("[data-stage], .editor-card", pointers, app.guarded)
    # Turning the tablet moves every stage from under the fingers.
    for name in ("resize", "orientationchange", "blur"):
        listen(js.window, name, lambda _: app.guarded(pointers.cancel_all))
    listen(js.document, "contextmenu", pointers.context_menu)
    taps.install(app, is_busy=pointers.is_busy)


class _Stage:
    """An editor's picture, while there are pointers on it."""

    def __init__(self, editor: Editor, element: Any) -> None:
        self.editor, self.element = editor, element
        self.upside_down = bool(element.closest("[data-upside-down]"))
        self._hand = element.closest(".editor").querySelector(".editor-hand")
        self._place = partial(js.haute.place, element.parentNode)
        self.measure()
        self._drawn, self._was_holding, self._is_taking_back = editor.carried(), False, False

    def measure(self) -> None:
        self.frame, self.hand_frame = self._frame_of(self.element), self._frame_of(self._hand)

    def must_be_drawn(self) -> bool:
        """Since last asked, a drag has begun or ended, or its card has changed garments."""
        before, was_holding = self._drawn, self._was_holding
        self._drawn, self._was_holding = self.editor.carried(), self.editor.touches.is_holding
        return self._drawn != before or (was_holding and not self._was_holding)

    def place(self) -> None:
        """Move the sheets to where the fingers have the piece."""
        if self._drawn and (pose := self.editor.touches.pose):
            self._place(self._drawn.transform(pose))
        if self._is_taking_back != self.editor.touches.is_over_hand:
            self._is_taking_back = not self._is_taking_back
            self._hand.classList.toggle("editor-taking-back", self._is_taking_back)

    def _frame_of(self, element: Any) -> Frame:
        box = element.getBoundingClientRect()
        return Frame(box.left, box.top, box.width, box.height, self.upside_down)


@dataclass(slots=True)
class _Pointer:
    id: int
    stage: _Stage
    landed: tuple[float, float]
    at: tuple[float, float]
    contact: Contact
    # The button of a card that is on its way from the hand to the stage.
    card: Any = None

    def record(self, sample: Sample) -> None:
        self.at = sample.at
        self.contact.sample(self.at, sample.width, sample.height)

    def touch(self) -> Touch:
        at, is_over_hand = (
            self.stage.frame.to_stage(*self.at),
            self.stage.hand_frame.holds(*self.at),
        )
        return Touch(self.id, at, self.contact.is_palm, is_over_hand)

    def trail_card(self) -> None:
        way = -1 if self.stage.upside_down else 1
        x, y = (way * (now - then) for now, then in zip(self.at, self.landed, strict=True))
        if max(abs(x), abs(y)) > _TAP_PIXELS:
            self.card.firstElementChild.style.translate = f"{x}px {y}px"

    def release_card(self) -> None:
        if self.card is not None:
            self.card.firstElementChild.removeAttribute("style")
            self.card = None


class _Pointers:
    def __init__(self, app: App) -> None:
        self._app = app
        self._down: dict[int, _Pointer] = {}

    def is_busy(self, element: Any) -> bool:
        """Whether this element is in an editor whose piece is being moved."""
        editor = self._editor_of(element)
        return editor is not None and editor.touches.is_moving

    def down(self, target: Any, event: Any) -> None:
        if event.button != 0 or not (editor := self._editor_of(target)):
            return
        # A mouse that was released where we couldn't hear it.
        self.cancel(event.pointerId)
        stages = (each.stage for each in self._down.values() if each.stage.editor is editor)
        stage = next(stages, None) or _Stage(
            editor, target.closest(".editor").querySelector("[data-stage]")
        )
        at = (event.clientX, event.clientY)
        pointer = _Pointer(event.pointerId, stage, at, at, Contact(at, event.width, event.height))
        self._down[pointer.id] = pointer
        if target.matches(".editor-card"):
            pointer.card = target
            return
        on_handle = bool(event.target.closest("[data-handle]"))
        has_selected = editor.touches.press(pointer.touch(), on_handle=on_handle)
        self._show({stage}, must_draw=has_selected)

    def up(self, sample: Sample) -> None:
        if pointer := self._down.pop(sample.finger, None):
            if self._is_on_show(pointer.stage):
                pointer.stage.editor.touches.lift(pointer.id)
            else:
                pointer.stage.editor.touches.cancel()
            self._settle(pointer)

    def cancel(self, finger: int) -> None:
        if pointer := self._down.pop(finger, None):
            pointer.stage.editor.touches.cancel(pointer.id)
            self._settle(pointer)

    def cancel_all(self) -> None:
        while self._down:
            _, pointer = self._down.popitem()
            pointer.stage.editor.touches.cancel()
            self._settle(pointer)

    def context_menu(self, event: Any) -> None:
        """A long press is the start of a slow drag."""
        if self._down:
            event.preventDefault()

    def move(self, samples: list[Sample]) -> None:
        moved: dict[int, _Pointer] = {}
        for sample in samples:
            if pointer := self._down.get(sample.finger):
                pointer.record(sample)
                moved[pointer.id] = pointer
        stages = {pointer.stage for pointer in moved.values()}
        on_show = set(filter(self._is_on_show, stages))
        for pointer in moved.values():
            touches = pointer.stage.editor.touches
            if pointer.stage not in on_show:
                touches.cancel()
            elif pointer.card is None:
                touches.move(pointer.touch())
            elif pointer.stage.frame.holds(*pointer.at):
                touches.carry_in(pointer.card.dataset.card, pointer.touch())
                pointer.release_card()
            else:
                pointer.trail_card()
        self._show(stages)

    def _settle(self, pointer: _Pointer) -> None:
        pointer.release_card()
        self._show({pointer.stage})

    def _show(self, stages: set[_Stage], *, must_draw: bool = False) -> None:
        if [stage for stage in stages if stage.must_be_drawn()] or must_draw:
            self._app.act()
            for stage in stages:
                stage.measure()
        for stage in stages:
            stage.place()

    def _is_on_show(self, stage: _Stage) -> bool:
        """Not if a curtain fell, or a key handed the outfit in, with the finger still down."""
        return self._app.page.part(stage.editor.name) is stage.editor and stage.element.isConnected

    def _editor_of(self, element: Any) -> Editor | None:
        box = element.closest(".editor")
        part = self._app.page.part(box.dataset.part) if box else None
        return part if isinstance(part, Editor) else None
