"""The options of a game of Fashion Police, which are much the same in every mode."""

from collections.abc import Callable
from dataclasses import replace

from game.saves.codec import encode
from web.context import AppContext
from web.pages.packs.choosing import pack_field, themes_of
from web.pages.packs.names import pack_labels
from web.pages.setup.faces import model_in_seat
from web.pages.setup.form import Choices
from web.pages.setup.house_rules import HouseRules
from web.pages.setup.new_seats import NewSeats, with_distinct_computers
from web.play.fashion.designing.choices import fits_two, option, seating_choice, timer_choice
from web.runtime.intents import do, on_text
from web.storage.players import roster_in
from web.storage.seats import Player, is_alone, people_in
from web.storage.seen_themes import seen_themes
from web.table.fashion.stored import FashionOptions
from web.table.opening import deal
from web.table.seating import badges_for
from web.ui.markup import Child
from web.ui.seats import player
from web.ui.widgets import options, switch
from web.words.text import text

_Choose = Callable[[FashionOptions], object]
_DUELS_EDITOR = "tweedy"


class FashionForm:
    options = FashionOptions

    def __init__(self, app: AppContext, game: str, house_rules: HouseRules) -> None:
        self._app, self._game, self._house = app, game, house_rules

    def usual(self, players: tuple[Player, ...]) -> FashionOptions:
        """People play the printed rules. Someone alone has scissors, for more to do."""
        can_share = fits_two(self._app.device) and not self._house.has_secret_themes
        return FashionOptions(
            seating="side_by_side" if can_share else "in_turn",
            scissors=is_alone(players),
            dealt_shapes=is_alone(players),
        )

    def draw(
        self,
        chosen: FashionOptions,
        players: tuple[Player, ...],
        choose: _Choose,
        resize: Callable[[int], object],
    ) -> Choices:
        house, seats, people = self._house, len(players), len(people_in(players))
        is_duel, has_paper = house.is_duel(seats), house.has_ballots and people > 1
        can_share = fits_two(self._app.device) and min(people, house.designers(seats)) > 1
        cuts, dealt, paper = chosen.scissors, chosen.dealt_templates, chosen.on_paper
        every_shape = cuts and not chosen.dealt_shapes
        in_view = [
            self._pace(chosen, choose, is_duel=is_duel, has_paper=has_paper),
            house.has_duel
            and switch(
                text(f"{self._game}.duel.name"),
                do(resize, 3 if is_duel else 2),
                is_duel,
                hint=text(f"{self._game}.duel.about"),
            ),
            switch(
                text("fashion.setup.scissors"),
                do(choose, replace(chosen, scissors=not cuts, dealt_shapes=not cuts)),
                cuts,
                hint=text(f"fashion.setup.about_{'every_shape' if every_shape else 'scissors'}"),
            ),
            can_share and seating_choice(self._app.device, chosen, seats + is_duel, choose),
        ]
        other_shapes = replace(chosen, scissors=True, dealt_shapes=every_shape)
        folded = [
            self._pack(chosen, choose),
            not is_duel and self._first(chosen, players, choose),
            self._rounds(chosen, choose),
            house.has_draft
            and _switch("dealt", dealt, choose, replace(chosen, dealt_templates=not dealt)),
            has_paper and _switch("paper", paper, choose, replace(chosen, on_paper=not paper)),
            _switch("every_shape", every_shape, choose, other_shapes),
            timer_choice(chosen, choose),
        ]
        unusual = [name for pack, name, _ in pack_labels(self._app.store) if pack == chosen.pack]
        if chosen.first is not None and chosen.first < seats and not is_duel:
            unusual.append(text("fashion.setup.starts", name=players[chosen.first].name))
        unusual += [text("fashion.setup.every_shape")] * every_shape
        unusual += [text("together.timer.label")] * bool(chosen.minutes)
        return Choices(in_view, folded, unusual)

    def _pace(
        self, chosen: FashionOptions, choose: _Choose, *, is_duel: bool, has_paper: bool
    ) -> Child:
        house = self._house
        games = {
            "full": replace(chosen, rounds=None, dealt_templates=False, on_paper=False),
            "quick": replace(
                chosen,
                rounds=min(house.round_counts, default=None),
                dealt_templates=house.has_draft,
                on_paper=house.has_ballots,
            ),
        }
        each = (
            option(text(f"fashion.setup.{k}"), then, chosen, choose) for k, then in games.items()
        )
        hint = "fashion.setup.about_mixed"
        if chosen == games["full"]:
            is_by_the_book = not (chosen.scissors or is_duel)
            hint = (
                f"{self._game}.setup.about_full" if is_by_the_book else "fashion.setup.about_house"
            )
        elif chosen == games["quick"]:
            hint = f"{self._game}.setup.about_{'paper' if has_paper else 'quick'}"
        return options(text("fashion.setup.pace"), each, hint=text(hint))

    def _rounds(self, chosen: FashionOptions, choose: _Choose) -> Child:
        printed = self._house.printed_rounds
        counts = [
            option(n, replace(chosen, rounds=None if n == printed else n), chosen, choose)
            for n in self._house.round_counts
        ]
        return bool(counts) and options(text("fashion.setup.rounds"), counts)

    def _first(self, chosen: FashionOptions, players: tuple[Player, ...], choose: _Choose) -> Child:
        labels: dict[int | None, Child] = {None: text("fashion.setup.random")}
        for seat, each in enumerate(with_distinct_computers(players)):
            labels[seat] = player(seat, each.name)
        firsts = (
            option(label, replace(chosen, first=seat), chosen, choose)
            for seat, label in labels.items()
        )
        area = self._game
        return options(text(f"{area}.setup.first"), firsts, hint=text(f"{area}.setup.hint"))

    def _pack(self, chosen: FashionOptions, choose: _Choose) -> Child:
        def choose_pack(pack_id: str) -> None:
            choose(replace(chosen, pack=pack_id))

        def make_pack() -> None:
            from web.pages.packs.editing import new_pack_page

            self._app.open(new_pack_page(self._app, come_back))

        def come_back(pack_id: str | None) -> None:
            choose_pack(pack_id or chosen.pack)
            self._app.go(f"setup/{self._game}")

        return pack_field(self._app.store, chosen.pack, on_text(choose_pack), do(make_pack))

    def minutes(self, chosen: FashionOptions, players: tuple[Player, ...]) -> int:
        return self._house.minutes(chosen, len(players), len(people_in(players)))

    def without_seat(self, chosen: FashionOptions, seat: int) -> FashionOptions:
        if chosen.first is None or chosen.first < seat:
            return chosen
        return replace(chosen, first=None if chosen.first == seat else chosen.first - 1)

    def as_entered(self, chosen: FashionOptions, players: tuple[Player, ...]) -> tuple[Player, ...]:
        return tuple(
            each if each.bot else replace(each, model=encode(chosen.model(seat)))
            for seat, each in enumerate(players[:2] if chosen.duel else players)
        )

    def deal(self, chosen: FashionOptions, players: tuple[Player, ...]) -> str:
        app, chosen = self._app, replace(chosen, duel=self._house.is_duel(len(players)))
        roster = roster_in(app.store)
        if chosen.duel:
            new = NewSeats(app.language, roster, app.device.chance.new_id, players)
            players = with_distinct_computers((*players, new.computer("expert", _DUELS_EDITOR)))
        seats = zip(players, badges_for(roster, players), strict=True)
        chosen = replace(chosen, models=tuple(model_in_seat(roster, *each) for each in seats))
        rules = self._house.for_the_engine(chosen)
        rules |= {
            "themes": themes_of(app.store, chosen.pack),
            "seen_themes": seen_themes(app.store),
        }
        return deal(app.store, app.device, self._game, players, chosen, **rules)


def _switch(rule: str, is_on: bool, choose: _Choose, then: FashionOptions) -> Child:
    label, hint = text(f"fashion.setup.{rule}"), text(f"fashion.setup.about_{rule}")
    return switch(label, do(choose, then), is_on, hint=hint)
