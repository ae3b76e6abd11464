"""One-tap placements: a spot, and a place in the stack that spoils nothing placed before."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import reduce

from game.fashion.cloths import CLOTHS, cloth_of
from game.fashion.dressing import recipes
from game.fashion.dressing.arrangements import undressed, upper_and_lower
from game.fashion.dressing.plane import bounds
from game.fashion.dressing.recipes import Placement
from game.fashion.dressing.sight import (
    card_area,
    garment_area,
    hidden_cards,
    patches,
    seen_areas,
    window_area,
)
from game.fashion.dressing.stage import Area, share
from game.fashion.dressing.windows import garment_corners, windows
from game.fashion.outfit import (
    ALL_OVER,
    HAND_SIZE,
    REACH_X,
    REACH_Y,
    Outfit,
    PlacedCard,
    Scissors,
    shapes_to_cut,
)
from game.fashion.wardrobe import CARDS, HATS, TEMPLATES

# A card that covers this much of a garment is its ground, which others are meant to lie on.
_GROUND = 0.9
# A card goes in front of one that is this many times its size, and behind any smaller one.
_MUCH_LARGER = 1.6
# A finishing touch shows at least this much of itself, and leaves this much of each other touch.
_SHOWS, _LEAVES = 0.4, 0.85
# An all-over card lands on a coarse grid, whose few spots a phone's code can name briefly.
_STEP = 50


def dressed_in(templates: tuple[str, str], *cards: str, scissors: Scissors = False) -> Outfit:
    """The outfit that tapping these cards in turn would make."""
    if len(templates) != 2 or len(set(templates).intersection(TEMPLATES)) != 2:
        raise ValueError(f"an outfit has two different templates, not {templates!r}")
    if unknown := [card for card in cards if card not in CARDS]:
        raise ValueError(f"no card is called {unknown[0]!r}")
    if len(set(cards)) > HAND_SIZE:
        raise ValueError(f"an outfit has at most {HAND_SIZE} cards, not {len(set(cards))}")
    return reduce(
        lambda outfit, card: dress(outfit, card, scissors=scissors),
        dict.fromkeys(cards),
        undressed(*templates),
    )


def dress(outfit: Outfit, card: str, *, scissors: Scissors = False) -> Outfit:
    """Add a card where it is most wanted: a bare garment first, then a finishing touch."""
    outfit = without(outfit, card)
    upper, lower = (placed.template for placed in upper_and_lower(outfit))
    for template in (upper, lower):
        bare = sum(p.area for p in patches(outfit) if p.on == template and p.card is None)
        if share(bare, garment_area(outfit, template)) > 0.4:
            return place(outfit, card, "fill", template)
    taken = {_kind_of(placed) for placed in outfit.cards if placed.shape}
    for placed in _touches(card, upper, lower, scissors):
        if _kind_of(placed) in taken:
            continue
        option = _slid_in(outfit, placed)
        if _is_a_good_touch(outfit, option, card) and hidden_cards(option) <= hidden_cards(outfit):
            return option
    # The templates lie very oddly, but a piece in front of everything always shows.
    return replace(outfit, cards=(*outfit.cards, recipes.in_shape(card, "square")[0]))


def place(outfit: Outfit, card: str, placement: Placement, template: str) -> Outfit:
    """The outfit with this card added or moved, under this template."""
    return best_of(outfit, recipes.under(card, template, placement))


def stick_out(outfit: Outfit, card: str, shape: str) -> Outfit:
    """The outfit with this card sticking out: one of `UNCUT`, or cut to one of `ACCESSORIES`."""
    return best_of(outfit, recipes.in_shape(card, shape))


def all_over(outfit: Outfit, card: str) -> Outfit:
    """The outfit with this card as the ground of both garments."""
    x, y = (round(n / _STEP) * _STEP for n in bounds((garment_corners(outfit),)).middle)
    x, y = max(-REACH_X, min(REACH_X, x)), max(-REACH_Y, min(REACH_Y, y))
    return best_of(outfit, [PlacedCard(card, x, y, under=ALL_OVER)])


def best_of(outfit: Outfit, spots: Iterable[PlacedCard]) -> Outfit:
    """The first of these spots for a card that is a good one, or else where it shows most."""
    tried = []
    for placed in spots:
        others = without(outfit, placed.card)
        option = _slid_in(others, placed)
        if _is_a_good_touch(others, option, placed.card):
            return option
        tried.append((seen_areas(option).get(placed.card, 0).bit_count(), option))
    return max(tried, key=lambda entry: entry[0])[1]


def without(outfit: Outfit, card: str) -> Outfit:
    return replace(outfit, cards=tuple(placed for placed in outfit.cards if placed.card != card))


def hat_for(card: str, shapes: Collection[str]) -> str:
    """The card's favourite among the hats that may be cut. With none, its corner is a hat."""
    hats = [hat for hat in HATS if hat in shapes] or ["crown" if "crown" in shapes else "corner"]
    return hats[CLOTHS.index(cloth_of(card)) % len(hats)]


