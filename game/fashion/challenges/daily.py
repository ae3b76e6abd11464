"""One challenge for each day, worked out from the date alone, so it is the same for everyone."""

from dataclasses import replace
from datetime import date
from functools import lru_cache

from game.fashion.challenges.briefs import Challenge, Twist
from game.fashion.challenges.marking import marks
from game.fashion.challenges.steps import Step, after_steps
from game.fashion.dressing.arrangements import undressed
from game.fashion.knowledge.wishes import wish_of
from game.fashion.outfit import HAND_SIZE
from game.fashion.themes import Theme
from game.fashion.wardrobe import BOTTOMS, CARDS, HATS, THEME_OF, TOPS
from game.shuffle import shuffled

_PREFIX = "day-"
# From Monday.
_TWISTS: tuple[Twist | None, ...] = (
    None, "two-cards", "hat", "two-tops", "no-scissors", "two-bottoms", "one-card",
)  # fmt: skip
# The right cards are drawn from this many of the best, and a garment is the best of this many.
_GOOD_CARDS, _TEMPLATES_TRIED = 7, 3
# Par is this share of the score of the plain answer, which is the right cards and no more.
_PAR = 0.9


def day_of(challenge_id: str) -> date | None:
    """The day whose challenge has this id, if there is one."""
    try:
        day = date.fromisoformat(challenge_id.removeprefix(_PREFIX))
    except ValueError:
        return None
    return day if challenge_id == id_of_day(day) else None


def id_of_day(day: date) -> str:
    return f"{_PREFIX}{day.isoformat()}"


def theme_of_day(day: date) -> Theme:
    """Each comes once in sixty days."""
    themes = shuffled(THEME_OF.values(), 0, "daily")
    return Theme(themes[day.toordinal() % len(themes)])


@lru_cache(maxsize=32)
def challenge_of_day(day: date) -> Challenge:
    seed, theme, twist = day.toordinal(), theme_of_day(day), _TWISTS[day.weekday()]
    # Rounded, so that no machine's last digit can change an order.
    says = {thing: round(evidence, 3) for thing, evidence in wish_of(theme).evidence.items()}
    ranked = sorted((c for c in CARDS if THEME_OF[c] != theme.name), key=lambda c: -says[c])
    count = {"one-card": 1, "hat": 3}.get(twist or "", 2)
    right = shuffled(ranked[:_GOOD_CARDS], seed, "right")[:count]
    wrong = shuffled(ranked[len(ranked) // 2 :], seed, "wrong")[: HAND_SIZE - count]
    racks = {"two-tops": (TOPS, TOPS), "two-bottoms": (BOTTOMS, BOTTOMS)}
    templates: tuple[str, ...] = ()
    for rack in racks.get(twist or "", (TOPS, BOTTOMS)):
        free = [each for each in shuffled(rack, seed, "rack") if each not in templates]
        templates += (max(free[:_TEMPLATES_TRIED], key=says.__getitem__),)
    hand = shuffled(right + wrong, seed, "hand")
    challenge = Challenge(id_of_day(day), (theme,), templates, hand, 0, twist)
    answer = _plain_answer(right, templates, max(HATS, key=says.__getitem__))
    score = marks(challenge, after_steps(undressed(*templates), answer, challenge.shapes)).score
    return replace(challenge, par=round(_PAR * score, 2))


def _plain_answer(cards: tuple[str, ...], templates: tuple[str, ...], hat: str) -> list[Step]:
    if len(cards) == 1:
        return [Step("all-over", cards[0])]
    cloths = [Step("fill", card, each) for card, each in zip(cards, templates, strict=False)]
    return [*cloths, *(Step("stick-out", card, hat) for card in cards[len(templates) :])]
