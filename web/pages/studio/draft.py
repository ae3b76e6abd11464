"""What is on the studio's table. It is stored, so that a reload loses nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import get_args

from game.errors import IllegalMove, require_possible
from game.fashion.cloths import STUDIO_CARDS
from game.fashion.dressing import recipes
from game.fashion.dressing.arrangements import arrangements, undressed
from game.fashion.model import Model
from game.fashion.outfit import HAND_SIZE, REACH_Y, Outfit, PlacedCard, check_draft
from game.fashion.save_checks import is_possible_theme
from game.fashion.themes import Theme
from game.fashion.wardrobe import BOTTOMS, CARDS, TEMPLATES, THEME_OF, TOPS
from game.saves.codec import OPTIONAL
from game.shuffle import chosen, shuffled
from web.pages.lookbook.save_checks import is_outfit_name
from web.storage.documents import DocumentStore, DocumentType
from web.storage.looks import KeptLook

THEMES = tuple(THEME_OF.values())


@dataclass(frozen=True, slots=True)
class StudioDraft:
    # A card's theme, the players' `own` words, or "" for none.
    theme: str
    hand: tuple[str, ...]
    outfit: Outfit
    own: bool = field(default=False, metadata=OPTIONAL)
    name: str = field(default="", metadata=OPTIONAL)
    # The id of the pack that themes are dealt from.
    pack: str = field(default="", metadata=OPTIONAL)
    # Once it has been finished or reopened: its issue and its mark in the lookbook.
    kept: tuple[str, str] | None = field(default=None, metadata=OPTIONAL)

    @property
    def look(self) -> KeptLook:
        theme = Theme(self.theme, self.own) if self.theme else None
        return KeptLook(self.outfit, theme, name=self.name)


def dealt(seed: int, model: Model, own_themes: Sequence[str] = ()) -> StudioDraft:
    theme_card, *hand = shuffled(CARDS, seed, "cards")[: HAND_SIZE + 1]
    outfit = undressed(chosen(TOPS, seed, "top"), chosen(BOTTOMS, seed, "bottom"))
    theme = chosen(own_themes, seed, "theme") if own_themes else THEME_OF[theme_card]
    return StudioDraft(theme, tuple(hand), replace(outfit, model=model), bool(own_themes))


def reopened(look: KeptLook, seed: int) -> StudioDraft:
    """Its own cards, and others to fill the hand."""
    worn = [placed.card for placed in look.outfit.cards]
    hand = tuple(dict.fromkeys([*worn, *shuffled(CARDS, seed, "cards")]))[:HAND_SIZE]
    theme = look.theme or Theme("")
    return StudioDraft(theme.name, hand, look.outfit, theme.own, look.name)


def with_card(work: StudioDraft, place: int, card: str) -> StudioDraft:
    """The card takes this place in the hand, and lies where the one that it replaces lay."""
    old = work.hand[place]
    cards = tuple(replace(p, card=card) if p.card == old else p for p in work.outfit.cards)
    hand = tuple(card if each == old else each for each in work.hand)
    return replace(work, hand=hand, outfit=replace(work.outfit, cards=cards))


def with_template(work: StudioDraft, old: str, new: str) -> StudioDraft:
    """The new template takes over the old one's cards, and its pose if that was set by hand."""
    templates = tuple(
        replace(p, template=new) if p.template == old else p for p in work.outfit.templates
    )
    was_arranged = work.outfit.templates in arrangements(
        *(p.template for p in work.outfit.templates)
    )
    if was_arranged or (old in TOPS) != (new in TOPS):
        templates = arrangements(*(p.template for p in templates))[0]
    cards = tuple(_handed_on(p, old, new) if p.under == old else p for p in work.outfit.cards)
    return replace(work, outfit=replace(work.outfit, cards=cards, templates=templates))


def _handed_on(placed: PlacedCard, old: str, new: str) -> PlacedCard:
    """A hem stays a hem, and a card that was moved by hand keeps its distance from the middle."""
    for placement in get_args(recipes.Placement):
        before, after = (recipes.under(placed.card, each, placement) for each in (old, new))
        if placed in before:
            return after[before.index(placed)]
    (was,), (now,) = (recipes.under(placed.card, each, "fill") for each in (old, new))
    return replace(placed, under=new, y=max(-REACH_Y, min(REACH_Y, placed.y + now.y - was.y)))


def _check(work: StudioDraft) -> None:
    theme = work.look.theme
    require_possible(
        (theme is None or is_possible_theme(theme)) and is_outfit_name(work.name), "theme"
    )
    require_possible(len(set(work.hand) & STUDIO_CARDS) == len(work.hand) == HAND_SIZE, "hand")
    try:
        check_draft(work.outfit, work.hand, TEMPLATES)
    except IllegalMove as error:
        require_possible(False, error.code)


WORKPIECE = DocumentType("studio", StudioDraft, _check)


def adopt(store: DocumentStore, text: str) -> int:
    """A backup's outfit is taken only if nothing is being worn in this studio."""
    theirs, ours = WORKPIECE.read(text), store.find(WORKPIECE)
    if not theirs.outfit.cards or (ours and ours.outfit.cards):
        return 0
    store.put(WORKPIECE, theirs)
    return 1
