"""Two ways to use a challenge's cards with no thought."""

from dataclasses import replace

from game.fashion import dressed_in
from game.fashion.dressing.arrangements import undressed
from game.fashion.outfit import PlacedCard


def some_cards(challenge, rng):
    return rng.sample(challenge.hand, rng.randint(1, len(challenge.hand)))


def tapped(challenge, rng):
    return dressed_in(challenge.templates, *some_cards(challenge, rng), scissors=challenge.scissors)


def scattered(challenge, rng):
    cards = tuple(
        PlacedCard(card, rng.randint(-150, 150), rng.randint(-350, 400), rng.randrange(360))
        for card in some_cards(challenge, rng)
    )
    return replace(undressed(*challenge.templates), cards=cards)
