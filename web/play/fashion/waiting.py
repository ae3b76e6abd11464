"""What a screen shows while the move is with computers, or with people at other screens."""

from typing import Never

from game.fashion.table import Phase
from web.plate.model import portrait
from web.play.context import GameContext
from web.play.fashion.designing.timer import clock_face
from web.play.fashion.flow import Screen
from web.play.fashion.pieces import footer, heading
from web.play.fashion.themes import six_themes
from web.play.frame import hurry_button
from web.runtime.phrase import Words
from web.table.fashion.mode import FashionClient, FashionView
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.seats import player, seat_class
from web.words.text import listed, text


def who_is_busy(client: FashionClient[FashionView, Never]) -> Words:
    view = client.view()
    names = [view.players[seat] for seat in sorted(view.awaiting)]
    return text(f"fashion.waiting.{view.phase.value}", names=listed(names), count=len(names))


def busy_faces(client: FashionClient[FashionView, Never]) -> Markup:
    view = client.view()
    all_at_once = view.phase in (Phase.PLAN, Phase.DESIGN, Phase.GUESS)

    def face(seat: int) -> Markup:
        is_busy = seat in view.awaiting
        return tag(
            "li",
            portrait(client.now.options.model(seat)),
            tag("span.thinking", [tag("i")] * 3)
            if is_busy
            else tag("span.mark.right", icon("tick")),
            player(seat, view.players[seat]),
            tag(
                "span.unseen", text("fashion.waiting.busy" if is_busy else "fashion.waiting.ready")
            ),
            class_=seat_class(seat),
        )

    return tag("ul.busy-faces", map(face, view.designers if all_at_once else view.awaiting))


def waiting_screen(
    context: GameContext,
    client: FashionClient[FashionView, Never],
    on_show: Child,
    beside: Child = None,
) -> Screen:
    """`on_show` is something to look at meanwhile. Without it, the faces take the room."""
    view, now, faces = client.view(), client.now, busy_faces(client)
    hurry = hurry_button(context, now.awaiting)
    foot = footer(on_show and faces, hurry) if on_show or hurry else None
    timed = [now.seconds_left[seat] for seat in view.awaiting if not now.players[seat].bot]
    is_timed = bool(timed and now.options.minutes) and view.phase is Phase.DESIGN
    clock = is_timed and clock_face(max(timed), max(60 * now.options.minutes, *timed))
    themes = view.phase in (Phase.GUESS, Phase.MATCH) and six_themes(view.themes)
    shown = tag("div.while-guessing", on_show, themes) if themes else on_show or faces
    body = [heading(who_is_busy(client), "", beside, clock), shown, foot]
    return Screen("waiting", body, view.phase.value)
