"""The curtain that stands between two private moments. It is given nothing secret to draw."""

from collections.abc import Collection

from web.runtime.intents import do
from web.runtime.phrase import Words
from web.ui.markup import Child, Markup, tag
from web.ui.own_language import for_everyone
from web.ui.seats import emblem, seat_class
from web.ui.widgets import button
from web.words.text import text


class Curtain:
    def __init__(self) -> None:
        # Two seats, when two share the tablet. Never stored, so that a reload finds it down.
        self.lifted: set[int] = set()
        # Counted, so that a screen that keeps its name is still replaced, and not morphed.
        self.falls = 0
        self.is_needed = True

    def update(self, own_seats: Collection[int], open_seat: int | None = None) -> None:
        """It stays up for an `open_seat`, whose secrets everyone at this screen may know."""
        if open_seat is not None or not self.is_needed:
            self.lifted = set() if open_seat is None else {open_seat}
        self.lifted.intersection_update(own_seats)
        self.is_needed = open_seat is None

    @property
    def can_drop(self) -> bool:
        return self.is_needed and bool(self.lifted)

    @property
    def holder(self) -> int | None:
        return min(self.lifted, default=None)

    def lift(self, seat: int) -> None:
        self.lifted.add(seat)

    def drop(self) -> bool:
        """Says whether it was up."""
        if not self.can_drop:
            return False
        self.lifted, self.falls = set(), self.falls + 1
        return True

    def draw(self, seat: int, name: str, task: Words, public: Child = None) -> Markup:
        """Whom to pass to and why, and beside that whatever the whole table may see."""
        return tag(
            "div.curtain",
            public and tag("div.curtain-public", public),
            tag(
                "section.curtain-call",
                emblem(seat),
                # Whoever is holding the tablet has to pass it on.
                tag("h1", for_everyone(text("common.pass_to", name=name))),
                tag("p", task),
                button(text("common.lift", name=name), do(self.lift, seat), primary=True),
                class_=seat_class(seat),
            ),
        )
