"""What can be changed in the middle of a game of Fashion Police."""

from dataclasses import replace
from functools import partial

from game.fashion.model import Model
from game.fashion.table import with_seat
from web.play.context import GameContext
from web.play.curtain import Curtain
from web.play.fashion.designing.choices import seating_choice, timer_choice
from web.play.fashion.designing.designers import Designers
from web.play.models.button import model_button
from web.play.models.chooser import ModelChooser
from web.runtime.intents import do
from web.storage.models import keep_model
from web.table.fashion.stored import FashionOptions
from web.table.seating import who_is
from web.ui.markup import Child, tag
from web.ui.seats import seat_class
from web.words.text import text


class Menu:
    def __init__(self, context: GameContext, designers: Designers, curtain: Curtain) -> None:
        self._context, self._designers, self._curtain = context, designers, curtain
        self._client = designers.client

    def items(self) -> Child:
        now = self._client.now
        if not now.is_host:
            return None
        is_between_rounds = now.show.rounds_closed < len(now.public.history)
        faces = (
            tag(
                "span",
                model_button(now.options.model(seat), name, do(self.choose_model, seat)),
                tag("bdi", name, aria_hidden=True),
                class_=seat_class(seat),
            )
            for seat, name in enumerate(now.public.players)
            if not now.players[seat].bot
        )
        models = tag(
            "fieldset.field",
            tag("legend", text("fashion.models.label")),
            is_between_rounds and tag("div.model-row", faces),
            tag("p.hint", text("fashion.models.hint")),
        )
        return [
            seating_choice(self._context.app.device, now.options, len(now.players), self.choose),
            timer_choice(now.options, self.choose),
            models,
        ]

    def choose(self, options: FashionOptions) -> None:
        client, before = self._client, self._client.now.options
        client.adjust(options)
        if options.seating != before.seating and self._designers.have_secrets():
            self._curtain.drop()

    def choose_model(self, seat: int) -> None:
        now = self._client.now
        name, model = now.players[seat].name, now.options.model(seat)
        chooser = ModelChooser(name, model, partial(self._change_model, seat))
        self._context.app.show_dialog(chooser)

    def _change_model(self, seat: int, model: Model) -> None:
        now = self._client.now
        models = tuple(map(now.options.model, range(len(now.players))))
        self._client.adjust(replace(now.options, models=with_seat(models, seat, model)))
        keep_model(self._context.app.store, who_is(now.players[seat]), model)
