"""Choosing a pack at set-up. Options keep its id, or "" for the cards' own themes."""

from game.fashion.themes import is_sayable
from web.pages.packs.names import pack_labels
from web.runtime.intents import Intent
from web.storage.documents import DocumentStore
from web.storage.packs import themes_in_pack
from web.ui.markup import Attribute, Markup, tag
from web.ui.widgets import button
from web.words.shipped import SHIPPED, shipped_themes
from web.words.text import text


def pack_field(store: DocumentStore, chosen: str, choose: Intent, make: Intent) -> Markup:
    """`choose` is an `on_text` that gets a pack's id. `make` should open `new_pack_page`."""
    return tag(
        "div.field.pack-field",
        tag("label", text("packs.choose"), for_="pack"),
        pack_menu(store, chosen, choose, id="pack"),
        button(text("packs.make_own"), make, kind="quiet small", symbol="plus"),
    )


def pack_menu(store: DocumentStore, chosen: str, choose: Intent, **attributes: Attribute) -> Markup:
    packs = (
        tag(
            "option",
            text("packs.option", name=name, count=size),
            value=pack_id,
            selected=pack_id == chosen,
        )
        for pack_id, name, size in pack_labels(store)
    )
    cards_own = tag("option", text("packs.cards_own"), value="", selected=not chosen)
    return tag("select", cards_own, packs, data_input=choose, **attributes)


def themes_of(store: DocumentStore, pack_id: str) -> tuple[str, ...]:
    """No themes if the pack has been deleted since, and then the cards show their own."""
    if pack_id in SHIPPED:
        return shipped_themes(pack_id)
    return tuple(filter(is_sayable, themes_in_pack(store, pack_id)))
