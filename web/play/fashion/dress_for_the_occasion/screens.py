"""Each screen of Dress for the Occasion, from what its audience may know."""

from collections.abc import Sequence

from game.fashion.dress_for_the_occasion import Round, View
from game.fashion.table import Phase
from game.fashion.themes import lettered
from web.play.fashion.drafting import pair
from web.play.fashion.gallery import looks_line_up
from web.play.fashion.guessing import Candidate
from web.play.fashion.pieces import (
    captioned,
    footer,
    forward_button,
    hand,
    heading,
    line_up,
    score_strip,
)
from web.play.fashion.themes import six_themes, theme_face
from web.runtime.intents import Intent
from web.storage.looks import Guessed
from web.table.fashion.mode import shapes_dealt
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.seats import emblem, player
from web.words.text import listed, text


def in_public(table: View) -> Child:
    is_dealt = table.dealt_templates and table.phase is Phase.DESIGN
    is_new = len(table.awaiting) == len(table.players) if is_dealt else not table.draft.picks
    return [
        tag("p.kicker", text("fashion.themes")),
        six_themes(table.themes, dealing=is_new),
        bool(table.history) and score_strip(table.players, table.scores),
    ]


def secret_theme(mine: View) -> Markup:
    assert mine.letter is not None
    return tag(
        "div.brief.secret",
        tag("p.kicker", text("dress_for_the_occasion.secret_theme")),
        tag("p", theme_face(lettered(mine.themes, mine.letter), mine.letter)),
    )


def first_look(mine: View, seat: int, done: Intent) -> Child:
    title = text("dress_for_the_occasion.secret.title", name=mine.players[seat])
    cards = hand(mine.hands[seat], shapes_dealt(mine, seat))
    materials = tag("div", cards, pair(mine.draft.templates(seat)))
    return [
        heading(title, text("dress_for_the_occasion.secret.lead")),
        tag("div.first-look", secret_theme(mine), materials),
        footer(forward_button(text("common.got_it"), done)),
    ]


def while_waiting(table: View) -> Child:
    if not table.outfits:
        return six_themes(table.themes)
    worn = enumerate(table.outfits)
    return line_up([captioned(each, player(n, table.players[n])) for n, each in worn])


def candidate(table: View, seat: int) -> Candidate:
    name = text("fashion.outfit_of", name=table.players[seat])
    return Candidate(table.outfits[seat], name, emblem(seat))


def paper(table: View, still_guessing: Sequence[int], enter: Intent) -> Markup:
    names = listed(table.players[seat] for seat in still_guessing)
    label = (
        text("dress_for_the_occasion.paper.waiting", names=names)
        if still_guessing
        else text("dress_for_the_occasion.paper.enter")
    )
    return tag(
        "div.guessing.on-paper",
        heading(
            text("dress_for_the_occasion.paper.title"), text("dress_for_the_occasion.paper.lead")
        ),
        while_waiting(table),
        six_themes(table.themes),
        footer(forward_button(label, enter, ready=not still_guessing)),
    )


def gather(table: View, begin: Intent, *, is_for_everyone: bool) -> Child:
    places = [
        captioned(look.outfit, player(look.designer, table.players[look.designer]))
        for n, look in enumerate(table.history[-1].looks)
    ]
    return [
        heading(
            text("dress_for_the_occasion.gather.title"),
            text("dress_for_the_occasion.gather.lead") if is_for_everyone else "",
        ),
        line_up(places),
        footer(forward_button(text("dress_for_the_occasion.gather.begin"), begin)),
    ]


def results(past: Round) -> list[Guessed]:
    others = len(past.looks) - 1
    return [Guessed(len(past.guessed_by(look.designer)), others) for look in past.looks]


def looks(names: Sequence[str], past: Round) -> Markup:
    return looks_line_up(names, past.looks, results(past), badges(past))


def badges(past: Round) -> list[Markup]:
    return [_guessed_by(each.right) for each in results(past)]


def _guessed_by(count: int) -> Markup:
    words = text("dress_for_the_occasion.guessed_by", count=count)
    return tag("span.guessed-by", icon("tick"), count, role="img", aria_label=words, title=words)
