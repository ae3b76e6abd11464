"""Where each of the 60 cards is, and how they move between rounds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from game.errors import BadSetup
from game.fashion.outfit import HAND_SIZE, Outfit
from game.fashion.themes import Theme, own_themes
from game.fashion.wardrobe import CARDS, THEME_OF
from game.players import likeness
from game.saves.codec import OPTIONAL
from game.shuffle import shuffled

# No game turns up more themes than this, so a save need not carry the rest of a large pack.
MOST_TURNED_UP = 36


@dataclass(frozen=True, slots=True)
class Deck:
    """`turned` cards lie theme side up and show `themes`. `pack` is the players' unused themes.

    `seen` has the cards whose themes came up in earlier games, the longest ago first.
    """

    pile: tuple[str, ...]
    hands: tuple[tuple[str, ...], ...]
    pack: tuple[str, ...]
    turned: tuple[str, ...] = ()
    themes: tuple[Theme, ...] = ()
    discards: tuple[str, ...] = ()
    reshuffles: int = 0
    seen: tuple[str, ...] = field(default=(), metadata=OPTIONAL)


def new_deck(seats: int, seed: int, themes: Iterable[str], seen: Sequence[Theme] = ()) -> Deck:
    """Themes that aren't in `seen` come up first, and then those that are earliest in it."""
    if not isinstance(seen, Sequence) or not all(map(_is_theme, seen)):
        raise BadSetup("bad_option", option="seen_themes")
    own = {likeness(theme.name): when for when, theme in enumerate(seen) if theme.own}
    printed = {theme.name: when for when, theme in enumerate(seen) if not theme.own}
    pack = sorted(
        shuffled(own_themes(themes), seed, "pack"), key=lambda t: own.get(likeness(t), -1)
    )
    cards = (card for card in CARDS if THEME_OF[card] in printed)
    return Deck(
        pile=shuffled(CARDS, seed, "deck"),
        hands=((),) * seats,
        pack=tuple(pack[:MOST_TURNED_UP]),
        seen=tuple(sorted(cards, key=lambda card: printed[THEME_OF[card]])),
    )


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


def _is_theme(theme: object) -> bool:
    return isinstance(theme, Theme) and isinstance(theme.name, str)


def _turn_up(deck: Deck, seed: int, count: int) -> Deck:
    deck, cards = _draw(_freshest_on_top(deck, count), seed, count)
    own = tuple(Theme(words, own=True) for words in deck.pack[:count])
    printed = tuple(Theme(THEME_OF[card]) for card in cards[len(own) :])
    return replace(deck, turned=cards, themes=own + printed, pack=deck.pack[count:])


def _freshest_on_top(deck: Deck, count: int) -> Deck:
    """Only these cards move, so hands still come from a plain shuffle."""
    when = {card: place for place, card in enumerate(deck.seen)}
    top = sorted(deck.pile, key=lambda card: when.get(card, -1))[:count]
    return replace(deck, pile=(*top, *(card for card in deck.pile if card not in top)))


def _draw(deck: Deck, seed: int, count: int) -> tuple[Deck, tuple[str, ...]]:
    if count > len(deck.pile):
        pile = deck.pile + shuffled(deck.discards, seed, "reshuffle", deck.reshuffles)
        deck = replace(deck, pile=pile, discards=(), reshuffles=deck.reshuffles + 1)
    return replace(deck, pile=deck.pile[count:]), deck.pile[:count]
