"""What surrounds every scene."""

from web.runtime.intents import do
from web.runtime.page import Scene
from web.runtime.phrase import Words
from web.runtime.requests import SaveBackup
from web.storage.documents import DocumentStore
from web.ui.icons import icon
from web.ui.markup import Child, Markup, join, tag
from web.ui.widgets import button
from web.words.text import text


def shell(
    scene: Scene, notices: Child = None, *, warning: Words | None = None, toast: Words | None = None
) -> Markup:
    return join(
        warning and _not_saving(warning),
        notices,
        tag("main", scene.body, id="screen", data_screen=scene.name, class_=scene.classes),
        toast_of(toast),
    )


def toast_of(words: Words | None) -> Child:
    return words and tag("aside.toast", words, id="toast", aria_label=text("common.message"))


def storage_warning(store: DocumentStore) -> Words | None:
    if store.trouble == "full":
        return text("common.store.full", advice=text(f"common.store.mostly.{store.bulkiest}"))
    return store.trouble and text("common.store.blocked")


def _not_saving(warning: Words) -> Markup:
    return tag(
        "aside.not-saving",
        icon("warning"),
        tag("p", warning, role="alert"),
        button(text("common.save_backup"), do(SaveBackup), kind="small"),
        id="not-saving",
        aria_label=text("common.store.label"),
    )
