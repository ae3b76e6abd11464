"""Offers a game's magazine cover as a picture, on the tablet or on a phone."""

from web.context import AppContext
from web.plate.cover import Cover, cover_svg
from web.runtime.phrase import said
from web.words.text import text


class CoverSaver:
    def __init__(self, app: AppContext) -> None:
        self._app = app

    def save_cover(self, cover: Cover) -> None:
        from web.pages.lookbook.exporting import ExportDialog
        from web.pages.lookbook.words import file_stem

        app, language = self._app, self._app.language
        picture, stem = cover_svg(cover, language), file_stem(said(cover.headline, language))
        app.show_dialog(ExportDialog(app, text("show.cover.save"), cover.headline, picture, stem))
