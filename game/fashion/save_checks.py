"""What holds in every real game of any mode. Each check raises `BadSave`."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from game.errors import BadSave, BadSetup, IllegalMove, require_possible
from game.fashion.deck import MOST_TURNED_UP, Deck
from game.fashion.draft import Draft
from game.fashion.outfit import HAND_SIZE, Outfit, check_outfit
from game.fashion.shapes import (
    SHAPES_DEALT,
    HasShapes,
    ShapesBySeat,
    could_be_dealt,
    shapes_cut,
)
from game.fashion.themes import Theme, are_storable_themes
from game.fashion.wardrobe import CARDS, TEMPLATES, THEME_OF, TOPS
from game.players import are_storable_names


@contextmanager
def by_the_rules(what: str) -> Iterator[None]:
    """What play would have refused can't be in a save."""
    try:
        yield
    except (BadSetup, IllegalMove) as refusal:
        raise BadSave("impossible", what=what) from refusal


def all_different(items: Iterable[object]) -> bool:
    listed = list(items)
    return len(set(listed)) == len(listed)


def check_seats(players: tuple[str, ...], first: int, fewest: int, most: int) -> None:
    require_possible(fewest <= len(players) <= most and are_storable_names(players), "players")
    require_possible(0 <= first < len(players), "first player")


def check_deck(deck: Deck, seats: int, themes: int, designers: Collection[int]) -> None:
    held = tuple(card for hand in deck.hands for card in hand)
    everywhere = deck.pile + held + deck.turned + deck.discards
    require_possible(sorted(everywhere) == sorted(CARDS) and deck.reshuffles >= 0, "cards")
    require_possible(all_different(deck.seen) and set(deck.seen) <= set(CARDS), "cards")
    require_possible(len(deck.hands) == seats, "hands")
    for seat, hand in enumerate(deck.hands):
        # Whoever sits a round out has not drawn since their last outfit.
        short = len(hand) < HAND_SIZE
        require_possible(len(hand) == HAND_SIZE if seat in designers else short, "hands")
    require_possible(len(deck.turned) == themes, "themes")
    check_themes(deck.themes, themes)
    for card, theme in zip(deck.turned, deck.themes, strict=True):
        require_possible(theme.own or (theme.name == THEME_OF[card] and not deck.pack), "themes")
    pack = tuple(theme.name for theme in deck.themes if theme.own) + deck.pack
    require_possible(len(pack) <= MOST_TURNED_UP and are_storable_themes(pack), "theme pack")


def check_themes(themes: Sequence[Theme], count: int) -> None:
    require_possible(len(themes) == count and all_different(themes), "themes")
    require_possible(all(map(is_possible_theme, themes)), "themes")


def is_possible_theme(theme: Theme) -> bool:
    if theme.own:
        return are_storable_themes([theme.name])
    return theme.name in THEME_OF.values()


def check_picks(draft: Draft) -> None:
    require_possible(len(draft.picks) <= len(draft.order), "draft")
    with by_the_rules("draft"):
        for count, template in enumerate(draft.picks):
            replace(draft, picks=draft.picks[:count]).after(template)


def check_top_and_bottom(outfits: Iterable[Outfit]) -> None:
    tops = {sum(placed.template in TOPS for placed in outfit.templates) for outfit in outfits}
    require_possible(tops == {1}, "past outfits")


def check_dealt_shapes(state: HasShapes, past: Iterable[Iterable[Outfit]]) -> None:
    """This round's deal, and what was cut in `past`: each designer's outfits of each round."""
    is_dealt = state.dealt_shapes and state.designers
    seats = range(len(state.players) if is_dealt else 0)
    counts = [SHAPES_DEALT * (seat in state.designers) for seat in seats]
    require_possible(state.scissors or not state.dealt_shapes, "shapes")
    require_possible([len(held) for held in state.shapes] == counts, "shapes")
    require_possible(all(map(could_be_dealt, state.shapes)), "shapes")
    if state.dealt_shapes:
        require_possible(all(could_be_dealt(shapes_cut(made)) for made in past), "past outfits")


def check_sealed(
    outfits: Sequence[Outfit | None], deck: Deck, draft: Draft, shapes: ShapesBySeat
) -> None:
    """The outfits handed in so far, by seat, in a mode that has a draft."""
    require_possible(len(outfits) == len(deck.hands), "outfits")
    for seat, outfit in enumerate(outfits):
        if outfit is not None:
            require_possible(draft.is_over, "outfits")
            with by_the_rules("outfits"):
                check_outfit(outfit, deck.hands[seat], draft.templates(seat), shapes[seat])


def check_shown(
    outfits: Sequence[Outfit], themes: Collection[Theme], deck: Deck, scissors: bool
) -> None:
    """A past round's outfits share no card or template, and use no card that showed a theme."""
    patterns = [card for card in CARDS if Theme(THEME_OF[card]) not in themes]
    with by_the_rules("past outfits"):
        for outfit in outfits:
            check_outfit(outfit, patterns, TEMPLATES, scissors)
    cards = [placed.card for outfit in outfits for placed in outfit.cards]
    templates = [placed.template for outfit in outfits for placed in outfit.templates]
    require_possible(all_different(cards) and all_different(templates), "past outfits")
    require_possible(deck.reshuffles or set(cards) <= set(deck.discards), "discards")
