"""What only the player can settle about a list. It is asked beside the list, and again at Save."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.fashion.theme_pack.columns import Table
from game.fashion.theme_pack.reading import Reading
from web.pages.packs.chips import clipped
from web.pages.packs.form import ThemeList, first_without_room
from web.runtime.effects import Effects
from web.runtime.intents import Intent, do
from web.runtime.page import Dialog
from web.runtime.phrase import Words
from web.runtime.requests import CloseDialog
from web.ui.dialogs import sheet
from web.ui.markup import Markup, tag
from web.ui.widgets import button
from web.words.text import text

# Any other column can be chosen in the table itself.
_MOST_ANSWERS = 5
_LONGEST_QUOTE = 60


class Answer(NamedTuple):
    label: Words
    # Gives the list, with the matter settled this way.
    settled: Callable[[], ThemeList]
    sample: str = ""


class Question(NamedTuple):
    topic: str
    words: Words
    # The likeliest comes first.
    answers: list[Answer]


def question_about(listed: ThemeList, reading: Reading) -> Question | None:
    chosen, rest = listed.chosen.layout, listed.rest
    if rest and not rest.is_declined and not first_without_room(reading):
        declined = replace(listed, rest=replace(rest, is_declined=True))
        answers = [
            Answer(text("packs.answer.read_on"), partial(listed.cut_to_size, to_the_end=True)),
            Answer(text("packs.answer.stop"), lambda: declined),
        ]
        line = len(listed.text.splitlines())
        return Question("unread", text("packs.doubt.unread", line=line), answers)
    if reading.doubt is None:
        return None
    if reading.table:
        return Question(
            "which_column", text("packs.doubt.which_column"), _column_answers(listed, reading.table)
        )
    line = int(reading.doubt.details["line"])
    if reading.doubt.code == "bad_json":
        as_text = partial(listed.with_layout, replace(chosen, is_table=False))
        answers = [Answer(text("packs.answer.as_text"), as_text)]
        return Question("bad_json", text("packs.doubt.bad_json", line=line), answers)
    labels = {True: text("packs.answer.several"), False: text("packs.answer.one")}
    likeliest = bool(reading.layout.commas_divide)
    answers = [
        Answer(labels[divide], partial(listed.with_layout, replace(chosen, commas_divide=divide)))
        for divide in (likeliest, not likeliest)
    ]
    if reading.doubt.code == "list_or_table":
        as_table = partial(listed.with_layout, replace(chosen, is_table=True))
        answers.append(Answer(text("packs.answer.row"), as_table))
    quote = clipped(listed.text.splitlines()[line - 1].strip(), _LONGEST_QUOTE)
    return Question("commas", text("packs.doubt.commas", words=quote), answers)


def _column_answers(listed: ThemeList, table: Table) -> list[Answer]:
    def answer(columns: frozenset[int]) -> Answer:
        first, *others = sorted(columns)
        if others:
            label = text("packs.answer.columns", count=len(columns))
            cells = [each for at in sorted(columns) for each in table.columns[at][:1]]
        else:
            heading = clipped(table.headings.get(first, ""), _LONGEST_QUOTE)
            label = text("packs.column.number", number=first + 1)
            label = text("packs.column.headed", heading=heading) if heading else label
            cells = table.columns[first][:4]
        sample = clipped(" · ".join(each.text for each in cells), _LONGEST_QUOTE)
        layout = replace(listed.chosen.layout, is_table=True, columns=columns)
        return Answer(label, partial(listed.with_layout, layout), sample)

    offered = table.likely_columns[: _MOST_ANSWERS - 1] + table.likely_columns[-1:]
    return list(map(answer, dict.fromkeys(offered)))


def answer_buttons(
    question: Question, choose: Callable[[int], Intent], *, is_primary: bool = False
) -> Markup:
    buttons = (
        tag(
            "button",
            tag("strong", each.label),
            each.sample and tag("small", tag("bdi", each.sample)),
            type="button",
            data_do=choose(at),
            data_primary=is_primary and at == 0,
        )
        for at, each in enumerate(question.answers)
    )
    return tag("div.pack-answers", buttons)


class QuestionDialog(Dialog):
    def __init__(
        self, effects: Effects, question: Question, settle: Callable[[ThemeList], object]
    ) -> None:
        self._effects, self._question, self._settle = effects, question, settle

    def draw(self) -> Markup:
        asked = self._question.topic
        return sheet(
            text("packs.doubt.title"),
            tag("p.pack-question-words", self._question.words),
            answer_buttons(self._question, lambda at: do(self.answer, at, asked), is_primary=True),
            actions=button(text("packs.doubt.look_again"), do(CloseDialog)),
        )

    def answer(self, at: int, _topic: str) -> None:
        self._effects.close_dialog()
        self._settle(self._question.answers[at].settled())
