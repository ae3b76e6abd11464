"""A challenge's outfit on the runway, with its stars and what the judges make of it."""

from game.fashion.challenges import MOST_STARS, Challenge, Verdict, challenges
from game.fashion.challenges.judges import opinions
from game.fashion.outfit import Outfit
from web.pages.challenges.words import number_of, pictured_title, star_row, what_worked
from web.plate.describe import describe_outfit
from web.plate.expressions import expression_for_stars
from web.plate.model import portrait
from web.plate.pictures import layered_picture
from web.play.fashion.catwalk import catwalk
from web.play.fashion.remarks import judge_remark, name_of
from web.runtime.intents import Intent, do
from web.runtime.requests import Go
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import button
from web.words.text import text


def runway(
    challenge: Challenge, outfit: Outfit, verdict: Verdict | None, tip: Child, again: Intent
) -> Markup:
    """With no verdict yet, the outfit walks on alone."""
    bill = tag(
        "h2.theme-words.pictured",
        pictured_title(challenge.themes),
        class_=len(challenge.themes) > 1 and "long",
    )
    face = "smile" if verdict is None else expression_for_stars(verdict.stars)
    model = layered_picture(outfit, label=describe_outfit(outfit), expression=face)
    words = verdict is not None and tag(
        "div.challenge-verdict",
        _judges(challenge, outfit, verdict),
        tag(
            "div.runway-words",
            star_row(verdict.stars),
            _remark(challenge, verdict, tip),
            _ways_on(challenge, verdict, again),
        ),
    )
    return catwalk(
        bill, tag("div.runway-model", model), words, state="open first", theme=challenge.themes[0]
    )


def _judges(challenge: Challenge, outfit: Outfit, verdict: Verdict) -> Markup:
    is_a_triumph = verdict.stars == MOST_STARS
    judges = (
        tag(
            "li",
            portrait(judge.model),
            tag("b", name_of(judge)),
            tag("q", judge_remark(judge, loves, is_a_triumph=is_a_triumph)),
        )
        for judge, loves in opinions(challenge, outfit)
    )
    return tag("ul.challenge-judges", judges)


def _remark(challenge: Challenge, verdict: Verdict, tip: Child) -> Markup:
    worked = tag("p", what_worked(challenge, verdict))
    flawless = verdict.tip is None and tag("p", text("challenges.flawless"))
    return tag("blockquote.challenge-remark", worked, tip or flawless)


def _ways_on(challenge: Challenge, verdict: Verdict, again: Intent) -> Markup:
    """Short of three stars, the way forward is another try."""
    is_mastered = verdict.stars == MOST_STARS
    following = list(challenges())[number_of(challenge) :] if challenge.id in challenges() else []
    onward = text("challenges.next" if following else "challenges.all")
    address = f"challenges/{following[0]}" if following else "challenges"
    return tag(
        "div.actions",
        button(
            text("challenges.keep_on" if is_mastered else "challenges.again"),
            again,
            primary=not is_mastered,
        ),
        button(onward, do(Go, address), primary=is_mastered),
    )
