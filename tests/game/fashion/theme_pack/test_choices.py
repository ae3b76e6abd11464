"""What the reader shows of a list, and the player's last word on it."""

from hypothesis import given, settings
from hypothesis import strategies as st

from game.fashion.theme_pack import as_list
from game.fashion.theme_pack.reading import Choices, Layout, read_list

AWKWARD = ["Theme", "Party themes:", "- Gala", "1. Zoo", "a,b", "c, d, e, f", '"Ski', "# x", "---"]
AWKWARD += ["**b**", "[", '["x"]', "```", "sep=;", "|a|", "Name", "Total", '""', "x;y", "'q'"]
AWKWARD += ["Ann's", "Ann’s", "2. Polo", "Word"]
PACKS = st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=6, unique=True)


def left_out(reading):
    return {each.text: each.left_out for each in reading.pieces if each.left_out}


def read_as(text, **layout):
    reading = read_list(text, Choices(Layout(**layout)))
    assert reading.doubt is None
    return reading.themes


def test_each_line_left_out_is_shown_with_its_reason_and_can_be_brought_back():
    long = "Dancing " * 11 + "queen"
    text = f'Ideas:\nGala\n"Zoo\n{long}\nGALA\nCaf\ufffd\nSki'
    reasons = {
        "Ideas:": "heading",
        '"Zoo': "open_quote",
        long: "long_theme",
        "GALA": "repeat",
        "Caf\ufffd": "lost_letter",
    }
    assert (read_list(text).themes, left_out(read_list(text))) == (("Gala", "Ski"), reasons)
    chosen = read_list(text, Choices(wanted=frozenset(reasons), unwanted=frozenset({"Gala"})))
    assert chosen.themes == ("Ideas:", '"Zoo', " ".join(["Dancing"] * 10), "GALA", "Caf", "Ski")


def test_a_tables_other_cells_are_pieces_too_and_the_player_chooses_the_columns():
    text = "No.,Left,Right\n1,Gala,Zoo\n2,Ski,Surf"
    reading = read_list(text)
    assert reading.doubt.code == "which_column"
    assert reading.table.likely_columns == [{1}, {2}, {1, 2}]
    assert left_out(reading) == dict.fromkeys(["No.", "Left", "Right"], "heading") | dict.fromkeys(
        ["1", "Zoo", "2", "Surf"], "other_column"
    )
    assert read_as(text, columns=frozenset({2})) == ("Zoo", "Surf")
    assert read_as(text, columns=frozenset({1, 2})) == ("Gala", "Zoo", "Ski", "Surf")
    assert read_as("a\tb\nc\td", is_table=False, commas_divide=False) == ("a b", "c d")


def test_the_player_chooses_whether_commas_divide():
    text = "Paris, France\nRome, Italy"
    assert read_list(text).doubt.code == "list_or_table"
    assert read_as(text, commas_divide=False) == tuple(text.splitlines())
    assert read_as(text, commas_divide=True) == ("Paris", "France", "Rome", "Italy")
    assert read_as(text, is_table=True, columns=frozenset({0})) == ("Paris", "Rome")
    assert read_as('Who,Themes\nAnn,"Gala, Zoo"\nBo,Ski', commas_divide=True) == (
        "Gala",
        "Zoo",
        "Ski",
    )
    assert read_list("Gala\nZoo").layout == Layout()


def test_past_the_most_themes_the_rest_are_marked():
    reading = read_list("\n".join(f"Look {n}" for n in range(2002)))
    assert len(reading.themes) == 2000
    assert left_out(reading) == {"Look 2000": "too_many", "Look 2001": "too_many"}


def test_half_an_emoji_is_marked_and_never_kept():
    for text in ("Gala \ud83c\nZoo", '["Gala \\ud83c", "Zoo"]'):
        assert left_out(read_list(text)) == {"Gala \ufffd": "lost_letter"}
        assert read_list(text, Choices(wanted=frozenset({"Gala \ufffd"}))).themes == ("Gala", "Zoo")
    assert read_list("Gala \ud83c\udf89").themes == ("Gala 🎉",)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(PACKS, st.lists(st.sampled_from([*AWKWARD, "", "NAME", "Theme,Notes"])), st.randoms())
def test_nothing_written_round_a_saved_pack_changes_its_themes(pack, added, chance):
    lines = list(pack)
    for line in added:
        lines.insert(chance.randint(0, len(lines)), line)
    layout = Layout(commas_divide=chance.choice([None, True]))
    themes = read_list("\n".join(lines), Choices(layout), saved=frozenset(pack)).themes
    assert [themes.count(theme) for theme in pack] == [1] * len(pack)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(PACKS)
def test_an_exported_pack_reads_back_the_same(pack):
    assert read_as(as_list(pack)) == tuple(pack)
