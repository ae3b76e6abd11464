"""The whole wardrobe, to choose from: any five cloths, any two templates, any theme."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Literal, TypeAlias, get_args

from game.fashion.cloths import PLAINS, cloth_of, spare_copy
from game.fashion.dressing.arrangements import upper_and_lower
from game.fashion.themes import Theme
from game.fashion.wardrobe import CARDS, TEMPLATES, TOPS
from web.pages.packs.choosing import pack_menu, themes_of
from web.pages.studio.draft import THEMES, with_card, with_template
from web.plate.describe import describe_outfit
from web.plate.drawing import draw_outfit
from web.plate.pictograms import pictogram
from web.plate.pictures import card_picture, ready_cloth, template_picture
from web.plate.words import card_description, card_name, template_description, template_name
from web.play.fashion.themes import theme_name
from web.runtime.intents import do, on_text
from web.runtime.page import Dialog
from web.runtime.phrase import Language, Words, said
from web.runtime.requests import CloseDialog
from web.storage.documents import DocumentStore
from web.storage.studio import StudioDraft
from web.ui.icons import icon
from web.ui.markup import Child, Markup, join, tag
from web.ui.widgets import button, choice, icon_button
from web.words.text import text

Rail: TypeAlias = Literal["patterns", "colours", "templates", "themes"]


class Wardrobe(Dialog):
    def __init__(
        self,
        work: StudioDraft,
        store: DocumentStore,
        language: Language,
        *,
        on_change: Callable[[StudioDraft], object],
        announce: Callable[[Words], object],
    ) -> None:
        self._work, self._store, self._language = work, store, language
        self._rail: Rail = "patterns"
        self._on_change, self._announce = on_change, announce
        # The place in the hand that the next pattern takes.
        self._place = next(iter(self._spare_places()), 0)
        # The template that the next one replaces. With none marked, it is the one of its kind.
        self._marked: str | None = None

    def show_rail(self, rail: Rail) -> None:
        self._rail = rail

    def mark(self, place: int) -> None:
        self._place = place

    def take_card(self, cloth: str) -> None:
        """One that is in the hand already is taken again."""
        hand = self._work.hand
        if cloth_of(hand[self._place]) == cloth:
            return
        card = spare_copy(cloth, hand)
        self._change(with_card(self._work, self._place, card))
        self._announce(
            text("studio.swapped", new=card_name(card), old=card_name(hand[self._place]))
        )
        # A card that is being worn stays marked, so that one pattern after another can be tried on.
        if self._place in (spare := self._spare_places()):
            self._place = spare[(spare.index(self._place) + 1) % len(spare)]

    def take_template(self, template: str) -> None:
        if template in self._worn():
            return
        # A top may be worn below a bottom, so where they lie counts only between two of a kind.
        alike = [each for each in self._worn() if (each in TOPS) == (template in TOPS)]
        old = self._marked or (alike or self._worn())[0 if template in TOPS else -1]
        self._marked = None
        self._change(with_template(self._work, old, template))
        self._announce(text("studio.swapped", new=template_name(template), old=template_name(old)))

    def mark_template(self, template: str) -> None:
        self._marked = None if template == self._marked else template

    def take_theme(self, theme: str, is_own: bool) -> None:
        self._change(replace(self._work, theme=theme, own=is_own))

    def take_pack(self, pack_id: str) -> None:
        self._change(replace(self._work, pack=pack_id))

    def draw(self) -> Markup:
        outfit = self._work.outfit
        rails: dict[Rail, Callable[[], Child]] = {
            "patterns": partial(self._cloths, CARDS),
            "colours": partial(self._cloths, PLAINS),
            "templates": self._templates,
            "themes": self._themes,
        }
        return tag(
            "div.sheet.wardrobe",
            tag(
                "header",
                tag("h2", text("studio.wardrobe"), id="dialog-title"),
                tag("div.options", map(self._rail_button, get_args(Rail))),
                icon_button("close", text("common.close"), do(CloseDialog)),
            ),
            tag(
                "div.wardrobe-rail",
                rails[self._rail](),
                id=f"wardrobe-{self._rail}",
                class_=f"wardrobe-{self._rail}",
                role="group",
                aria_label=text(f"studio.rail.{self._rail}"),
            ),
            tag(
                "div.wardrobe-mirror",
                draw_outfit(
                    outfit, prefix="mirror", label=describe_outfit(outfit), cloth=ready_cloth
                ),
            ),
            tag(
                "footer",
                self._rail in ("patterns", "colours") and self._hand(),
                self._rail == "themes"
                and pack_menu(
                    self._store,
                    self._work.pack,
                    on_text(self.take_pack),
                    aria_label=text("packs.choose"),
                ),
                self._rail == "templates" and self._pair(),
                button(text("studio.close_wardrobe"), do(CloseDialog), kind="strong"),
            ),
        )

    def _change(self, work: StudioDraft) -> None:
        self._work = work
        self._on_change(work)

    def _worn(self) -> list[str]:
        return [placed.template for placed in upper_and_lower(self._work.outfit)]

    def _spare_places(self) -> list[int]:
        worn = {placed.card for placed in self._work.outfit.cards}
        return [place for place, card in enumerate(self._work.hand) if card not in worn]

    def _rail_button(self, rail: Rail) -> Markup:
        return tag(
            "button",
            text(f"studio.rail.{rail}"),
            type="button",
            data_do=do(self.show_rail, rail),
            aria_pressed=rail == self._rail,
        )

    def _hand(self) -> Markup:
        cards = (
            choice(
                card_picture(card),
                action=do(self.mark, place),
                chosen=place == self._place,
                aria_label=text("studio.mark", name=card_name(card)),
            )
            for place, card in enumerate(self._work.hand)
        )
        return join(
            tag("div.wardrobe-hand", cards, role="group", aria_label=text("editor.hand")),
            tag("p.hint", text("studio.marked", name=card_name(self._work.hand[self._place]))),
        )

    def _pair(self) -> Markup:
        templates = (
            choice(
                template_picture(template),
                action=do(self.mark_template, template),
                chosen=template == self._marked,
                aria_label=text("studio.mark", name=template_name(template)),
            )
            for template in self._worn()
        )
        hint = (
            text("studio.marked_template", name=template_name(self._marked))
            if self._marked
            else text("studio.two_of_a_kind")
        )
        return join(
            tag("div.wardrobe-hand", templates, role="group", aria_label=text("studio.worn")),
            tag("p.hint", hint),
        )

    def _cloths(self, cloths: Iterable[str]) -> Child:
        in_hand = set(map(cloth_of, self._work.hand))
        return [
            choice(
                card_picture(card),
                tag("span", card_name(card)),
                action=do(self.take_card, card),
                chosen=card in in_hand,
                title=card_description(card),
            )
            for card in cloths
        ]

    def _templates(self) -> Child:
        in_use = self._worn()
        return [
            choice(
                template_picture(template),
                tag("span", template_name(template)),
                action=do(self.take_template, template),
                chosen=template in in_use,
                title=template_description(template),
            )
            for template in TEMPLATES
        ]

    def _themes(self) -> Child:
        themes = [Theme(each, own=True) for each in themes_of(self._store, self._work.pack)]
        themes = themes or sorted(
            map(Theme, THEMES), key=lambda each: said(theme_name(each), self._language)
        )
        current = self._work.look.theme
        free = choice(
            icon("hanger"),
            text("lookbook.no_theme"),
            action=do(self.take_theme, "", False),
            chosen=not current,
        )
        return free, [
            choice(
                pictogram(theme),
                tag("bdi", theme_name(theme)),
                action=do(self.take_theme, theme.name, theme.own),
                chosen=theme == current,
            )
            for theme in themes
        ]
