"""The address at which phones can open this site, which is not always the tablet's own."""

import re

from web.context import AppContext
from web.runtime.intents import Intent, do, on_text
from web.runtime.page import Dialog
from web.storage.settings import change_settings, settings_in
from web.ui.dialogs import sheet
from web.ui.icons import icon
from web.ui.markup import Markup, tag
from web.ui.widgets import button, paragraphs, problem
from web.words.text import text

_LONGEST = 200
_COMMAND = "haute-seat --host 0.0.0.0"
_ADDRESS = re.compile(
    r"(?P<scheme>https?://)?(?P<host>[\w.-]+|\[[0-9a-f:.]+\])(?P<port>:\d{1,5})?"
    r"(?P<path>/[\w./~%+@:=,-]*)?([?#].*)?",
    re.ASCII | re.IGNORECASE,
)
_THIS_DEVICE = re.compile(r"(.*\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]")
_HOME_NETWORK = re.compile(r"[\d.]+|\[.*\]|[^.]+|.*\.local")


def is_only_here(address: str) -> bool:
    """Whether each device takes this address to mean itself."""
    parts = _ADDRESS.match(address)
    return parts is not None and _THIS_DEVICE.fullmatch(parts["host"].lower()) is not None


def tidied_address(typed: str) -> str | None:
    """A whole address, or None if this is not one that a phone could open."""
    parts = _ADDRESS.fullmatch(typed.strip()) if len(typed) <= _LONGEST else None
    if not parts or is_only_here(parts[0]):
        return None
    host, port = parts["host"].lower(), parts["port"] or ""
    usual_scheme = "http://" if port or _HOME_NETWORK.fullmatch(host) else "https://"
    return f"{(parts['scheme'] or usual_scheme).lower()}{host}{port}{parts['path'] or '/'}"


def address_for_phones(app: AppContext) -> str:
    own = app.device.site.site_address()
    return (is_only_here(own) and tidied_address(settings_in(app.store).phones_address)) or own


def address_advice(app: AppContext, mend: Intent) -> Markup | None:
    """Nothing, where phones can open the tablet's own address."""
    own, chosen = app.device.site.site_address(), address_for_phones(app)
    if not is_only_here(own):
        return None
    is_mended = chosen != own
    words = text(
        f"lobby.address.{'mended' if is_mended else 'only_here'}",
        address=chosen if is_mended else own.split("/")[2],
    )
    label = text(f"lobby.address.{'change' if is_mended else 'mend'}")
    return tag(
        "div.address-advice",
        not is_mended and icon("warning"),
        tag("p", words),
        button(label, mend, kind="small"),
        class_=is_mended and "mended",
    )


class AddressForm(Dialog):
    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._typed, self._is_refused = settings_in(app.store).phones_address, False

    def draw(self) -> Markup:
        field = tag(
            "input",
            type="text",
            value=self._typed,
            inputmode="url",
            autocapitalize="none",
            spellcheck="false",
            aria_label=text("lobby.address.field"),
            aria_invalid=self._is_refused,
            data_input=on_text(self.type_address),
            data_enter=do(self.keep_address),
        )
        return sheet(
            text("lobby.address.title"),
            paragraphs(text("lobby.address.body")),
            tag("code.command", _COMMAND),
            tag("p", text("lobby.address.then")),
            tag("label.field", tag("span", text("lobby.address.field")), field),
            self._is_refused and problem(text("lobby.address.refused")),
            actions=button(text("lobby.address.keep"), do(self.keep_address), primary=True),
        )

    def type_address(self, typed: str) -> None:
        self._typed, self._is_refused = typed, False

    def keep_address(self) -> None:
        address = tidied_address(self._typed)
        if address or not self._typed.strip():
            change_settings(self._app.store, phones_address=address or "")
            self._app.close_dialog()
        else:
            self._is_refused = True
