"""A linked phone. It always says what its player should do."""

from typing import Protocol, runtime_checkable

from web.context import AppContext
from web.games.phone_page import PhonePage
from web.link.protocol import Cheer, Ready, StartGame, Unseated
from web.link.remote_table import RemoteTable
from web.link.to_tablet import ConnectionToTablet
from web.pages.phone import screens
from web.pages.phone.profile import ProfileForm
from web.runtime.intents import do
from web.runtime.page import Scene
from web.runtime.tasks import Tasks
from web.storage.looks import Look
from web.table.any_game import AnyClient, kind_of
from web.ui.dialogs import Confirm
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import button, problem
from web.words.text import text


@runtime_checkable
class HasOutfits(Protocol):
    def outfits_of(self, seat: int) -> list[Look]:
        """From the rounds that everyone has seen."""


class LinkedPhonePage(PhonePage):
    plays_the_show = False

    def __init__(self, app: AppContext, invitation: str) -> None:
        super().__init__(app)
        tasks = Tasks(app, app.device.clock)
        self.connection = ConnectionToTablet(tasks, app.device.links, app.store, invitation)
        self.address = f"join/{invitation}" if invitation else "rejoin"
        self._profile, self._is_changing = ProfileForm(app, self._say_ready), False
        self._was_awaited = False
        # By game, for as long as this page is open.
        self._outfits: dict[str, list[Look]] = {}

    def update(self) -> None:
        connection = self.connection
        self.address = "rejoin" if connection.has_linked else self.address
        has_given_up = connection.is_quiet and not connection.is_trying
        self.keeps_awake = not (connection.ended or has_given_up)
        table = connection.place if isinstance(connection.place, RemoteTable) else None
        if table is not self._table:
            self._sit_at(table)
            self._was_awaited = self._is_changing = False
        self._game.update()
        client = self._client
        if table and client and client.now.is_finished and isinstance(self._game, HasOutfits):
            self._outfits[table.game_id] = self._game.outfits_of(client.seats[0])
        is_awaited = bool(client and client.movers)
        if is_awaited and not self._was_awaited:
            self._app.announce(text("phone.your_turn"))
            self._app.sound("nudge")
            self._app.device.speaker.buzz()
        self._was_awaited = is_awaited

    def scene(self) -> Scene:
        table, client = self._table, self._client
        scene = self._seated(table, client) if table and client else self._unseated()
        language = client.now.players[client.seats[0]].language if client else ""
        return scene._replace(languages=(language or self._profile.language,))

    def _seated(self, table: RemoteTable, client: AnyClient) -> Scene:
        kind, now, (seat,) = kind_of(table.game), client.now, client.seats
        leave = self._leave_button()
        if now.leader is not None and now.leader != seat:
            cheer = button(text("phone.cheer"), do(self.cheer), kind="strong", symbol="heart")
            name = now.players[now.leader].name
            return screens.notice(
                "phone-watching", "phone.watch", name, [cheer, leave], icon("tablet")
            )
        if kind.must_look_away(now.public, seat) and not kind.holds_play(now.public, now.show):
            return screens.notice("phone-police", "phone.police", "", leave, icon("hidden"))
        scene = self._game_scene(table, client)
        is_up = self._was_awaited or now.leader == seat
        return scene._replace(classes=f"{scene.classes} your-turn") if is_up else scene

    def _unseated(self) -> Scene:
        connection, place = self.connection, self.connection.place
        if connection.ended:
            return self._ended(connection.ended)
        if code := connection.answer:
            overdue = connection.is_overdue and [
                problem(text("phone.code.unlinked")),
                self._retry(),
            ]
            return screens.code_for_tablet("answer", code, do(self.copy_code, code), overdue)
        if connection.is_quiet:
            why = "away" if connection.is_trying else "lost"
            return screens.waiting(why, "", [self._retry(), self._leave_button()])
        if not isinstance(place, Unseated):
            return screens.waiting("linked" if connection.has_linked else "answering")
        if place.reason in ("taken", "refused"):
            return self._profile.scene(place.faces, text(f"phone.profile.{place.reason}"))
        if place.reason == "choose" or self._is_changing:
            return self._profile.scene(place.faces, "")
        may_change = place.reason in ("between_games", "not_playing")
        actions = [
            self._start_button("phone.start"),
            self._outfits_button(),
            may_change and button(text("phone.profile.change"), do(self.change_profile)),
            self._leave_button(),
        ]
        return screens.waiting(place.reason, place.name, actions)

    def notice(self) -> Child:
        table, client, connection = self._table, self._client, self.connection
        if not (table and client):
            return None
        if connection.is_quiet:
            state = "away" if connection.is_trying else "lost"
            words = tag("p", text(f"phone.notice.{state}"), role="alert")
            return _banner("link-notice", icon("warning"), words, self._retry())
        if not client.now.is_finished:
            return None
        kind, view, (seat,) = kind_of(table.game), client.now.public, client.seats
        scores, ending = kind.scores(view), kind.ending(view)
        has_score = bool(scores) and seat not in ending.onlookers
        outcome = "won" if seat in ending.winners else "score" if has_score else "played"
        name, score = client.now.players[seat].name, scores[seat] if scores else 0
        words = tag("p", text(f"phone.result.{outcome}", name=name, score=score))
        rematch = self._start_button("common.results.rematch")
        return _banner("phone-result", words, self._outfits_button(), rematch)

    def _retry(self) -> Child:
        connection = self.connection
        is_offered = connection.is_overdue or (connection.can_try and not connection.is_trying)
        return is_offered and button(
            text("phone.try_again"), do(connection.try_again), kind="small"
        )

    def _start_button(self, key: str) -> Child:
        return self.connection.may_start and button(text(key), do(self.start_game), kind="strong")

    def _outfits_button(self) -> Child:
        label = text("phone.outfits.title")
        return any(self._outfits.values()) and button(label, do(self.show_outfits), symbol="hanger")

    def _leave_button(self) -> Markup:
        return button(text("phone.leave.button"), do(self.leave), kind="quiet")

    def _say_ready(self, ready: Ready) -> None:
        self._is_changing = False
        self.connection.send(ready)

    def change_profile(self) -> None:
        self._is_changing = True

    def cheer(self) -> None:
        self.connection.send(Cheer())
        self._app.device.speaker.buzz()

    def start_game(self) -> None:
        self.connection.send(StartGame())

    def show_outfits(self) -> None:
        from web.pages.phone.outfits import MyOutfits

        looks = [look for each in self._outfits.values() for look in each]
        self._app.show_dialog(MyOutfits(self._app, looks[::-1]))

    def leave(self) -> None:
        def unlink() -> None:
            self.connection.leave()
            self._app.go("")

        words = text("phone.leave.question"), text("phone.leave.outcome"), text("phone.leave.yes")
        self._app.show_dialog(Confirm(self._app, *words, unlink))

    def back(self) -> bool:
        if self.connection.place and not self._game.back():
            self.leave()
        return self.connection.place is not None

    def closed(self) -> None:
        super().closed()
        self.connection.hang_up()

    def failed(self) -> None:
        """The link must not go on saying that all is well, but the seat waits for this phone."""
        self.connection.hang_up()


def _banner(name: str, *content: Child) -> Markup:
    return tag(f"aside.{name}", content, id=name, aria_label=text("common.message"))
