"""This screen's seats, as designers."""

from collections.abc import Callable
from dataclasses import replace

from game.fashion.moves import Design, TakeBack
from game.fashion.table import Phase
from web.table.fashion.briefs import Brief
from web.table.fashion.mode import FashionClient, FashionView, ModeView


class Designers:
    def __init__(
        self,
        client: FashionClient[ModeView, Design | TakeBack],
        brief: Callable[[ModeView, int], Brief],
    ) -> None:
        self.client: FashionClient[FashionView, Design | TakeBack] = client
        self._brief: Callable[[int], Brief] = lambda seat: brief(client.view(seat), seat)

    def brief(self, seat: int) -> Brief:
        brief, now = self._brief(seat), self.client.now
        plays_alone = now.is_host and self.client.sole_viewer is not None
        return replace(
            brief, model=now.options.model(seat), secret=brief.secret and not plays_alone
        )

    def at_work(self) -> list[int]:
        """In the order of play."""
        return [seat for seat in self._seats() if seat in self.client.now.awaiting]

    def on_tablet(self) -> list[Brief]:
        """A linked phone takes its seat's work over, even if that was to come by code."""
        work, is_host = self.client.work, self.client.now.is_host
        return [self.brief(seat) for seat in self.at_work() if not (is_host and work(seat).is_away)]

    def finished(self) -> list[int]:
        return [seat for seat in self._seats() if seat not in self.client.view().awaiting]

    def have_secrets(self) -> bool:
        return any(self.brief(seat).secret for seat in self.at_work())

    def _seats(self) -> list[int]:
        view, own = self.client.view(), self.client.seats
        return [seat for seat in view.designers if seat in own and view.phase is Phase.DESIGN]
