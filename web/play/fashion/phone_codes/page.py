"""The phone's side: a link opens the editor, and Done gives the code to take back."""

from dataclasses import replace

from game.errors import BadSave
from game.fashion.outfit import Outfit
from web.context import AppContext
from web.play.fashion.designing.panel import DesignerPanel
from web.play.fashion.phone_codes import phone_screens as screens
from web.play.fashion.phone_codes.brief_code import read_brief
from web.play.fashion.phone_codes.digits import BadCode
from web.play.fashion.phone_codes.outfit_code import SEPARATOR, write_code
from web.play.fashion.themes import AllThemes
from web.play.scanning.qr import QrMaker
from web.runtime.device import Device
from web.runtime.intents import Key, Part, do
from web.runtime.page import Page, Scene
from web.storage.drafts import Autosave
from web.storage.phone_briefs import StoredBrief, keep_brief, open_brief
from web.table.fashion.briefs import check_sketches
from web.ui.copying import copy
from web.ui.widgets import button
from web.words.catalogue import LANGUAGES
from web.words.text import text


def open_link(app: AppContext, link: str) -> Page:
    """Either page has an address of its own, which takes the link's place in the history."""
    language, _, brief_code = link.rpartition("/")
    try:
        invitation = read_brief(brief_code)
    except BadCode as error:
        return NoBriefPage(app.device, error.code)
    name = f"{invitation.game:08x}-{invitation.round}-{invitation.brief.seat}"
    language = language if language in LANGUAGES else ""
    keep_brief(app.store, name, brief_code, app.device.clock.now(), language)
    return open_stored(app, name)


def open_stored(app: AppContext, name: str) -> Page:
    try:
        return PhonePage(app, name, open_brief(app.store, name))
    except BadCode:
        return NoBriefPage(app.device, "gone")


class PhonePage(Page):
    keeps_awake = True

    def __init__(self, app: AppContext, name: str, stored: Autosave[StoredBrief]) -> None:
        self.address = f"phone/{name}"
        self._app, self._stored = app, stored
        self._invitation, self._qr = read_brief(stored.value.brief_code), QrMaker(app)
        brief, outfits = self._invitation.brief, stored.value.outfits
        try:
            check_sketches(brief, outfits)
        except BadSave:
            outfits = ()
        self._panel = DesignerPanel(
            brief, outfits, app, self._keep, lambda: self.set_finished(True), stored.value.undo
        )

    @property
    def _is_finished(self) -> bool:
        return self._stored.value.is_finished and all(each.cards for each in self._panel.outfits)

    def opened(self) -> None:
        if self._is_finished:
            self._qr.prepare()

    def part(self, name: str) -> Part | None:
        return self._panel.editor if name == self._panel.editor.name else None

    def key(self, key: Key) -> bool:
        return not self._is_finished and self._panel.editor.key(key)

    def hidden(self) -> None:
        self._panel.hide_theme()

    def back(self) -> bool:
        if was_finished := self._is_finished:
            self.set_finished(False)
        return was_finished

    def scene(self) -> Scene:
        return self._scene()._replace(languages=(self._stored.value.language,))

    def _scene(self) -> Scene:
        invitation, panel, show_help = self._invitation, self._panel, do(self.show_help)
        if self._is_finished:
            ways_on = do(self.copy_code), do(self.set_finished, False)
            body = screens.finished(invitation, panel.outfits, self._codes(), self._qr, *ways_on)
            return Scene(
                "phone-code", screens.framed(invitation, body, None, show_help), "", "fashion"
            )
        themes = button(text("fashion.all_themes"), do(self.show_themes), kind="small quiet")
        framed = screens.framed(
            invitation, panel.draw(), bool(invitation.themes) and themes, show_help
        )
        return Scene("phone-design", framed, str(panel.task), "fashion")

    def set_finished(self, is_finished: bool) -> None:
        self._stored.change(replace(self._stored.value, is_finished=is_finished))
        self.opened()

    def copy_code(self) -> None:
        copy(self._app, f" {SEPARATOR} ".join(self._codes()))

    def show_themes(self) -> None:
        self._app.show_dialog(AllThemes(self._invitation.themes))

    def show_help(self) -> None:
        self._app.show_dialog(screens.PhoneHelp())

    def _codes(self) -> list[str]:
        outfits = enumerate(self._panel.outfits)
        return [write_code(self._invitation, task, outfit) for task, outfit in outfits]

    def _keep(self, outfits: tuple[Outfit, ...], undo: str) -> None:
        self._stored.change(
            replace(self._stored.value, outfits=outfits, undo=undo, is_finished=False)
        )


class NoBriefPage(Page):
    address = "phone/"

    def __init__(self, device: Device, cause: str) -> None:
        self._device, self._cause = device, cause

    def scene(self) -> Scene:
        can_update = self._device.site.offline().update_waiting
        return screens.no_brief(
            self._cause, do(self._device.site.apply_update) if can_update else None
        )
