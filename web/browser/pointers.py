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
from web.editor.frame import Frame
from web.editor.gestures import Touch
from web.editor.palms import PalmDetector

# A card in the hand stays put until its finger has gone this many pixels.
_TAP_PIXELS = 8


def install(app: App) -> None:
    pointers = _Pointers(app)
    follow("[data-stage], .editor-card", pointers, app.guarded)
    listen(js.document, "contextmenu", pointers.context_menu)
    taps.install(app, is_busy=pointers.is_busy)


class _Stage:
    """An editor's picture, while there are pointers on it.

    It is measured once, and the heading is held at its height, since a timer's words may wrap.
    """

    def __init__(self, editor: Editor, element: Any) -> None:
        self.editor, self.element = editor, element
        self.upside_down = bool(element.closest("[data-upside-down]"))
        self._hand = element.closest(".editor").querySelector(".editor-hand")
        self._place = partial(js.haute.place, element.parentNode)
        self.frame, self.hand_frame = self._frame_of(element), self._frame_of(self._hand)
        self._heading = element.closest(".editor").querySelector(".editor-heading")
        self._heading.style.height = f"{self._frame_of(self._heading).height}px"
        self._drawn, self._was_holding, self._is_taking_off = editor.touches.preview, False, False

    def release(self) -> None:
        self._heading.removeAttribute("style")

    def must_be_drawn(self) -> bool:
        """Since last asked, a drag has begun or ended, or needs other sheets."""
        before, was_holding, touches = self._drawn, self._was_holding, self.editor.touches
        self._drawn, self._was_holding = touches.preview, touches.is_holding
        return self._drawn is not before or (was_holding and not self._was_holding)

    def place(self) -> None:
        """Move the sheets to where the fingers have the piece."""
        touches = self.editor.touches
        if self._drawn:
            self._place(*self._drawn.transforms(touches.result))
        if self._is_taking_off != touches.is_taking_off:
            self._is_taking_off = not self._is_taking_off
            self._hand.classList.toggle("editor-taking-back", self._is_taking_off)

    def _frame_of(self, element: Any) -> Frame:
        box = element.getBoundingClientRect()
        return Frame(box.left, box.top, box.width, box.height, self.upside_down)


@dataclass(slots=True)
class _Pointer:
    id: int
    stage: _Stage
    landed: tuple[float, float]
    at: tuple[float, float]
    contact: PalmDetector
    # The button of a card that is being dragged from the hand, and whether the editor has it yet.
    card: Any = None
    has_arrived: bool = False
    is_trailing: bool = False

    def record(self, sample: Sample) -> None:
        self.at = sample.at
        self.contact.sample(self.at, sample.width, sample.height)

    def touch(self) -> Touch:
        frame, is_over_hand = self.stage.frame, self.stage.hand_frame.holds(*self.at)
        at = frame.to_stage(*self.at)
        return Touch(self.id, at, self.contact.is_palm, is_over_hand, not frame.holds(*self.at))

    def drag_card(self) -> None:
        """Its picture follows the finger, except where the stage shows the card there."""
        touches = self.stage.editor.touches
        if self.has_arrived:
            touches.move(self.touch())
        elif self.stage.frame.holds(*self.at):
            self.has_arrived = touches.carry_in(self.card.dataset.card, self.touch())
        way = -1 if self.stage.upside_down else 1
        x, y = (way * (now - then) for now, then in zip(self.at, self.landed, strict=True))
        if self.has_arrived and touches.is_card_at_finger:
            self.put_card_back()
        elif max(abs(x), abs(y)) > _TAP_PIXELS:
            self.is_trailing = True
            self.card.firstElementChild.style.translate = f"{x}px {y}px"

    def put_card_back(self) -> None:
        if self.is_trailing:
            self.is_trailing = False
            self.card.firstElementChild.removeAttribute("style")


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
        pointer = _Pointer(
            event.pointerId, stage, at, at, PalmDetector(at, event.width, event.height)
        )
        self._down[pointer.id] = pointer
        if target.matches(".editor-card"):
            pointer.card = target
            return
        handle = event.target.closest("[data-handle]")
        has_selected = editor.touches.press(
            pointer.touch(), handle.dataset.handle if handle else None
        )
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
            else:
                pointer.drag_card()
        self._show(stages)

    def _settle(self, pointer: _Pointer) -> None:
        pointer.put_card_back()
        self._show({pointer.stage})
        if all(other.stage is not pointer.stage for other in self._down.values()):
            pointer.stage.release()

    def _show(self, stages: set[_Stage], *, must_draw: bool = False) -> None:
        if [stage for stage in stages if stage.must_be_drawn()] or must_draw:
            self._app.act()
        for stage in stages:
            stage.place()

    def _is_on_show(self, stage: _Stage) -> bool:
        """Not if a curtain fell, or a key handed the outfit in, with the finger still down."""
        return self._app.page.part(stage.editor.name) is stage.editor and stage.element.isConnected

    def _editor_of(self, element: Any) -> Editor | None:
        box = element.closest(".editor")
        part = self._app.page.part(box.dataset.part) if box else None
        return part if isinstance(part, Editor) else None
