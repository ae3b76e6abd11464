"""What home does for a device that was a phone, or a tablet with phones, earlier this evening."""

from collections.abc import Iterator

from web.context import AppContext
from web.storage.linked_phones import known_phones
from web.storage.phone import can_rejoin, work_by_code


def resume_links(app: AppContext) -> Iterator[tuple[str, str, str]]:
    """The keys of a title and a hint, and an address."""
    now = app.device.clock.now()
    if can_rejoin(app.store, now):
        yield "phone.rejoin.title", "phone.rejoin.hint", "rejoin"
    if name := work_by_code(app.store, now):
        yield "phone.resume.title", "phone.resume.hint", f"phone/{name}"


def dial_known_phones(app: AppContext) -> None:
    if known_phones(app.store, app.device.clock.now()).phones:
        from web.play.joining.status import linked_phones

        linked_phones(app)
