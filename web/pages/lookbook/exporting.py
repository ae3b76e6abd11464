"""The dialog that turns outfits into a picture file. Any page can open it.

iOS shares only straight from a tap, so the file is made first and handed over on a tap of its own.
"""

from collections.abc import Iterable

from web.context import AppContext
from web.pages.lookbook.words import (
    designer_words,
    file_stem,
    look_name,
    result_words,
    source_words,
    title_words,
)
from web.plate import export
from web.plate.backdrops import backdrop_for
from web.plate.expressions import expression_for
from web.runtime.intents import do
from web.runtime.page import Dialog
from web.runtime.phrase import Language, Words, said
from web.storage.looks import Look
from web.ui.dialogs import sheet
from web.ui.markup import Markup, tag
from web.ui.widgets import button, options, problem
from web.words.text import text

_MEDIA_TYPES = {"png": "image/png", "svg": "image/svg+xml"}


def export_look(app: AppContext, look: Look) -> None:
    captioned = with_caption(look, app.language)
    picture = export.outfit_svg(captioned, app.language)
    stem = file_stem(captioned.title, look.designer)
    title = text("lookbook.save_picture")
    app.show_dialog(ExportDialog(app, title, look_name(look), picture, stem))


def export_line_up(app: AppContext, mode: str, looks: Iterable[Look]) -> None:
    language = app.language
    captioned, game = (
        [with_caption(look, language) for look in looks],
        said(source_words(mode), language),
    )
    about = text("lookbook.export.line_up_of", count=len(captioned), game=game)
    picture, title = export.line_up_svg(captioned, game, language), text("lookbook.save_line_up")
    app.show_dialog(ExportDialog(app, title, about, picture, file_stem(game)))


def with_caption(look: Look, language: Language) -> export.CaptionedOutfit:
    caption = title_words(look), designer_words(look), result_words(look)
    return export.CaptionedOutfit(
        look.outfit,
        *(said(line, language) for line in caption),
        backdrop=backdrop_for(look.theme),
        expression=expression_for(look.result),
    )


class ExportDialog(Dialog):
    def __init__(
        self,
        app: AppContext,
        title: Words,
        about: Words,
        picture: export.SvgFile,
        stem: str,
    ) -> None:
        self._app, self._title, self._about = app, title, about
        self._picture, self._stem = picture, stem
        self._files = {"svg": picture.svg.encode()}
        self._preview = app.device.pictures.picture_address(picture.svg)
        self._kind = "png"
        self.make_png()

    def draw(self) -> Markup:
        kinds = (
            (text(f"lookbook.export.{kind}"), do(self.choose, kind), kind == self._kind)
            for kind in _MEDIA_TYPES
        )
        hint = text(f"lookbook.export.about_{self._kind}")
        size = {"width": self._picture.width, "height": self._picture.height}
        return sheet(
            self._title,
            tag(
                "div.export",
                tag("div.export-preview", tag("img", src=self._preview, alt=self._about, **size)),
                tag(
                    "div.export-choices",
                    options(text("lookbook.export.kind"), kinds, hint=hint),
                    self._has_failed
                    and self._kind == "png"
                    and problem(text("lookbook.export.failed")),
                    self._way_on(),
                ),
                class_=self._picture.width > self._picture.height and "broad",
            ),
        )

    def _way_on(self) -> Markup:
        if self._kind in self._files:
            return button(text("lookbook.export.save"), do(self.save), symbol="share", primary=True)
        if self._has_failed:
            return button(text("lookbook.export.again"), do(self.make_png), primary=True)
        return button(
            text("lookbook.export.making"), do(self.save), primary=True, aria_disabled=True
        )

    def choose(self, kind: str) -> None:
        self._kind = kind

    def make_png(self) -> None:
        self._has_failed = False
        picture = self._picture
        self._app.device.pictures.make_png(picture.svg, picture.width, picture.height, self._made)

    def _made(self, png: bytes | None) -> None:
        self._has_failed = png is None
        if png is not None:
            self._files["png"] = png
            self._app.announce(text("lookbook.export.ready"))
        self._app.act()

    def save(self) -> None:
        name = f"{self._stem}.{self._kind}"
        self._app.device.sharing.offer_file(name, _MEDIA_TYPES[self._kind], self._files[self._kind])