def bag_for(shapes: Collection[str]) -> str:
    return "bag" if "bag" in shapes else "square"


def _touches(card: str, upper: str, lower: str, scissors: Scissors) -> Iterator[PlacedCard]:
    """Small touches before large ones. Each card has a favourite, or every third would be a hat."""
    shapes = shapes_to_cut(scissors)

    def cut(shape: str) -> PlacedCard:
        return recipes.in_shape(card, shape)[0]

    small = [
        cut(hat_for(card, shapes)),
        cut("belt") if "belt" in shapes else recipes.under(card, upper, "waistband")[0],
        cut(bag_for(shapes)),
        cut("scarf") if "scarf" in shapes else recipes.under(card, lower, "hem")[0],
    ]
    favourite = CLOTHS.index(cloth_of(card)) % len(small)
    yield from small[favourite:] + small[:favourite]
    yield from recipes.under(card, upper, "diagonal")
    yield from recipes.under(card, lower, "half")


def _kind_of(placed: PlacedCard) -> str | None:
    """Nobody wears two hats or two bags unless they mean to."""
    return "hat" if placed.shape in (*HATS, "crown") else placed.shape


def _slid_in(outfit: Outfit, placed: PlacedCard) -> Outfit:
    """Behind every card that it would spoil, and in front of the rest."""
    on_top = replace(outfit, cards=(*outfit.cards, placed))
    reaches, showing, grounds = _reaches(on_top), seen_areas(outfit), _grounds(outfit)
    mine = reaches[placed.card]

    def would_spoil(other: PlacedCard) -> bool:
        is_small = reaches[other.card].bit_count() < _MUCH_LARGER * mine.bit_count()
        return is_small and other.card not in grounds and bool(showing.get(other.card, 0) & mine)

    depth = next((n for n, other in enumerate(outfit.cards) if would_spoil(other)), None)
    if depth is None:
        return on_top
    # Grounds go to the back, where none can bury it.
    lower = [other for other in outfit.cards[depth:] if other.card in grounds]
    upper = [other for other in outfit.cards[depth:] if other.card not in grounds]
    slid = replace(outfit, cards=(*outfit.cards[:depth], *lower, placed, *upper))
    return slid if placed.card in seen_areas(slid) else on_top


def _is_a_good_touch(before: Outfit, after: Outfit, card: str) -> bool:
    showing, grounds = seen_areas(after), _grounds(before)
    return share(showing.get(card, 0), _reaches(after)[card]) >= _SHOWS and all(
        other in grounds or share(showing.get(other, 0), area) >= _LEAVES
        for other, area in seen_areas(before).items()
    )


def _reaches(outfit: Outfit) -> dict[str, Area]:
    """Where each card would show if nothing were in front of it."""
    reaches = {placed.card: 0 for placed in outfit.cards}
    for window in windows(outfit):
        for card, pose in window.cards:
            whole = window_area(window)
            reaches[card] |= whole if window.repeats else whole & card_area(pose)
    return reaches


def _grounds(outfit: Outfit) -> set[str]:
    return {
        card
        for window in windows(outfit)
        for card, pose in window.cards
        if window.depth == "garment" and share(card_area(pose), window_area(window)) >= _GROUND
    }
