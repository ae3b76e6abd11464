"""Invitations and outfits: a fixed example, and any that the rules allow."""

from dataclasses import replace

from hypothesis import settings
from hypothesis import strategies as st

from game.fashion.outfit import REACH_X, REACH_Y, Outfit, PlacedCard, PlacedTemplate
from game.fashion.themes import Theme, is_sayable
from game.fashion.wardrobe import CARDS, TEMPLATES, THEME_OF
from game.players import likeness, tidy
from tests.game.fashion.dressing.outfits import models, outfits
from web.play.fashion.phone_codes.common_poses import COMMON_POSES
from web.play.fashion.phone_codes.digits import NEWEST_VERSION, Writer
from web.play.fashion.phone_codes.invitation import GAMES, ROUNDS, SEATS, Invitation
from web.table.fashion.briefs import Brief, Task

quick = settings(derandomize=True, max_examples=100, deadline=None)

HAND = ("tartan", "denim", "roses", "fur", "zip")
SIX = tuple(
    map(Theme, ("sleepover", "superhero", "wild-west", "stone-age", "pop-star", "year-3000"))
)
MIA = Invitation(
    game=0x1234ABCD,
    round=1,
    brief=Brief(2, "Mia", HAND, (Task(SIX[3], ("shorts", "blazer")),), secret=True),
    themes=SIX,
)
SIMPLE = Outfit(
    (PlacedCard("denim", 0, 230), PlacedCard("tartan", 0, -114)),
    (PlacedTemplate("blazer", 0, -175), PlacedTemplate("shorts", 0, 270)),
)
ELABORATE = Outfit(
    tuple(PlacedCard(card, 61 * n - 123, 401 - 177 * n, 71 * n + 3) for n, card in enumerate(HAND)),
    (PlacedTemplate("shorts", 340, 520, 359, True), PlacedTemplate("blazer", -340, -520, 1)),
)
WORN = Outfit(
    (
        PlacedCard("roses", 0, -50, under="both"),
        PlacedCard("denim", 0, 230, under="shorts"),
        PlacedCard("fur", 12, -200, 15, shape="wings", behind=True),
    ),
    SIMPLE.templates,
)


def from_the_next_version(monkeypatch, write):
    with monkeypatch.context() as patch:
        begin = Writer.__init__
        patch.setattr(Writer, "__init__", lambda self, _=0: begin(self, NEWEST_VERSION + 1))
        return write()


def _words(longest):
    letters = st.one_of(st.characters(max_codepoint=0x17F), st.characters())
    return st.text(letters, min_size=1, max_size=longest).map(tidy)


def _some(items, count):
    return st.lists(st.sampled_from(items), min_size=count, max_size=count, unique=True).map(tuple)


_names = _words(20).filter(lambda name: likeness(name) and len(name) <= 20)
_themes = st.one_of(
    st.sampled_from(tuple(THEME_OF.values())).map(Theme),
    _words(80).filter(is_sayable).map(lambda words: Theme(words, own=True)),
)
_anywhere = st.tuples(
    st.integers(-REACH_X, REACH_X), st.integers(-REACH_Y, REACH_Y), st.integers(0, 359)
)


@st.composite
def invitations(draw):
    themes = draw(st.lists(_themes, min_size=6, max_size=6, unique=True).map(tuple))
    own, templates = draw(_some(themes, draw(st.integers(1, 5)))), draw(_some(TEMPLATES, 10))
    tasks = tuple(Task(theme, templates[2 * n : 2 * n + 2]) for n, theme in enumerate(own))
    seat, hand = draw(st.integers(0, SEATS - 1)), draw(_some(CARDS, 5))
    return Invitation(
        draw(st.integers(0, GAMES - 1)),
        draw(st.integers(0, ROUNDS - 1)),
        Brief(
            seat, draw(_names), hand, tasks, draw(st.booleans()), draw(models), draw(st.booleans())
        ),
        draw(st.sampled_from([themes, ()])),
    )


@st.composite
def designs(draw):
    """An invitation, one of its tasks, and a legal outfit for it."""
    invitation = draw(invitations())
    brief = invitation.brief
    task = draw(st.integers(0, len(brief.tasks) - 1))
    poses = draw(st.sampled_from([_anywhere, _anywhere | st.sampled_from(COMMON_POSES)]))
    cards = draw(_some(brief.hand, draw(st.integers(1, 6 - len(brief.tasks)))))
    outfit = Outfit(
        tuple(PlacedCard(card, *draw(poses)) for card in cards),
        tuple(
            PlacedTemplate(template, *draw(poses), draw(st.booleans()))
            for template in draw(_some(brief.tasks[task].templates, 2))
        ),
    )
    worn = outfits(brief.hand, brief.tasks[task].templates, 1, 6 - len(brief.tasks))
    return invitation, task, replace(draw(st.just(outfit) | worn), model=brief.model)
