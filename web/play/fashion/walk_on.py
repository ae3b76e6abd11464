"""Before anyone guesses, the outfits walk on for everyone together."""

from collections.abc import Sequence
from typing import Never

from game.fashion.themes import LETTERS
from web.play.fashion.guessing import Candidate
from web.play.fashion.runway import RunwayShow
from web.play.fashion.themes import theme_face
from web.play.show.script import Script
from web.runtime.phrase import Words
from web.storage.seats import is_alone
from web.table.fashion.mode import FashionClient, FashionView
from web.ui.markup import tag
from web.ui.own_language import for_readers
from web.words.text import text


def walk_on_script(
    client: FashionClient[FashionView, Never],
    looks: Sequence[Candidate],
    step: int,
    title: Words = "",
) -> Script | None:
    """`title` stands on the closed curtains."""
    if not looks or step > len(looks):
        return None
    listed = (tag("li", face) for face in map(theme_face, client.view().themes, LETTERS))
    bill = [
        tag("span.theme-words", text("fashion.unveiling.question")),
        bool(step) and tag("ol.runway-themes", listed, aria_label=text("fashion.themes")),
    ]
    show = RunwayShow("unveiling", bill, len(looks), client.show_step)
    if not step:
        return show.closed_curtains(title, is_for_everyone=client.sole_viewer is None)
    look = looks[step - 1]
    no_hints = tag("p", for_readers(text("fashion.unveiling.hush")))
    hush = not is_alone(client.now.players) and no_hints
    who = [look.badge, tag("span", look.name)]
    return show.walk(step, look.outfit, who, hush, text("fashion.unveiling.finale"))
