"""With no draft, two who design at once would first see their themes beside each other.

So before anyone sits down, each has a look behind the curtain.
"""

from dataclasses import replace

from game.fashion.dress_for_the_occasion import Move, View
from game.fashion.table import Phase
from web.play.curtain import Curtain
from web.play.fashion.designing.choices import fits_two
from web.play.fashion.dress_for_the_occasion import screens
from web.play.fashion.flow import PassTo, Screen
from web.runtime.device import Device
from web.runtime.intents import do
from web.table.fashion.mode import FashionClient
from web.words.text import text


class FirstLook:
    def __init__(self, client: FashionClient[View, Move], device: Device, curtain: Curtain) -> None:
        self._client, self._device, self._curtain = client, device, curtain

    def next_seat(self) -> int | None:
        client, options = self._client, self._client.now.options
        is_shared = options.seating != "in_turn" and len(client.movers) > 1
        is_designing = client.view().phase is Phase.DESIGN
        if not (is_designing and options.dealt_templates and is_shared and fits_two(self._device)):
            return None
        work = {
            seat: client.work(seat) for seat in client.view().designers if seat in client.movers
        }
        yet_to_look = (
            s for s, w in work.items() if not (w.has_seen_theme or w.outfits or w.is_away)
        )
        return next(yet_to_look, None)

    def screen(self, seat: int) -> Screen | PassTo:
        if seat not in self._curtain.lifted:
            return PassTo(seat, text("dress_for_the_occasion.curtain.secret"))
        body = screens.first_look(self._client.view(seat), seat, do(self.put_away, seat))
        return Screen("secret", body, str(seat), [seat])

    def put_away(self, seat: int) -> None:
        self._client.keep(seat, replace(self._client.work(seat), has_seen_theme=True))
        self._curtain.drop()
