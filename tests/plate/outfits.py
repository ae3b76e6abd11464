"""Outfits for the tests: tidy ones by example, and wild ones for Hypothesis."""

from hypothesis import settings
from hypothesis import strategies as st

from game.fashion.outfit import REACH_X, REACH_Y, Outfit, PlacedCard, PlacedTemplate
from game.fashion.wardrobe import CARDS, TEMPLATES
from web.plate.placements import dress
from web.plate.stage import starting_templates

quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)

xs, ys, angles = st.integers(-REACH_X, REACH_X), st.integers(-REACH_Y, REACH_Y), st.integers(0, 359)
points = st.tuples(xs, ys)
cards = st.builds(PlacedCard, st.sampled_from(CARDS), xs, ys, angles)
templates = st.builds(PlacedTemplate, st.sampled_from(TEMPLATES), xs, ys, angles, st.booleans())
outfits = st.builds(
    Outfit,
    st.lists(cards, max_size=4, unique_by=lambda placed: placed.card).map(tuple),
    st.lists(templates, min_size=2, max_size=2, unique_by=lambda p: p.template).map(tuple),
)


def dressed(*hand, wearing=("blazer", "wide-trousers")):
    outfit = Outfit((), starting_templates(*wearing))
    for card in hand:
        outfit = dress(outfit, card)
    return outfit
