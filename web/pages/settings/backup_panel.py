"""Saving a backup and opening one."""

from collections.abc import Generator

from game import BadSave
from web.context import AppContext
from web.pages.settings.backup_report import report_of, summary_of
from web.pages.trouble import cause_of
from web.runtime.intents import do, on_file
from web.runtime.phrase import Words
from web.runtime.requests import SaveBackup
from web.storage.backup import LARGEST_BACKUP
from web.storage.restoring.report import Deleted, Report
from web.storage.restoring.restore import restore
from web.table.recording import summarise
from web.ui.markup import Markup, tag
from web.ui.widgets import button, file_button, problem
from web.words.text import text


class BackupPanel:
    def __init__(self, app: AppContext) -> None:
        self._app = app
        # None unless a backup is being opened.
        self.percent: int | None = None
        self._file = "", b""
        self._report: Report | None = None
        self._refusal: Words = ""

    @property
    def is_out_of_room(self) -> bool:
        return self._report is not None and self._report.is_out_of_room

    def draw(self) -> Markup:
        return tag(
            "section.panel",
            tag("h2", text("settings.backup.title")),
            tag("p", text("settings.backup.body")),
            self._actions() if self.percent is None else self._progress(),
            self._refusal and problem(self._refusal),
            self._report is not None
            and tag("div.backup-report", report_of(self._report, self._app.store, self.bring_back)),
        )

    def _actions(self) -> Markup:
        opening = on_file(self.open_backup)
        return tag(
            "div.actions",
            button(text("common.save_backup"), do(SaveBackup), symbol="share"),
            file_button(text("settings.backup.open"), opening, largest=LARGEST_BACKUP),
        )

    def _progress(self) -> Markup:
        bar = tag("progress", value=self.percent, max=100)
        return tag("label.field.restoring", tag("span", text("settings.backup.opening")), bar)

    def open_backup(self, name: str, data: bytes) -> None:
        self._file = name, data
        self._start(Report())

    def bring_back(self, kind: str, key: str) -> None:
        self._start(Report(frozenset({Deleted(kind, key)})))

    def _start(self, report: Report) -> None:
        self.percent, self._report, self._refusal = 0, None, ""
        self._app.announce(text("settings.backup.opening"))
        self._app.tasks.work(self._steps(report), self._finish)

    def _steps(self, report: Report) -> Generator[None, None, Report | None]:
        name, data = self._file
        try:
            for percent in restore(self._app.store, data, summarise, report):
                if percent != self.percent:
                    self.percent = percent
                    self._app.act()
                yield
        except BadSave as error:
            self._refusal = text("settings.refused", name=name, cause=cause_of(error))
            return None
        return report

    def _finish(self, report: Report | None) -> None:
        self.percent, self._report = None, report
        if report:
            self._app.device.site.ask_to_keep_storage()
            self._app.announce(summary_of(report, self._app.store))
        if not report or not report.deleted:
            self._file = "", b""
        # It may be long, and the focus brings it into view.
        self._app.focus(".backup-report" if report else "[data-file]")
