"""A game of Trendy on this screen: who holds the tablet, and which moment is on show."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from operator import sub
from typing import NamedTuple

from game.trendy import DESIGNERS, Card, State, Turn, View, count
from web.play.context import GameContext
from web.play.curtain import Curtain
from web.play.frame import GameFrame, bar_tool, hurry_button
from web.play.languages import addressed
from web.play.results import results_playback
from web.play.show.playback import Playback, playback_of
from web.play.show.script import Script
from web.play.show.timer import BeatTimer
from web.play.trendy import scenes
from web.play.trendy.after_the_game import AfterTheGame
from web.play.trendy.card_choice import CardChoice
from web.play.trendy.cards import card_face
from web.play.trendy.overlays import designer_bowing
from web.play.trendy.public_table import PublicTable
from web.play.trendy.round_end import after_the_round, faces_at
from web.play.trendy.score_sheet import ScoresSoFar
from web.play.trendy.turn_show import (
    Origin,
    TurnShow,
    gag_for,
    if_played,
    landing,
    latest_turn,
    scored_so_far,
    turn_beats,
)
from web.play.trendy.words import describe_turn, round_label
from web.runtime.intents import Key, do
from web.runtime.page import Page, Scene
from web.storage.seats import computers_in
from web.table.seating import badges_of
from web.table.trendy import READING, TrendyClient
from web.ui.markup import Child
from web.ui.widgets import button, switch
from web.words.text import text

_LOOK_AT_THE_DRAW_MS = 2200


class _LookAtTheDraw(NamedTuple):
    """Others may play on at their phones meanwhile, so it holds the view from its own moment."""

    turn: Turn
    view: View

    @property
    def seat(self) -> int:
        return self.turn.seat


class TrendyPage(Page):
    keeps_awake = True

    def __init__(
        self, context: GameContext, client: TrendyClient, hindsight: Callable[[], State] | None
    ) -> None:
        self.address, self.badges = context.address, badges_of(client.now.players)
        self.client, self.curtain = client, Curtain()
        self._context, self._effects = context, context.app
        self._frame = GameFrame(context, self._menu_items, lambda: client.now.sending)
        self._after_the_game = AfterTheGame(context, client, hindsight)
        self._timer = BeatTimer(context.app)
        # None while everyone at this screen only watches.
        self._activity: CardChoice | _LookAtTheDraw | None = None
        # Whatever that has started: the coach's thinking, or the wait after a draw.
        self._tasks = context.app.tasks.group()
        # The round on show and its number of turns, and where the last of them came from.
        self._position = self._position_now()
        self._origin: Origin | None = None
        # The next player has turned to their own cards, so the latest turn is no longer acted out.
        self._has_moved_on = False
        # How many of the round's turns have been announced.
        show = self._turn_show()
        self._announced = self._position[1] - bool(show and not show.is_told)

    @property
    def _has_curtain(self) -> bool:
        return self.client.sole_viewer is None and not self.client.now.options.open_hands

    # What is on show.

    def scene(self) -> Scene:
        if isinstance(self._activity, _LookAtTheDraw):
            return self._drawn(self._activity)
        if self.client.now.is_finished:
            return addressed(self._after_the_game.scene(), self.client)
        view = self._view()
        if script := self._round_script():
            return self._scene(script.screen, script.draw(self._playback(script)), view)
        table = self._table(view, None if self._has_moved_on else self._turn_show())
        if self._activity:
            hints = self.client.now.options.gives_hints
            body = scenes.turn(table, self._activity, hints=hints, was_curtained=self._has_curtain)
            return self._scene("turn", body, view)
        if view.turn is None:
            is_last = self.client.view().turn is None
            body = scenes.round_over(table, do(self.read_scores), is_last=is_last)
            return self._scene("round-over", body, view)
        if view.turn not in self.client.seats:
            body = scenes.waiting(table, view.turn, hurry_button(self._context, {view.turn}))
            return self._scene("waiting", body, view)
        body = scenes.curtained(table, self.curtain, view.turn)
        is_first_lap = len(view.history) == 1 and len(view.history[0].turns) < len(view.players)
        return self._scene("curtain", body, view, "trendy.tip.curtain" if is_first_lap else None)

    def _table(self, view: View, show: TurnShow | None) -> PublicTable:
        now, faces = self.client.now, faces_at(self.client)
        return PublicTable(view, faces, computers_in(now.players), show, now.options.by_the_book)

    def _turn_show(self) -> TurnShow | None:
        """While a player looks at their draw the card only lands, so nobody misses the rest."""
        if isinstance(look := self._activity, _LookAtTheDraw):
            held = Playback([landing(look.turn)], 0, self.client.show_beat)
            return TurnShow(look.turn, held, "", self._origin)
        view = self._view()
        if not (turn := latest_turn(view)) or self.client.now.show.step == READING:
            return None
        playback = playback_of(self.client, turn_beats(turn))
        return TurnShow(turn, playback, gag_for(view, self._context.game_id), self._origin)

    def _round_script(self) -> Script | None:
        if self.client.now.show.step != READING or self.client.now.is_finished:
            return None
        return after_the_round(self.client, self._view(), self._context.game_id)

    def _playback(self, script: Script) -> Playback:
        return playback_of(self.client, script.beats, script.then)

    def _drawn(self, look: _LookAtTheDraw) -> Scene:
        body = scenes.drawn(self._table(look.view, self._turn_show()), look.seat, do(self.pass_on))
        return self._scene("drawn", body, look.view)

    def likely_next(self) -> Iterator[Child]:
        """Every card and face, the next hand, the picked card's beats, and who may bow."""
        if (show := self._turn_show()) and show.beat in ("bow", "piles"):
            return  # Cards are in flight, and the last beat will ask again.
        yield map(card_face, Card)
        if self.client.view().turn is None and not self.client.now.is_finished:
            yield self._after_the_game.results().body
        view, faces = self._view(), faces_at(self.client)
        if isinstance(choice := self._activity, CardChoice) and choice.card:
            yield from self._beats_if_played(view, choice.seat, choice.card)
        if self._activity is None and view.turn is not None and view.turn in self.client.movers:
            table = self._table(self.client.view(view.turn), None)
            yield scenes.turn(table, self._card_choice(view.turn), hints=True, was_curtained=True)
        for expression in ("delighted", "winking", "astonished", "sheepish"):
            yield [faces.face(seat, expression) for seat in range(len(view.players))]
        turn = latest_turn(view)
        for designer in DESIGNERS:
            is_within_reach = count(view.table, designer) + 2 >= designer
            if is_within_reach or (turn and turn.card.designer == designer):
                yield designer_bowing(designer)

    def _beats_if_played(self, view: View, seat: int, card: Card) -> Iterator[Child]:
        turn, after = if_played(view, seat, card)
        beats, gag = turn_beats(turn), gag_for(after, self._context.game_id)
        for index in range(len(beats)):
            playback = Playback(beats, index, self.client.show_beat)
            show = TurnShow(turn, playback, gag, Origin(0, is_hand=True))
            yield scenes.waiting(self._table(after, show), (seat + 1) % len(view.players), None)

    def _scene(self, step: str, body: Child, view: View, tip: str | None = None) -> Scene:
        is_lifted = step == "turn" and self._has_curtain
        drop = is_lifted and bar_tool(text("common.drop"), do(self.hidden), "hidden")
        help_key = "show.help.finale" if step == "finale" else f"trendy_rules.help.{step}"
        framed = self._frame.draw(body, round_label(view), help_key, tip, drop)
        # One computer follows another without taking the focus again.
        key = "" if step == "waiting" else str(view.turn)
        seat = view.turn if step in ("curtain", "turn") else self.curtain.holder
        scene = Scene(f"trendy-{step}", framed, key, "trendy")
        return addressed(scene, self.client, [] if seat is None else [seat])

    def _view(self) -> View:
        """What whoever is looking at the screen may know, of the round that they have reached."""
        view, own = self.client.view(), self.client.seats
        history = view.history[: self.client.now.show.rounds_closed + 1]
        if history[-1].ending:
            table, hands = history[-1].turns[-1].table, (None,) * len(view.players)
            return replace(view, history=history, turn=None, pile=0, table=table, hands=hands)
        if self._has_curtain:
            return self.client.view(self.curtain.holder if self.curtain.holder in own else None)
        return self.client.view(view.turn if view.turn in own else self.client.sole_viewer)

    # The course of a turn.

    def update(self) -> None:
        if self._activity and self._activity.seat not in self.client.seats:
            self.hidden()
            self._start(None)
        self.curtain.update(self.client.seats)
        if not isinstance(self._activity, _LookAtTheDraw):
            self._notice_new_turn()
        view, show = self._view(), self._turn_show()
        if self._activity is None and view.turn is not None and view.turn == view.seat:
            self._start(self._card_choice(view.turn))
            self._has_moved_on |= self._has_curtain and bool(show and show.is_told)
        if isinstance(self._activity, CardChoice) and self._activity.card:
            self._has_moved_on = True
        if not isinstance(self._activity, _LookAtTheDraw):
            self._announce_turns(view, show)
        if computers := self._context.computers:
            computers.hold(isinstance(self._activity, _LookAtTheDraw))
        self._frame.update(self.client.now.is_finished)
        if self.client.now.is_finished:
            self._after_the_game.update()
            self._timer.update("results", results_playback(self._after_the_game.ending()))
        elif script := self._round_script():
            self._timer.update(self.client.now.show.rounds_closed, self._playback(script))
        else:
            self._timer.update((self._position, show and show.beat), show and show.playback)

    def _position_now(self) -> tuple[int, int]:
        history = self._view().history
        return len(history), len(history[-1].turns)

    def _notice_new_turn(self) -> None:
        before, self._position = self._position, self._position_now()
        if before == self._position:
            return
        if before[0] != self._position[0]:
            self._announced = 0
        choice, view = self._activity, self._view()
        self._start(None)
        self._has_moved_on = False
        if not (turn := latest_turn(view)):
            return
        self._origin = Origin.in_row(turn.seat, len(view.players), is_hand=False)
        if isinstance(choice, CardChoice) and choice.seat == turn.seat and choice.card:
            self._origin = Origin.in_row(choice.picked or 0, 8, is_hand=True)
            self._effects.sound("flick")
            if self.curtain.lifted and turn.drew and view.turn is not None:
                self._start(_LookAtTheDraw(turn, view))
                self._tasks.after(_LOOK_AT_THE_DRAW_MS, self.pass_on)
                return
        self.curtain.drop()

    def _announce_turns(self, view: View, show: TurnShow | None) -> None:
        """Each once, and the latest only when its beats have told it."""
        turns, by_the_book = view.history[-1].turns, self.client.now.options.by_the_book
        is_held_back = show is not None and not (show.is_told or self._has_moved_on)
        for turn in turns[self._announced : len(turns) - is_held_back]:
            self._announced += 1
            self._effects.announce(describe_turn(view.players, turn, by_the_book=by_the_book))
            if show and show.gag and self._announced == len(turns):
                self._effects.announce(show.gag)
            if turn.drew and not view.pile:
                self._effects.announce(text("trendy.last_cards", count=0))

    def pass_on(self) -> None:
        if isinstance(self._activity, _LookAtTheDraw):
            self._start(None)
            self.curtain.drop()
            show, is_latest = self._turn_show(), self._position == self._position_now()
            # The card has landed already.
            if is_latest and show and show.beat == "lands" and not show.is_told:
                self.client.show_beat(show.playback.index + 1)

    def _card_choice(self, seat: int) -> CardChoice:
        return CardChoice(self._effects, self._tasks, self.client, seat, self._context.game_id)

    def _start(self, activity: CardChoice | _LookAtTheDraw | None) -> None:
        self._tasks.cancel()
        self._activity = activity

    def hidden(self) -> None:
        self.pass_on()
        if self.curtain.drop():
            self._start(None)
            self._origin, self._has_moved_on = None, False

    def is_returned_to(self) -> bool:
        return self.client.now.is_finished

    def back(self) -> bool:
        was_lifted = bool(self.curtain.lifted)
        self.hidden()
        return was_lifted or (self.client.now.is_finished and self._after_the_game.back())

    def key(self, key: Key) -> bool:
        if isinstance(self._activity, CardChoice):
            return self._activity.key(key)
        return self._after_the_game.key(key)

    def read_scores(self) -> None:
        self.client.show_step(READING)

    # The menu.

    def _menu_items(self) -> Child:
        options = self.client.now.options
        switched = do(self.client.adjust, replace(options, hints=not options.hints))
        has_hints = self.client.now.is_host and not options.by_the_book
        return [
            has_hints and switch(text("trendy.setup.hints"), switched, options.hints),
            bool(self._counted().history)
            and button(text("trendy.sheet.title"), do(self.show_scores), symbol="crown"),
        ]

    def _counted(self) -> View:
        """By the book, a round has no points until its totals have been shown."""
        view, script = self._view(), self._round_script()
        if not self.client.now.options.by_the_book:
            return scored_so_far(view, None if self._has_moved_on else self._turn_show())
        if script and self._playback(script).is_at_rest:
            return view
        counted = tuple(map(sub, view.scores, view.history[-1].points))
        return replace(view, history=view.history[:-1], scores=counted)

    def show_scores(self) -> None:
        self._effects.show_dialog(ScoresSoFar(self._counted()))
