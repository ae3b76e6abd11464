"""A game of Fashion Police on this screen. A mode's flow says what is on show."""

from collections.abc import Callable, Iterator

from web.play.context import GameContext, ResultsSummary
from web.play.curtain import Curtain
from web.play.fashion.album import Album
from web.play.fashion.designing.designers import Designers
from web.play.fashion.designing.phase import DesignPhase
from web.play.fashion.flow import Flow, PassTo, Screen, Selection
from web.play.fashion.gallery import gallery
from web.play.fashion.menu import Menu
from web.play.fashion.phone_codes.tablet import Phones
from web.play.fashion.themes import AllThemes
from web.play.frame import GameFrame, bar_tool
from web.play.languages import languages_for
from web.play.results import results
from web.runtime.intents import Key, Part, do
from web.runtime.page import Page, Scene
from web.runtime.requests import Go
from web.storage.looks import Look, SavedOutfit
from web.table.seating import badges_of
from web.ui.markup import Child
from web.ui.widgets import button
from web.words.text import has_text, text

_WITH_THEMES_IN_VIEW = ("curtain", "plan", "guess", "match", "paper", "enter")
_WITH_A_WAY_BACK = ("design", "curtain", "waiting", "phones-list")


class FashionPage(Page):
    keeps_awake = True

    def __init__(
        self,
        context: GameContext,
        designers: Designers,
        new_flow: Callable[[Curtain], Flow],
        album: Album,
    ) -> None:
        self.address, self.badges = context.address, badges_of(designers.client.now.players)
        self.client, self.curtain = designers.client, Curtain()
        self._context, self._new_flow, self._album = context, new_flow, album
        self._phones = Phones(context, designers, self.curtain)
        self._design_phase = DesignPhase(context, designers, self.curtain)
        menu = Menu(context, designers, self.curtain)
        self._frame = GameFrame(context, menu.items, lambda: self.client.now.sending)
        self._gallery_round = Selection[int]()
        self._flow, self._flows_moment = new_flow(self.curtain), self._moment()
        self._step_told = self._step()
        self._kept_until: tuple[int, int] | None = None

    def update(self) -> None:
        self.curtain.update(self.client.seats, self._flow.open_seat())
        if self._flows_moment != self._moment():
            self._flow, self._flows_moment = self._new_flow(self.curtain), self._moment()
        self._flow.update()
        self._phones.update()
        self._design_phase.update(is_on_show=self._flow.is_designing() and not self._phones.is_open)
        self._keep_revealed()
        self._frame.update(self.client.now.is_finished)
        if self._step_told != self._step():
            self._step_told = self._step()
            self._flow.tell_of_step()

    def _step(self) -> object:
        return len(self.client.view().history), self.client.now.show

    def _moment(self) -> object:
        return self.client.now.show.rounds_closed, self.client.view().phase, self.curtain.holder

    def scene(self) -> Scene:
        if self.client.now.is_finished:
            return self._results()._replace(languages=languages_for(self.client))
        is_designing = self._flow.is_designing()
        screen = (
            (self._phones if self._phones.is_open else self._design_phase).screen()
            if is_designing
            else self._flow.screen()
        )
        if isinstance(screen, PassTo):
            name, public = self.client.view().players[screen.seat], self._flow.beside_curtain()
            drawn = self.curtain.draw(screen.seat, name, screen.task, public)
            screen = Screen("curtain", drawn, str(screen.seat), screen.seat)

        def entry(kind: str) -> str | None:
            keys = (f"{area}.{kind}.{screen.name}" for area in (self._context.game, "fashion"))
            return next(filter(has_text, keys), None)

        help_key, tools = entry("help") or "phones.help.tablet", self._tools(screen.name)
        framed = self._frame.draw(screen.body, self._flow.where(), help_key, entry("tips"), tools)
        key = f"{self.client.now.show.rounds_closed}/{screen.key}"
        is_private = self.curtain.can_drop and screen.seat is not None
        languages = languages_for(self.client, screen.seat, is_private=is_private)
        return Scene(screen.name, framed, key, "fashion", languages, screen.music)

    def likely_next(self) -> Iterator[Child]:
        yield from self._design_phase.likely_next()
        if not self.client.now.is_finished:
            yield from self._flow.likely_next()

    def _tools(self, screen: str) -> Child:
        is_designing = self._flow.is_designing() and not self._phones.is_open
        has_themes = bool(self._flow.six_themes()) and screen not in _WITH_THEMES_IN_VIEW
        return [
            screen in _WITH_A_WAY_BACK and self._design_phase.way_back(),
            has_themes and bar_tool(text("fashion.all_themes"), do(self.show_themes), "tag"),
            is_designing and self.client.now.is_host and self._phones.way_in(),
            self.curtain.can_drop and bar_tool(text("common.drop"), do(self.hidden), "hidden"),
        ]

    def can_design_by_code(self) -> bool:
        return self._flow.is_designing()

    def design_by_code(self) -> None:
        self._phones.go("list")

    def show_themes(self) -> None:
        self._context.app.show_dialog(AllThemes(self._flow.six_themes()))

    def part(self, name: str) -> Part | None:
        return self._design_phase.editor(name)

    def key(self, key: Key) -> bool:
        return self._design_phase.key(key)

    def hidden(self) -> None:
        if self.curtain.drop():
            # Design Team's themes are as secret in a dialog as under it.
            self._context.app.close_dialog()
        self._phones.stop_scanning()

    def closed(self) -> None:
        self._phones.stop_scanning()

    def is_returned_to(self) -> bool:
        return self.client.now.is_finished

    def back(self) -> bool:
        return self.curtain.drop() | self._phones.back()

    def _results(self) -> Scene:
        rounds = len(self.client.view().history)
        shown = gallery(rounds, self._gallery_round, self._flow.line_up, self.save_line_up)
        lookbook = button(text("fashion.lookbook"), do(Go, "lookbook"), kind="quiet")
        headline, summary = self._flow.verdict()
        number = rounds - 1 if self._gallery_round.value is None else self._gallery_round.value
        shown_off = ResultsSummary(headline, self._looks(number))
        return results(
            self._context,
            self.client.view(),
            shown_off,
            summary,
            feature=shown,
            more=self._context.host and lookbook,
        )

    def save_line_up(self, number: int) -> None:
        self._album.save_line_up(self._looks(number))

    def _keep_revealed(self) -> None:
        played, closed = len(self.client.view().history), self.client.now.show.rounds_closed
        until = (closed, self._flow.revealed() if closed < played else 0)
        if until != self._kept_until:
            rounds = [[SavedOutfit(look, n) for look in self._looks(n)] for n in range(played)]
            so_far = [each[: until[1]] if n == closed else each for n, each in enumerate(rounds)]
            is_pause = closed == played or until[1] > len(rounds[-1])
            self._album.keep([each for kept in so_far for each in kept], may_interrupt=is_pause)
        self._kept_until = until

    def _looks(self, number: int) -> list[Look]:
        view = self.client.view()
        looks = zip(view.history[number].looks, self._flow.results_of(number), strict=True)
        return [
            Look(look.outfit, look.theme, view.players[look.designer], look.designer, result)
            for look, result in looks
        ]
