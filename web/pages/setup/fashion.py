"""The options of a game of Fashion Police, which are much the same in every mode."""

from collections.abc import Callable
from dataclasses import replace

from game.fashion.bots.characters import CHARACTERS, character_of
from game.fashion.model import Model
from game.saves.codec import encode
from web.context import AppContext
from web.pages.packs.choosing import pack_field, themes_of
from web.pages.setup.house_rules import HouseRules
from web.plate.model import portrait
from web.play.fashion.designing.choices import seating_choice, timer_choice
from web.play.fashion.remarks import name_of, taste_of
from web.play.models.button import model_button
from web.play.models.chooser import ModelChooser
from web.runtime.intents import do, on_text
from web.runtime.phrase import said
from web.storage.models import keep_model, model_of, read_model, usual_model
from web.storage.players import GUEST, roster_in
from web.storage.seats import Player
from web.table.fashion.stored import FashionOptions
from web.table.opening import deal
from web.table.seating import badges_for, person_in
from web.ui.icons import icon
from web.ui.markup import Child, tag
from web.ui.seats import emblem, player, seat_class
from web.ui.widgets import options, switch
from web.words.text import text


class FashionForm:
    usual = FashionOptions(scissors=True)
    computer_names = tuple(map(name_of, CHARACTERS))

    def __init__(self, app: AppContext, game: str, house_rules: HouseRules) -> None:
        self._app, self._game = app, game
        self._house, self._shows_more = house_rules, False

    def draw(
        self,
        chosen: FashionOptions,
        players: tuple[Player, ...],
        choose: Callable[[FashionOptions], object],
        resize: Callable[[int], object],
    ) -> Child:
        def choose_pack(pack_id: str) -> None:
            choose(replace(chosen, pack=pack_id))

        def make_pack() -> None:
            from web.pages.packs.editing import new_pack_page

            self._app.open(new_pack_page(self._app, come_back))

        def come_back(pack_id: str | None) -> None:
            choose_pack(pack_id or chosen.pack)
            self._app.go(f"setup/{self._game}")

        labels: dict[int | None, Child] = {None: text("fashion.setup.random")}
        labels.update((seat, player(seat, each.name)) for seat, each in enumerate(players))
        firsts = (
            (label, do(choose, replace(chosen, first=seat)), seat == chosen.first)
            for seat, label in labels.items()
        )
        area, is_open = self._game, self._shows_more
        is_duel = self._is_duel(players)
        duelling = do(resize, 3 if is_duel else 2)
        about = [
            tag("span", text("fashion.setup.more")),
            tag("span.hint", text("fashion.setup.about_more")),
        ]
        more = tag(
            "button.fold",
            tag("span.switch-words", about),
            icon("next"),
            type="button",
            data_do=do(self.show_more, not is_open),
            aria_expanded=is_open,
        )
        return [
            self._house.pace(self._game, chosen, choose),
            area == "editors_request"
            and switch(
                text("editors_request.duel.name"),
                duelling,
                is_duel,
                hint=text("editors_request.duel.about"),
            ),
            not is_duel
            and options(text(f"{area}.setup.first"), firsts, hint=text(f"{area}.setup.hint")),
            pack_field(self._app.store, chosen.pack, on_text(choose_pack), do(make_pack)),
            more,
            is_open
            and tag(
                "div.more-choices",
                self._house.one_by_one(chosen, choose),
                seating_choice(self._app.device, chosen, len(players) + is_duel, choose),
                timer_choice(chosen, choose),
            ),
        ]

    def show_more(self, is_open: bool) -> None:
        self._shows_more = is_open
        if is_open:
            self._app.focus(".more-choices")

    def _is_duel(self, players: tuple[Player, ...]) -> bool:
        return self._game == "editors_request" and len(players) == 2

    def badge(
        self, seat: int, players: tuple[Player, ...], reseat: Callable[[Player], object]
    ) -> Child:
        model, player = self._model(seat, players), players[seat]

        def keep(chosen: Model) -> None:
            if person := person_in(roster_in(self._app.store), player):
                keep_model(self._app.store, person.id, chosen)
            else:
                reseat(replace(player, model=encode(chosen)))

        def choose_model(_seat: int, name: str) -> None:
            self._app.show_dialog(ModelChooser(name, model, keep))

        if player.bot:
            taste = taste_of(character_of([each.name for each in players], seat))
            face = tag(
                "span.model-button", portrait(model), role="img", aria_label=taste, title=taste
            )
        else:
            face = model_button(model, player.name, do(choose_model, seat, player.name))
        return tag("span.model-badge", face, emblem(seat), class_=seat_class(seat))

    def _model(self, seat: int, players: tuple[Player, ...]) -> Model:
        if players[seat].bot:
            return character_of([player.name for player in players], seat).model
        roster = roster_in(self._app.store)
        if person := person_in(roster, players[seat]):
            return model_of(person)
        return read_model(players[seat].model) or usual_model(badges_for(roster, players)[seat])

    def minutes(self, chosen: FashionOptions, players: tuple[Player, ...]) -> int:
        seats, area = len(players) + self._is_duel(players), self._game
        people = sum(not player.bot for player in players)
        designers = min(people, seats if area == "dress_for_the_occasion" else seats - 1)
        sittings = designers if chosen.seating == "in_turn" else (designers + 1) // 2
        guessing = seats * (0.6 if chosen.on_paper else 1)
        rounds, a_round = {
            "dress_for_the_occasion": (3, 1 + guessing + 2 * sittings),
            "editors_request": (4 if self._is_duel(players) else seats, 3 + 2.5 * sittings),
            "design_team": (6, 2.5 + 2 * sittings),
        }[area]
        a_round -= 0.25 * designers * chosen.dealt_templates
        return max(5, 5 * round((chosen.rounds or rounds) * a_round / 5))

    def without_seat(self, chosen: FashionOptions, seat: int) -> FashionOptions:
        if chosen.first is None or chosen.first < seat:
            return chosen
        return replace(chosen, first=None if chosen.first == seat else chosen.first - 1)

    def as_entered(self, chosen: FashionOptions, players: tuple[Player, ...]) -> tuple[Player, ...]:
        return tuple(
            replace(each, model=encode(chosen.model(seat))) if each.person == GUEST else each
            for seat, each in enumerate(players[:2] if chosen.duel else players)
        )

    def deal(self, chosen: FashionOptions, players: tuple[Player, ...]) -> str:
        store, chosen = self._app.store, replace(chosen, duel=self._is_duel(players))
        rules = self._house.for_the_engine(chosen) | {"themes": themes_of(store, chosen.pack)}
        if chosen.duel:
            editor = character_of([*(player.name for player in players), ""], len(players))
            name = said(name_of(editor), self._app.language)
            players, rules["duel"] = (*players, Player(name, "expert")), True
        else:
            rules["first"] = chosen.first
        models = tuple(self._model(seat, players) for seat in range(len(players)))
        game_id = deal(
            store, self._app.device, self._game, players, replace(chosen, models=models), **rules
        )
        for sitter, model in zip(players, models, strict=True):
            if sitter.model and (person := person_in(roster_in(store), sitter)):
                keep_model(store, person.id, model)
        return game_id
