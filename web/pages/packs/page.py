"""The shelf of theme packs."""

import re
from collections.abc import Sequence

from game.fashion.theme_pack import as_list
from web.context import AppContext
from web.pages.packs.editing import NEW, PackEditor
from web.pages.packs.form import form_name
from web.pages.packs.names import shipped_pack
from web.runtime.intents import do
from web.runtime.page import Page, Scene
from web.runtime.phrase import Words
from web.runtime.requests import Go
from web.storage.drafts import discard_draft, has_draft
from web.storage.packs import Pack, delete_pack, find_pack, own_packs
from web.ui.dialogs import Confirm
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import button, icon_button, page_bar
from web.words.shipped import SHIPPED, shipped_name, shipped_themes, translatable
from web.words.text import text

_SAMPLES = 8


def open_packs(app: AppContext, pack_id: str = "") -> Page:
    """The shelf, or the editor of the pack with this id, or of a "new" one."""
    pack = Pack("", ()) if pack_id == NEW else find_pack(app.store, pack_id)
    if pack_id in SHIPPED:
        pack = shipped_pack(pack_id, app.language)
    if pack is None:
        return PacksPage(app)
    return PackEditor(app, pack_id, pack, lambda _: app.go("packs"))


class PacksPage(Page):
    address = "packs"

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._own = own_packs(app.store)

    def scene(self) -> Scene:
        invitation = tag(
            "li.pack.pack-new",
            tag("h2", text("packs.invitation.title")),
            tag("p", text("packs.invitation.body")),
            self._unsaved(NEW),
            button(text("packs.new"), do(Go, f"packs/{NEW}"), symbol="plus", kind="strong"),
        )
        cards = [self._card(each, pack.name, pack.themes) for each, pack in self._own.items()]
        for each in SHIPPED:
            themes = [*map(translatable, shipped_themes(each))]
            cards.append(self._card(each, shipped_name(each), themes))
        return Scene("packs", [page_bar(text("packs.title")), tag("ul.packs", invitation, cards)])

    def _card(self, pack_id: str, name: Words, themes: Sequence[Words]) -> Markup:
        is_shipped, more = pack_id in SHIPPED, len(themes) - _SAMPLES
        edit = text("packs.copy" if is_shipped else "packs.edit")
        delete = text("packs.delete.label", name=name)
        return tag(
            "li.pack",
            tag("p.kicker", text("packs.count", count=len(themes))),
            tag("h2", tag("bdi", name)),
            tag("ul.theme-chips", [tag("li", each, dir="auto") for each in themes[:_SAMPLES]]),
            more > 0 and tag("p.hint", text("packs.and_more", count=more)),
            self._unsaved(pack_id),
            tag(
                "div.pack-actions",
                button(edit, do(Go, f"packs/{pack_id}"), kind="small", symbol="pencil"),
                icon_button("share", text("packs.export", name=name), do(self.export, pack_id)),
                not is_shipped and icon_button("bin", delete, do(self.delete, pack_id)),
                role="group",
                aria_label=name,
            ),
        )

    def _unsaved(self, pack_id: str) -> Child:
        sentence = text("packs.unsaved_list" if pack_id == NEW else "packs.unsaved_changes")
        return has_draft(self._app.store, form_name(pack_id)) and tag("p.pack-note", sentence)

    def export(self, pack_id: str) -> None:
        pack = self._own.get(pack_id) or shipped_pack(pack_id, self._app.language)
        name = re.sub(r'[\\/:*?"<>|]', "", pack.name).strip(". ") or "themes"
        # With the mark, Excel and old Notepads know it for UTF-8.
        content = f"\ufeff{as_list(pack.themes)}".encode()
        self._app.device.sharing.offer_file(f"{name}.txt", "text/plain", content)

    def delete(self, pack_id: str) -> None:
        def remove() -> None:
            delete_pack(self._app.store, pack_id)
            discard_draft(self._app.store, form_name(pack_id))
            del self._own[pack_id]

        question = text("packs.delete.title", name=self._own[pack_id].name)
        outcome, yes = text("packs.delete.body"), text("common.delete")
        self._app.show_dialog(Confirm(self._app, question, outcome, yes, remove))
