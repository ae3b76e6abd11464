"""The screens of Design Team that the Police may see."""

from game.fashion.design_team import Round, View
from web.play.fashion.design_team.planning import number_badge
from web.play.fashion.gallery import looks_line_up
from web.play.fashion.guessing import Candidate
from web.play.fashion.pieces import captioned, forward_button, line_up, mark, token
from web.play.show.pieces import flying
from web.runtime.intents import Intent
from web.storage.looks import Matched
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.own_language import for_readers
from web.ui.seats import emblem, seat_class
from web.words.text import text


def look_away(table: View, lift: Intent) -> Markup:
    name = table.players[table.police]
    call = tag(
        "section.curtain-call",
        emblem(table.police),
        tag("h1", for_readers(text("design_team.look_away.title", name=name))),
        tag("p", text("design_team.look_away.lead", name=name)),
        forward_button(text("design_team.look_away.go", name=name), lift),
        bool(table.history) and token_track(table),
        class_=seat_class(table.police),
    )
    return tag("div.curtain", call)


def token_track(table: View, rounds: int | None = None, flies_from: str = "") -> Markup:
    """A place for each round: won, lost or still to come. Only so many `rounds` are told."""
    told = [past.is_won for past in table.history[:rounds]]
    played = [token() if is_won else tag("span.token", icon("close")) for is_won in told]
    if flies_from:
        played[-1] = flying(flies_from, played[-1])
    to_come = [tag("span.token", number + 1) for number in range(len(played), table.rounds)]
    label = text("design_team.track", count=sum(told), rounds=len(played))
    return tag("span.tokens.track", played, to_come, role="img", aria_label=label)


def candidates(table: View) -> list[Candidate]:
    """Named for their designers, or numbered if one designer made several."""
    if len(table.entries) > len(table.designers):
        return [
            Candidate(
                e.outfit, text("fashion.outfit_number", number=n + 1), number_badge(e.designer, n)
            )
            for n, e in enumerate(table.entries)
        ]
    return [
        Candidate(
            e.outfit, text("fashion.outfit_of", name=table.players[e.designer]), emblem(e.designer)
        )
        for e in table.entries
    ]


def while_waiting(table: View) -> Child:
    places = [captioned(c.outfit, c.name) for n, c in enumerate(candidates(table))]
    return bool(places) and line_up(places)


def is_matched(past: Round, place: int) -> bool:
    return past.matches[place] == past.letters[place]


def results(past: Round) -> list[Matched]:
    return [Matched(is_matched(past, place)) for place in range(len(past.entries))]


def looks(table: View, past: Round) -> Markup:
    matched = results(past)
    return looks_line_up(table.players, past.looks, matched, [mark(each.right) for each in matched])
