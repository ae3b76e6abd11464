"""A game of Fashion Police on this screen. A mode's flow says what is on show."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from game.awards import Award, awards
from web.play.context import GameContext, ResultsSummary
from web.play.curtain import Curtain
from web.play.fashion.by_code import DesigningByCode
from web.play.fashion.designing.designers import Designers
from web.play.fashion.designing.phase import DesignPhase
from web.play.fashion.faces import faces_at
from web.play.fashion.flow import Flow, PassTo, Screen
from web.play.fashion.gallery import Gallery
from web.play.fashion.menu import Menu
from web.play.fashion.reading_themes import ThemeReader
from web.play.fashion.revealed_outfits import RevealedOutfits
from web.play.frame import GameFrame, bar_tool
from web.play.languages import addressed
from web.play.results import results, results_playback
from web.play.show.playback import Playback, playback_of
from web.play.show.script import Script, first_and_last_beats
from web.play.show.timer import BeatTimer
from web.runtime.intents import Key, Part, do
from web.runtime.page import Page, Scene
from web.runtime.phrase import Words
from web.storage.looks import Look
from web.table.seating import badges_of
from web.ui.markup import Child, join
from web.ui.read_aloud import Reader
from web.ui.widgets import button
from web.words.text import has_text, text

_WITH_THEMES_IN_VIEW = ("curtain", "plan", "guess", "match", "paper", "enter")
_WITH_A_WAY_BACK = ("design", "curtain", "waiting", "collect")


class FashionPage(Page):
    keeps_awake = True

    def __init__(
        self,
        context: GameContext,
        designers: Designers,
        new_flow: Callable[[Curtain], Flow],
        album: RevealedOutfits,
    ) -> None:
        self.address, self.badges = context.address, badges_of(designers.client.now.players)
        self.client, self.curtain = designers.client, Curtain()
        self._context, self._new_flow, self._revealed_outfits = context, new_flow, album
        self._by_code = DesigningByCode(context, designers, self.curtain)
        self._design_phase = DesignPhase(context, designers, self.curtain)
        menu = Menu(context, designers, self.curtain)
        self._frame = GameFrame(context, menu.items, lambda: self.client.now.sending)
        self._timer, self._has_secret_briefs = BeatTimer(context.app), designers.have_secrets
        self._flow, self._flows_moment = new_flow(self.curtain), self._moment()
        self._script: Script | None = None
        self._scripts_moment: object = None

    def update(self) -> None:
        self.curtain.update(self.client.seats, self._flow.open_seat())
        if self._flows_moment != self._moment():
            # A secret is not read on to whoever takes the tablet next.
            self._context.app.device.speech.stop_speaking()
            self._flow, self._flows_moment = self._new_flow(self.curtain), self._moment()
        self._flow.update()
        self._by_code.update()
        is_designing = self._flow.is_designing() and not self._by_code.is_on_show
        self._design_phase.update(is_on_show=is_designing)
        self._revealed_outfits.update()
        self._frame.update(self.client.now.is_finished)
        self._follow_the_show()

    def _follow_the_show(self) -> None:
        now = self.client.now
        if now.is_finished:
            self._timer.update("results", results_playback(self._flow.ending()))
            return
        # A script is made once for all of its beats, since a computer's reasons take time.
        moment = self._flow, now.show.step, now.players, now.options
        if moment != self._scripts_moment:
            self._script, self._scripts_moment = self._flow.script(now.show.step), moment
        occasion = len(self.client.view().history), now.show.rounds_closed, now.show.step
        self._timer.update(occasion, self._script and self._playback(self._script))

    def _playback(self, script: Script) -> Playback:
        return playback_of(self.client, script.beats, script.then)

    def _moment(self) -> object:
        view, closed = self.client.view(), self.client.now.show.rounds_closed
        return closed, len(view.history), view.phase, self.curtain.holder

    def scene(self) -> Scene:
        if self.client.now.is_finished:
            return addressed(self._results(), self.client)
        screen = self._screen()
        if isinstance(screen, PassTo):
            name, public = self.client.view().players[screen.seat], self._flow.beside_curtain()
            drawn = self.curtain.draw(screen.seat, name, screen.task, public)
            screen = Screen("curtain", drawn, str(screen.seat), [screen.seat])

        def entry(kind: str) -> str | None:
            keys = (
                f"{area}.{kind}.{screen.name}" for area in (self._context.game, "fashion", "show")
            )
            return next(filter(has_text, keys), None)

        help_key, tools = entry("help") or "lobby.brief.help", self._tools(screen.name)
        key = f"{self.client.now.show.rounds_closed}/{screen.key}"
        is_private = self.curtain.can_drop and bool(screen.seats)
        scene = Scene(screen.name, None, key, "fashion", music=screen.music)
        scene = addressed(scene, self.client, screen.seats, is_private=is_private)
        body = join(screen.body)
        reader = self._theme_reader(screen.name, scene.all_languages)
        # Someone designing in the other half would hear it, and the question would stop their work.
        is_overheard = screen.name == "design" and not screen.seats and self._has_secret_briefs()
        tools = [not is_overheard and reader.button(body), tools]
        body = reader.with_cards_to_tap(body)
        framed = self._frame.draw(body, self._flow.where(), help_key, entry("tips"), tools)
        return scene._replace(body=framed)

    def _theme_reader(self, screen: str, languages: Sequence[str]) -> ThemeReader:
        app = self._context.app
        return ThemeReader(app, Reader(app, languages), is_secret=self._flow.is_secret(screen))

    def _screen(self) -> Screen | PassTo:
        if script := self._script:
            body, step = script.draw(self._playback(script)), self.client.now.show.step
            return Screen(script.screen, body, str(step), music=script.music)
        if self._flow.is_designing():
            return (self._by_code if self._by_code.is_on_show else self._design_phase).screen()
        return self._flow.screen()

    def likely_next(self) -> Iterator[Child]:
        if self.client.now.is_finished:
            return
        if self._script:
            yield from self._rest_of_the_show(self._script)
            return
        yield from self._design_phase.likely_next()
        yield from self._flow.likely_next()

    def _rest_of_the_show(self, script: Script) -> Iterator[Child]:
        """Little while something moves, since drawing it holds up a frame."""
        playback = self._playback(script)
        if playback.is_at_rest:
            following = self._flow.script(self.client.now.show.step + 1)
            yield from first_and_last_beats(following) if following else self._flow.likely_next()
        elif script.then and not playback.index:
            yield from first_and_last_beats(script)
            yield self._results().body

    def _tools(self, screen: str) -> Child:
        has_themes = bool(self._flow.six_themes()) and screen not in _WITH_THEMES_IN_VIEW
        return [
            screen in _WITH_A_WAY_BACK and self._design_phase.way_back(),
            has_themes and bar_tool(text("fashion.all_themes"), do(self.show_themes), "tag"),
            self.curtain.can_drop and bar_tool(text("common.drop"), do(self.hidden), "hidden"),
        ]

    def take_outfit(self, code: str) -> Words:
        return self._by_code.take_outfit(code)

    def outfits_of(self, seat: int) -> list[Look]:
        rounds = range(self.client.now.show.rounds_closed)
        return [
            look for n in rounds for look in self._revealed_outfits.looks_of(n) if look.seat == seat
        ]

    def show_themes(self) -> None:
        scene = self.scene()
        self._theme_reader(scene.name, scene.all_languages).show_themes(self._flow.six_themes())

    def part(self, name: str) -> Part | None:
        return self._design_phase.editor(name)

    def key(self, key: Key) -> bool:
        return self._design_phase.key(key)

    def hidden(self) -> None:
        if self.curtain.drop():
            # Design Team's themes are as secret in a dialog as under it.
            self._context.app.close_dialog()

    def is_returned_to(self) -> bool:
        return self.client.now.is_finished

    def back(self) -> bool:
        return self.curtain.drop()

    def _results(self) -> Scene:
        view, ending = self.client.view(), self._flow.ending()
        to_share = ResultsSummary(
            ending.headline, self._revealed_outfits.looks_of(len(view.history) - 1)
        )
        more = button(text("fashion.gallery"), do(self.show_gallery))
        return results(self._context, faces_at(self.client), ending, self._awards, to_share, more)

    @cached_property
    def _awards(self) -> tuple[Award, ...]:
        return awards(self._context.game, self.client.view())

    def show_gallery(self) -> None:
        rounds, is_host = len(self.client.view().history), self.client.now.is_host
        aloud = self._theme_reader("results", self.scene().all_languages).button
        gallery = Gallery(
            rounds, self._flow.line_up, self.save_line_up, aloud, has_lookbook=is_host
        )
        self._context.app.show_dialog(gallery)

    def save_line_up(self, number: int) -> None:
        self._revealed_outfits.save_line_up(number)
