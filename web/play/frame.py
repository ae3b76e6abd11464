"""What surrounds every game's screens: the bar, its menu and help, and the tips."""

from collections.abc import Callable, Collection

from web.play.context import GameContext
from web.runtime.intents import Intent, do
from web.runtime.page import Dialog
from web.runtime.phrase import Words
from web.runtime.requests import CloseDialog, Go, ShowRules
from web.storage.settings import change_settings, settings_in
from web.table.messages import Sending
from web.ui.dialogs import sheet
from web.ui.markup import Child, Markup, join, tag
from web.ui.own_language import for_each_reader_in_turn
from web.ui.sound_switches import SoundSwitches
from web.ui.widgets import button, icon_button, paragraphs, switch
from web.words.text import text


class GameFrame:
    def __init__(
        self, context: GameContext, menu_items: Callable[[], Child], sending: Callable[[], Sending]
    ) -> None:
        self._sending, self._is_lesson = sending, context.is_lesson
        self._app, self._game = context.app, context.game
        self._menu = _GameMenu(context, menu_items)
        self._was_finished: bool | None = None

    def draw(
        self, body: Child, where: Words, help_key: str, tip_key: str | None, tools: Child = None
    ) -> Markup:
        """`help_key` names a table with a `title` and a `body`."""
        if self._is_lesson:
            return tag("div.play", body)
        name = tag("span.bar-game", text(f"games.{self._game}.name"))
        bar = tag(
            "header.bar",
            icon_button("menu", text("common.menu"), do(self.show_menu)),
            tag("p.bar-where", name, tag("span", where)),
            tools,
            icon_button("help", text("common.help"), do(self.show_help, help_key)),
        )
        # What was sent must stay what is on show, so nothing in the game can be touched meanwhile.
        play = tag("div.play", body, inert=self._sending() == "move")
        on_its_way = self._sending() != "nothing" and tag("p.sending", text("phone.sending"))
        return join(bar, play, tip_key and self._tip(tip_key), on_its_way)

    def _tip(self, key: str) -> Markup | None:
        settings = settings_in(self._app.store)
        if not settings.tips or settings.learned & {key, self._game}:
            return None
        return tag(
            "aside.tip",
            tag("p", tag("strong", text("common.tip")), " ", text(key)),
            button(text("common.got_it"), do(self.learn, key), kind="small"),
            icon_button("close", text("common.no_tips"), do(self.stop_tips)),
            aria_label=text("common.tip"),
        )

    def learn(self, key: str) -> None:
        change_settings(self._app.store, learned=settings_in(self._app.store).learned | {key})

    def update(self, is_finished: bool) -> None:
        """Players who have just reached the results need no more tips for this game."""
        if is_finished and self._was_finished is False:
            self.learn(self._game)
        self._was_finished = is_finished

    def stop_tips(self) -> None:
        change_settings(self._app.store, tips=False)
        self._app.tell(text("common.tips_are_off"))

    def show_help(self, key: str) -> None:
        self._app.show_dialog(_Help(key, self._game))

    def show_menu(self) -> None:
        self._app.show_dialog(self._menu)


def bar_tool(label: Words, action: Intent, symbol: str) -> Markup:
    """On a narrow screen, only the symbol shows."""
    return button(label, action, kind="small bar-tool", symbol=symbol, aria_label=label)


def hurry_button(context: GameContext, awaited: Collection[int]) -> Markup | None:
    """While play waits for a computer."""
    computers = context.computers
    if not computers or computers.is_paused or not computers.levels.keys() & awaited:
        return None
    return button(text("common.hurry"), do(computers.hurry), primary=True, kind="calm")


def _all_rules(game: str) -> Markup:
    return button(text("common.all_rules"), do(ShowRules, game), symbol="book")


class _Help(Dialog):
    def __init__(self, key: str, game: str) -> None:
        self._key, self._game = key, game

    def draw(self) -> Markup:
        close = button(text("common.got_it"), do(CloseDialog), kind="strong")
        words = for_each_reader_in_turn(paragraphs(text(f"{self._key}.body")))
        return sheet(text(f"{self._key}.title"), words, actions=[_all_rules(self._game), close])


class _GameMenu(Dialog):
    def __init__(self, context: GameContext, own_items: Callable[[], Child]) -> None:
        self._app, self._game = context.app, context.game
        self._host, self._own_items = context.host, own_items
        self._leave = context.leave

    def draw(self) -> Markup:
        settings = settings_in(self._app.store)
        leave = (
            (text("phone.leave.button"), self._leave)
            if self._leave
            else (text("common.leave"), do(Go))
        )
        return sheet(
            text(f"games.{self._game}.name"),
            SoundSwitches(self._app).draw(),
            switch(text("common.tips"), do(self.set_tips, not settings.tips), settings.tips),
            self._own_items(),
            actions=[
                self._host and self._host.way_to_phones(),
                _all_rules(self._game),
                button(*leave, symbol="home"),
            ],
        )

    def set_tips(self, is_on: bool) -> None:
        """Tips that are turned on again start from the beginning."""
        change_settings(self._app.store, tips=is_on, learned=frozenset())
