"""One list, as each kind of app and person hands it over."""

import json

import pytest

from game.fashion import read_theme_pack

THEMES = ("Beach party", "Café noir", "Zoo’s day out", "Ski trip")
A, B, C, D = THEMES
LONG = "think long gowns, sharp suits, and all the sparkle that you can find in the house"

RUNS = [
    *(mark.join(THEMES) for mark in (",", ", ", " , ", ";", "; ", "，", "、", "، ", "\t", " | ")),
    f"{A}, {B}, {C}, {D},\n",
    f"{A}, {B}, {C}, and {D}.",
    f'"{A}","{B}","{C}","{D}"',
    f'"{A}", "{B}", "{C}", "{D}"',
    f"'{A}', '{B}', '{C}', '{D}'",
    f"“{A}”, “{B}”, “{C}”, “{D}”",
    f"Themes: {A}, {B}, {C}, {D}",
    f"Themes\n{A}, {B}, {C}, {D}",
    f"Party ideas:\n\n{A},{B},{C},{D}",
    f"1. {A}, 2. {B}, 3. {C}, 4. {D}",
    f"{A}, {B},\n{C}, {D}",
    f"{A}, {B}, \n{C}, {D},\n",
    f"{A},{B},{C},\n{D}",
    f"{A};\n{B};\n{C};\n{D}",
    f'"{A}",\n"{B}",\n"{C}",\n"{D}"',
]
NOTES_AND_WORD = [
    f"{A}\n{B}\n\nParty themes:\n{C}\n{D}",
    f"{A}\n\nParty themes\n{B}\n{C}\n{D}",
    f"{A}\n{B}\n\nThemes\n{C}\n{D}",
    f"{A}\n{B}\n{C}\n\nTheme\n{D}",
    f"Easy:\n{A}\n{B}\nHard:\n{C}\n{D}",
    f"Summer themes\n{A}\n{B}\n\nWinter themes\n{C}\n{D}",
    f"Game night ideas:\n- [ ] {A}\n- [x] {B}\n- [ ] {C}\n- [ ] {D}",
    f"{A}\n- {B}\n- {C}\n- {D}",
    f"•\t{A}\no\t{B}\n\uf0a7\t{C}\n§\t{D}",
    f"1.\t{A}\na.\t{B}\nii.\t{C}\n2.\t{D}",
    f"1.\t{A}\n1.1\t{B}\n1.1.1.\t{C}\n2.\t{D}",
    f"1. {A}\n   a. {B}\n   b. {C}\n2. {D}",
    f"1 {A}\n2 {B}\n3 {C}\n4 {D}",
    f"1️⃣ {A}\n② {B}\n・{C}\n❖ {D}",
    f"\t{A}\n\t\t{B}\n\t{C}\n\t{D}\x1a",
]
CHAT = [
    f"Sure! Here are 4 themes:\n\n1. {A}\n2. {B}\n3. {C}\n4. {D}\n\nLet me know if you want more!",
    f"What a lovely idea for today!\n\n- {A}\n- {B}\n- {C}\n- {D}\n\nWould you like harder ones?",
    f"### Easy\n- **{A}**\n- __{B}__\n\n**Hard**\n- [{C}](https://example.com/a_(b))\n- `{D}`",
    f"*{A}*\n*{B}*\n*{C}*\n*{D}*",
    f"1. **{A}** – sun, sand\n2. **{B}**: dark\n3. **{C}:** fun\n4. **{D}** (cold)",
    f"1. {A} - {LONG}\n2. {B} - dark\n3. {C} - fun\n4. {D}",
    "".join(f"{n}. **{each}**\n   - Just {LONG}.\n" for n, each in enumerate(THEMES, 1)),
    "".join(f"### {n}. {each}\nJust {LONG}.\n\n" for n, each in enumerate(THEMES, 1)),
    f"Here you go:\n\n| # | Theme | Notes |\n|--:|:--|---|\n| 1 | **{A}** | a \\| b |\n"
    f"| 2 | {B} | |\n| 3 | {C} | x |\n| 4 | {D} | y |\n\nEnjoy!",
    f"Look | Why\n--- | ---\n{A} | a\n{B} | b\n{C} | c\n{D} | d",
    f"As JSON\n```json\n{json.dumps(THEMES, indent=2)}\n```\nEnjoy",
    f"```csv\ntheme,level\n{A},1\n{B},2\n{C},1\n{D},3\n```",
]


def table(header, row, separator=","):
    rows = (row.format(n=n, theme=theme) for n, theme in enumerate(THEMES, 1))
    return "\r\n".join(filter(None, [header, *rows])).replace("¦", separator)


