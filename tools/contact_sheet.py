"""Draws the whole wardrobe, worn in every way, on one sheet: `make contact-sheet`."""

import argparse
import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, count, product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias, get_args
from urllib.parse import quote

from playwright.sync_api import sync_playwright

from e2e.chromium import launch
from game.fashion import dressed_in
from game.fashion.dressing.arrangements import rearranged, undressed
from game.fashion.dressing.placements import all_over, stick_out
from game.fashion.model import BUILDS, CAST, GLASSES, HAIRS, SKINS, Model, cast_for
from game.fashion.outfit import HAND_SIZE, Outfit
from game.fashion.themes import Theme
from game.fashion.wardrobe import (
    ACCESSORIES,
    BOTTOMS,
    CARDS,
    HATS,
    TEMPLATES,
    THEME_OF,
    TOPS,
    UNCUT,
)
from tests.conventions import language
from web.plate.backdrops import PLAIN_STAGE, scenery, themes_by_backdrop
from web.plate.drawing import VIEW_BOX, draw_outfit
from web.plate.model import Expression
from web.plate.pictograms import pictogram
from web.plate.pictures import card_picture, template_picture
from web.plate.words import card_name, template_name
from web.play.fashion.themes import theme_name
from web.runtime.picture import Picture
from web.ui.markup import Child, Markup, join, tag, written
from web.words.shipped import SHIPPED, shipped_themes

SHEET = Path(__file__).parent.parent / "docs" / "contact-sheet.jpg"
STYLE = Markup("""
body { margin: 48px; background: #f6f0e6; color: #1d1820; font: 15px sans-serif }
h2 { font: 44px Georgia, serif; margin: 40px 0 20px; border-bottom: 1px solid }
section { display: grid; gap: 16px 4px }
figure { margin: 0; text-align: center }
figure > :is(img, svg) { display: block; width: 100%; height: auto; margin-bottom: 4px }
figure > img { box-sizing: border-box; padding: 0 5px }
figure > img.template-picture { height: 190px; object-fit: contain }
figure > .pictogram { width: 80px; padding: 0; margin-inline: auto; border-radius: 50% 50% 8% 8% }
""")
FACES = 15
HEADWEAR = (*HATS, "crown")
MIXED_PAIRS = tuple(product(TOPS, BOTTOMS))
PAIRS = (*MIXED_PAIRS, *combinations(TOPS, 2), *combinations(BOTTOMS, 2))

Named: TypeAlias = tuple[Child, Outfit]
Figure: TypeAlias = tuple[Child, Child]


def with_shapes(outfit: Outfit, cards: Mapping[str, str]) -> Outfit:
    for shape, card in cards.items():
        outfit = stick_out(outfit, card, shape)
    return outfit


def showpieces() -> list[Named]:
    gown = all_over(undressed("puff-blouse", "ball-skirt"), "roses")
    hero = dressed_in(("t-shirt", "slim-trousers"), "lightning", "galaxy")
    pirate = dressed_in(("t-shirt", "wide-trousers"), "breton", "black-leather")
    fairy = dressed_in(("vest-top", "mini-skirt"), "sequins", "big-flower")
    skirted = dressed_in(("slim-trousers", "mini-skirt"), "tartan", "denim")
    worn = {
        "Ball gown and crown": (with_shapes(gown, {"crown": "gold-lame"}), 0),
        "Superhero": (with_shapes(hero, {"hero-cape": "flames", "boots": "gold-lame"}), 3),
        "Pirate": (with_shapes(pirate, {"sash": "polka-dot", "pirate-hat": "bones"}), 2),
        "Fairy": (with_shapes(fairy, {"wings": "butterfly"}), 4),
        "Blazer over a T-shirt": (dressed_in(("blazer", "t-shirt"), "pinstripe", "sunset"), 7),
        "Skirt over trousers": (rearranged(skirted), 1),
    }
    return [(name, replace(outfit, model=CAST[seat])) for name, (outfit, seat) in worn.items()]


def every_pair(rng: random.Random) -> Iterator[Named]:
    for seat, pair in enumerate(PAIRS):
        outfit = replace(dressed_in(pair, *rng.sample(CARDS, 2)), model=cast_for(seat))
        yield [template_name(pair[0]), " + ", template_name(pair[1])], outfit


def shapes_worn(
    rng: random.Random, shapes: Iterable[str], models: Callable[[], list[Model]]
) -> Iterator[Named]:
    """Each shape on each model, over garments and cards that the seed deals."""
    for shape in shapes:
        for model in models():
            top, bottom, card = rng.sample(CARDS, 3)
            outfit = stick_out(dressed_in(rng.choice(MIXED_PAIRS), top, bottom), card, shape)
            yield shape, replace(outfit, model=model)


