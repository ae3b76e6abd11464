"""Deals again everything that an audience can't see, for the secrecy tests."""

from dataclasses import replace

from game.fashion import design_team, dress_for_the_occasion
from game.fashion.design_team import Claim
from game.fashion.random_design import random_design
from game.fashion.shapes import deal_shapes, shapes_cut
from game.fashion.table import Phase
from game.fashion.themes import LETTERS, Theme
from game.fashion.wardrobe import TEMPLATES, THEME_OF
from game.shuffle import shuffled


def redealt(state, seats, rng):
    deck = replace(state.deck, pile=mixed(state.deck.pile, rng), pack=mixed(state.deck.pack, rng))
    other = replace(state, seed=rng.randrange(10**9), deck=deck)
    if isinstance(state, design_team.State):
        return _design_team(state, other, set(seats), rng)
    if state.phase is Phase.DESIGN:
        other = _other_sealed_outfits(other, rng)
    if isinstance(state, dress_for_the_occasion.State) and state.letters:
        other = _other_letters_and_ballots(other, set(seats), rng)
    return other


def mixed(items, rng):
    return tuple(rng.sample(list(items), len(items)))


def _other_sealed_outfits(state, rng):
    outfits = tuple(
        sealed and random_design(hand, [state.draft.templates(seat)], rng).outfits[0]
        for seat, (sealed, hand) in enumerate(zip(state.outfits, state.deck.hands, strict=True))
    )
    return replace(state, outfits=outfits)


def _other_letters_and_ballots(state, audience, rng):
    seats = range(len(state.players))
    known = {seat: state.letters[seat] for seat in seats if audience == {seat}}
    spare = iter(mixed([letter for letter in LETTERS if letter not in known.values()], rng))
    letters = tuple(known.get(seat) or next(spare) for seat in seats)

    def ballot(guesser):
        allowed = [letter for letter in LETTERS if letter != letters[guesser]]
        return tuple(None if seat == guesser else rng.choice(allowed) for seat in seats)

    ballots = tuple(state.ballots[seat] and ballot(seat) for seat in seats)
    return replace(state, letters=letters, ballots=ballots)


def _design_team(before, state, audience, rng):
    if state.phase is Phase.OVER:
        return state
    backstage = audience and state.police not in audience
    on_show = state.phase is Phase.MATCH
    if backstage:
        state = _other_cards(state, state.deck.hands[state.police], rng)
    else:
        worn = [p.card for made in state.outfits for outfit in made for p in outfit.cards]
        held = [card for hand in state.deck.hands for card in hand]
        unseen = [card for card in held if card not in worn] if on_show else held
        state = _other_cards(state, unseen if on_show else [*unseen, *state.deck.turned], rng)
        state = _other_shapes(_other_claims(state, rng))
    if on_show:
        return _shown_in_the_same_order(before, state, keep_claims=backstage)
    outfits = tuple(
        made and random_design(hand, [claim.templates for claim in claims], rng).outfits
        for made, hand, claims in zip(state.outfits, state.deck.hands, state.claims, strict=True)
    )
    return replace(state, outfits=outfits)


def _other_cards(state, unseen, rng):
    deck = state.deck
    hidden = [*unseen, *deck.pile]
    swap = dict(zip(hidden, mixed(hidden, rng), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    turned = swapped(deck.turned)
    themes = tuple(
        theme if theme.own else Theme(THEME_OF[card])
        for theme, card in zip(deck.themes, turned, strict=True)
    )
    hands = tuple(map(swapped, deck.hands))
    deck = replace(deck, pile=swapped(deck.pile), hands=hands, turned=turned, themes=themes)
    return replace(state, deck=deck)


def _other_shapes(state):
    """As the new seed deals them, but for a designer whose outfits show some of theirs."""
    if not state.dealt_shapes:
        return state
    shapes = tuple(
        was if state.phase is Phase.MATCH and shapes_cut(made) else new
        for was, new, made in zip(state.shapes, deal_shapes(state), state.outfits, strict=True)
    )
    return replace(state, shapes=shapes)


def _other_claims(state, rng):
    letters, templates = iter(mixed(LETTERS, rng)), iter(mixed(TEMPLATES, rng))

    def other(claim):
        pair = claim.templates if state.phase is Phase.MATCH else (next(templates), next(templates))
        return Claim(next(letters), pair)

    return replace(state, claims=tuple(tuple(map(other, claims)) for claims in state.claims))


def _shown_in_the_same_order(before, state, keep_claims):
    """The line-up can be seen, but not the order in which a lone designer made it."""
    if keep_claims:
        return replace(state, seed=before.seed)

    def reordered(made):
        was, now = (
            shuffled(range(len(made)), seed, "line-up", len(state.history))
            for seed in (before.seed, state.seed)
        )
        return tuple(made[was[now.index(place)]] for place in range(len(made)))

    claims, outfits = tuple(map(reordered, state.claims)), tuple(map(reordered, state.outfits))
    return replace(state, claims=claims, outfits=outfits)
