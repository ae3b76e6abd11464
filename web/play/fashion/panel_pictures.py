"""The pictures of the modes that explain themselves in one screen. None has words in it."""

from game.fashion import dressed_in
from game.fashion.dressing.placements import stick_out
from game.fashion.model import cast_for
from game.fashion.outfit import Outfit
from game.fashion.themes import Theme
from web.plate.model import portrait
from web.plate.pictograms import pictogram
from web.play.fashion.rule_pictures import small_plate
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag

THEMES = ("under-the-sea", "pirate-captain", "superhero")
# Whoever sits the round out: the Editor, or the Police.
_JUDGE = 1


def scene(*parts: Child, is_wide: bool = False) -> Markup:
    return tag("div.panel-scene", parts, class_=is_wide and "wide")


def sign(symbol: str, *, is_good: bool = False) -> Markup:
    return tag("span.panel-sign", icon(symbol), class_=is_good and "good")


def judge(symbol: str) -> Markup:
    return tag("div.panel-face", portrait(cast_for(_JUDGE)), sign(symbol))


def themes(*chosen: str) -> Markup:
    cards = (
        tag("span.panel-theme", pictogram(Theme(each)), class_=each in chosen and "chosen")
        for each in THEMES
    )
    return tag("div", cards)


def _worn(outfit: Outfit, seat: int, mark: Child) -> Markup:
    return tag("div", small_plate(outfit, seat), mark)


def pirate(mark: Child = None) -> Markup:
    outfit = dressed_in(("puff-blouse", "wide-trousers"), "breton", "black-leather")
    return _worn(stick_out(outfit, "bones", "pirate-hat"), 2, mark)


def rival_pirate() -> Markup:
    outfit = dressed_in(("blazer", "shorts"), "gold-braid", "waves")
    return _worn(stick_out(outfit, "tartan", "sash"), 3, None)


def mermaid(mark: Child = None) -> Markup:
    return _worn(dressed_in(("vest-top", "mermaid-skirt"), "waves", "fish-scales"), 0, mark)
