"""A phone's own screens. The build puts the answer and the first wait into index.html as well."""

from web.runtime.intents import Intent, do
from web.runtime.page import Scene
from web.runtime.phrase import Words
from web.runtime.requests import Go
from web.ui.icons import icon
from web.ui.markup import Child, tag
from web.ui.qr import qr_code
from web.ui.widgets import button
from web.words.text import text


def code_for_tablet(kind: str, code: str, copy: Intent, more: Child = None) -> Scene:
    """An "answer" to the lobby's code, or an "outfit"."""
    label = text("phone.code.qr")
    body = [
        tag("h1", text("phone.code.title")),
        qr_code(code, label, in_parts=True),
        tag("p", text(f"phone.code.{kind}")),
        more,
        tag(
            "details",
            tag("summary", text("phone.code.no_camera")),
            qr_code(code, label),
            tag("p.code-text", code, translate="no"),
            button(text("phone.code.copy"), copy, kind="small"),
        ),
    ]
    return Scene(f"phone-{kind}", tag("div.phone-code", body))


def waiting(why: str, name: str = "", actions: Child = None) -> Scene:
    return notice("phone-waiting", f"phone.waiting.{why}", name, actions)


def ended(cause: str, update: Intent | None, picture: Child = None) -> Scene:
    actions = [
        update and button(text("home.update"), update, primary=True),
        button(text("common.home"), do(Go), symbol="home", primary=not update),
    ]
    return notice("phone-ended", f"phone.ended.{cause}", "", actions, picture)


def notice(screen: str, key: str, name: str, actions: Child, picture: Child = None) -> Scene:
    content = tag(
        "div.notice.phone-notice",
        picture or icon("phone"),
        tag("h1", text(f"{key}.title", name=name)),
        tag("p.lead", text(f"{key}.body", name=name)),
        actions and tag("div.actions", actions),
    )
    return Scene(screen, content, key)


def two_works(on_phone: Child, on_tablet: Child, choose: tuple[Intent, Intent]) -> Scene:
    labels: tuple[Words, ...] = text("phone.both.phone"), text("phone.both.tablet")
    works = (
        tag(
            "button.choice",
            picture,
            tag("strong", label),
            type="button",
            data_do=action,
            data_choice=True,
        )
        for picture, label, action in zip((on_phone, on_tablet), labels, choose, strict=True)
    )
    body = [tag("h1", text("phone.both.title")), tag("p.lead", text("phone.both.body"))]
    return Scene("phone-both", tag("div.phone-form", body, tag("div.phone-works", works)))