def every_head() -> list[Model]:
    bare = [replace(cast_for(n), hair=hair, headscarf="none") for n, hair in enumerate(HAIRS)]
    return [*bare, replace(CAST[0], headscarf="plum")]


def random_hands(rng: random.Random, how_many: int) -> Iterator[Named]:
    """Three to five cards, each placed with one tap. Every other outfit has scissors."""
    for seat in range(how_many):
        cards = rng.sample(CARDS, rng.randint(3, HAND_SIZE))
        outfit = dressed_in(rng.choice(PAIRS), *cards, scissors=bool(seat % 2))
        yield "", replace(outfit, model=cast_for(seat))


def every_face() -> list[Model]:
    """Every skin and every pair of glasses, with and without a headscarf."""
    return [
        replace(
            cast_for(n),
            skin=SKINS[n % len(SKINS)],
            glasses=GLASSES[n % len(GLASSES)],
            headscarf="teal" if n % 4 == 3 else "none",
        )
        for n in range(FACES)
    ]


def every_expression() -> Iterator[Figure]:
    for expression in get_args(Expression):
        for n, model in enumerate(every_face()):
            outfit = replace(undressed("t-shirt", "shorts"), model=model)
            prefix, view = f"{expression}{n}", "-75 -412 150 160"
            face = draw_outfit(outfit, prefix=prefix, expression=expression, viewBox=view)
            yield face, "" if n else expression


def every_backdrop(rng: random.Random) -> Iterator[Figure]:
    names = [*themes_by_backdrop(), PLAIN_STAGE]
    for name, (_, outfit) in zip(names, random_hands(rng, len(names)), strict=True):
        yield draw_outfit(outfit, prefix=name, behind=scenery(name)), name


def sheet(seed: int) -> Markup:
    rng, prefixes = random.Random(seed), (f"o{n}" for n in count())

    def plates(named: Iterable[Named], view: str = VIEW_BOX) -> list[Figure]:
        return [(draw_outfit(o, prefix=next(prefixes), viewBox=view), name) for name, o in named]

    def every_build() -> list[Model]:
        return [rng.choice([model for model in CAST if model.build == b]) for b in BUILDS]

    others = [shape for shape in ACCESSORIES + UNCUT if shape not in HEADWEAR]
    heads = [("", outfit) for _, outfit in shapes_worn(rng, HEADWEAR, every_head)]
    themes = [*map(Theme, THEME_OF.values())]
    themes += [Theme(words, own=True) for pack in SHIPPED for words in shipped_themes(pack)]
    sections: Sequence[tuple[str, int, Iterable[Figure]]] = (
        ("Six looks", 6, plates(showpieces())),
        ("Every pair of templates", 11, plates(every_pair(rng), "-250 -420 590 960")),
        ("Every hat on every head", len(every_head()), plates(heads, "-170 -480 340 300")),
        ("Other shapes, on each build", 12, plates(shapes_worn(rng, others, every_build))),
        ("Outfits from random hands", 11, plates(random_hands(rng, 22))),
        ("Backdrops", 9, every_backdrop(rng)),
        ("Expressions", FACES, every_expression()),
        ("Templates", 12, [(template_picture(each), template_name(each)) for each in TEMPLATES]),
        ("Patterns", 15, [(card_picture(card), card_name(card)) for card in CARDS]),
        ("Themes", 18, [(pictogram(each), theme_name(each)) for each in themes]),
    )
    return join(
        Markup("<!doctype html>"),
        tag("meta", charset="utf-8"),
        tag("style", STYLE),
        (section(*each) for each in sections),
    )


def section(title: str, columns: int, figures: Iterable[Figure]) -> Child:
    grid = f"grid-template-columns: repeat({columns}, minmax(0, 1fr))"
    return tag("h2", title), tag("section", (tag("figure", each) for each in figures), style=grid)


def embedded(picture: Picture) -> str:
    return f"data:image/svg+xml,{quote(picture.file(460))}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="another seed deals other hands")
    parser.add_argument("--to", type=Path, default=SHEET, help="the JPEG to write")
    options = parser.parse_args()
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        source = Path(folder) / "sheet.html"
        markup = written(sheet(options.seed), language(), embedded)
        source.write_text(markup, encoding="utf-8")
        with launch(playwright) as browser:
            page = browser.new_page(viewport={"width": 2000, "height": 1000})
            page.goto(source.as_uri(), timeout=120_000)
            page.screenshot(path=options.to, full_page=True, quality=76, timeout=120_000)
    print(f"Drew {options.to}")


if __name__ == "__main__":
    main()