SHEETS = [
    *(
        table(header, row, separator)
        for separator in ",;\t"
        for header, row in [
            ("No.¦Occasion¦Suggested by", "{n}¦{theme}¦Mum"),
            ("Name¦Occasion", "Ann¦{theme}"),
            ("#¦Name¦Notes", "{n}¦{theme}¦fun"),
            ("Nr¦Kostüm", "{n}¦{theme}"),
            ("Verkleidung¦Punkte", "{theme}¦{n}"),
            ("Look¦Difficulty", "{theme}¦easy"),
            ("¦Theme¦", "¦{theme}¦"),
            ("Category¦Theme", "Fun¦{theme}"),
            ("テーマ¦メモ", "{theme}¦楽しい"),
            ("Plans¦¦\r\nBy Ann¦¦\r\n¦¦\r\nId¦Theme¦Notes", "{n}¦{theme}¦"),
            ("Timestamp¦Your theme idea", "2026/11/0{n} 6:04:11 PM GMT+1¦{theme}"),
            ("Timestamp¦Email Address¦Name¦What shall we be?", "1/{n}/26 9:00¦a@b.c¦Ann¦{theme}"),
            ("Zeitstempel¦Dein Vorschlag", "0{n}.11.2026 18:04:11¦{theme}"),
            ('"Timestamp"¦"Your name"¦"Dress up as"', '"2026-11-0{n}T09:00Z"¦"Ann"¦"{theme}"'),
            ("Wann¦Was", "{n} Nov 2026 18:04¦{theme}"),
            ("Details¦¦Values\r\nTheme¦Notes¦Votes", "{theme}¦fun¦{n}"),
            ("Timestamp¦ Name¦ Your theme idea", "2026-11-0{n}¦ Ann¦ {theme}"),
            ("", "1{n}¦{theme}¦Mum"),
            ("", "2026-11-0{n}¦{theme}"),
            ("", "¦{theme}¦x"),
        ]
    ),
    table("Theme,Votes", "{theme},{n}") + "\nTotal,10",
    f"Theme,Notes\n{A},x\n{B},y\nTheme,Notes\n{C},x\n{D},y",
    f"# Exported\nTheme|Notes\n{A}|x\n{B}|y\n{C}|x\n{D}|y",
    f'"Beach\nparty"\n{B}\n{C}\n{D}',
    f'Theme,Notes\n"{A}" ,"a, b" \n{B},"Casual" Friday\n{C},6" heels\n{D},',
]
JSON = [
    THEMES,
    {"themes": THEMES},
    {"name": "Ours", "players": ["Ann", "Bo"], "themes": THEMES},
    {"app": "haute-seat", "format": 1, "kind": "pack", "body": {"name": "Ours", "themes": THEMES}},
    {"easy": [A, B], "hard": [C, D]},
    {"name": "Ours", "easy": [A, B], "hard": [C, D]},
    [{"name": each, "mood": f"Like {each}"} for each in THEMES],
    {"1": A, "2": B, "3": C, "4": D},
    dict.fromkeys(THEMES, "fun"),
    {"data": [{"id": n, "name": each, "tags": ["a", "b"]} for n, each in enumerate(THEMES)]},
    {f"t{n}": {"title": each, "level": n} for n, each in enumerate(THEMES)},
    [{"name": "Ann", "theme": each} for each in THEMES],
    [{"name": "Easy", "themes": [A, B]}, {"name": "Hard", "themes": [C, D]}],
    [{"category": "Easy", "items": [A, B]}, {"category": "Hard", "items": [C, None, D]}],
    [["No.", "Theme"], *([n, each] for n, each in enumerate(THEMES))],
]
JSON_TEXTS = [
    *(json.dumps(value, indent=indent) for value in JSON for indent in (None, 2)),
    "\n".join(json.dumps({"theme": each}) for each in THEMES),
    f"// Ours\n{json.dumps(THEMES)}",
]


@pytest.mark.parametrize("text", RUNS + NOTES_AND_WORD + CHAT + SHEETS + JSON_TEXTS)
def test_it_gives_the_same_themes(text):
    assert read_theme_pack(text.encode()) == THEMES


@pytest.mark.parametrize(
    ("text", "themes"),
    [
        ("cat, name, date, title, dog", ("cat", "name", "date", "title", "dog")),
        ("name,gala,theme,zoo,word", ("name", "gala", "theme", "zoo", "word")),
        ("cat, dog, owl", ("cat", "dog", "owl")),
        ("Gala, Zoo, Ski", ("Gala", "Zoo", "Ski")),
        ("Gala,Zoo", ("Gala", "Zoo")),
        ("Paris, France", ("Paris, France",)),
        ("Paris, France; Rome, Italy", ("Paris, France", "Rome, Italy")),
        ('Gala, "Paris, France", Zoo', ("Gala", "Paris, France", "Zoo")),
        ("Gala (smart, long), 1,000 cats, Zoo", ("Gala (smart, long)", "1,000 cats", "Zoo")),
        ("2001: a trip, Gala, Zoo, Ski", ("2001: a trip", "Gala", "Zoo", "Ski")),
        ("夏祭り、運動会、結婚式。", ("夏祭り", "運動会", "結婚式")),
        ("你好，世界\n春节", ("你好，世界", "春节")),
        ("1920,flappers\n1980,neon", ("1920", "1980")),
        ("Theme park,fun\nBeach,sun", ("Theme park", "Beach")),
        ("Alien: the party\nJaws: the picnic", ("Alien: the party", "Jaws: the picnic")),
        ("I am late for my wedding!\nGala\n- Zoo", ("I am late for my wedding!", "Gala", "Zoo")),
        ("Bucket list\n\nGala\n\nHere’s Johnny", ("Bucket list", "Gala", "Here’s Johnny")),
        ("Big ideas\n- Gala\n- Zoo", ("Big ideas", "Gala", "Zoo")),
        ("I woke up like this.\n- Gala\n- Zoo", ("I woke up like this.", "Gala", "Zoo")),
        ("Gala\nZoo\n\nTheme\nSki", ("Gala", "Zoo", "Ski")),
        ("Café,fun\n007,fun", ("Café", "007")),
        ('"Paris, France",Zoo', ("Paris, France", "Zoo")),
        ("1 wish\n2 left feet", ("1 wish", "2 left feet")),
        ('["- Gala", "Themes:", "a, b, c, d", 1984]', ("- Gala", "Themes:", "a, b, c, d", "1984")),
        (",".join(f"word {n}" for n in range(2000)), tuple(f"word {n}" for n in range(2000))),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_only_looks_like_layout_is_kept(text, themes):
    assert read_theme_pack(text.encode()) == themes
