"""What a phone shows while it has no seat. The build puts the first two into index.html as well."""

from web.play.scanning.qr import outlined
from web.runtime.intents import Intent, do
from web.runtime.page import Scene
from web.runtime.requests import Go
from web.ui.icons import icon
from web.ui.markup import Child, tag
from web.ui.widgets import button
from web.words.text import text


def answering(code: str, picture: tuple[int, str], copy: Intent) -> Scene:
    body = [
        tag("p.kicker", text("common.name")),
        tag("h1", text("link.guest.answer.title")),
        tag("div.qr", outlined(*picture, label=text("link.guest.answer.qr"))),
        tag("p", text("link.guest.answer.lead")),
        tag(
            "details",
            tag("summary", text("link.guest.answer.no_camera")),
            tag("p.link-code", code, translate="no"),
            button(text("link.guest.answer.copy"), copy, kind="small"),
        ),
    ]
    return Scene("link-answer", tag("div.link-answer", body))


def waiting(why: str, name: str = "", leave: Intent | None = None) -> Scene:
    leaving = leave and button(text("link.guest.leave"), leave, kind="quiet")
    return _notice("link-waiting", f"link.guest.waiting.{why}", name, leaving)


def ended(cause: str, update: Intent | None) -> Scene:
    actions = [
        update and button(text("home.update"), update, primary=True),
        button(text("common.home"), do(Go), symbol="home", primary=not update),
    ]
    return _notice("link-ended", f"link.guest.ended.{cause}", "", actions)


def _notice(screen: str, key: str, name: str, actions: Child) -> Scene:
    notice = tag(
        "div.notice.link-waiting",
        icon("phone"),
        tag("h1", text(f"{key}.title", name=name)),
        tag("p.lead", text(f"{key}.body", name=name)),
        actions and tag("div.actions", actions),
    )
    return Scene(screen, notice, key)
