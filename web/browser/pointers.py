"""Fingers, pens and mice on the editors' stages. Pointer events record, and frames paint.

Each pointer belongs to the editor where it landed, so two editors can be used at once.
"""

from dataclasses import dataclass
from functools import cached_property, partial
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
    """An editor's picture, while there are pointers on it."""

    def __init__(self, editor: Editor, box: Any) -> None:
        self.editor, self._box = editor, box
        self.element = box.querySelector("[data-stage]")
        self._heading: Any = None
        self._drawn, self._was_holding, self._is_taking_off = editor.touches.preview, False, False

    @cached_property
    def frames(self) -> tuple[Frame, Frame]:
        """The stage's and the hand's. A tap on a card needs neither, and so waits for no layout.

        They are measured once, so the heading is held at its height: a timer's words may wrap.
        """
        is_upside_down = bool(self._box.closest("[data-upside-down]"))
        self._heading = self._box.querySelector(".editor-heading")
        elements = (self.element, self._hand, self._heading)
        boxes = [each.getBoundingClientRect() for each in elements]
        stage, hand, heading = (Frame(b.x, b.y, b.width, b.height, is_upside_down) for b in boxes)
        self._heading.style.height = f"{heading.height}px"
        return stage, hand

    @cached_property
    def _hand(self) -> Any:
        return self._box.querySelector(".editor-hand")

    @cached_property
    def _place(self) -> Any:
        return partial(js.haute.place, self.element.parentNode)

    def release(self) -> None:
        if self._heading:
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
        frame, hand = self.stage.frames
        at, is_over_hand = frame.to_stage(*self.at), hand.holds(*self.at)
        return Touch(self.id, at, self.contact.is_palm, is_over_hand, not frame.holds(*self.at))

    def drag_card(self) -> None:
        """Its picture follows the finger, except where the stage shows the card there."""
        touches, (frame, _) = self.stage.editor.touches, self.stage.frames
        if self.has_arrived:
            touches.move(self.touch())
        elif frame.holds(*self.at):
            self.has_arrived = touches.carry_in(self.card.dataset.card, self.touch())
        way = -1 if frame.upside_down else 1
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
        stage = next(stages, None) or _Stage(editor, target.closest(".editor"))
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
