"""Each screen of Editor's Request, apart from the runway."""

from collections.abc import Callable

from game.fashion.editors_request import Round, View
from game.fashion.table import Phase
from game.fashion.themes import LONGEST_THEME, Theme, is_sayable
from web.play.fashion.flow import Selection
from web.play.fashion.gallery import looks_line_up
from web.play.fashion.pieces import (
    captioned,
    footer,
    forward_button,
    heading,
    line_up,
    score_strip,
    token,
)
from web.play.fashion.themes import place_for_speaker, theme_face, theme_words
from web.runtime.intents import Intent, do
from web.runtime.phrase import Words
from web.storage.looks import Judged
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.own_language import for_readers
from web.ui.seats import player
from web.ui.widgets import button, choice, problem
from web.words.text import listed, text


def rivals(table: View) -> tuple[str, ...]:
    """A duel's Editor has the last seat, and can't score."""
    return table.players[:-1] if table.duel else table.players


def while_waiting(table: View) -> Child:
    if table.phase is Phase.THEME:
        faces = (theme_face(each, None, place_for_speaker(each)) for each in table.themes)
        return tag("div.themes", (tag("p.theme-card", face) for face in faces))
    worn = zip(table.designers, table.outfits, strict=False)
    places = [captioned(each, player(n, table.players[n]), theme=table.theme) for n, each in worn]
    return bool(places) and line_up(places)


def theme(
    table: View,
    chosen: Selection[int],
    words: str,
    type_theme: Intent,
    request: Callable[[int | None], object],
) -> Child:
    """A `request` for None is for the theme that was typed."""
    selected = chosen.value
    cards = [
        choice(
            theme_face(card), action=do(chosen.select, n), chosen=n == selected, class_="theme-card"
        )
        for n, card in enumerate(table.themes)
    ]
    sends = {
        "data_input": type_theme,
        "data_enter": do(request, None),
        "data_do": do(chosen.select, None),
    }
    is_ready = selected is not None or is_sayable(words)
    lead = text("editors_request.theme.lead")
    if table.is_tie_break:
        tied = listed(table.players[seat] for seat in table.designers)
        lead = text("editors_request.theme.tie_break", names=tied)
    return [
        heading(_to_editor(table, "editors_request.theme"), lead),
        tag("div.themes.dealing", cards, _blank_card(words, in_use=selected is None, **sends)),
        footer(
            bool(table.history) and score_strip(rivals(table), table.scores),
            forward_button(text("editors_request.theme.go"), do(request, selected), ready=is_ready),
        ),
    ]


def _blank_card(words: str, *, in_use: bool, **sends: Intent) -> Markup:
    is_long = len(words) > LONGEST_THEME
    field = tag(
        "textarea",
        words,
        id="own-theme",
        dir="auto",
        autocomplete="off",
        enterkeyhint="go",
        aria_invalid=is_long,
        aria_describedby="own-theme-problem" if is_long else None,
        **sends,
    )
    return tag(
        "div.theme-card.own",
        tag("label", icon("pencil"), text("editors_request.theme.own"), for_="own-theme"),
        field,
        is_long
        and problem(
            text("editors_request.theme.too_long", most=LONGEST_THEME), id="own-theme-problem"
        ),
        class_=in_use and bool(words) and "chosen",
    )


def _to_editor(table: View, key: str) -> Words:
    if table.editor is None:
        return text(f"{key}.guest")
    return text(f"{key}.title", name=table.players[table.editor])


def the_request(wanted: Theme | None) -> Child:
    kicker = tag("p.kicker", text("editors_request.the_request"))
    return wanted is not None and tag("div.brief", kicker, tag("p", theme_words(wanted)))


def judge(
    table: View, chosen: Selection[int], again: Intent, award: Callable[[int], object]
) -> Child:
    selected = chosen.value
    places = [
        choice(
            captioned(
                outfit,
                player(seat, table.players[seat]),
                badge=seat == selected and token(),
                theme=table.theme,
            ),
            action=do(chosen.select, seat),
            chosen=seat == selected,
        )
        for seat, outfit in zip(table.designers, table.outfits, strict=True)
    ]
    return [
        heading(
            _to_editor(table, "editors_request.judge"),
            text("editors_request.judge.lead"),
            the_request(table.theme),
        ),
        line_up(places),
        footer(
            button(text("editors_request.judge.again"), again, kind="quiet"),
            forward_button(
                text("editors_request.judge.award"),
                do(award, selected or 0),
                ready=selected is not None,
            ),
        ),
    ]


def all_tied(table: View, chosen: Selection[str], settle: Callable[[bool], object]) -> Child:
    selected = chosen.value
    ways = (
        choice(
            tag("span.token.won.large", icon(symbol, solid=symbol == "crown")),
            tag("span.theme-words", for_readers(text(f"editors_request.all_tied.{way}"))),
            " ",
            tag("span.lead", text(f"editors_request.all_tied.{way}_hint")),
            action=do(chosen.select, way),
            chosen=way == selected,
            class_="theme-card",
        )
        for way, symbol in (("share", "crown"), ("guest", "people"))
    )
    return [
        heading(text("editors_request.all_tied.title"), text("editors_request.all_tied.lead")),
        tag("div.themes.two-ways", ways),
        footer(
            score_strip(rivals(table), table.scores),
            forward_button(
                text("editors_request.all_tied.go"),
                do(settle, selected == "share"),
                ready=selected is not None,
            ),
        ),
    ]


def results(past: Round) -> list[Judged]:
    return [Judged(won=seat == past.winner) for seat in past.designers]


def looks(table: View, past: Round) -> Markup:
    badges = [
        seat == past.winner and token(text("editors_request.favourite")) for seat in past.designers
    ]
    return looks_line_up(table.players, past.looks, results(past), badges)
