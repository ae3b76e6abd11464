import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import BadThemePack
from game.fashion import read_theme_pack
from game.fashion.theme_pack import as_list
from game.fashion.theme_pack.rows import quoted
from game.fashion.themes import own_themes

THEMES = ("Beach party", "Café noir", "Zoo’s day out")
A, B, C = THEMES


def read(text):
    return read_theme_pack(text.encode())


def refusal(data):
    with pytest.raises(BadThemePack) as raised:
        read_theme_pack(data if isinstance(data, bytes) else data.encode())
    return raised.value.code, raised.value.details.get("line")


@pytest.mark.parametrize(
    "text",
    [
        f"\n\n  {A}  \n \t \n\t{B}\u00a0\n\n{C}\u200b\n\n",
        f"{A}\nCafe\u0301  noir\nBEACH PARTY\n{C}\ncafé NOIR",
        f"- {A}\n* {B}\n•{C}",
        f"\t◦\t{A}\n\t◦\t{B}\n\t◦\t{C}\n\t◦\t",
        f"-{A}\n-{B}\n-{C}",
        f"> {A}\n> {B}\n> {C}",
        f"{A}\tlong gowns, big hats\n{B}\t3\n{C}\t4",
        f"{A},favourite\n{B},3\n{C},4",
        f"Outfit,Sterne\n{A},5\n{B},3\n{C},4",
        f"# Ideas\n\n- [ ] {A}\n- [x] {B}\n---\n☐ {C}",
        f"1. {A}\n2) {B}\n(3) {C}",
        f"1.\t{A}\n2.\t{B}\n3.\t{C}",
        f"1.{A}\n2.{B}\n3.{C}",
        f"1 - {A}\n2 - {B}\n3 - {C}",
        f"a) {A}\nb) {B}\nc) {C}",
        f"1,{A}\n2,{B}\n3,{C}",
        f"Theme\n{A}\n{B}\n{C}",
        f"THEMES:\n1: {A}\n2: {B}\n3: {C}",
        f'"Theme"\n"{A}"\n""\n"{B}"\n"{C}"',
        f"Theme,Notes\n{A},sun\n,\n{B}\n{C},a,b",
        f"Theme, Notes\n{A}, sun\n{B}, dark\n{C}, fun",
        f"Party plans,\n,\nTheme,Notes\n{A},sun\n{B},\n{C},",
        f"Party plans\n\nTheme\n{A}\n{B}\n{C}",
        f"No.;Theme;Notes\n1;{A};x\n2;{B};y\n3;{C};z\n4;;",
        f"sep=,\nTheme\n{A}\n{B}\n{C}",
        f"sep=;\n{A};x\n{B}\n{C};z",
        f"{A},sun\n{B},dark; strong\n{C},",
        f"{A},sun;sand\n{B},a;b\n{C},c;d",
        f"{A};1,5\n{B};2,5\n{C};3",
        f"{A}; sun\n{B}; dark\n{C}; fun",
        f"{A}\tsun, sand\n{B}\n{C}\t\t3",
        f"{A},\n{B},\n{C}",
        f'"Beach\nparty","two\n""lines"","\n{B},"a,"\n{C},x',
    ],
)
def test_a_list_as_people_save_it(text):
    assert read(text) == THEMES


@pytest.mark.parametrize(
    "theme",
    [
        "Lights, camera, action",
        "1,000 balloons",
        "1920s night",
        "101 dogs",
        "2001: a space trip",
        "9 - 5 job",
        "3.14 day",
        "-40 degrees",
        "*sigh*",
        "> 30 degrees",
        "#1 fan",
        "A. N. Other",
        '"Casual" Friday',
        '6" heels',
        "Sun; no sand",
        "Theme park",
        "Birthday, theme",
        "<img src=x onerror=alert(1)>",
        "家族旅行",
        "👩‍🚀 day",
    ],
)
def test_a_plain_list_keeps_a_theme_as_typed(theme):
    assert read(f"{theme}\n{A}") == (theme, A)
    assert read(f"{A}\n{theme}\n{B}") == (A, theme, B)
    assert read(f"- {theme}\n- {A}") == (theme, A)
    assert read(theme) == (theme,)


def test_a_comma_stays_in_a_quoted_cell_or_under_a_lone_heading():
    assert read('"Paris, France",city\n"The ""it"" look",x') == ("Paris, France", 'The "it" look')
    assert read("Theme\nParis, France\nRome, Italy") == ("Paris, France", "Rome, Italy")
    assert read("Paris, France;a\nRome, Italy;b") == ("Paris, France", "Rome, Italy")
    assert read("- Paris, France\n- Rome, Italy") == ("Paris, France", "Rome, Italy")


def test_themes_of_three_parts_stay_whole_under_bullets_or_beside_a_plain_one():
    threes = ("Eat, Nap, Dance", "Ready, Steady, Go")
    assert read("".join(f"• {theme}\n" for theme in threes)) == threes
    assert read("\n".join((A, *threes))) == (A, *threes)


