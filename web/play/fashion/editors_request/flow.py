"""The flow of Editor's Request: theme, draft, design, runway, award. It needs no curtain."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.fashion.editors_request import (
    Award,
    InviteGuest,
    MakeUpTheme,
    Move,
    PickTheme,
    ShareWin,
    View,
)
from game.fashion.table import Phase
from game.fashion.themes import Theme, is_sayable
from game.players import tidy
from web.play.context import GameContext
from web.play.curtain import Curtain
from web.play.fashion.drafting import Drafting
from web.play.fashion.editors_request import runway, screens, shows
from web.play.fashion.flow import Screen, Selection
from web.play.fashion.pieces import pictures_to_prepare
from web.play.fashion.themes import theme_name
from web.play.fashion.waiting import waiting_screen
from web.play.results import Ending
from web.play.show.script import Script
from web.runtime.intents import do, on_text
from web.runtime.phrase import Words
from web.table.fashion.mode import FashionClient
from web.table.fashion.stored import LONGEST_WORDS
from web.ui.markup import Child
from web.words.text import text


class RequestFlow:
    def __init__(
        self, client: FashionClient[View, Move], context: GameContext, curtain: Curtain
    ) -> None:
        self._client, self._effects = client, context.app
        self._context = context
        self._drafting = Drafting(client, context)
        self._theme, self._favourite = Selection[int](), Selection[int]()
        self._way_out_of_tie = Selection[str]()

    def update(self) -> None:
        pass

    def open_seat(self) -> int | None:
        return None

    def is_designing(self) -> bool:
        return self._client.view().phase is Phase.DESIGN and bool(self._client.movers)

    def screen(self) -> Screen:
        table = self._client.view()
        editor = [] if table.editor is None else [table.editor]
        match table.phase:
            case Phase.THEME if self._client.movers:
                words, typing = self._client.work(self._chooser).words, on_text(self.type_theme)
                body = screens.theme(table, self._theme, words, typing, self.request)
                return Screen("theme", body, seats=editor)
            case Phase.DRAFT:
                body = self._drafting.draw(
                    table.hands, table.draft, screens.the_request(table.theme)
                )
                return Screen(
                    "draft", body, str(len(table.draft.picks)), self._drafting.picker(table.draft)
                )
            case _ if not self._client.movers:
                on_show, wanted = screens.while_waiting(table), screens.the_request(table.theme)
                return waiting_screen(self._context, self._client, on_show, wanted)
            case Phase.JUDGE:
                again = do(self._client.show_step, 1)
                body = screens.judge(table, self._favourite, again, self.award)
                return Screen("judge", body, seats=editor)
        return Screen("all-tied", screens.all_tied(table, self._way_out_of_tie, self.settle_tie))

    def likely_next(self) -> Iterator[Child]:
        table = self._client.view()
        yield from pictures_to_prepare(table.hands, table.outfits)

    @property
    def _chooser(self) -> int:
        """The Editor, or whoever speaks for a guest or for the whole table."""
        return min(self._client.view().awaiting)

    def type_theme(self, words: str) -> None:
        work = self._client.work(self._chooser)
        self._client.keep(self._chooser, replace(work, words=tidy(words)[:LONGEST_WORDS]))
        self._theme.select(None)

    def request(self, card: int | None) -> None:
        words = self._client.work(self._chooser).words
        if card is None and not is_sayable(words):
            return
        theme = Theme(words, own=True) if card is None else self._client.view().themes[card]
        self._client.submit(self._chooser, MakeUpTheme(words) if card is None else PickTheme(theme))
        self._effects.announce(text("editors_request.requested", theme=theme_name(theme)))

    def script(self, step: int) -> Script | None:
        if self._client.now.show.rounds_closed < len(self._client.view().history):
            return shows.after_the_round(self._client, self._context.game_id, step)
        return runway.pitches(self._client, self._context.game_id, step)

    def award(self, designer: int) -> None:
        self._client.submit(self._chooser, Award(designer))

    def settle_tie(self, is_shared: bool) -> None:
        self._client.submit(self._chooser, ShareWin() if is_shared else InviteGuest())

    def where(self) -> Words:
        number, seats = self._client.now.show.rounds_closed + 1, len(self._client.now.players)
        if self._client.view().duel:
            return text("editors_request.duel.round", number=number)
        if number > seats:
            return text("editors_request.tie_break")
        return text("fashion.round_of", number=number, count=seats)

    def six_themes(self) -> Sequence[Theme]:
        return ()

    def is_secret(self, screen: str) -> bool:
        return False

    def beside_curtain(self) -> Child:
        return None

    def line_up(self, number: int) -> Child:
        return screens.looks(self._client.view(), self._client.view().history[number])

    def ending(self) -> Ending:
        return shows.ending(self._client.view())
