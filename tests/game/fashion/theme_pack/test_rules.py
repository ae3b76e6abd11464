"""The reader's rules for commas, columns, headings, numbers and repeats."""

import pytest

from game import BadThemePack
from game.fashion import read_theme_pack
from game.fashion.theme_pack.reading import read_list
from tests.game.fashion.theme_pack.workbooks import workbook

SIX = ("Gala", "Zoo", "Ski trip", "Polo", "Opera", "Prom")


def read(text):
    return read_theme_pack(text.encode())


def asked(text):
    """The question, and the themes of the answer that is offered first."""
    with pytest.raises(BadThemePack) as raised:
        read(text)
    return raised.value.code, read_list(text).themes


@pytest.mark.parametrize("mark", [",", ", ", ";", "; ", "、", "，", "، "])
@pytest.mark.parametrize("breaks", [(3,), (2, 5), (3, 5), (4,)])
@pytest.mark.parametrize("case", [str, str.lower])
def test_lines_with_a_few_themes_each_give_them_all(mark, breaks, case):
    themes = tuple(map(case, SIX))
    lines = [mark.join(themes[a:b]) for a, b in zip((0, *breaks), (*breaks, 6), strict=True)]
    text = "\n".join(lines)
    assert read_list(text).themes == themes
    assert read_list(text).table is None


@pytest.mark.parametrize("mark", [",", ", ", ";"])
def test_three_or_more_to_a_line_need_no_question(mark):
    assert read(f"{mark.join(SIX[:3])}\n{mark.join(SIX[3:])}") == SIX
    assert read(f"Easy: {mark.join(SIX[:3])}\nHard: {mark.join(SIX[3:])}") == SIX


def test_a_keyboard_that_capitalises_each_line_loses_no_theme():
    text = "Gala, zoo, polo\nOpera, prom, ski"
    assert asked(text) == ("list_or_table", ("Gala", "zoo", "polo", "Opera", "prom", "ski"))


def test_a_theme_that_comes_twice_makes_no_table():
    assert read("gala,zoo,polo\ngala,ski,prom") == ("gala", "zoo", "polo", "ski", "prom")


def test_runs_under_titles_or_rows_with_notes_are_asked_about():
    themes = ("Pets", "cat", "dog", "owl", "Food", "pie", "jam", "egg")
    assert asked("Pets\ncat, dog, owl\nFood\npie, jam, egg") == ("commas", themes)
    assert asked("Gala,long gowns,easy\nSki trip,cold,hard")[0] == "list_or_table"
    assert read("Pets: cat, dog, owl\nFood: pie, jam, egg") == (*themes[1:4], *themes[5:])


def test_columns_with_an_equal_claim_are_asked_about():
    sheet = "Summer themes,Winter themes\nGala,Zoo\nSki trip,Polo\nOpera,Prom"
    assert asked(sheet) == ("which_column", SIX)
    words = "".join(f"word {n} a,mot {n} b\n" for n in range(8))
    assert asked(words) == ("which_column", tuple(f"word {n} a" for n in range(8)))


