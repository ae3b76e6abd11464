"""What the reader shows of a list, and the player's last word on it."""

from hypothesis import given, settings
from hypothesis import strategies as st

from game.fashion.theme_pack import as_list
from game.fashion.theme_pack.reading import EVERY_CELL, WHOLE_LINES, Choices, read_list
from game.fashion.themes import own_themes

AWKWARD = ["Theme", "Party themes:", "- Gala", "1. Zoo", "a,b", "c, d, e, f", '"Ski', "# x", "---"]
AWKWARD += ["**b**", "[", '["x"]', "```", "sep=;", "|a|", "Name", "Total", '""', "x;y", "'q'"]
PACKS = st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=6, unique=True)


def left_out(reading):
    return {each.text: each.left_out for each in reading.candidates if each.left_out}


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
    assert chosen.themes == (
        "Ideas:",
        '"Zoo',
        " ".join(["Dancing"] * 10),
        "GALA",
        "Caf\ufffd",
        "Ski",
    )


def test_the_player_chooses_the_column():
    text = "No.,Left,Right\n1,Gala,Zoo\n2,Ski,Surf"
    assert read_list(text).columns == {0: "No.", 1: "Left", 2: "Right"}
    assert read_list(text).doubt.code == "which_column"
    assert read_list(text, Choices(column=2)).beyond_doubt() == ("Zoo", "Surf")
    assert read_list("Gala\tZoo\n\tSki", Choices(EVERY_CELL)).themes == ("Gala", "Zoo", "Ski")
    assert read_list("a,b\nc,d", Choices(WHOLE_LINES)).beyond_doubt() == ("a,b", "c,d")


def test_the_player_chooses_whether_commas_divide():
    text = "Paris, France\nRome, Italy"
    assert read_list(text).doubt.code == "list_or_table"
    assert read_list(text, Choices(commas_divide=False)).beyond_doubt() == tuple(text.splitlines())
    assert len(read_list(text, Choices(commas_divide=True)).beyond_doubt()) == 4
    answers = 'Who,Themes\nAnn,"Gala, Zoo"\nBo,Ski'
    assert read_list(answers, Choices(commas_divide=True)).themes == ("Gala", "Zoo", "Ski")
    assert read_list("Gala\nZoo").commas_divide is None


def test_past_the_most_themes_the_rest_are_marked():
    reading = read_list("\n".join(f"Look {n}" for n in range(2002)))
    assert len(reading.themes) == 2000
    assert left_out(reading) == {"Look 2000": "too_many", "Look 2001": "too_many"}


@settings(derandomize=True, max_examples=300, deadline=None)
@given(PACKS, st.lists(st.sampled_from([*AWKWARD, "", "Theme,Notes"]), max_size=5), st.booleans())
def test_nothing_added_to_a_saved_pack_changes_its_themes(pack, added, commas_divide):
    choices = Choices(commas_divide=commas_divide, settled=frozenset(pack))
    assert read_list("\n".join(pack + added), choices).themes[: len(pack)] == tuple(pack)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(PACKS)
def test_an_exported_pack_reads_back_the_same(pack):
    assert read_list(as_list(pack)).beyond_doubt() == tuple(pack)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*AWKWARD, *'\n\n\n,;\t|"{}]:']), max_size=14), st.integers(-2, 2))
def test_whatever_is_chosen_the_themes_can_be_played(pieces, column):
    text = "".join(pieces)
    everything = frozenset(each.text for each in read_list(text, Choices(column)).candidates)
    themes = read_list(text, Choices(column, wanted=everything)).themes
    assert own_themes(themes) == themes
