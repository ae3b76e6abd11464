"""One designer at work: their brief, round an editor."""

from collections.abc import Callable
from dataclasses import replace

from game.fashion.dressing.arrangements import undressed
from game.fashion.outfit import Outfit
from web.editor import Editor
from web.play.fashion.themes import theme_name, theme_words
from web.runtime.effects import Effects
from web.runtime.intents import Part, do
from web.table.fashion.briefs import Brief
from web.ui.markup import Child, Markup, tag
from web.ui.seats import emblem
from web.ui.widgets import button
from web.words.text import text

# With a neighbour at the same tablet, a theme is not left on show.
_PEEK_MS = 4000


class DesignerPanel(Part):
    def __init__(
        self,
        brief: Brief,
        outfits: tuple[Outfit, ...],
        effects: Effects,
        keep: Callable[[tuple[Outfit, ...], str], object],
        hand_in: Callable[[], object],
        undo: str = "",
    ) -> None:
        """`keep` is given the outfits and the editor's undo steps, to pass back after a reload."""
        self.name, self.brief = f"designer-{brief.seat}", brief
        self._effects, self._keep, self._hand_in = effects, keep, hand_in
        bare = (undressed(*task.templates) for task in brief.tasks)
        self.outfits = tuple(replace(outfit, model=brief.model) for outfit in outfits or bare)
        self.is_peeking, self._peek_timer = False, effects.tasks.group()
        self._undo = undo
        self._resume()

    def _resume(self) -> None:
        """At the outfit that was last edited, or else the last that was begun."""
        for task in range(len(self.outfits)) if self._undo else ():
            self.turn_to(task)
            if self.editor.saved_undo:
                return
        self.turn_to(max((n for n, outfit in enumerate(self.outfits) if outfit.cards), default=0))

    @property
    def has_begun(self) -> bool:
        return bool(self._undo) or any(outfit.cards for outfit in self.outfits)

    def turn_to(self, task: int) -> None:
        """Work on this outfit, with the cards that the others have not used."""
        self.task = task
        others = self.outfits[:task] + self.outfits[task + 1 :]
        used = {placed.card for outfit in others for placed in outfit.cards}
        hand = tuple(card for card in self.brief.hand if card not in used)
        self.editor = Editor(
            f"editor-{self.brief.seat}",
            hand,
            self.outfits[task],
            shapes=self.brief.shapes,
            focus=self._effects.focus,
            on_change=self._changed,
            announce=self._effects.announce,
            undo=self._undo,
            sound=self._effects.sound,
        )

    def peek(self, briefly: bool) -> None:
        self.is_peeking = True
        self._peek_timer.cancel()
        self._effects.announce(theme_name(self.brief.tasks[self.task].theme))
        if briefly:
            self._peek_timer.after(_PEEK_MS, self.hide_theme)

    def finish(self) -> None:
        self.is_peeking = False
        self._hand_in()

    def hide_theme(self) -> None:
        if self.is_peeking:
            self.is_peeking = False
            # This also takes the theme out of the live region.
            self._effects.announce(text("together.theme_hidden"))

    def _changed(self, outfit: Outfit) -> None:
        self.outfits = (*self.outfits[: self.task], outfit, *self.outfits[self.task + 1 :])
        self._undo = self.editor.saved_undo
        self._keep(self.outfits, self._undo)

    @property
    def _other_empty_outfits(self) -> list[int]:
        return [n for n, outfit in enumerate(self.outfits) if not outfit.cards and n != self.task]

    @property
    def _leaves_too_few(self) -> bool:
        used = sum(len(outfit.cards) for outfit in self.outfits)
        return len(self.brief.hand) - used < len(self._other_empty_outfits)

    def draw(self, timer: Child = None, *, is_half: bool = False, way_back: Child = None) -> Markup:
        brief = self.brief
        title = brief.name if is_half else text("fashion.design.title", name=brief.name)
        heading = tag(
            "div.designer-heading",
            tag("h2" if is_half else "h1", emblem(brief.seat), tag("span", title), tabindex=-1),
            timer,
            self._peek(is_half) if brief.secret else self._theme(),
            len(brief.tasks) > 1 and self._tasks(),
            way_back,
        )
        return tag("div.designer-panel", self.editor.draw(heading, self._forward_button()))

    def _theme(self) -> Markup:
        return tag("p.designer-theme", theme_words(self.brief.tasks[self.task].theme))

    def _peek(self, briefly: bool) -> Markup:
        peek = button(
            self._theme_while_peeking(),
            do(self.hide_theme) if self.is_peeking else do(self.peek, briefly),
            kind="small designer-peek",
            symbol="eye",
            aria_expanded=self.is_peeking,
        )
        return tag("div.designer-peek-space", peek)

    def _theme_while_peeking(self) -> Child:
        if self.is_peeking:
            return theme_words(self.brief.tasks[self.task].theme)
        return text("fashion.design.peek")

    def _tasks(self) -> Markup:
        tabs = (
            tag(
                "button",
                task + 1,
                type="button",
                data_do=do(self.turn_to, task),
                aria_label=text("fashion.outfit_number", number=task + 1),
                aria_pressed=task == self.task,
                disabled=self._leaves_too_few and task in self._other_empty_outfits,
            )
            for task in range(len(self.outfits))
        )
        return tag("div.options.designer-tasks", tabs)

    def _forward_button(self) -> Markup:
        waiting = self._other_empty_outfits
        if self._leaves_too_few:
            label = text("fashion.design.keep_cards", count=len(waiting))
        else:
            label = text("fashion.design.next" if waiting else "fashion.design.done")
        return button(
            label,
            do(self.turn_to, waiting[0]) if waiting else do(self.finish),
            primary=True,
            disabled=self._leaves_too_few or not self.outfits[self.task].cards,
        )
