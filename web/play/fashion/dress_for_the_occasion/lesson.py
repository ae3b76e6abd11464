"""The lesson in dressing and guessing: one round as a pirate, beside a mermaid and a superhero."""

from collections.abc import Iterator
from dataclasses import replace

from game.fashion import dressed_in
from game.fashion.bots.characters import character_by_id
from game.fashion.deck import Deck
from game.fashion.dress_for_the_occasion import Move, State, View
from game.fashion.dressing.placements import stick_out
from game.fashion.model import cast_for
from game.fashion.moves import Design
from game.fashion.outfit import Outfit
from game.fashion.table import Phase
from game.fashion.themes import LETTERS, Theme
from game.fashion.wardrobe import CARDS, THEME_OF
from web.play.fashion.themes import theme_name
from web.play.lesson.steps import LEARNER, Drag, Lesson, Step, Tap
from web.table.fashion.mode import FashionClient
from web.table.fashion.stored import FashionOptions, FashionWork
from web.words.text import text

_THEMES = (
    "birthday-party",
    "under-the-sea",
    "pirate-captain",
    "north-pole",
    "superhero",
    "sleepover",
)
_RIVALS = ("taffeta", "bobbin")
# These are all by seat: the pirate, the mermaid and the superhero.
_LETTERS = ("C", "B", "E")
_HANDS = (
    ("breton", "black-leather", "bones", "roses", "gold-lame"),
    ("waves", "fish-scales", "sequins", "tartan", "denim"),
    ("lightning", "colour-blocks", "flames", "gingham", "paisley"),
)
_TEMPLATES = (
    ("puff-blouse", "wide-trousers"),
    ("vest-top", "mermaid-skirt"),
    ("t-shirt", "slim-trousers"),
)
_SHAPES = (
    ("pirate-hat", "sash", "boots"),
    ("crown", "scarf", "bag"),
    ("hero-cape", "belt", "wings"),
)
# So the learner's outfit is the last to be revealed.
_FIRST = 1
_WAY_ON = Tap("[data-primary]:enabled:not([data-skip])")
# From the top of the editor's stage.
_HEAD = 0.11


def _deal(names: tuple[str, ...]) -> State:
    card_of = {theme: card for card, theme in THEME_OF.items()}
    turned = tuple(card_of[theme] for theme in _THEMES)
    pile = tuple(card for card in CARDS if not any(card in each for each in (turned, *_HANDS)))
    nothing_yet = (None,) * len(names)
    state = State(
        names,
        seed=0,
        first=_FIRST,
        deck=Deck(pile, _HANDS, (), turned, tuple(map(Theme, _THEMES))),
        letters=_LETTERS,
        outfits=nothing_yet,
        ballots=nothing_yet,
        rounds=1,
        dealt_templates=True,
        scissors=True,
        dealt_shapes=True,
        shapes=_SHAPES,
    )
    to_pick = [iter(pair) for pair in _TEMPLATES]
    return replace(state, picks=tuple(next(to_pick[seat]) for seat in state.draft.order))


def _rival_move(view: View, seat: int) -> Move | None:
    """They guess for themselves, so a learner who makes something else gets an honest answer."""
    if view.phase is not Phase.DESIGN:
        return None
    top, bottom, extra, *_ = _HANDS[seat]
    return Design((stick_out(dressed_in(_TEMPLATES[seat], top, bottom), extra, _SHAPES[seat][0]),))


def _steps(client: FashionClient[View, Move], screen: str) -> Iterator[Step]:
    work, reveals = client.work(LEARNER), client.now.show.step
    if screen == "design":
        yield _dressing(work.outfits[0] if work.outfits else None)
    elif screen == "guess":
        yield _guessing(work.letters)
    elif not client.view().history:
        yield Step(text("lesson.dress.watch" if screen != "waiting" else "lesson.wait"), _WAY_ON)
    elif reveals < len(_HANDS):
        yield Step(text("lesson.dress.right"), _WAY_ON)
    elif reveals == len(_HANDS):
        yield Step(text("lesson.dress.yours"), _WAY_ON)


def _dressing(outfit: Outfit | None) -> Step:
    """It follows whatever the learner has done, whether or not the hand showed it."""
    worn = {placed.card for placed in outfit.cards} if outfit else set()
    spare = next((f"[data-card={card}]" for card in _HANDS[LEARNER] if card not in worn), "")
    match len(worn):
        case 0:
            return Step(text("lesson.dress.first"), Tap(spare))
        case 1:
            return Step(text("lesson.dress.second"), Tap(spare))
        case 2:
            return Step(text("lesson.dress.hat"), Drag(spare, "[data-stage]", _HEAD))
    return Step(text("lesson.dress.done", done=text("fashion.design.done")), _WAY_ON)


def _guessing(letters: tuple[str | None, ...]) -> Step:
    """The hand shows the first guess, and leaves the second to the learner."""
    if not any(letters):
        answer = LETTERS.index(_LETTERS[1]) + 1
        hand = Tap(f".themes > :nth-child({answer})")
        names = map(theme_name, map(Theme, _THEMES))
        return Step(text("lesson.dress.guess"), hand, also_read=tuple(names))
    if None in letters:
        return Step(text("lesson.dress.guess_alone"))
    return Step(text("lesson.dress.seal"), _WAY_ON)


LESSON = Lesson[State, View, Move, FashionWork, FashionOptions](
    rivals=_RIVALS,
    options=FashionOptions(
        first=_FIRST,
        scissors=True,
        rounds=1,
        dealt_templates=True,
        dealt_shapes=True,
        models=(cast_for(LEARNER), *(character_by_id(each).model for each in _RIVALS)),
    ),
    deal=_deal,
    rival_move=_rival_move,
    steps=_steps,
    closing=text("lesson.dress.closing", scissors=text("fashion.setup.scissors")),
)
