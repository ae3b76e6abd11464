"""How outfits get into the lookbook. If it is full, the players are told and offered a way on."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, cast

from web.context import AppContext
from web.pages.lookbook.browsing import Listed, mark_of
from web.runtime.device import Device
from web.storage.documents import DocumentStore
from web.storage.lookbook.book import Lookbook
from web.storage.lookbook.checks import check_issue
from web.storage.looks import Look, OutfitGroup, SavedOutfit, Source


class GameAlbum:
    def __init__(
        self,
        app: AppContext,
        game_id: str,
        mode: str,
        who: tuple[str, ...] = (),
    ) -> None:
        self._app = app
        self._game_id, self._mode, self._who = game_id, cast(Source, mode), who
        self._already_offered: set[SavedOutfit] | None = None

    def keep(self, revealed: Sequence[SavedOutfit], *, may_interrupt: bool) -> None:
        lookbook = Lookbook(self._app.store)
        if self._already_offered is None:
            # What is missing from a round that the lookbook knows has been deleted on purpose.
            kept = lookbook.find(self._game_id)
            self._already_offered = {
                each for each in revealed if kept and each.round in kept.rounds
            }
        entries = tuple(each for each in revealed if each not in self._already_offered)
        if entries and (may_interrupt or len(entries) <= lookbook.room()):
            self._already_offered.update(entries)
            rounds = frozenset(each.round for each in entries)
            issue = OutfitGroup(
                self._game_id, self._mode, self._app.device.clock.now(), rounds, entries, self._who
            )
            _keep(self._app, issue)

    def save_line_up(self, looks: Sequence[Look]) -> None:
        from web.pages.lookbook.exporting import export_line_up

        export_line_up(self._app, self._mode, looks)


class Whereabouts(NamedTuple):
    """Where an outfit is in the lookbook, if it is still there."""

    issue_id: str
    mark: str


def find_look(store: DocumentStore, place: Whereabouts) -> Listed | None:
    issue = Lookbook(store).find(place.issue_id)
    listed = (Listed(issue, entry) for entry in issue.entries) if issue else ()
    return next((each for each in listed if each.mark == place.mark), None)


def update_look(store: DocumentStore, place: Whereabouts, look: Look) -> Whereabouts | None:
    """Change a kept outfit where it lies. A game's stays as it was played, but for its name."""
    if (listed := find_look(store, place)) is None:
        return None
    was = listed.entry.look
    if listed.issue.source != "studio":
        if (was.outfit, was.theme) != (look.outfit, look.theme):
            return None
        look = replace(was, name=look.name)
    if look != was:
        check_issue(issue := listed.issue.with_look(listed.entry, look))
        Lookbook(store).put(issue)
    return Whereabouts(place.issue_id, mark_of(place.issue_id, replace(listed.entry, look=look)))


def todays_place(device: Device, look: Look) -> Whereabouts:
    issue_id = "studio-{}-{}-{}".format(*time.localtime(device.clock.now() // 1000))
    return Whereabouts(issue_id, mark_of(issue_id, SavedOutfit(look)))


def keep_studio_look(app: AppContext, look: Look) -> bool:
    """Keep it with the day's others, and say whether there was room."""
    if update_look(app.store, place := todays_place(app.device, look), look):
        return True
    app.device.site.ask_to_keep_storage()
    issue = OutfitGroup(
        place.issue_id, "studio", app.device.clock.now(), frozenset({0}), (SavedOutfit(look),)
    )
    return _keep(app, issue)


def _keep(app: AppContext, issue: OutfitGroup) -> bool:
    # One impossible look would make all that is stored beside it unreadable.
    check_issue(issue)
    lookbook = Lookbook(app.store)
    if len(issue.entries) > lookbook.room():
        from web.pages.lookbook.full import LookbookFull

        app.show_dialog(LookbookFull(app, lookbook, issue))
        return False
    lookbook.add(issue)
    return True
