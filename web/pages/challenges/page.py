"""The list of challenges, with their stars. None is locked."""

from game.fashion.challenges import MOST_STARS, Challenge, challenges
from web.context import AppContext
from web.pages.challenges.words import number_of, pictured_title, star_row
from web.plate.pictures import card_picture
from web.runtime.intents import do
from web.runtime.page import Page, Scene
from web.runtime.requests import Go
from web.storage.documents import DocumentStore
from web.storage.stars import stars_of
from web.ui.icons import icon
from web.ui.markup import Markup, tag
from web.ui.widgets import button, page_bar
from web.words.text import text

_GRADES = ("easy", "tricky", "fiendish")


def open_challenges(app: AppContext, challenge_id: str = "") -> Page:
    if challenge := challenges().get(challenge_id):
        from web.pages.challenges.attempt import AttemptPage

        return AttemptPage(app, challenge)
    return ChallengesPage(app.store)


class ChallengesPage(Page):
    address = "challenges"

    def __init__(self, store: DocumentStore) -> None:
        self._stars = {name: stars_of(store, name) for name in challenges()}

    def scene(self) -> Scene:
        every = list(challenges().values())
        size = -(-len(every) // len(_GRADES))
        grades = (
            tag(
                "section",
                tag("h2.kicker", text(f"challenges.grades.{grade}")),
                tag("ol", map(self._card, every[place * size : (place + 1) * size])),
            )
            for place, grade in enumerate(_GRADES)
        )
        body = page_bar(text("challenges.title")), tag("div.play", self._progress(), grades)
        return Scene("challenges", body, classes="challenges")

    def _progress(self) -> Markup:
        earned, most = sum(self._stars.values()), MOST_STARS * len(self._stars)
        weakest = challenges()[min(self._stars, key=self._stars.__getitem__)]
        play = text("challenges.play", number=number_of(weakest))
        return tag(
            "div.challenge-progress",
            tag("p", text("challenges.lead" if earned < most else "challenges.all_done")),
            tag(
                "strong",
                icon("star", solid=True),
                text("challenges.total", earned=earned, most=most),
            ),
            earned < most and button(play, do(Go, f"challenges/{weakest.id}"), primary=True),
        )

    def _card(self, challenge: Challenge) -> Markup:
        stars, twist = self._stars[challenge.id], challenge.twist
        card = tag(
            "button.challenge-card",
            tag("span.challenge-number", number_of(challenge)),
            star_row(stars),
            tag("span.challenge-title.pictured", pictured_title(challenge)),
            twist and tag("span.challenge-twist", text(f"challenges.twists.{twist}.name")),
            tag("span.challenge-hand", map(card_picture, challenge.hand), aria_hidden=True),
            type="button",
            class_=stars == MOST_STARS and "mastered",
            data_do=do(Go, f"challenges/{challenge.id}"),
        )
        return tag("li", card)
