"""The small things that every mode's screens are made of."""

from collections.abc import Iterable, Iterator, Sequence

from game.fashion.outfit import Outfit
from game.fashion.themes import Theme
from game.fashion.wardrobe import TEMPLATES
from web.editor.diagrams import shape_diagram
from web.plate.backdrops import backdrop_for
from web.plate.describe import describe_outfit
from web.plate.model import Expression
from web.plate.pictures import card_picture, layered_picture, template_picture
from web.plate.words import card_name, shape_name
from web.runtime.intents import Intent
from web.runtime.phrase import Words
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.own_language import for_readers
from web.ui.seats import player
from web.ui.widgets import button
from web.words.text import text


def heading(title: Words, lead: Words = "", *beside: Child) -> Markup:
    words = tag("div", tag("h1", for_readers(title)), lead and tag("p.lead", for_readers(lead)))
    return tag("header.step-heading", words, beside)


def footer(*content: Child) -> Markup:
    return tag("footer.step-footer", content)


def forward_button(label: Words, action: Intent, *, ready: bool = True) -> Markup:
    """The button that takes the game forward, which a double tap can't press twice."""
    return button(label, action, primary=True, disabled=not ready)


def hand(cards: Iterable[str], shapes: Sequence[str] = ()) -> Markup:
    """With the shapes that were dealt to it, if any."""
    pictures = (card_picture(card, label=card_name(card)) for card in cards)
    cut_outs = (
        tag("span", shape_diagram(shape), role="img", aria_label=shape_name(shape))
        for shape in shapes
    )
    return tag("span.fabrics", pictures, bool(shapes) and tag("span.dealt-shapes", cut_outs))


def plate(
    outfit: Outfit,
    *,
    detailed: bool = False,
    theme: Theme | None = None,
    expression: Expression = "smile",
    blinks: bool = False,
) -> Markup:
    """Give the theme only once it is public, and an expression only once the result is."""
    return layered_picture(
        outfit,
        label=describe_outfit(outfit, detailed=detailed),
        backdrop=backdrop_for(theme),
        expression=expression,
        blinks=blinks,
    )


def pictures_to_prepare(
    hands: Iterable[Iterable[str]], outfits: Iterable[Outfit]
) -> Iterator[Child]:
    """A round's pictures, for `likely_next`."""
    yield map(template_picture, TEMPLATES)
    yield from map(hand, hands)
    for outfit in outfits:
        yield plate(outfit, blinks=True), plate(outfit, detailed=True)


def full_size_outfit(picture: Markup, entrance: str) -> Markup:
    """One outfit, as large as there is room for. It walks on again when `entrance` changes."""
    return tag("div.fitted", tag("div", picture, id=entrance))


def captioned(
    outfit: Outfit,
    *caption: Child,
    badge: Child = None,
    theme: Theme | None = None,
    expression: Expression = "smile",
) -> Child:
    """One place in a `line_up`."""
    picture = plate(outfit, theme=theme, expression=expression)
    return [picture, tag("span.caption", caption), badge and tag("span.corner", badge)]


def line_up(places: Sequence[Child], best: Sequence[bool] = ()) -> Markup:
    """Up to six outfits, in as many rows as makes them largest."""
    items = (
        tag("li", each, class_=any(best) and best[n] and "best") for n, each in enumerate(places)
    )
    row = tag("ol", items, class_=f"of-{len(places)}")
    return tag("div.line-up", row)


def mark(is_right: bool) -> Markup:
    words = text("fashion.right" if is_right else "fashion.wrong")
    return tag(
        "span.mark",
        icon("tick" if is_right else "close"),
        tag("span.unseen", words),
        class_=is_right and "right",
    )


def score_strip(names: Sequence[str], scores: Sequence[int]) -> Markup:
    totals = (
        tag("li", player(seat, name), tag("strong", scores[seat]))
        for seat, name in enumerate(names)
    )
    return tag("ol.score-strip", totals, aria_label=text("fashion.scores"))


def token(label: Words = "") -> Markup:
    return tag("span.token.won", icon("hanger"), label and tag("span.unseen", label))
