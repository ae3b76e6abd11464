from dataclasses import replace

import pytest

from game.fashion import dressed_in, knows, suits
from game.fashion.dressing.placements import place, stick_out
from game.fashion.knowledge import entries
from game.fashion.knowledge.features import features
from game.fashion.knowledge.wishes import UNCUT_MEANINGS, wish_of
from game.fashion.model import CAST
from game.fashion.outfit import Outfit, PlacedCard, PlacedTemplate
from game.fashion.themes import Theme
from game.fashion.wardrobe import ACCESSORIES, CARDS, TEMPLATES, THEME_OF
from game.players import likeness
from web.words.shipped import SHIPPED, shipped_themes

THEMES = [Theme(name) for name in THEME_OF.values()]
PIRATE, DRAGONS = Theme("pirate-captain"), Theme("dragon-tamer")
PLAIN = ("t-shirt", "slim-trousers")


def own(words):
    return Theme(words, own=True)


def best_card(words):
    fit = wish_of(own(words)).fit
    return max(CARDS, key=fit.get)


def test_every_thing_and_theme_is_labelled_and_nothing_else_is():
    tables = entries.tables_in("things")
    assert set(tables["cards"]) == set(CARDS)
    assert set(tables["garments"]) == set(TEMPLATES)
    assert set(tables["shapes"]) == {*ACCESSORIES, *UNCUT_MEANINGS}
    assert {part.partition("/")[0] for part in tables["parts"]} <= set(CARDS)
    assert set(entries.tables_in("themes")) == set(THEME_OF.values())
    assert not entries.tables_in("themes").keys() & entries.tables_in("words")["topics"].keys()


def test_every_theme_of_the_shipped_packs_has_its_own_entry():
    texts = {likeness(theme) for pack_id in SHIPPED for theme in shipped_themes(pack_id)}
    assert texts == set(entries.pack_topics())
    assert all(knows(own(text)) for text in texts)


def test_every_theme_wants_something_and_every_card_is_wanted():
    fits = [wish_of(theme).fit for theme in THEMES]
    assert all(sum(fit[card] > 0.5 for card in CARDS) >= 3 for fit in fits)
    assert all(any(fit[card] > 0.5 for fit in fits) for card in CARDS)


@pytest.mark.parametrize("line", ["bones", "0: bones", "9: boans", "9: bones; 3: bones"])
def test_a_slip_in_a_graded_line_is_named(line):
    with pytest.raises(ValueError, match=r"bo"):
        entries.graded(line, CARDS)


@pytest.mark.parametrize(
    ("theme", "templates", "cards"),
    [
        ("pirate-captain", ("puff-blouse", "slim-trousers"), ("breton", "bones")),
        ("under-the-sea", ("vest-top", "mermaid-skirt"), ("waves", "fish-scales")),
        ("building-site", ("vest-top", "wide-trousers"), ("hi-vis", "denim")),
        ("racing-driver", ("hoodie", "slim-trousers"), ("zip", "chequered-flag")),
    ],
)
def test_a_plain_case_is_picked_from_all_sixty(theme, templates, cards):
    outfit = dressed_in(templates, *cards)
    assert max(THEMES, key=lambda theme: suits(outfit, theme)) == Theme(theme)


def test_a_hidden_card_counts_for_nothing_and_nor_does_the_model():
    outfit = dressed_in(PLAIN, "hearts", "denim")
    buried = replace(outfit.cards[0], card="bones")
    other = replace(outfit, cards=(buried, *outfit.cards), model=CAST[3])
    assert all(suits(other, theme) == suits(outfit, theme) for theme in THEMES)


def test_more_of_a_cloth_counts_for_more():
    plain = dressed_in(PLAIN, "hearts", "lemons")
    ways = [place(plain, "bones", how, "t-shirt") for how in ("waistband", "half", "fill")]
    marks = [suits(outfit, PIRATE) for outfit in (plain, *ways)]
    assert marks == sorted(set(marks))


def test_a_part_of_a_picture_counts_only_while_it_is_in_sight():
    def showing(x, y):
        bare = dressed_in(("vest-top", "shorts"))
        return replace(bare, cards=(PlacedCard("mountains", x, y, under="vest-top"),))

    dragon, tent = showing(100, 20), showing(-130, -285)
    assert "mountains/dragon" in features(dragon)[0].parts
    assert features(tent)[0].parts == ("mountains/tent",)
    assert suits(dragon, DRAGONS) > suits(tent, DRAGONS)
    assert suits(dragon, Theme("camping-trip")) < suits(tent, Theme("camping-trip"))


def test_garments_and_accessories_count():
    plain = dressed_in(PLAIN, "denim", "roses")
    hats = [stick_out(plain, "fur", hat) for hat in ("pirate-hat", "sun-hat")]
    assert suits(hats[0], PIRATE) > suits(hats[1], PIRATE)
    caped = dressed_in(("cape", "slim-trousers"), "denim", "roses")
    assert suits(caped, Theme("superhero")) > suits(plain, Theme("superhero"))


def test_an_outfit_of_loose_cards_is_judged_too():
    cards = (PlacedCard("bones", 0, -115), PlacedCard("breton", 0, 230))
    outfit = Outfit(cards, (PlacedTemplate("blazer", y=-175), PlacedTemplate("shorts", y=270)))
    assert suits(outfit, PIRATE) > 0 > suits(outfit, Theme("fairy-tale"))


@pytest.mark.parametrize(
    ("words", "card"),
    [
        ("Pirates’ night out", "bones"),
        ("SNOWSTORM!", "snowflakes"),
        ("Ice cream van", "sweets"),
        ("Butterflies", "butterfly"),
        ("A rosé bouquet", "roses"),
        ("Painting", "paint-splashes"),
    ],
)
def test_players_own_words_are_matched(words, card):
    assert best_card(words) == card


def test_a_colour_is_matched():
    pink, green = (
        dressed_in(PLAIN, *cards) for cards in (("sequins", "hearts"), ("gingham", "circuit-board"))
    )
    assert suits(pink, own("All in pink")) > 0 > suits(green, own("All in pink"))


@pytest.mark.parametrize("theme", [own("Xyzzy of the qwrt"), own("海賊"), own("?!"), Theme("nope")])
def test_words_that_mean_nothing_to_it_give_no_idea(theme):
    assert not knows(theme)
    assert suits(dressed_in(PLAIN, "bones", "roses", "fur", "zip"), theme) == 0
