"""Dealing a draft for the studio, and changing its cards and templates."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from game.fashion.dressing import recipes
from game.fashion.dressing.arrangements import arrangements, undressed
from game.fashion.model import Model
from game.fashion.outfit import HAND_SIZE, REACH_Y, PlacedCard
from game.fashion.themes import Theme
from game.fashion.wardrobe import BOTTOMS, CARDS, THEME_OF, TOPS
from game.shuffle import chosen, shuffled
from web.storage.looks import Look
from web.storage.studio import StudioDraft

THEMES = tuple(THEME_OF.values())


def dealt(seed: int, model: Model, own_themes: Sequence[str] = ()) -> StudioDraft:
    theme_card, *hand = shuffled(CARDS, seed, "cards")[: HAND_SIZE + 1]
    outfit = undressed(chosen(TOPS, seed, "top"), chosen(BOTTOMS, seed, "bottom"))
    theme = chosen(own_themes, seed, "theme") if own_themes else THEME_OF[theme_card]
    return StudioDraft(theme, tuple(hand), replace(outfit, model=model), bool(own_themes))


def reopened(look: Look, seed: int) -> StudioDraft:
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
