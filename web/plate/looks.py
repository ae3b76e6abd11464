"""A kept look's picture: before its theme's backdrop, with a face that tells how it did."""

from web.plate.backdrops import backdrop_for
from web.plate.expressions import expression_for
from web.plate.pictures import layered_picture, outfit_picture
from web.runtime.phrase import Words
from web.storage.looks import Look
from web.ui.markup import Markup


def look_picture(look: Look, label: Words | None = None) -> Markup:
    """With a label it is a close-up, and with none a thumbnail."""
    backdrop, expression = backdrop_for(look.theme), expression_for(look.result)
    if label:
        return layered_picture(look.outfit, label=label, backdrop=backdrop, expression=expression)
    return outfit_picture(look.outfit, is_small=True, backdrop=backdrop, expression=expression)
