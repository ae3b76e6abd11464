"""What a screen shows while the move is with computers, or with people at other screens."""

from typing import Never

from game.fashion.table import Phase
from web.plate.model import portrait
from web.play.context import GameContext
from web.play.fashion.flow import Screen
from web.play.fashion.pieces import footer, heading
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


def waiting_screen(
    context: GameContext,
    client: FashionClient[FashionView, Never],
    on_show: Child,
    beside: Child = None,
) -> Screen:
    """`on_show` is something to look at meanwhile. Without it, the faces take the room."""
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

    faces = tag("ul.busy-faces", map(face, view.designers if all_at_once else view.awaiting))
    hurry = hurry_button(context, client.now.awaiting)
    foot = footer(on_show and faces, hurry) if on_show or hurry else None
    return Screen(
        "waiting",
        [heading(who_is_busy(client), "", beside), on_show or faces, foot],
        view.phase.value,
    )
