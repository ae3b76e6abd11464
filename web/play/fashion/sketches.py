"""A seat's unfinished work, as a picture."""

from web.play.fashion.pieces import plate
from web.play.fashion.themes import letter_badge
from web.table.fashion.stored import FashionWork
from web.ui.markup import Markup, tag


def show_work(work: FashionWork) -> Markup:
    letters = (letter_badge(letter or "?") for letter in work.letters)
    return tag("span.work-so-far", map(plate, work.outfits), letters, tag("bdi", work.words))
