"""A game of Trendy on this screen: who holds the tablet, and which moment is on show."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from operator import sub

from game.trendy import Breakthrough, Card, State, Turn, View
from web.play.context import GameContext
from web.play.curtain import Curtain
from web.play.frame import GameFrame, bar_tool, hurry_button
from web.play.languages import addressed
from web.play.results import results_playback
from web.play.show.playback import Playback, playback_of
from web.play.show.script import Script
from web.play.show.timer import BeatTimer
from web.play.trendy import scenes
from web.play.trendy.cards import face
from web.play.trendy.choosing import Choosing
from web.play.trendy.finale import Finale
from web.play.trendy.motion import STILL, Motion, fifth
from web.play.trendy.score_sheet import ScoresSoFar
from web.play.trendy.shows import after_the_round
from web.play.trendy.sounds import sound_the_card
from web.play.trendy.tips import tip_for_curtain, tip_for_hand
from web.play.trendy.turn_states import LookingAtTheDraw, Watching
from web.play.trendy.words import report, whereabouts
from web.runtime.intents import Key, do
from web.runtime.page import Page, Scene
from web.storage.seats import computers_in
from web.storage.settings import settings_in
from web.table.seating import badges_of
from web.table.trendy import READING, TrendyClient
from web.ui.markup import Child
from web.ui.widgets import button, switch
from web.words.text import text

_LOOK_AT_THE_DRAW_MS = 2200


class TrendyPage(Page):
    keeps_awake = True

    def __init__(
        self, context: GameContext, client: TrendyClient, hindsight: Callable[[], State] | None
    ) -> None:
        self.address, self.badges = context.address, badges_of(client.now.players)
        self.client, self.curtain = client, Curtain()
        self._context, self._effects = context, context.app
        self._frame = GameFrame(context, self._menu_items, lambda: client.now.sending)
        self._finale = Finale(context, client, hindsight)
        self._doing: Watching | Choosing | LookingAtTheDraw = Watching()
        self._motion, self._timer = STILL, BeatTimer(context.app)
        # Whatever the present state has started: the coach's thinking, or the wait after a draw.
        self._tasks = context.app.tasks.group()
        # The round on show, and how many of its turns this screen has acted out.
        self._acted_out = self._turns_so_far()

    @property
    def _has_curtain(self) -> bool:
        return self.client.sole_viewer is None and not self.client.now.options.open_hands

    # What is on show.

    def scene(self) -> Scene:
        if isinstance(self._doing, LookingAtTheDraw):
            return self._drawn(self._doing)
        if self.client.now.is_finished:
            return addressed(self._finale.scene(), self.client)
        view = self._view()
        board = self._board(view, self._motion)
        # It stays for as long as the hand does, so that the table doesn't jump with each turn.
        tip = tip_for_hand(view, settings_in(self._context.app.store).learned)
        if script := self._script():
            return self._scene(script.screen, script.draw(self._playback(script)), view)
        if isinstance(self._doing, Choosing):
            hints = self.client.now.options.gives_hints
            body = scenes.turn(board, self._doing, hints=hints, was_curtained=self._has_curtain)
            return self._scene("turn", body, view, tip)
        if view.turn is None:
            is_last = self.client.view().turn is None
            body = scenes.round_over(board, do(self.read_scores), is_last=is_last)
            return self._scene("round-over", body, view)
        if view.turn not in self.client.seats:
            body = scenes.waiting(board, view.turn, hurry_button(self._context, {view.turn}))
            return self._scene("waiting", body, view, tip)
        body = scenes.curtained(board, self.curtain, view.turn)
        return self._scene("curtain", body, view, tip_for_curtain(view))

    def _board(self, view: View, motion: Motion) -> scenes.Board:
        now = self.client.now
        return scenes.Board(view, computers_in(now.players), motion, now.options.by_the_book)

    def _script(self) -> Script | None:
        if self.client.now.show.step != READING or self.client.now.is_finished:
            return None
        return after_the_round(self.client, self._view(), self._context.game_id)

    def _playback(self, script: Script) -> Playback:
        return playback_of(self.client, script.beats, script.then)

    def _drawn(self, look: LookingAtTheDraw) -> Scene:
        board = self._board(look.view, self._motion)
        tip = tip_for_hand(look.view, settings_in(self._context.app.store).learned)
        body = scenes.drawn(board, look.seat, do(self.pass_on))
        return self._scene("drawn", body, look.view, tip)

    def likely_next(self) -> Iterator[Child]:
        """Every card, and the hand that the curtain is about to show."""
        yield map(face, Card)
        if self.client.view().turn is None and not self.client.now.is_finished:
            yield self._finale.results().body
        seat = self._view().turn
        if isinstance(self._doing, Watching) and seat in self.client.movers and seat is not None:
            board = self._board(self.client.view(seat), STILL)
            choosing = self._choosing(seat)
            yield scenes.turn(board, choosing, hints=True, was_curtained=True)

    def _scene(self, step: str, body: Child, view: View, tip: str | None = None) -> Scene:
        is_lifted = step == "turn" and self._has_curtain
        drop = is_lifted and bar_tool(text("common.drop"), do(self.hidden), "hidden")
        help_key = "show.help.finale" if step == "finale" else f"trendy_rules.help.{step}"
        framed = self._frame.draw(body, whereabouts(view), help_key, tip, drop)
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
        if not isinstance(self._doing, Watching) and self._doing.seat not in self.client.seats:
            self.hidden()
            self._become(Watching())
        self.curtain.update(self.client.seats)
        if not isinstance(self._doing, LookingAtTheDraw):
            self._act_out_new_turns()
        match self._doing:
            case Watching() if (view := self._view()).turn is not None and view.turn == view.seat:
                self._become(self._choosing(view.turn))
                self._motion = STILL if self._has_curtain else self._motion
            case Choosing(picked=picked) if picked is not None:
                self._motion = STILL
        if computers := self._context.computers:
            computers.hold(isinstance(self._doing, LookingAtTheDraw))
        self._frame.update(self.client.now.is_finished)
        if self.client.now.is_finished:
            self._finale.update()
            self._timer.update("results", results_playback(self._finale.ending()))
        else:
            script = self._script()
            self._timer.update(
                self.client.now.show.rounds_closed, script and self._playback(script)
            )

    def _turns_so_far(self) -> tuple[int, int]:
        history = self._view().history
        return len(history), len(history[-1].turns)

    def _act_out_new_turns(self) -> None:
        """Each is told, and the last is the one that is seen to move."""
        (round_before, told), self._acted_out = self._acted_out, self._turns_so_far()
        if round_before != self._acted_out[0]:
            told, self._motion = 0, STILL
        for turn in self._view().history[-1].turns[told:]:
            self._act_out(turn)

    def _act_out(self, turn: Turn) -> None:
        doing, view = self._doing, self._view()
        is_ours = isinstance(doing, Choosing) and doing.seat == turn.seat
        place = doing.picked if isinstance(doing, Choosing) and is_ours else None
        origin = fifth(turn.seat, len(view.players)) if place is None else fifth(place, 8)
        self._motion = Motion(origin, from_hand=place is not None, clears=True)
        self._become(Watching())
        if is_ours:
            self._effects.sound("flick")
        sound_the_card(self._effects, turn)
        if is_ours and self.curtain.lifted and turn.drew and view.turn is not None:
            if isinstance(turn.outcome, Breakthrough):
                self._motion = replace(self._motion, clears=False, lingers=True)
            self._become(LookingAtTheDraw(turn, view))
            self._tasks.after(_LOOK_AT_THE_DRAW_MS, self.pass_on)
        else:
            self.curtain.drop()
            self._tell_the_table(turn)

    def pass_on(self) -> None:
        if isinstance(look := self._doing, LookingAtTheDraw):
            self._become(Watching())
            self._motion = Motion(clears=self._motion.lingers)
            self.curtain.drop()
            self._tell_the_table(look.turn)

    def _tell_the_table(self, turn: Turn) -> None:
        view, by_the_book = self._view(), self.client.now.options.by_the_book
        self._effects.announce(report(view.players, turn, by_the_book=by_the_book))
        if turn.drew and not view.pile:
            self._effects.announce(text("trendy.last_cards", count=0))
        if isinstance(turn.outcome, Breakthrough):
            self._effects.show_sound("breakthrough")

    def _choosing(self, seat: int) -> Choosing:
        return Choosing(self._effects, self._tasks, self.client, seat, self._context.game_id)

    def _become(self, doing: Watching | Choosing | LookingAtTheDraw) -> None:
        self._tasks.cancel()
        self._doing = doing

    def hidden(self) -> None:
        self.pass_on()
        if self.curtain.drop():
            self._become(Watching())

    def is_returned_to(self) -> bool:
        return self.client.now.is_finished

    def back(self) -> bool:
        was_lifted = bool(self.curtain.lifted)
        self.hidden()
        return was_lifted or (self.client.now.is_finished and self._finale.back())

    def key(self, key: Key) -> bool:
        return self._doing.key(key) if isinstance(self._doing, Choosing) else self._finale.key(key)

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
        """By the book, a round has no points until it is over."""
        view = self._view()
        if not self.client.now.options.by_the_book or view.history[-1].ending:
            return view
        counted = tuple(map(sub, view.scores, view.history[-1].points))
        return replace(view, history=view.history[:-1], scores=counted)

    def show_scores(self) -> None:
        self._effects.show_dialog(ScoresSoFar(self._counted()))
