"""One list beside what was understood of it, with the controls that overrule that."""

from collections.abc import Callable
from dataclasses import replace

from game.fashion.theme_pack.pieces import Piece, whole_characters
from game.fashion.theme_pack.reading import Layout, Reading
from game.fashion.themes import MOST_THEMES
from web.pages.packs.chips import chip_list, chip_table
from web.pages.packs.form import ThemeList, first_without_room
from web.pages.packs.questions import Question, answer_buttons, question_about
from web.runtime.intents import Intent, Part, do, on_text
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import button, icon_button, options, problem
from web.words.text import text

# Themes, and pieces left out for each reason. Drawing 2,000 at every keystroke would lag.
_BATCH = 100
# More characters than this at once were pasted.
_LONGEST_TYPED = 1000

# Takes a list's place, the list as it now is, and the text that its box holds.
_OnChange = Callable[[int, ThemeList, str], object]


class ListPanel(Part):
    def __init__(
        self, place: int, listed: ThemeList, saved: frozenset[str], on_change: _OnChange
    ) -> None:
        self.name = f"pack-list-{place + 1}" if place else "pack-list"
        self._place, self._list, self._on_change = place, listed.up_to_date(), on_change
        self._saved, self._shown = saved, _BATCH
        self._reading = Reading([])
        self._preview: Markup | None = None

    def show(self, reading: Reading) -> None:
        self._reading, self._preview = reading, None

    @property
    def question(self) -> Question | None:
        return question_about(self._list, self._reading)

    def draw(self, remove: Intent) -> Markup:
        # It stays as it is while a long list is typed in.
        self._preview = self._preview or self._understood()
        return tag("div.pack-source", self._entry(remove), self._preview)

    def _entry(self, remove: Intent) -> Markup:
        file = self._list.file_name
        label = text("packs.from_file", name=file) if file else text("packs.list")
        # The parser drops a line break that directly follows the opening tag.
        entry = tag(
            "textarea",
            f"\n{self._list.text}",
            id=self.name,
            dir="auto",
            placeholder=text("packs.example"),
            data_input=on_text(self.rewrite),
        )
        heading = tag(
            "header",
            tag("label", label, for_=self.name),
            file and icon_button("bin", text("packs.remove_file", name=file), remove),
        )
        goes_on = bool(self._list.rest) and tag("p.hint", text("packs.goes_on"))
        return tag("div.pack-list", heading, entry, goes_on)

    def _understood(self) -> Markup:
        reading, question = self._reading, self.question
        return tag(
            "div.pack-preview",
            tag("h2", text("packs.preview"), id=f"{self.name}-read", tabindex=-1),
            self._asked(question) if question else self._layout_options(reading.layout),
            self._the_rest(is_asked=bool(question and question.topic == "unread")),
            self._pieces(reading),
            not (reading.pieces or question) and tag("p.lead", text("packs.nothing_yet")),
        )

    def _asked(self, question: Question) -> Markup:
        return tag(
            "div.pack-question",
            tag("p.pack-question-words", icon("bulb"), tag("span", question.words), role="status"),
            answer_buttons(question, lambda at: do(self.answer, at, question.topic)),
        )

    def _layout_options(self, layout: Layout) -> Child:
        kinds = {True: text("packs.layout.table"), False: text("packs.layout.list")}
        commas = {True: text("packs.commas.divide"), False: text("packs.commas.belong")}
        as_kind = ((kinds[it], do(self.choose_table, it), it == layout.is_table) for it in kinds)
        divide = layout.commas_divide
        as_commas = ((commas[it], do(self.choose_commas, it), it == divide) for it in commas)
        return [
            layout.is_table is not None and options(text("packs.layout.label"), as_kind),
            divide is not None and options(text("packs.commas.label"), as_commas),
        ]

    def _the_rest(self, *, is_asked: bool) -> Child:
        if first := first_without_room(self._reading):
            return problem(text("packs.too_many", line=first.line, most=MOST_THEMES))
        if not self._list.rest or is_asked:
            return None
        read_on = button(text("packs.answer.read_on"), do(self.read_on), kind="small")
        return [problem(text("packs.unread", line=len(self._list.text.splitlines()) + 1)), read_on]

    def _pieces(self, reading: Reading) -> Child:
        loose, drawn_table, hidden_cells = reading.pieces, None, 0
        # JSON's list of texts is a table of one column.
        if (table := reading.table) and len(table.columns) > 1:
            loose = [each for each in reading.pieces if each.row is None]
            cells = [each for each in reading.pieces if each.row is not None]
            chosen = reading.layout.columns or frozenset()
            drawn_table, hidden_cells = chip_table(
                cells, table, chosen, self._tap, self._column_switch, self._shown
            )
        chips, hidden = chip_list(loose, self._tap, self._shown)
        hidden += hidden_cells
        how = text("packs.how_to_choose_cells" if drawn_table else "packs.how_to_choose")
        more = button(text("packs.hidden", count=hidden), do(self.show_more), kind="small")
        return bool(reading.pieces) and [
            tag("p.hint", how),
            drawn_table,
            chips,
            hidden > 0 and more,
        ]

    def _tap(self, piece: Piece) -> Intent:
        return do(self.take_in if piece.left_out else self.leave_out, piece.key)

    def _column_switch(self, column: int, is_wanted: bool) -> Intent:
        return do(self.choose_column, column, is_wanted)

    def rewrite(self, typed: str) -> None:
        typed, before = whole_characters(typed), self._list.text
        # The choices about one list weren't meant for another that is pasted over it.
        edge = max(1, min(20, len(before) // 3, len(typed) // 3))
        is_an_edit = typed[:edge] == before[:edge] or typed[-edge:] == before[-edge:]
        changed = replace(self._list, text=typed)
        if not (is_an_edit and typed.strip()):
            changed = ThemeList(typed, self._list.file_name)
        if changed.size > (self._list.size if is_an_edit else 0) + _LONGEST_TYPED:
            changed = changed.cut_to_size(self._saved)
        self.change(changed, in_the_box=typed)

    def answer(self, at: int, topic: str) -> None:
        if (question := self.question) and question.topic == topic:
            self.change(question.answers[at].settled())

    def choose_table(self, is_table: bool) -> None:
        self.change(self._list.with_layout(Layout(is_table)))

    def choose_column(self, column: int, is_wanted: bool) -> None:
        others = (self._reading.layout.columns or frozenset()) - {column}
        columns = others | {column} if is_wanted else others
        self.change(self._list.with_layout(replace(self._list.chosen.layout, columns=columns)))

    def choose_commas(self, divide: bool) -> None:
        self.change(self._list.with_layout(replace(self._list.chosen.layout, commas_divide=divide)))

    def read_on(self) -> None:
        self.change(self._list.cut_to_size(to_the_end=True))

    def take_in(self, key: str) -> None:
        was = self._list.chosen
        now = replace(was, wanted=was.wanted | {key}, unwanted=was.unwanted - {key})
        self.change(replace(self._list, chosen=now))

    def leave_out(self, key: str) -> None:
        was = self._list.chosen
        now = replace(was, wanted=was.wanted - {key}, unwanted=was.unwanted | {key})
        self.change(replace(self._list, chosen=now))

    def show_more(self) -> None:
        self._shown, self._preview = 2 * self._shown, None

    def change(self, changed: ThemeList, in_the_box: str | None = None) -> None:
        self._on_change(self._place, changed, self._list.text if in_the_box is None else in_the_box)
        self._list = changed
