"""Where each of the 60 cards is, and how they move between rounds."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.fashion.outfit import HAND_SIZE, Outfit
from game.fashion.themes import Theme, own_themes
from game.fashion.wardrobe import CARDS, THEME_OF
from game.shuffle import shuffled

# No game turns up more themes than this, so a save need not carry the rest of a large pack.
MOST_TURNED_UP = 36


@dataclass(frozen=True, slots=True)
class Deck:
    """`turned` cards lie theme side up and show `themes`. `pack` is the players' unused themes."""

    pile: tuple[str, ...]
    hands: tuple[tuple[str, ...], ...]
    pack: tuple[str, ...]
    turned: tuple[str, ...] = ()
    themes: tuple[Theme, ...] = ()
    discards: tuple[str, ...] = ()
    reshuffles: int = 0


def new_deck(seats: int, seed: int, themes: Iterable[str]) -> Deck:
    pack = shuffled(own_themes(themes), seed, "pack")[:MOST_TURNED_UP]
    return Deck(pile=shuffled(CARDS, seed, "deck"), hands=((),) * seats, pack=pack)


def deal(deck: Deck, seed: int, themes: int, designers: Iterable[int]) -> Deck:
    """Begin a round: turn up the themes, then refill the designers' hands in the order given."""
    deck = _turn_up(deck, seed, themes)
    hands = list(deck.hands)
    for seat in designers:
        deck, drawn = _draw(deck, seed, HAND_SIZE - len(hands[seat]))
        hands[seat] += drawn
    return replace(deck, hands=tuple(hands))


def clear(deck: Deck, outfits: Iterable[Outfit]) -> Deck:
    """End a round: the used cards and the theme cards are discarded."""
    used = tuple(placed.card for outfit in outfits for placed in outfit.cards)
    return replace(
        deck,
        hands=tuple(tuple(card for card in hand if card not in used) for hand in deck.hands),
        turned=(),
        themes=(),
        discards=deck.discards + used + deck.turned,
    )


def _turn_up(deck: Deck, seed: int, count: int) -> Deck:
    deck, cards = _draw(deck, seed, count)
    own = tuple(Theme(words, own=True) for words in deck.pack[:count])
    printed = tuple(Theme(THEME_OF[card]) for card in cards[len(own) :])
    return replace(deck, turned=cards, themes=own + printed, pack=deck.pack[count:])


def _draw(deck: Deck, seed: int, count: int) -> tuple[Deck, tuple[str, ...]]:
    if count > len(deck.pile):
        pile = deck.pile + shuffled(deck.discards, seed, "reshuffle", deck.reshuffles)
        deck = replace(deck, pile=pile, discards=(), reshuffles=deck.reshuffles + 1)
    return replace(deck, pile=deck.pile[count:]), deck.pile[:count]
