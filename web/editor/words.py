"""What the editor says about its pieces."""

from functools import lru_cache

from game.fashion.outfit import Outfit, PlacedTemplate
from web.editor.pieces import Piece, id_of, pose_of
from web.plate.describe import describe_outfit
from web.plate.words import card_name, template_name
from web.runtime.phrase import Words
from web.words.text import capitalised, text


def name_of(piece: Piece) -> Words:
    if isinstance(piece, PlacedTemplate):
        return capitalised(template_name(piece.template))
    return card_title(id_of(piece))


def card_title(card: str) -> Words:
    """The card's name, for a label or the start of a sentence."""
    return capitalised(card_name(card))


def describe_position(outfit: Outfit, piece: Piece) -> Words:
    """ "Tartan is 20 left of the middle and 110 above the waist, turned 15 degrees." """
    pose = pose_of(outfit, piece)
    x, y = round(pose.x), round(pose.y)
    return text(
        "editor.said.pose",
        name=name_of(piece),
        across=text(f"editor.said.{'left' if x < 0 else 'right'}", count=abs(x)),
        down=text(f"editor.said.{'above' if y < 0 else 'below'}", count=abs(y)),
        count=pose.angle,
    )


# Remembered, since each edit both speaks it and labels the stage with it.
description = lru_cache(maxsize=4)(describe_outfit)
