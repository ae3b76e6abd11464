"""The list of challenges, and of past days. None is locked."""

from datetime import date, timedelta

from game.fashion.challenges import MOST_STARS, Challenge, challenges
from game.fashion.challenges.daily import challenge_of_day, day_of, id_of_day
from web.context import AppContext
from web.pages.challenges.chooser import PlayerChooser
from web.pages.challenges.tiles import challenge_tile, day_tile
from web.pages.challenges.words import number_of
from web.plate.pictograms import pictogram
from web.runtime.intents import do
from web.runtime.page import Page, Scene
from web.runtime.requests import Go
from web.storage.models import solo_player
from web.storage.players import Person
from web.storage.stars import Best, bests_of, claim_stars, unclaimed_stars
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import button, page_bar
from web.words.text import text

_GRADES = ("easy", "tricky", "fiendish")
_ON_THE_COVER = 4
_PAST_DAYS, _DAYS_AT_A_TIME = "days", 12
# A clock cannot name an earlier day in every time zone.
_FIRST_DAY = date(1970, 1, 2)


def open_challenges(app: AppContext, name: str = "") -> Page:
    """`name` is a challenge's id, or "days"."""
    if (person := solo_player(app.store)) is None:
        return ChallengesPage(app, then=name)
    if name == _PAST_DAYS:
        return PastDaysPage(app, person)
    if challenge := _challenge_called(name, _today(app)):
        from web.pages.challenges.attempt import AttemptPage

        return AttemptPage(app, challenge, person)
    return ChallengesPage(app)


class ChallengesPage(Page):
    def __init__(self, app: AppContext, then: str = "") -> None:
        """`then` is what to open once someone has said who is playing."""
        self.address = f"challenges/{then}" if then else "challenges"
        self._app, self._then = app, then
        self._chooser = PlayerChooser(app)

    def update(self) -> None:
        if self._then and solo_player(self._app.store):
            self._then = ""
            self._app.go(self.address)

    def scene(self) -> Scene:
        bar, person = page_bar(text("challenges.title")), solo_player(self._app.store)
        if person is None:
            first = list(challenges().values())[:_ON_THE_COVER]
            pictures = tag("div.challenge-cover", (pictogram(each.themes[0]) for each in first))
            body = tag(
                "div.play", pictures, tag("p", text("challenges.lead")), self._chooser.draw()
            )
            return Scene("challenge-player", (bar, body), classes="challenges first-visit")
        bests, today = bests_of(self._app.store, person), _today(self._app)
        daily = tag(
            "div.challenge-today",
            day_tile(today, bests.get(id_of_day(today)), text("challenges.today")),
            button(text("challenges.past_days"), do(Go, f"challenges/{_PAST_DAYS}"), kind="quiet"),
        )
        body = tag(
            "div.play",
            tag("div.challenge-top", self._chooser.draw(), daily),
            self._unclaimed(person),
            _progress(bests),
            _grades(bests),
        )
        return Scene("challenges", (bar, body), classes="challenges")

    def claim(self, person_id: str) -> None:
        claim_stars(self._app.store, person_id)
        self._app.focus("[data-primary]")

    def _unclaimed(self, person: Person) -> Child:
        count = sum(unclaimed_stars(self._app.store).values())
        return bool(count) and tag(
            "div.challenge-unclaimed",
            tag("p", text("challenges.unclaimed", count=count, name=person.name)),
            button(text("challenges.claim"), do(self.claim, person.id), symbol="star"),
        )


class PastDaysPage(Page):
    address = f"challenges/{_PAST_DAYS}"

    def __init__(self, app: AppContext, person: Person) -> None:
        self._app, self._bests = app, bests_of(app.store, person)
        self._count = _DAYS_AT_A_TIME

    def scene(self) -> Scene:
        days = (_today(self._app) - timedelta(ago + 1) for ago in range(self._count))
        tiles = (tag("li", day_tile(day, self._bests.get(id_of_day(day)))) for day in days)
        more = tag("div.actions", button(text("challenges.further_back"), do(self.show_more)))
        bar = page_bar(text("challenges.past_days"), back=do(Go, "challenges"))
        body = bar, tag("div.play", tag("ol", tiles), more)
        return Scene("challenge-days", body, classes="challenges past-days")

    def show_more(self) -> None:
        self._count += _DAYS_AT_A_TIME

    def back(self) -> bool:
        self._app.go("challenges")
        return True


def _today(app: AppContext) -> date:
    """In the device's own time zone."""
    return date.fromtimestamp(app.device.clock.now() // 1000)


def _challenge_called(name: str, today: date) -> Challenge | None:
    day = day_of(name)
    return challenge_of_day(day) if day and _FIRST_DAY <= day <= today else challenges().get(name)


def _progress(bests: dict[str, Best]) -> Markup:
    stars = {name: bests[name].stars if name in bests else 0 for name in challenges()}
    earned, most = sum(stars.values()), MOST_STARS * len(stars)
    weakest = challenges()[min(stars, key=stars.__getitem__)]
    play = text("challenges.play", number=number_of(weakest))
    return tag(
        "div.challenge-progress",
        tag("p", text("challenges.lead" if earned < most else "challenges.all_done")),
        tag("strong", icon("star", solid=True), text("challenges.total", earned=earned, most=most)),
        earned < most and button(play, do(Go, f"challenges/{weakest.id}"), primary=True),
    )


def _grades(bests: dict[str, Best]) -> Child:
    tiles = [tag("li", challenge_tile(each, bests.get(each.id))) for each in challenges().values()]
    size = -(-len(tiles) // len(_GRADES))
    return [
        tag(
            "section",
            tag("h2.kicker", text(f"challenges.grades.{grade}")),
            tag("ol", tiles[place * size : (place + 1) * size]),
        )
        for place, grade in enumerate(_GRADES)
    ]
