"""The magazine's cover on screen. `web.plate.cover` draws the same one as a file."""

from web.plate.cover import Cover
from web.plate.describe import describe_outfit
from web.plate.pictures import backdrop_picture, layered_picture
from web.ui.markup import Markup, class_if_longer_than, tag
from web.ui.own_language import for_everyone
from web.words.text import text

_LONGEST_MASTHEAD, _LONGEST_HEADLINE = 10, 26


def magazine_cover(cover: Cover) -> Markup:
    name, headline = text("common.name"), cover.headline
    figures = (
        layered_picture(outfit, label=describe_outfit(outfit), expression=cover.expression)
        for outfit in cover.outfits
    )
    return tag(
        "div.magazine",
        tag(
            "p.magazine-name",
            name,
            class_=class_if_longer_than(_LONGEST_MASTHEAD, name),
            aria_hidden=True,
        ),
        tag(
            "div.magazine-photo",
            backdrop_picture(cover.backdrop),
            tag("div.magazine-figures", figures, class_=f"of-{len(cover.outfits)}"),
            cover.sticker and tag("p.magazine-sticker", cover.sticker),
        ),
        tag(
            "p.magazine-headline",
            tag(
                "bdi",
                for_everyone(headline),
                class_=class_if_longer_than(_LONGEST_HEADLINE, headline),
            ),
        ),
    )
