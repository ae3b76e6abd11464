"""The one screen on which the team plans, without a clue that the Police could overhear."""

from typing import NamedTuple

from game.fashion.design_team import Agree, Claim, Grab, LetGo, Move, Plan, View
from game.fashion.design_team.claims import most_outfits
from game.fashion.themes import LETTERS, lettered
from game.fashion.wardrobe import TEMPLATES
from web.play.context import GameContext
from web.play.fashion.drafting import hanger, owner_mark, pair, rail
from web.play.fashion.pieces import footer, forward_button, hand, heading
from web.play.fashion.themes import letter_badge, theme_face
from web.play.fashion.waiting import who_is_busy
from web.play.frame import hurry_button
from web.runtime.intents import Intent, do
from web.runtime.phrase import Words
from web.table.fashion.mode import FashionClient, shapes_dealt
from web.ui.markup import Child, Markup, tag
from web.ui.own_language import tag_in
from web.ui.seats import emblem, player, seat_class
from web.ui.widgets import choice, options
from web.words.text import text


class Slot(NamedTuple):
    """One outfit to be planned: its designer, and which of theirs it is."""

    seat: int
    number: int


def number_badge(seat: int, number: int) -> Markup:
    """Stands for one of a lone designer's outfits, as an emblem does for a player."""
    return tag("span.emblem.numbered", number + 1, class_=seat_class(seat), aria_hidden=True)


class Planning:
    def __init__(self, client: FashionClient[View, Move], context: GameContext) -> None:
        self._client, self._context = client, context
        self._asked_for: Slot | None = None
        # If so, the next outfit comes up as soon as this one lacks nothing.
        self._is_filling = False
        self._owners: dict[str, int] = {}

    def update(self) -> None:
        """Tells a designer when a team-mate at another screen has taken what they had claimed."""
        own = self._client.seats
        if not any(seat in own for seat in self._client.view().designers):
            return
        before = self._owners
        self._owners = {item: s.seat for s, claim in self._claims().items() for item in claim.items}
        for item, seat in self._owners.items():
            if seat not in own and before.get(item) in own:
                name = self._team.players[seat]
                kind = "theme" if item in LETTERS else "template"
                self._context.app.tell(text(f"phone.taken.{kind}", name=name))

    @property
    def _viewer(self) -> int:
        return next(seat for seat in self._client.view().designers if seat in self._client.seats)

    @property
    def _team(self) -> View:
        return self._client.view(self._viewer)

    def _claims(self) -> dict[Slot, Claim]:
        return {
            Slot(seat, number): claim
            for seat in self._team.designers
            for number, claim in enumerate(self._team.claims[seat])
        }

    def _own_claims(self) -> dict[Slot, Claim]:
        return {slot: c for slot, c in self._claims().items() if slot.seat in self._client.seats}

    def _active(self) -> Slot:
        """The one that was asked for, else the first that still lacks something."""
        claims = self._own_claims()
        first = min(claims, key=lambda slot: claims[slot].is_whole)
        if self._asked_for is None or self._asked_for not in claims:
            return first
        is_filled = self._is_filling and claims[self._asked_for].is_whole
        return first if is_filled and not claims[first].is_whole else self._asked_for

    def plan_for(self, slot: Slot) -> None:
        self._asked_for, self._is_filling = slot, False

    def claim(self, item: str, slot: Slot) -> None:
        self._asked_for, self._is_filling = slot, not self._claims()[slot].is_whole
        self._client.submit(slot.seat, Grab(item, slot.number))

    def let_go(self, item: str, slot: Slot) -> None:
        self._client.submit(slot.seat, LetGo(item))
        self.plan_for(slot)

    def make(self, count: int) -> None:
        """The lone designer plans this many outfits."""
        claims = self._team.claims[self._viewer]
        if count != len(claims):
            self._client.submit(self._viewer, Plan((*claims, *[Claim()] * count)[:count]))

    def agree(self) -> None:
        """For the designers at this screen, and no others."""
        for seat in sorted(self._client.movers):
            self._client.submit(seat, Agree())

    def draw(self) -> Child:
        team, claims, active = self._team, self._claims(), self._active()
        owners = {item: slot for slot, claim in claims.items() for item in claim.items}

        def owner(item: str) -> Child:
            return item in owners and owner_mark(*self._badge_and_name(owners[item]))

        def tap(item: str) -> Intent:
            return do(self.let_go if owners.get(item) == active else self.claim, item, active)

        themes = (
            choice(
                theme_face(lettered(team.themes, each), each, tag("span.corner", owner(each))),
                action=tap(each),
                chosen=owners.get(each) == active,
                class_="theme-card",
            )
            for each in LETTERS
        )
        hangers = (
            hanger(each, tap(each), chosen=owners.get(each) == active, owner=owner(each))
            for each in TEMPLATES
        )
        is_whole = all(claim.is_whole for claim in self._own_claims().values())
        name = self._badge_and_name(active)[1]
        lead: Words = text("design_team.plan.whole")
        if not is_whole:
            language = self._client.now.players[active.seat].language
            lead = tag_in(language, "span", text("design_team.plan.lead", name=name))
        elif not all(claim.is_whole for claim in claims.values()):
            lead = text("phone.others_planning")
        is_settled = is_whole and self._client.now.sending == "nothing"
        go_on: Child = forward_button(text("design_team.plan.go"), do(self.agree), ready=is_settled)
        if not self._client.movers:
            lead, go_on = who_is_busy(self._client), hurry_button(self._context, team.awaiting)
        rows = [self._row(slot, claim, active) for slot, claim in claims.items()]
        people = sum(not self._client.now.players[seat].bot for seat in team.designers)
        return [
            heading(text(f"design_team.plan.{'title' if people > 1 else 'title_alone'}"), lead),
            tag(
                "div.planning",
                tag("div.designers", self._is_alone and self._lone_designer(), rows),
                tag("div.themes", themes, role="group", aria_label=text("fashion.themes")),
                rail(hangers),
            ),
            footer(go_on),
        ]

    @property
    def _is_alone(self) -> bool:
        return len(self._team.designers) == 1

    def _badge_and_name(self, slot: Slot) -> tuple[Markup, Words]:
        if self._is_alone:
            return number_badge(*slot), text("fashion.outfit_number", number=slot.number + 1)
        return emblem(slot.seat), self._team.players[slot.seat]

    def _row(self, slot: Slot, claim: Claim, active: Slot) -> Markup:
        badge, name = self._badge_and_name(slot)
        letter = letter_badge(claim.letter or "?")
        return choice(
            tag("span.player", badge, tag("bdi.player-name", name)),
            " ",
            not self._is_alone and self._hand(slot.seat),
            tag("span.claimed", letter, class_=not claim.letter and "blank"),
            pair(claim.templates),
            action=do(self.plan_for, slot),
            chosen=slot == active,
            class_="designer-row",
            disabled=slot.seat not in self._client.seats,
        )

    def _hand(self, seat: int) -> Markup:
        return hand(self._team.hands[seat], shapes_dealt(self._team, seat))

    def _lone_designer(self) -> Markup:
        team, seat = self._team, self._viewer
        counts = (
            (count, do(self.make, count), count == len(team.claims[seat]))
            for count in range(1, most_outfits(len(team.players)) + 1)
        )
        return tag(
            "div.lone-designer",
            player(seat, team.players[seat]),
            self._hand(seat),
            options(text("design_team.plan.how_many"), counts),
        )
