"""The loop of the app: an event comes in, a page acts on it, and the screen is drawn again."""

from collections.abc import Callable
from itertools import chain
from typing import TypeVar, cast

from game import IllegalMove
from web import routes
from web.pages.deferred import DeferredLoader
from web.pages.safari import safari_notice
from web.pages.shell import shell, storage_warning, toast_of
from web.pages.tabs import Tab
from web.runtime.device import Device
from web.runtime.intents import Intent, Key, by_name
from web.runtime.page import AppService, Dialog, Page, Scene
from web.runtime.phrase import Language, Words, said
from web.runtime.requests import ChooseLanguage, CloseDialog, Go, GoBack, SaveBackup, ShowRules
from web.runtime.sounds import SoundName
from web.runtime.tasks import Tasks
from web.storage.documents import DocumentStore
from web.storage.records import dispensable
from web.storage.settings import settings_in
from web.ui.markup import join, written
from web.ui.prerendering import prerender
from web.ui.seats import use_badges
from web.words.catalogue import best_language, language_info
from web.words.loading import LanguageLoader
from web.words.text import sentences, text

T = TypeVar("T")
C = TypeVar("C", bound=AppService)

_TOAST_MS = 6000


class App:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.page = Page()
        self._services: dict[type, AppService] = {}
        self._tab = Tab(self, lambda: self.page, self._services)
        self.store = DocumentStore(device.store, dispensable, self._tab.lock.may_write)
        self.tasks = Tasks(self, device.clock)
        self._fading, self._prerendering = Tasks(self, device.clock), self.tasks.group()
        self._wanted = device.locale.wanted_languages()
        self._loader = LanguageLoader(device.downloads, self._language_settled)
        self._deferred = DeferredLoader(self)
        self._last_sent = ""
        # The device's language, or the one before it until that has come.
        self._usual = "en"
        self.language = self._language("", settings_in(self.store).language)
        # The addresses that Back leads to, the nearest last. After them comes home.
        self._way_back: list[str] = []
        self._dialogs: list[Dialog] = []
        self._offered: dict[str, Intent] = {}
        self._shown: tuple[Page, str, str] | None = None
        self._shown_dialog: Dialog | None = None
        self._toast: Words | None = None
        self._spoken: list[Words] = []
        self._focus: str | None = None

    @property
    def dialog(self) -> Dialog | None:
        return self._dialogs[-1] if self._dialogs else None

    # What the browser reports.

    def begin(self) -> None:
        """The first screen is on show."""
        self._deferred.send_for_the_rest()

    def send(self, name: str, *values: object) -> None:
        """Carry out the intent of this name, if it is on show."""
        if intent := self._offered.get(name):
            self._last_sent = name
            self._clear_toast()
            self._deferred.let_go()
            self.act(lambda: self._carry_out(intent.function(*intent.arguments, *values)))

    def _carry_out(self, request: object) -> None:
        match request:
            case Go(address):
                self.go(address)
            case GoBack():
                self._go_back()
            case CloseDialog():
                self.close_dialog()
            case ChooseLanguage():
                from web.pages.language_chooser import LanguageChooser

                self.show_dialog(LanguageChooser(self))
            case SaveBackup():
                from web.storage.backup import offer_backup

                offer_backup(self.store, self.device)
            case ShowRules(game):
                from web.games.description import description_of
                from web.play.rules import RulesDialog

                self._dialogs = [RulesDialog(game, description_of(game).how_to_play, self.page)]

    def press(self, key: Key, part: str | None = None) -> bool:
        key = key._replace(is_right_to_left=language_info(self.language.code).is_right_to_left)
        inner = self.page.part(part) if part else None
        used = self.guarded(lambda: (inner and inner.key(key)) or self.page.key(key))
        if used:
            self.act()
        return bool(used)

    def open_address(self, address: str) -> None:
        """The page has loaded, or its address has changed. An empty one is where Back leads."""

        def follow() -> None:
            had_dialog, self._dialogs = bool(self._dialogs), []
            self._last_sent = ""
            self._deferred.let_go()
            if address or self._shown is None:
                self.go(address)
            elif had_dialog:
                self.page.hidden()
            elif not self.page.back():
                self._go_back()

        self.act(follow)

    def hide(self) -> None:
        self.device.speech.stop_speaking()
        self.act(self.page.hidden)
        self._flush_store()

    def act(self, action: Callable[[], object] | None = None) -> None:
        """Run something that changes the app, then draw the result."""
        if action:
            self.guarded(action)
        self.guarded(self._update)

    def guarded(self, action: Callable[[], T]) -> T | None:
        """Run something without drawing. If it fails, the players are told and offered a way on."""
        try:
            return action()
        except IllegalMove:
            self.tell(text("common.refused"))
        except Exception as error:
            from web.pages.trouble import ErrorPage

            # Not through open(): the page that failed can't be trusted to close.
            self.page.failed()
            self.tasks.cancel()
            self.page, self._dialogs = ErrorPage(self, error, self.page.address), []
        self._update_services()
        self._draw()
        return None

    # What pages ask for.

    def go(self, address: str) -> None:
        if not self._tab.admits(address):
            return
        if not self._deferred.keeps(address):
            self.open(routes.page_at(address, self))
        elif self._shown is None:
            self.open(routes.page_at("", self))

    def open(self, page: Page) -> None:
        way = [*self._way_back, *[self.page.address] * self.page.is_returned_to()]
        # Going up, as from a player to the records, is going back.
        while way and f"{way[-1]}/".startswith(f"{page.address}/"):
            way.pop()
        is_a_fresh_start = not page.address or (page.keeps_awake and not page.is_returned_to())
        self._way_back = [] if is_a_fresh_start else way
        self.page.closed()
        self.device.speech.stop_speaking()
        self.tasks.cancel()
        self.page, self._dialogs = page, []
        self._loader.allow_retries()
        page.opened()

    def _go_back(self) -> None:
        way = self._way_back
        self.go(way[-1] if way else "")
        self._way_back = way[:-1] if self.page.address else []

    def service(self, kind: type[C], make: Callable[[], C]) -> C:
        if kind not in self._services:
            self._services[kind] = make()
        return cast(C, self._services[kind])

    def announce(self, sentence: Words) -> None:
        """Have a screen reader say this."""
        self._spoken.append(sentence)

    def tell(self, sentence: Words) -> None:
        """Show and say a passing message."""
        self._toast = sentence
        self.announce(sentence)
        self._fading.cancel()
        self._fading.after(_TOAST_MS, self._clear_toast)

    def _clear_toast(self) -> None:
        self._toast = None
        self._fading.cancel()

    def tell_saved(self, sentence: Words) -> bool:
        self.store.flush()
        trouble = self.store.trouble
        self.tell(text(f"common.store.not_saved.{trouble}") if trouble else sentence)
        return not trouble

    def focus(self, selector: str) -> None:
        self._focus = selector

    def sound(self, name: SoundName, semitones: int = 0) -> None:
        if settings_in(self.store).sound:
            self.device.speaker.play(name, semitones)

    def show_sound(self, name: SoundName, semitones: int = 0) -> None:
        if self.page.plays_the_show:
            self.sound(name, semitones)

    def show_dialog(self, dialog: Dialog) -> None:
        self._dialogs.append(dialog)

    def close_dialog(self) -> None:
        del self._dialogs[-1:]
        self._loader.allow_retries()

    def _update(self) -> None:
        self._tab.update()
        self._update_services()
        self.page.update()
        self._draw()

    def _update_services(self) -> None:
        for service in list(self._services.values()):
            service.follow(self.page, self.dialog)

    def _language(self, asked_for: str, chosen: str) -> Language:
        usual = best_language([chosen, *self._wanted])
        if self._loader.want(usual):
            self._usual = usual
        code = best_language([asked_for, usual])
        if not self._loader.want(code):
            code = self._usual
        return Language(code, self.device.locale.conventions(language_info(code).cldr))

    def _language_of(self, scene: Scene, chosen: str) -> Language:
        found = {each: self._language(each, chosen) for each in dict.fromkeys(scene.all_languages)}
        own, *readers = dict.fromkeys(found[each] for each in scene.languages)
        _, *company = dict.fromkeys(found.values())
        return own._replace(company=tuple(company), readers=tuple(readers), usual=self._usual)

    def _language_settled(self, code: str, has_come: bool) -> None:
        if not has_come:
            self.tell(text("trouble.no_language", language=language_info(code).name))
        self.act()

    def _draw(self) -> None:
        settings = settings_in(self.store)
        page, dialog, device = self.page, self.dialog, self.device
        use_badges(page.badges)
        scene = page.scene()
        self.language = language = self._language_of(scene, settings.language)
        device.display.set_language(
            language.code, is_right_to_left=language_info(language.code).is_right_to_left
        )
        showing = (page, scene.name, scene.key)
        services = self._services.values()
        notices = [self._deferred.notice(), *(each.notice() for each in services), page.notice()]
        notices.append(safari_notice(self, scene.name))
        # A dialog dims all that is outside it, so the toast moves in.
        toast = self._toast if dialog is None else None
        markup = shell(scene, notices, warning=storage_warning(self.store), toast=toast)
        # A dialog closes first and opens last, since the page behind it can't take the focus.
        if dialog is None and self._shown_dialog is not None:
            device.display.show_dialog(None, fresh=True)
        device.display.show(
            written(markup, language, device.pictures.address_of), fresh=showing != self._shown
        )
        if dialog is not None:
            markup = join(dialog.draw(), toast_of(self._toast))
            device.display.show_dialog(
                written(markup, language, device.pictures.address_of),
                fresh=dialog is not self._shown_dialog,
            )
        self._offered = by_name(markup.intents)
        self._shown, self._shown_dialog = showing, dialog
        device.display.set_address(page.address)
        device.display.keep_awake(page.keeps_awake or any(each.keeps_awake() for each in services))
        device.speaker.expect_sound(page.keeps_awake and settings.sound)
        may_play_music = settings.sound and settings.music and page.plays_the_show
        device.speaker.set_music(scene.music and may_play_music)
        device.display.mark_busy(self._last_sent if self._deferred.is_waiting else "")
        if self._focus:
            device.display.focus(self._focus)
        if self._spoken:
            device.display.announce(said(sentences(*self._spoken), language))
        self._focus, self._spoken = None, []
        code = routes.import_what_follows(page.address) if device.downloads.is_whole() else ()
        self._prerendering.cancel()
        prerender(chain(page.likely_next(), code), language, device.pictures, self._prerendering)
        if self.store.is_behind:
            device.clock.after_paint(self._flush_store)

    def _flush_store(self) -> None:
        trouble, status = self.store.trouble, self._tab.lock.status
        self.guarded(self.store.flush)
        if self.store.trouble != trouble or self._tab.lock.status != status:
            self.act()
