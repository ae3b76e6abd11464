"""What the players are offered when new outfits won't fit in the lookbook."""

from itertools import groupby

from web.context import AppContext
from web.pages.lookbook.exporting import export_line_up, export_look
from web.runtime.intents import do
from web.runtime.page import Dialog
from web.runtime.requests import SaveBackup
from web.storage.lookbook.adding import add_outfits
from web.storage.lookbook.book import Lookbook
from web.storage.lookbook.chunks import MOST_OUTFITS
from web.storage.looks import OutfitGroup
from web.ui.dialogs import Confirm, sheet
from web.ui.markup import Markup, tag
from web.ui.widgets import button, problem
from web.words.text import text


class LookbookFull(Dialog):
    def __init__(self, app: AppContext, lookbook: Lookbook, waiting: OutfitGroup) -> None:
        self._app = app
        self._lookbook, self._waiting = lookbook, waiting
        self._has_too_many_favourites = False

    def draw(self) -> Markup:
        count = len(self._waiting.outfits)
        return sheet(
            text("lookbook.full.title"),
            tag("p", text("lookbook.full.not_kept", count=count, most=MOST_OUTFITS)),
            tag("p.ways-on", text("lookbook.full.ways_on")),
            self._has_too_many_favourites and problem(text("lookbook.full.all_favourites")),
            actions=[
                button(text("lookbook.save_picture"), do(self.save_picture), symbol="share"),
                button(text("common.save_backup"), do(SaveBackup)),
                button(text("lookbook.full.make_room"), do(self.make_room), kind="strong"),
            ],
        )

    def save_picture(self) -> None:
        looks = [each.look for each in self._waiting.outfits]
        if len(looks) == 1:
            export_look(self._app, looks[0])
        else:
            export_line_up(self._app, self._waiting.source, looks)

    def make_room(self) -> None:
        count = len(self._waiting.outfits) - self._lookbook.room()
        if count <= 0:
            self._replace_the_oldest()
            return
        question = text("lookbook.full.delete_oldest", count=count)
        stay, yes = text("lookbook.full.favourites_stay"), text("common.delete")
        self._app.show_dialog(Confirm(self._app, question, stay, yes, self._replace_the_oldest))

    def _replace_the_oldest(self) -> None:
        needed = len(self._waiting.outfits) - self._lookbook.room()
        groups = self._lookbook.groups()[::-1]
        plain = [(group.id, e) for group in groups for e in group.outfits if not e.favourite]
        if len(plain) < needed:
            self._has_too_many_favourites = True
            return
        for group_id, going in groupby(plain[: max(0, needed)], lambda each: each[0]):
            self._lookbook.delete(group_id, [saved for _, saved in going])
        add_outfits(self._lookbook, self._waiting)
        self._app.close_dialog()
        self._app.tell_saved(text("lookbook.full.kept", count=len(self._waiting.outfits)))
