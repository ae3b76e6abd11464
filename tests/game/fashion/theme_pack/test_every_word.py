"""Each word of a list is in a theme, or in a piece that is left out and that a tap takes in."""

import itertools
import json
import random
import re

import pytest

from game.fashion.theme_pack.files import sheets_in
from game.fashion.theme_pack.reading import Choices, Layout, read_list
from game.fashion.theme_pack.rows import quoted
from game.fashion.themes import own_themes
from tests.game.fashion.theme_pack.workbooks import workbook

WORD = re.compile(r"[Qq][a-z]{3}")
MARKERS = ["", "", "- ", "-", "• ", "•\t", "[x] ", "{n}. ", "{n}) ", "{n} - ", "{n}.\t", "# ", "> "]
GLUE = [
    *MARKERS,
    *"\n\n\n\n,,;\t|\"'{}[]():",
    ", ",
    "**",
    "```",
    "---",
    "|---|",
    "and ",
    "。",
    "、",
]
GLUE += [
    "\nTheme",
    "Notes",
    "Total",
    "sep=;\n",
    "#html:",
    "12",
    "\ufffd",
    "\ud83d",
    "\r",
    ". ",
    " - ",
]
LAYOUTS = [
    Layout(),
    Layout(is_table=False, commas_divide=True),
    Layout(is_table=False, commas_divide=False),
    Layout(is_table=True),
    Layout(is_table=True, columns=frozenset({1}), commas_divide=True),
    Layout(is_table=True, columns=frozenset()),
]


class Writer:
    """Writes lists in which no word comes twice, so that none can stand in for another."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.one_of, self.count = self.chance.choice, self.chance.randint
        self._words = ("q" + "".join(each) for each in itertools.product("abcdefghij", repeat=3))

    def phrase(self, most=3):
        words = " ".join(next(self._words) for _ in range(self.count(1, most)))
        return self.one_of([str, str.capitalize])(words)

    def theme(self):
        form = self.one_of(["{}"] * 8 + ["{}, {}", "**{}**: {}", "{} - {}", "{}:", "18. {}", '"{}'])
        if self.chance.random() < 0.1:
            return self.phrase(8) + "."
        return form.format(self.phrase(), self.phrase())

    def rows(self):
        kinds = [self.theme, self.phrase, lambda: "7", lambda: "Ann", lambda: ""]
        columns = [self.one_of(kinds) for _ in range(self.count(1, 5))]
        rows = [[cell() for cell in columns] for _ in range(self.count(1, 8))]
        for row in rows:
            row += [self.phrase()] * (self.chance.random() < 0.1)
        header = [self.one_of(["Theme", "Notes", "#", self.phrase()]) for _ in columns]
        title, total = [[self.phrase()], []], [["Total", "12"]]
        return (
            title * self.count(0, 1) + [header] * self.count(0, 1) + rows + total * self.count(0, 1)
        )

    def lines(self):
        marker = self.one_of(MARKERS)
        lines = (marker.format(n=n) + self.theme() for n in range(1, self.count(2, 9)))
        return self.one_of(["\n", "\r\n", "\n\n"]).join(lines)

    def several_a_line(self):
        mark = self.one_of([",", ", ", ";", "、", "\t", ", and "])
        lines = (mark.join(self.theme() for _ in range(self.count(1, 5))) for _ in range(4))
        return "\n".join(itertools.islice(lines, self.count(1, 4)))

    def delimited(self):
        mark, spelt = self.one_of(",;\t|"), self.one_of([str, quoted])
        return "\n".join(mark.join(map(spelt, row)) for row in self.rows())

    def markdown(self):
        first, *rest = (f"| {' | '.join(row)} |" for row in self.rows())
        return "\n".join([self.theme(), first, "|---|---|", *rest, "", self.theme()])

    def workbook(self):
        return sheets_in(workbook(One=[*self.rows(), [self.phrase()]]))["One"]

    def json(self):
        def value(depth):
            kind = self.count(0, 3) if depth < 3 else 0
            if kind < 2 and depth:
                return json.dumps(self.one_of([self.theme(), self.phrase(), 4, None, True]))
            values = [value(depth + 1) for _ in range(self.count(0, 4))]
            if kind % 2:
                return f"[{', '.join(values)}]"
            keys = (self.one_of(["themes", "name", self.phrase()]) for _ in values)
            return "{" + ",\n".join(f'"{k}": {v}' for k, v in zip(keys, values, strict=True)) + "}"

        return value(0)

    def chat(self):
        inside = self.one_of([self.lines, self.delimited, self.json])()
        return f"{self.theme()}\n\n```\n{inside}\n```\n{self.theme()}"

    def jumble(self):
        bits = (self.one_of([self.phrase(), *self.chance.sample(GLUE, 2)]) for _ in range(24))
        # A link's address is layout.
        return "".join(bits).replace("](", "] (")


FORMS = ["lines", "several_a_line", "delimited", "markdown", "workbook", "json", "chat", "jumble"]


def words_in(*texts):
    return {word.lower() for text in texts for word in WORD.findall(text)}


@pytest.mark.parametrize("form", FORMS)
def test_every_word_is_shown_and_whatever_is_left_out_comes_in_at_one_tap(form):
    for seed in range(40 if form == "workbook" else 200):
        writer = Writer(seed)
        text, layout = getattr(writer, form)(), writer.one_of([Layout(), *LAYOUTS])
        reading = read_list(text, Choices(layout))
        assert words_in(*(each.text for each in reading.pieces)) == words_in(text), text
        assert own_themes(reading.themes) == reading.themes, text

        left_out = [each for each in reading.pieces if each.left_out and words_in(each.text)]
        for piece in writer.chance.sample(left_out, min(3, len(left_out))):
            themes = read_list(text, Choices(layout, wanted=frozenset([piece.key]))).themes
            assert WORD.search(piece.text)[0].lower() in words_in(*themes), (text, piece)
            assert set(themes) >= set(reading.themes), (text, piece)
            assert own_themes(themes) == themes, (text, piece)
