"""The screens of Design Team that the Police may see."""

from collections.abc import Mapping

from game.fashion.design_team import Round, View, why_matched
from game.fashion.table import Phase
from game.fashion.themes import lettered
from web.play.fashion.design_team.planning import number_badge
from web.play.fashion.gallery import looks_line_up
from web.play.fashion.guessing import Candidate
from web.play.fashion.pieces import captioned, footer, heading, line_up, mark, onward, token
from web.play.fashion.remarks import guess_remark
from web.play.fashion.revealing import guess_row, reveal_screen
from web.runtime.intents import Intent
from web.runtime.phrase import Words
from web.storage.looks import Matched
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.seats import emblem, seat_class
from web.words.text import text


def look_away(table: View, lift: Intent) -> Markup:
    name = table.players[table.police]
    call = tag(
        "section.curtain-call",
        emblem(table.police),
        tag("h1", text("design_team.look_away.title", name=name)),
        tag("p", text("design_team.look_away.lead", name=name)),
        onward(text("design_team.look_away.go", name=name), lift),
        bool(table.history) and token_track(table),
        class_=seat_class(table.police),
    )
    return tag("div.curtain", call)


def token_track(table: View) -> Markup:
    """A place for each round: won, lost or still to come."""
    played = [
        token() if past.is_won else tag("span.token", icon("close")) for past in table.history
    ]
    to_come = [tag("span.token", number + 1) for number in range(len(played), table.rounds)]
    label = text("design_team.track", count=table.tokens, rounds=len(played))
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


def meanwhile(table: View) -> Child:
    places = [captioned(c.outfit, c.name) for n, c in enumerate(candidates(table))]
    return bool(places) and line_up(places)


def is_matched(past: Round, place: int) -> bool:
    return past.matches[place] == past.letters[place]


def upshot(table: View, place: int) -> Words:
    past = table.history[-1]
    key = "design_team.reveal.right" if is_matched(past, place) else "design_team.reveal.wrong"
    return text(key, name=table.players[past.police])


def reveal(table: View, step: int, levels: Mapping[int, str], go_on: Intent) -> Child:
    past, names, place = table.history[-1], table.players, step - 1
    guess = past.matches[place]
    theme = lettered(past.themes, guess)
    level = levels.get(past.police)
    remark = guess_remark(why_matched(level, names, past, place)) if level else ""
    row = guess_row(past.police, names[past.police], guess, theme, is_matched(past, place), remark)
    so_far = [
        mark(is_matched(past, n)) if n < step else tag("span.mark.open", "?", aria_hidden=True)
        for n in range(len(past.entries))
    ]
    label = text("fashion.reveal.next" if step < len(past.entries) else "design_team.round.open")
    return reveal_screen(
        names,
        past.looks[place],
        past.letters[place],
        results(past)[place],
        [row],
        upshot(table, place),
        tag("span.tokens.so-far", so_far),
        onward(label, go_on),
    )


def round_end(table: View, close: Intent) -> Child:
    past = table.history[-1]
    outcome = "won" if past.is_won else "lost"
    right = sum(is_matched(past, place) for place in range(len(past.entries)))
    lead = text(
        f"design_team.round.{outcome}_lead",
        name=table.players[past.police],
        right=right,
        count=len(past.entries),
    )
    label = "fashion.to_results" if table.phase is Phase.OVER else "fashion.next_round"
    return [
        heading(text(f"design_team.round.{outcome}"), lead, token_track(table)),
        looks(table, past),
        footer(onward(text(label), close)),
    ]


def results(past: Round) -> list[Matched]:
    return [Matched(is_matched(past, place)) for place in range(len(past.entries))]


def looks(table: View, past: Round) -> Markup:
    matched = results(past)
    return looks_line_up(table.players, past.looks, matched, [mark(each.right) for each in matched])


def verdict(table: View) -> tuple[Words, Child]:
    total = text("design_team.total", count=table.tokens, rounds=table.rounds)
    return text(f"design_team.verdicts.{table.verdict}.title"), [
        tag("p.lead", text(f"design_team.verdicts.{table.verdict}.line")),
        token_track(table),
        tag("p", tag("strong", total, data_tokens=table.tokens)),
    ]
