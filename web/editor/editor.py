"""The editor as a part of a page: what its buttons and keys do."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from game.fashion.dressing.arrangements import arrangements, rearranged
from game.fashion.dressing.placements import dress, without
from game.fashion.dressing.sight import hidden_cards
from game.fashion.model import Model
from game.fashion.outfit import Outfit, PlacedCard, PlacedTemplate, Scissors, shapes_to_cut
from web.editor import edits
from web.editor.carrying import Carried
from web.editor.controls import DIRECTIONS, intent_for
from web.editor.drawing import draw_editor
from web.editor.history import History, Step
from web.editor.pieces import id_of, pose_of, posed
from web.editor.saved_history import read_history, write_history
from web.editor.shortcuts import Shortcut, after_shape, after_shortcut, shapes_on_offer
from web.editor.state import EditorState, Tab
from web.editor.touches import Touches
from web.editor.words import card_title, description, name_of, whereabouts
from web.runtime.intents import Key, Part
from web.runtime.phrase import Words
from web.ui.markup import Child, Markup
from web.words.text import sentences, text


class Editor(Part):
    """One designer's editor. `name` is its `data-part`, and must be unique on the page."""

    def __init__(
        self,
        name: str,
        hand: Iterable[str],
        outfit: Outfit,
        *,
        shapes: Scissors,
        on_change: Callable[[Outfit], object],
        announce: Callable[[Words], object],
        focus: Callable[[str], object],
        undo: str = "",
    ) -> None:
        self.name = name
        self._on_change, self._announce, self._focus = on_change, announce, focus
        cut = shapes_to_cut(shapes)
        self._bench = EditorState(read_history(undo, Step(tuple(hand), outfit), cut), cut)
        self.touches = Touches(self._bench, self._dropped)

    @property
    def outfit(self) -> Outfit:
        return self._bench.outfit

    @property
    def hand(self) -> tuple[str, ...]:
        return self._bench.hand

    @property
    def saved_undo(self) -> str:
        """To store in `on_change`, and to give back as `undo` after a reload."""
        return write_history(self._bench.history)

    def draw(self, heading: Child, done: Child) -> Markup:
        """Fill a box of any shape, with room for the host's heading and its Done button."""
        return draw_editor(self, self._bench, heading, done, self.carried())

    def carried(self) -> Carried | None:
        hold = self._bench.hold
        return (
            Carried(self._bench.as_taken, hold.piece) if hold and self.touches.is_moving else None
        )

    def key(self, key: Key) -> bool:
        if not (intent := intent_for(self, key)):
            return False
        if intent.function == self.let_go or not self.touches.is_moving:
            intent.function(*intent.arguments)
        return True

    def restock(self, hand: Iterable[str], outfit: Outfit) -> None:
        """Take other cards or templates, as one more step that can be undone."""
        self._step_to(self._bench.history.after(Step(tuple(hand), outfit)), "")

    def change_model(self, model: Model) -> None:
        """In every step, so that Undo takes back clothes and never the person."""
        self._step_to(
            self._bench.history.mapped(
                lambda spread: Step(spread.hand, replace(spread.outfit, model=model))
            ),
            "",
        )

    def pick(self, piece_id: str) -> None:
        """Select a piece. A card that is still in the hand is put on first."""
        bench, is_card = self._bench, piece_id in self._bench.hand
        self.touches.cancel()
        if is_card == bench.on_templates:
            self.show_tab("place" if is_card else "templates")
        if piece := edits.find(self.outfit, piece_id):
            bench.select(piece)
            self._announce(text("editor.said.selected", name=name_of(piece)))
        else:
            self._put_on(piece_id)

    def pick_nth(self, place: int) -> None:
        bench = self._bench
        ids = sorted(map(id_of, bench.stack)) if bench.on_templates else bench.hand
        if place < len(ids):
            self.pick(ids[place])

    def bring_out(self, card: str) -> None:
        """Lay a hidden card where it can be seen. The button goes, so the card takes the focus."""
        self.pick(card)
        self._put_on(card)
        self._focus(f"#{self.name}-hand-{card}")

    def place(self, shortcut: Shortcut) -> None:
        if isinstance(card := self._bench.selected, PlacedCard):
            self._edit(after_shortcut(self.outfit, card, shortcut))

    def stick_out(self, shape: str) -> None:
        if isinstance(card := self._bench.selected, PlacedCard):
            self._edit(after_shape(self.outfit, card, shape))

    def next_shape(self, by: int) -> None:
        if isinstance(card := self._bench.selected, PlacedCard):
            shapes = shapes_on_offer(self._bench.scissors)
            place = shapes.index(card.shape) + by if card.shape in shapes else min(by, 0)
            self.stick_out(shapes[place % len(shapes)])

    def switch_side(self) -> None:
        """A card that sticks out goes behind the model, or comes in front."""
        if isinstance(card := self._bench.selected, PlacedCard) and card.shape:
            said = text(
                f"editor.said.{'in_front' if card.behind else 'behind'}", name=name_of(card)
            )
            self._edit(edits.with_piece(self.outfit, replace(card, behind=not card.behind)), said)

    def nudge(self, direction: str, step: int) -> None:
        across, down = DIRECTIONS[direction]
        self._shift("nudge", across * step, down * step, 0)

    def turn(self, by: int) -> None:
        self._shift("turn", 0, 0, by)

    def restack(self, by: int) -> None:
        if piece := self._bench.selected:
            said = text(f"editor.said.{'raised' if by > 0 else 'lowered'}", name=name_of(piece))
            self._bench.select(piece)
            self._edit(edits.restacked(self.outfit, piece, by), said)

    def take_off(self) -> None:
        if isinstance(card := self._bench.selected, PlacedCard):
            self._dropped(without(self.outfit, card.card), card.card)

    def mirror(self) -> None:
        if isinstance(piece := self._bench.selected, PlacedTemplate):
            outfit = edits.with_piece(self.outfit, replace(piece, mirrored=not piece.mirrored))
            self._edit(outfit, text("editor.said.mirrored", name=name_of(piece)))

    def swap(self) -> None:
        if self._bench.on_templates:
            self._bench.select(self._bench.selected)
            self._edit(edits.swapped(self.outfit), text("editor.said.swapped"))

    def rearrange(self) -> None:
        self._edit(rearranged(self.outfit), text("editor.said.rearranged"))

    def straighten(self) -> None:
        if self._bench.on_templates:
            best = arrangements(*map(id_of, self.outfit.templates))[0]
            self._edit(replace(self.outfit, templates=best), text("editor.said.straightened"))

    def undo(self) -> None:
        self._step_to(self._bench.history.undone(), text("editor.said.undone"))

    def redo(self) -> None:
        self._step_to(self._bench.history.redone(), text("editor.said.redone"))

    def show_tab(self, tab: Tab) -> None:
        self.touches.cancel()
        self._bench.tab = tab
        if not self._bench.selected and self.outfit.cards:
            self._bench.select(self.outfit.cards[-1])

    def switch_mode(self) -> None:
        self.show_tab("place" if self._bench.on_templates else "templates")
        self._announce(text(f"editor.said.{'templates' if self._bench.on_templates else 'cards'}"))

    def let_go(self) -> None:
        if self._bench.hold:
            self.touches.cancel()
        else:
            self._bench.select(None)

    def _put_on(self, card: str) -> None:
        outfit = dress(self.outfit, card, scissors=self._bench.scissors)
        self._edit(outfit, text("editor.said.on", name=card_title(card)))
        self._bench.card = card

    def _shift(self, kind: str, across: int, down: int, turn: int) -> None:
        if piece := self._bench.selected:
            pose = pose_of(self.outfit, piece)
            pose = pose._replace(x=pose.x + across, y=pose.y + down, angle=pose.angle + turn)
            # Or a garment that passed the other one would hand it the selection.
            self._bench.select(piece)
            outfit = edits.with_piece(self.outfit, posed(self.outfit, piece, pose))
            self._dropped(outfit, id_of(piece), run=f"{kind} {id_of(piece)}")

    def _dropped(self, outfit: Outfit, piece_id: str, run: str | None = None) -> None:
        if piece := edits.find(outfit, piece_id):
            self._edit(outfit, whereabouts(outfit, piece), run)
        else:
            self._edit(outfit, text("editor.said.off", name=card_title(piece_id)))

    def _edit(self, outfit: Outfit, said: Words = "", run: str | None = None) -> None:
        self._step_to(self._bench.history.after(Step(self.hand, outfit), run), said)

    def _step_to(self, history: History[Step], said: Words) -> None:
        if history.present == self._bench.history.present:
            return
        before, after = self.outfit, history.present.outfit
        self.touches.cancel()
        self._bench.history = history
        self._on_change(after)
        buried = sorted(hidden_cards(after) - hidden_cards(before))
        warnings = (text("editor.hidden", name=card_title(card)) for card in buried)
        self._announce(sentences(said, *warnings, description(after)))
