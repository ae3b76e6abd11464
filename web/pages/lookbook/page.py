"""The lookbook's page: a spread of outfits to leaf through, or one of them close up."""

from math import ceil

from web.context import AppContext
from web.pages.lookbook import controls, plates
from web.pages.lookbook.browsing import Browsing, Filter, Listed, address_of, read_address
from web.pages.lookbook.naming import Naming
from web.pages.lookbook.words import look_name, source_words, theme_words
from web.plate.describe import describe_outfit
from web.runtime.intents import Key, do
from web.runtime.page import Page, Scene
from web.runtime.phrase import Words
from web.storage.filling_in import fill_in_all
from web.storage.lookbook.book import PAGE_SIZE, Lookbook
from web.storage.looks import OutfitGroup, SavedOutfit
from web.storage.players import roster_in
from web.table.recording import summarise
from web.ui.dialogs import Confirm
from web.ui.markup import tag
from web.ui.read_aloud import Reader
from web.ui.widgets import page_bar
from web.words.text import calendar_day, text


class LookbookPage(Page):
    def __init__(self, app: AppContext, rest: str = "") -> None:
        """`rest` is the end of the address, with the page and the filter."""
        self._app = app
        self._lookbook = Lookbook(app.store)
        self._roster = roster_in(app.store)
        page, wanted = read_address(rest, self._roster)
        self.address = address_of(page, wanted)
        self._listing = Browsing(self._lookbook, self._roster, wanted)
        # The outfit that is close up, or one that is in the spread.
        self._place = page * PAGE_SIZE
        self._is_close_up = False
        self._shown: list[Listed] = []
        self._total = 0

    def update(self) -> None:
        run, self._total = self._listing.as_far_as((self._place // PAGE_SIZE + 1) * PAGE_SIZE)
        self._place = max(0, min(self._place, len(run) - 1))
        self._is_close_up &= bool(run)
        first = self._place if self._is_close_up else self._place // PAGE_SIZE * PAGE_SIZE
        self._shown = run[first : first + (1 if self._is_close_up else PAGE_SIZE)]
        self.address = address_of(self._place // PAGE_SIZE, self._listing.wanted)

    def scene(self) -> Scene:
        if self._is_close_up:
            stepper = controls.stepper(self._place, self._total, self.step, self.close_look)
            look = self._shown[0].look
            speaker = Reader(self._app).button(theme_words(look)) if look.theme else None
            return Scene("look", [stepper, plates.close_up(self._shown[0], self, speaker)])
        page, pages = self._place // PAGE_SIZE, ceil(self._total / PAGE_SIZE)
        wanted = self._listing.wanted
        if self._shown:
            is_whole = not wanted.only_favourites and not wanted.person
            content = plates.outfit_grid(self._shown, self, may_delete=is_whole)
        elif wanted.person or wanted.source:
            content = controls.no_match(do(self._browse, Filter()))
        elif wanted.only_favourites:
            content = controls.no_favourites(do(self.show, False))
        else:
            content = controls.nothing_yet()
        switch = (any(wanted) or bool(self._shown)) and [
            controls.show_switch(wanted.only_favourites, self.show),
            controls.filters(wanted, self._roster.people, self.narrow),
        ]
        numbers = pages > 1 and controls.page_numbers(page, pages, self.turn_to)
        body = (
            page_bar(text("lookbook.title"), switch),
            controls.notices(self._lookbook),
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

    def open_look(self, key: str) -> None:
        first = self._place // PAGE_SIZE * PAGE_SIZE
        self._place, self._is_close_up = first + self._shown.index(self._listed(key)), True

    def close_look(self) -> None:
        self._is_close_up = False
        self._app.focus(f"#look-{self._shown[0].key}")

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

    def switch_favourite(self, key: str) -> None:
        group, saved, _ = self._listed(key)
        self._lookbook.change(group.id, saved.with_heart_switched())
        self._listing.spared.add((group.id, saved.id))

    def ask_for_name(self, key: str) -> None:
        group, saved, _ = self._listed(key)

        def rename(name: str) -> None:
            self._lookbook.change(group.id, saved.named(name))

        self._app.show_dialog(Naming(self._app, saved.look.name, rename))

    def save_look(self, key: str) -> None:
        from web.pages.lookbook.exporting import export_look

        export_look(self._app, self._listed(key).look)

    def save_group(self, group_id: str) -> None:
        from web.pages.lookbook.exporting import export_line_up

        group = self._group(group_id)
        export_line_up(self._app, group.source, [e.look for e in self._listing.shown_of(group)])

    def ask_to_delete_look(self, key: str) -> None:
        listed = self._listed(key)
        goes = text("lookbook.delete.look_goes", look=look_name(listed.look))
        self._ask_to_delete(listed.group.id, (listed.saved,), goes)

    def ask_to_delete_group(self, group_id: str) -> None:
        group = self._group(group_id)
        game, day = source_words(group.source), calendar_day(group.added_at)
        hearts = sum(each.favourite for each in group.outfits)
        goes = text("lookbook.delete.group_goes", game=game, day=day, count=hearts)
        self._ask_to_delete(group_id, group.outfits, goes)

    def _ask_to_delete(
        self, group_id: str, outfits: tuple[SavedOutfit, ...], consequence: Words
    ) -> None:
        def delete() -> None:
            was_full = self._lookbook.room() == 0
            self._lookbook.delete(group_id, outfits)
            self._app.tell(text("lookbook.delete.done", count=len(outfits)))
            if was_full:
                # Games may have outfits that were waiting for this room.
                fill_in_all(self._app.store, summarise)

        question = text("lookbook.delete.question", count=len(outfits))
        yes = text("common.delete")
        self._app.show_dialog(Confirm(self._app, question, consequence, yes, delete))

    def _listed(self, key: str) -> Listed:
        return next(each for each in self._shown if each.key == key)

    def _group(self, group_id: str) -> OutfitGroup:
        return next(each.group for each in self._shown if each.group.id == group_id)
