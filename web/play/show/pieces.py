"""What any show may be made of. Each moves once, when it first appears, and rests as it ends."""

from game.fashion.model import Model
from web.plate.model import Expression
from web.plate.pictures import face_picture
from web.runtime.phrase import Words
from web.ui.markup import Attribute, Child, Markup, tag
from web.ui.seats import emblem, seat_class

_MOST_STEPS = 12


def counting_up(before: int, after: int, **attributes: Attribute) -> Markup:
    """Its text is `after`. The numbers on the way roll past, `--count-delay` after it appears."""
    stride = -(-abs(after - before) // _MOST_STEPS) * (1 if after > before else -1)
    earlier = "\n".join(map(str, range(before, after, stride))) if stride else None
    number = tag("span", after, data_earlier=earlier, **attributes)
    return tag("span.count-up", number)


def flying(source_id: str, *content: Child) -> Markup:
    """Flies from the element with this id to where it stands, `--flight-delay` after it appears."""
    return tag("span.flight", tag("span", content), data_flies_from=source_id)


def changing_heading(selector: str, words: Words, version: int) -> Markup:
    """The words rise again when `version` changes. The heading stays, and so keeps the focus."""
    return tag(selector, tag("span", words, id=f"heading-{version}"))


def face(seat: int, model: Model, expression: Expression = "smile", *more: Child) -> Markup:
    """A player's head, in a ring of their colour and with their emblem."""
    picture = face_picture(model, expression)
    return tag("span.face", picture, emblem(seat), more, class_=seat_class(seat))
