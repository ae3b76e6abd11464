"""A QR code. web/static/qr-code.js draws it."""

from web.runtime.phrase import Words
from web.ui.markup import Markup, tag
from web.words.text import text


def qr_code(code: str, label: Words, *, in_parts: bool = False) -> Markup:
    """For the tablet's camera it is shown `in_parts`, which only this site can put together."""
    missing = tag("span", text("phone.code.not_drawn"))
    return tag("qr-code", missing, code=code, in_parts=in_parts, role="img", aria_label=label)