@pytest.mark.parametrize(
    "cell", ["group{half}", "Outdoors", "{n}f3a-77c{n}", "look_{letter}", "{letter}.png"]
)
@pytest.mark.parametrize("mark", ",;\t")
def test_a_column_of_repeats_codes_or_ids_is_never_taken_without_asking(cell, mark):
    cells = [cell.format(n=n, half=n // 3, letter="abcdef"[n]) for n in range(6)]
    rows = "".join(f"{first}{mark}{theme}\n" for first, theme in zip(cells, SIX, strict=True))
    assert read(rows) == SIX
    assert asked(f"Theme{mark}Wording\n{rows}") == ("which_column", SIX)
    numbered = "".join(f"{n}{mark}{each}\n" for n, each in enumerate(cells))
    assert asked(f"No.{mark}Theme\n{numbered}")[0] == "which_column"


def test_a_flashcard_export_offers_its_fronts_first():
    rows = (f"x{n}#q~\tBasic\tDeck::One\t{each}\tDas {each}s\t\n" for n, each in enumerate(SIX))
    text = "#separator:tab\n#guid column:1\n" + "".join(rows)
    assert asked(text) == ("which_column", SIX)


@pytest.mark.parametrize(
    "heading", ["Word", "Palabra", "Mot", "Wort", "Palavra", "単語", "单词", "الكلمة"]
)
def test_a_heading_that_means_word_is_one_in_each_language_but_only_at_the_top(heading):
    assert read_theme_pack(workbook(One=[[each] for each in (heading, *SIX)])) == SIX
    assert read(f"Gala\n{heading}") == ("Gala", heading)


def test_an_unknown_heading_shows_by_the_headings_or_numbers_beside_it():
    assert read("#;Verkleidung;By\n1;Gala;Ann\n2;Zoo;Ann\n3;Polo;Bo") == ("Gala", "Zoo", "Polo")
    assert read("Xyz,Abc\nGala,4\nZoo,5") == ("Gala", "Zoo")


@pytest.mark.parametrize("text", ["Theme,Score,Created", "Thema;Datum\r\n", "Theme\tWhatever\tBy"])
def test_headings_alone_are_empty(text):
    assert asked(text) == ("empty", ())


@pytest.mark.parametrize(
    "text",
    [
        "18. Geburtstag",
        "1. Mai\n18. Geburtstag\n3. Oktober",
        "1. Mai\n1. Advent\n1. Schultag",
        "Gala\nZoo\n1. Mai\n2. Advent\nPolo",
        "Gala\n40. Geburtstag\n41. Geburtstag",
        "A. Gala\nZoo",
    ],
)
def test_a_number_stays_where_the_list_does_not_count(text):
    assert read(text) == tuple(text.splitlines())


@pytest.mark.parametrize("form", ["{}. ", "{}) ", "({}) ", "{} - ", "{}: ", "{}.", "#{} "])
@pytest.mark.parametrize(
    "numbers",
    [
        (1, 2, 3, 4, 5, 6),
        ("Easy:", 1, 2, 3, "Hard:", 1, 2, 3),
        ("# Easy", 1, 2, 3, "# Hard", 4, 5, 6),
        ("Easy:", 1, 2, 3, 4, 5, "Hard:", 1),
        (1, 2, 4, 5, 5, 6),
    ],
)
def test_a_number_is_layout_where_the_list_counts(form, numbers):
    themes = iter(SIX)
    lines = (n if isinstance(n, str) else form.format(n) + next(themes) for n in numbers)
    assert read("\n".join(lines)) == SIX


@pytest.mark.parametrize("form", ["{}、", "（{}）"])
def test_a_list_may_count_in_chinese_numerals(form):
    units = "一二三四五六七八九"
    numerals = [*units, "十", *(f"十{each}" for each in units), "二十", "二十一"]
    themes = tuple(f"{animal}派对" for animal in "猫狗马牛羊鸡鸭鹅鱼虾蟹龙虎狮熊兔鼠蛇猴猪鹿")
    lines = (form.format(n) + theme for n, theme in zip(numerals, themes, strict=True))
    assert read("\n".join(lines)) == themes
    assert read("一日游\n二月二\n三国演义") == ("一日游", "二月二", "三国演义")


def test_a_list_that_counts_keeps_a_themes_own_number():
    assert read("1. Gala\n2. 18. Geburtstag\n3. Zoo\n50. Geburtstag") == (
        "Gala",
        "18. Geburtstag",
        "Zoo",
        "50. Geburtstag",
    )


def test_dashes_with_no_space_are_bullets_where_there_are_several():
    assert read("Friday\n-Gala\n-Zoo\n-80s night") == ("Friday", "Gala", "Zoo", "80s night")
    assert read("-40 degrees\n-5 stars") == ("-40 degrees", "-5 stars")


def test_either_apostrophe_is_the_same_theme():
    assert read("Ann’s ball\nZoo\nANN'S BALL") == ("Ann’s ball", "Zoo")
