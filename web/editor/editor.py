"""The editor as a part of a page: what its buttons and keys do."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from game.fashion.dressing.arrangements import arrangements, rearranged, upper_and_lower
from game.fashion.dressing.placements import dress, place, without
from game.fashion.dressing.sight import hidden_cards
from game.fashion.model import Model
from game.fashion.outfit import (
    ALL_OVER,
    Outfit,
    PlacedCard,
    Scissors,
    shapes_to_cut,
)
from game.fashion.wardrobe import TEMPLATES
from web.editor.controls import DIRECTIONS, intent_for
from web.editor.drawing import draw_editor
from web.editor.history import History, Step
from web.editor.pieces import Cloth, Piece, as_first_taken, find, id_of, moved, pose_of, with_piece
from web.editor.saved_history import read_history, write_history
from web.editor.shortcuts import Shortcut, after_shape, after_shortcut, shapes_on_offer
from web.editor.sounds import sound_of
from web.editor.stacking import on_other_side, restacked
from web.editor.state import EditorState, Tab
from web.editor.touches import Touches
from web.editor.words import card_title, describe_position, description, name_of
from web.plate.pictures import ready_cloth
from web.runtime.intents import Key, Part
from web.runtime.phrase import Words
from web.runtime.sounds import SoundName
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
        sound: Callable[[SoundName], object] = lambda name: None,
    ) -> None:
        self.name = name
        self._on_change, self._announce, self._focus = on_change, announce, focus
        self._sound = sound
        cut = shapes_to_cut(shapes)
        self._state = EditorState(read_history(undo, Step(tuple(hand), outfit), cut), cut)
        self.touches = Touches(self._state, self._dropped)

    @property
    def outfit(self) -> Outfit:
        return self._state.outfit

    @property
    def hand(self) -> tuple[str, ...]:
        return self._state.hand

    @property
    def saved_undo(self) -> str:
        """To store in `on_change`, and to give back as `undo` after a reload."""
        return write_history(self._state.history)

    def draw(self, heading: Child, done: Child) -> Markup:
        """Fill a box of any shape, with room for the host's heading and its Done button."""
        return draw_editor(self, self._state, heading, done, self.touches.preview)

    def likely_next(self) -> Iterator[Child]:
        """Each card's cloth, or the garment would be bare for a moment when it is first put on."""
        yield [ready_cloth(card, self.name) for card in self.hand]

    def key(self, key: Key) -> bool:
        if not (intent := intent_for(self, key)):
            return False
        before = self._state.selected
        if intent.function == self.let_go or not self.touches.is_moving:
            intent.function(*intent.arguments)
        if before:
            self._focus_on(id_of(self._state.selected or before))
        return True

    def replace_hand(self, hand: Iterable[str], outfit: Outfit) -> None:
        """Take other cards or templates, as one more step that can be undone."""
        self._step_to(self._state.history.after(Step(tuple(hand), outfit)), "")

    def change_model(self, model: Model) -> None:
        """In every step, so that Undo takes back clothes and never the person."""
        self._step_to(
            self._state.history.mapped(
                lambda step: Step(step.hand, replace(step.outfit, model=model))
            ),
            "",
        )

    def pick(self, piece_id: str) -> None:
        """Select a piece. A card that is still in the hand is put on first."""
        self.touches.cancel()
        if piece := find(self.outfit, piece_id):
            self._state.select(as_first_taken(piece))
            self._announce(text("editor.said.selected", name=name_of(piece)))
        else:
            self._put_on(piece_id)

    def pick_nth(self, place: int) -> None:
        templates = sorted(map(id_of, self.outfit.templates), key=TEMPLATES.index)
        ids = templates if self._state.template else self.hand
        if place < len(ids):
            self.pick(ids[place])

    def uncover_card(self, card: str) -> None:
        """Lay a hidden card where it can be seen. The button goes, so the card takes the focus."""
        self.pick(card)
        self._put_on(card)
        self._focus(f"#{self.name}-hand-{card}")

    def place(self, shortcut: Shortcut) -> None:
        if card := self._state.card:
            self._edit(after_shortcut(self.outfit, card, shortcut))

    def stick_out(self, shape: str) -> None:
        if card := self._state.card:
            self._edit(after_shape(self.outfit, card, shape))
            self._select_afresh(card.card)

    def next_shape(self, by: int) -> None:
        if card := self._state.card:
            shapes = shapes_on_offer(self._state.shapes)
            place = shapes.index(card.shape) + by if card.shape in shapes else min(by, 0)
            self.stick_out(shapes[place % len(shapes)])

    def switch_side(self) -> None:
        """A card that sticks out goes behind the model, or comes in front."""
        if (card := self._state.card) and card.shape:
            side = "in_front" if card.behind else "behind"
            said = text(f"editor.said.{side}", name=name_of(card))
            self._edit(on_other_side(self.outfit, card), said)

    def switch_cloth(self) -> None:
        """Between moving a shape and sliding the cloth inside it."""
        if (card := self._state.card) and card.shape:
            self.touches.cancel()
            to_cloth = not isinstance(self._state.selected, Cloth)
            self._state.select(Cloth(card) if to_cloth else card)
            self._announce(text("editor.said.cloth" if to_cloth else "editor.said.shape"))

    def nudge(self, direction: str, step: int) -> None:
        across, down = DIRECTIONS[direction]
        self._shift("nudge", across * step, down * step, 0)

    def turn(self, by: int) -> None:
        self._shift("turn", 0, 0, by)

    def restack(self, by: int) -> None:
        if piece := self._state.card or self._state.template:
            said = text(f"editor.said.{'raised' if by > 0 else 'lowered'}", name=name_of(piece))
            self._edit(restacked(self.outfit, piece, by), said)

    def take_off(self) -> None:
        if card := self._state.card:
            self._dropped(without(self.outfit, card.card), card.card)
            self._focus_on(card.card)

    def mirror(self) -> None:
        if piece := self._state.template:
            outfit = with_piece(self.outfit, replace(piece, mirrored=not piece.mirrored))
            self._edit(outfit, text("editor.said.mirrored", name=name_of(piece)))

    def rearrange(self) -> None:
        self._edit(rearranged(self.outfit), text("editor.said.rearranged"))

    def straighten(self) -> None:
        if self._state.template:
            best = arrangements(*map(id_of, self.outfit.templates))[0]
            self._edit(replace(self.outfit, templates=best), text("editor.said.straightened"))

    def undo(self) -> None:
        self._step_to(self._state.history.undone(), text("editor.said.undone"))

    def redo(self) -> None:
        self._step_to(self._state.history.redone(), text("editor.said.redone"))

    def show_tab(self, tab: Tab) -> None:
        self.touches.cancel()
        self._state.selection = self._state.selection._replace(tab=tab)

    def switch_templates(self) -> None:
        """Select the upper template, or go back to the card that is in front."""
        self.touches.cancel()
        if self._state.template:
            self._state.select(self.outfit.cards[-1] if self.outfit.cards else None)
            self._announce(text("editor.said.cards"))
        else:
            self.pick(upper_and_lower(self.outfit)[0].template)

    def let_go(self) -> None:
        if self.touches.is_holding:
            self.touches.cancel()
        else:
            self._state.select(None)

    def _focus_on(self, piece_id: str) -> None:
        """Only if the focus was lost, with a tool that has gone."""
        button = f"hand-{piece_id}" if piece_id in self.hand else "templates"
        self._focus(f"#{self.name}:not(:focus-within) #{self.name}-{button}")

    def _select_afresh(self, card: str) -> None:
        placed = find(self.outfit, card)
        self._state.select(placed and as_first_taken(placed))

    def _put_on(self, card: str) -> None:
        outfit, chosen = self.outfit, self._state.template
        if chosen and not any(p.under in (chosen.template, ALL_OVER) for p in outfit.cards):
            outfit = place(outfit, card, "fill", chosen.template)
        else:
            outfit = dress(outfit, card, scissors=self._state.shapes)
        self._edit(outfit, text("editor.said.on", name=card_title(card)))
        self._select_afresh(card)

    def _shift(self, kind: str, across: int, down: int, turn: int) -> None:
        if piece := self._state.selected:
            pose = pose_of(self.outfit, piece)
            pose = pose._replace(x=pose.x + across, y=pose.y + down, angle=pose.angle + turn)
            run = f"{kind} {self._state.selection}"
            self._dropped(moved(self.outfit, piece, pose), id_of(piece), run)

    def _dropped(self, outfit: Outfit, piece_id: str, run: str | None = None) -> None:
        piece: Piece | None = find(outfit, piece_id)
        if isinstance(self._state.selected, Cloth) and isinstance(piece, PlacedCard):
            piece = Cloth(piece)
        off = (
            text("editor.said.off", name=name_of(card))
            for card in self.outfit.cards
            if not find(outfit, card.card)
        )
        self._edit(outfit, sentences(describe_position(outfit, piece) if piece else "", *off), run)

    def _edit(self, outfit: Outfit, said: Words = "", run: str | None = None) -> None:
        # A run of nudges is silent.
        if run is None and outfit != self.outfit:
            self._sound(sound_of(self.outfit, outfit))
        self._step_to(self._state.history.after(Step(self.hand, outfit), run), said)

    def _step_to(self, history: History[Step], said: Words) -> None:
        if history.present == self._state.history.present:
            return
        before, after = self.outfit, history.present.outfit
        self.touches.cancel()
        self._state.history = history
        self._on_change(after)
        buried = sorted(hidden_cards(after) - hidden_cards(before))
        warnings = (text("editor.hidden", name=card_title(card)) for card in buried)
        self._announce(sentences(said, *warnings, description(after)))
