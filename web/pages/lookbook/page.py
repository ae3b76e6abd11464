"""The lookbook's page: a spread of outfits to leaf through, or one of them close up."""

from dataclasses import replace
from math import ceil

from web.context import AppContext
from web.pages.lookbook import plates, surroundings
from web.pages.lookbook.browsing import Browsing, Filter, Listed
from web.pages.lookbook.naming import Naming
from web.pages.lookbook.words import look_name, source_words
from web.plate.describe import describe_outfit
from web.runtime.intents import Key, do
from web.runtime.page import Page, Scene
from web.runtime.phrase import Words
from web.storage.lookbook.book import PAGE_SIZE, Lookbook
from web.storage.looks import OutfitGroup, SavedOutfit
from web.storage.old_names import everyone
from web.ui.dialogs import Confirm
from web.ui.markup import tag
from web.ui.widgets import page_bar
from web.words.text import calendar_day, text


class LookbookPage(Page):
    address = "lookbook"

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._lookbook = Lookbook(app.store)
        self._roster = everyone(app.store)
        self._listing = Browsing(self._lookbook, self._roster, Filter())
        # The outfit that is close up, or one that is in the spread.
        self._place = 0
        self._is_close_up = False
        self._shown: list[Listed] = []
        self._total = 0

    def update(self) -> None:
        run, self._total = self._listing.as_far_as((self._place // PAGE_SIZE + 1) * PAGE_SIZE)
        self._place = max(0, min(self._place, len(run) - 1))
        self._is_close_up &= bool(run)
        first = self._place if self._is_close_up else self._place // PAGE_SIZE * PAGE_SIZE
        self._shown = run[first : first + (1 if self._is_close_up else PAGE_SIZE)]

    def scene(self) -> Scene:
        if self._is_close_up:
            stepper = surroundings.stepper(self._place, self._total, self.step, self.close_look)
            return Scene("look", [stepper, plates.close_up(self._shown[0], self)])
        page, pages = self._place // PAGE_SIZE, ceil(self._total / PAGE_SIZE)
        wanted = self._listing.wanted
        if self._shown:
            is_whole = not wanted.only_favourites and not wanted.person
            content = plates.spread(self._shown, self, may_delete=is_whole)
        elif wanted.person or wanted.source:
            content = surroundings.no_match(do(self._browse, Filter()))
        elif wanted.only_favourites:
            content = surroundings.no_favourites(do(self.show, False))
        else:
            content = surroundings.nothing_yet()
        switch = (any(wanted) or bool(self._shown)) and [
            surroundings.show_switch(wanted.only_favourites, self.show),
            surroundings.filters(wanted, self._roster.people, self.narrow),
        ]
        numbers = pages > 1 and surroundings.page_numbers(page, pages, self.turn_to)
        body = (
            page_bar(text("lookbook.title"), switch),
            surroundings.notices(self._lookbook),
            tag("div.lookbook", content, numbers),
        )
        return Scene("lookbook", body, key=str(page))

    def key(self, key: Key) -> bool:
        if not self._is_close_up or key.command:
            return False
        if key.step:
            self.step(key.step)
        elif key.name == "Escape":
            self.close_look()
        return bool(key.step) or key.name == "Escape"

    def is_returned_to(self) -> bool:
        return True

    def back(self) -> bool:
        was_close_up = self._is_close_up
        if was_close_up:
            self.close_look()
        return was_close_up

    def show(self, only_favourites: bool) -> None:
        self._browse(self._listing.wanted._replace(only_favourites=only_favourites))

    def narrow(self, part: str, value: str) -> None:
        wanted = self._listing.wanted
        self._browse(
            wanted._replace(person=value) if part == "person" else wanted._replace(source=value)
        )

    def _browse(self, wanted: Filter) -> None:
        self._listing, self._place = Browsing(self._lookbook, self._roster, wanted), 0

    def turn_to(self, page: int) -> None:
        self._place = page * PAGE_SIZE

    def open_look(self, mark: str) -> None:
        if listed := self._afresh(mark):
            run, _ = self._listing.as_far_as((self._place // PAGE_SIZE + 1) * PAGE_SIZE)
            self._place = next((n for n, each in enumerate(run) if each.is_same(listed)), 0)
            self._is_close_up = True

    def close_look(self) -> None:
        self._is_close_up = False
        self._app.focus(f"#look-{self._shown[0].mark}")

    def step(self, by: int) -> None:
        run, _ = self._listing.as_far_as(self._place + 2)
        if 0 <= self._place + by < len(run):
            self._place += by
            look = run[self._place].look
            self._app.announce(
                text(
                    "lookbook.now_showing",
                    look=look_name(look),
                    description=describe_outfit(look.outfit),
                )
            )

    def switch_favourite(self, mark: str) -> None:
        if listed := self._afresh(mark):
            issue, entry, _ = listed
            switched = replace(entry, favourite=not entry.favourite)
            entries = tuple(switched if each == entry else each for each in issue.entries)
            self._lookbook.put(replace(issue, entries=entries))
            self._listing.spared.append(listed)

    def ask_for_name(self, mark: str) -> None:
        def rename(name: str) -> None:
            if listed := self._afresh(mark):
                look = replace(listed.entry.look, name=name)
                self._lookbook.put(listed.issue.with_look(listed.entry, look))

        if listed := self._afresh(mark):
            self._app.show_dialog(Naming(self._app, listed.look.name, rename))

    def save_look(self, mark: str) -> None:
        from web.pages.lookbook.exporting import export_look

        if listed := self._afresh(mark):
            export_look(self._app, listed.look)

    def save_issue(self, issue_id: str) -> None:
        from web.pages.lookbook.exporting import export_line_up

        issue = self._issue(issue_id)
        if issue and (looks := [each.look for each in self._listing.shown_of(issue)]):
            export_line_up(self._app, issue.source, looks)

    def ask_to_delete_look(self, mark: str) -> None:
        if listed := self._afresh(mark):
            goes = text("lookbook.delete.look_goes", look=look_name(listed.look))
            self._ask_to_delete(listed.issue.id, (listed.entry,), goes)

    def ask_to_delete_issue(self, issue_id: str) -> None:
        if issue := self._issue(issue_id):
            game, day = source_words(issue.source), calendar_day(issue.added_at)
            hearts = sum(entry.favourite for entry in issue.entries)
            goes = text("lookbook.delete.issue_goes", game=game, day=day, count=hearts)
            self._ask_to_delete(issue_id, issue.entries, goes)

    def _ask_to_delete(
        self, issue_id: str, entries: tuple[SavedOutfit, ...], consequence: Words
    ) -> None:
        def delete() -> None:
            self._lookbook.delete(issue_id, entries)
            self._app.tell(text("lookbook.delete.done", count=len(entries)))

        question = text("lookbook.delete.question", count=len(entries))
        yes = text("common.delete")
        self._app.show_dialog(Confirm(self._app, question, consequence, yes, delete))

    def _issue(self, issue_id: str) -> OutfitGroup | None:
        issue = self._lookbook.find(issue_id)
        if issue and issue.entries:
            return issue
        self._app.tell(text("lookbook.gone"))
        return None

    def _afresh(self, mark: str) -> Listed | None:
        """The outfit on screen as it is stored now, for another tab may have changed it."""
        seen = next(each for each in self._shown if each.mark == mark)
        issue = self._lookbook.find(seen.issue.id)
        stored = [Listed(issue, entry, seen.designer) for entry in issue.entries] if issue else []
        listed = next(filter(seen.is_same, stored), None)
        if listed is None:
            self._app.tell(text("lookbook.gone"))
        return listed
