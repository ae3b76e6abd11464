"""Outfits for the tests: tidy ones by example, and wild ones for Hypothesis."""

from hypothesis import settings
from hypothesis import strategies as st

from game.fashion import dressed_in
from game.fashion.model import CHOICES, Model
from game.fashion.outfit import (
    ALL_OVER,
    REACH_IN_SHAPE,
    REACH_X,
    REACH_Y,
    Outfit,
    PlacedCard,
    PlacedTemplate,
)
from game.fashion.wardrobe import ACCESSORIES, CARDS, TEMPLATES, UNCUT

quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)

poses = st.tuples(
    st.integers(-REACH_X, REACH_X), st.integers(-REACH_Y, REACH_Y), st.integers(0, 359)
)
in_shape = st.integers(-REACH_IN_SHAPE, REACH_IN_SHAPE)
cloths = st.none() | st.tuples(in_shape, in_shape, st.integers(0, 359))
models = st.builds(Model, **{feature: st.sampled_from(ids) for feature, ids in CHOICES.items()})


def some(items, fewest, most):
    return st.lists(st.sampled_from(items), min_size=fewest, max_size=most, unique=True)


@st.composite
def outfits(draw, hand=CARDS, templates=TEMPLATES, fewest=0, most=4):
    pair = draw(some(templates, 2, 2))
    ways = st.one_of(
        st.tuples(st.sampled_from([*pair, ALL_OVER, None])),
        st.tuples(st.none(), st.sampled_from(UNCUT + ACCESSORIES), st.booleans(), cloths),
    )
    cards = draw(some(hand, fewest, most))
    return Outfit(
        tuple(PlacedCard(card, *draw(poses), *draw(ways)) for card in cards),
        tuple(PlacedTemplate(name, *draw(poses), draw(st.booleans())) for name in pair),
        draw(models),
    )


def dressed(*hand, wearing=("blazer", "wide-trousers")):
    return dressed_in(wearing, *hand)