@pytest.mark.parametrize("row", ["{},", "{};", '"{}",'])
def test_a_sheet_of_one_row_gives_its_first_cell(row):
    assert read(row.format(A)) == (A,)


def test_a_lone_row_keeps_the_commas_of_its_first_cell():
    assert read("Sun, sea, sand\t3") == ("Sun, sea, sand",)


# Each is a theme that could be taken for a heading, a marker, a note or several themes.
AWKWARD = (
    *("Date", "Who", "Event", "Theme park", "Bucket list", "Total eclipse", "1984", "2 left feet"),
    *("Paris, France", "Lights, camera, action", "1,000 roses", "Paris - Dakar", "Mission: Mars"),
    *(
        '"Casual" Friday',
        "#1 fan",
        "[Top secret]",
        "Work | play",
        "You are late for your own ball.",
    ),
)
LAYOUTS = (
    "{theme}",
    "- {theme}",
    "•\t{theme}",
    "{place}.\t{theme}",
    "{place}) {theme}\n",
    "{theme}\tfun",
    "{cell}",
    "{cell},fun",
    "{place};{cell};2026-01-04",
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(AWKWARD), unique=True), st.sampled_from(LAYOUTS), st.randoms())
def test_awkward_themes_come_whole_out_of_any_layout(awkward, layout, chance):
    themes = [*THEMES, *awkward]
    chance.shuffle(themes)
    lines = (
        layout.format(theme=theme, cell=quoted(theme), place=place)
        for place, theme in enumerate(themes, 1)
    )
    assert read("\n".join(lines)) == tuple(themes)


def test_a_list_that_opens_with_a_quote_and_an_ampersand_keeps_them():
    assert read(f"{A}\n\"&'\n{B}") == (A, "\"&'", B)


@pytest.mark.parametrize(
    ("data", "cause", "line"),
    [
        ("", "empty", None),
        ("Theme\n\n", "empty", None),
        ("\nParis, France\nRome, Italy", "list_or_table", 2),
        ("Gala\nBeach,sun\nZoo,fun", "list_or_table", 2),
        ("gala,zoo\nski,surf", "list_or_table", 1),
        ("Lights, camera, action\nReady, steady, go", "list_or_table", 1),
        ("Gala\tAda", "which_column", None),
        ("Beach\nGala, Zoo, Opera, Ski, Surf, Golf\nPolo", "commas", 2),
        ("No.,Left,Right\n1,Gala,Zoo\n2,Ski,Surf", "which_column", None),
        ('{"Gala": {"feel": "Smart"}, "Zoo": {"feel": "Easy"}}', "which_column", None),
        ('[\n"Gala",\n\n"Zoo"\n"Ski"]', "bad_json", 5),
        ("['Gala', 'Zoo']", "bad_json", 1),
        ("[" * 5000, "bad_json", 1),
        ("[]", "empty", None),
        ("No.,Occasion,Suggested by", "empty", None),
        ("No.,Suggested by\n1,Ann\n2,Bo", "which_column", None),
        ("7,2026-11-02\n9,2026-11-03", "which_column", None),
        ('Beach\n"Gala\nZoo\nSki"\nPolo', "open_quote", 2),
        ('Theme,Notes\n"Gala,x\nZoo,y\nSki",z', "open_quote", 2),
        ("Theme,Notes\nGala,x\nLights, camera, action,y", "extra_cells", 3),
        ("Beach\nCafÃ© noir", "lost_letter", 2),
        ("Theme\nBeach\n#REF!", "lost_letter", 3),
        ("Beach\na" + "\u0301\u0316" * 200_000, "long_theme", 2),
        ("Beach\n" + "\u0301\u0316" * 200_000 + "z", "long_theme", 2),
        ('Theme,Notes\nBeach,x\n"Gala,y\nZoo,z', "open_quote", 3),
        ('Beach\n"Gala\nZoo', "open_quote", 2),
        ("Theme,Notes\nBeach,x\n,Gala", "no_theme", 3),
        ("Beach\r\n\r\n" + "x" * 81, "long_theme", 3),
        ("\n".join(f"Look {n}" for n in range(2001)), "too_many", 2001),
        ("Beach\nCaf\ufffd", "lost_letter", 2),
        ("Beach party\nGala\x00\nZoo, and more", "lost_letter", 2),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_not_sure_is_refused_with_its_cause_and_line(data, cause, line):
    assert refusal(data) == (cause, line)


def test_the_limits_themselves_are_allowed():
    assert len(read("\n".join(f"{n + 1}. Look {n}" for n in range(2000)))) == 2000
    assert read("e\u0301" * 80) == ("é" * 80,)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.text('ab1 .,;"\t\n-•#\r\ufeffé') | st.binary())
def test_anything_is_refused_or_gives_themes_that_play_and_read_back(data):
    try:
        themes = read_theme_pack(data if isinstance(data, bytes) else data.encode())
    except BadThemePack:
        return
    assert own_themes(themes) == themes
    assert read(as_list(themes)) == themes
