"""Each screen of Editor's Request, apart from the runway."""

from collections.abc import Callable, Mapping

from game.fashion.editors_request import Round, View, why_awarded
from game.fashion.editors_request.rules import SPOKESPERSON
from game.fashion.table import Phase
from game.fashion.themes import LONGEST_THEME, Theme, is_sayable
from web.play.fashion.flow import Selection
from web.play.fashion.gallery import looks_line_up
from web.play.fashion.pieces import (
    captioned,
    footer,
    heading,
    line_up,
    onward,
    plate,
    score_strip,
    token,
)
from web.play.fashion.remarks import verdict_remark
from web.play.fashion.themes import theme_face, theme_words
from web.runtime.intents import Intent, do
from web.runtime.phrase import Words
from web.storage.looks import Judged
from web.ui.icons import icon
from web.ui.markup import Child, Markup, long_past, tag
from web.ui.seats import player
from web.ui.widgets import button, choice, problem
from web.words.text import listed, text

_LONGEST_MASTHEAD = 10


def rivals(table: View) -> tuple[str, ...]:
    """A duel's Editor has the last seat, and can't score."""
    return table.players[:-1] if table.duel else table.players


def meanwhile(table: View) -> Child:
    if table.phase is Phase.THEME:
        return tag("div.themes", (tag("p.theme-card", theme_face(each)) for each in table.themes))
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
            onward(text("editors_request.theme.go"), do(request, selected), ready=is_ready),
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
            onward(
                text("editors_request.judge.award"),
                do(award, selected or 0),
                ready=selected is not None,
            ),
        ),
    ]


def front_cover(table: View, levels: Mapping[int, str], close: Intent) -> Child:
    """The favourite makes the magazine's cover."""
    past, names = table.history[-1], table.players
    cover = tag(
        "div.front-cover",
        _masthead(),
        plate(
            past.outfits[past.designers.index(past.winner)],
            theme=past.theme,
            expression="delighted",
        ),
        tag("p.cover-line", theme_words(past.theme)),
        token(),
    )
    news, label = _what_follows(table)
    level = levels.get(SPOKESPERSON if past.editor is None else past.editor)
    story = tag(
        "div.reveal-story",
        tag("p.kicker", text("editors_request.award.kicker")),
        tag("h1", text("editors_request.award.title", name=names[past.winner])),
        level and tag("q.remark", verdict_remark(why_awarded(level, names, past))),
        _tokens(table, past.winner),
        news and tag("p.lead", news),
    )
    return [
        tag("div.reveal.awarding", tag("div.centrepiece", cover), story),
        footer(onward(label, close)),
    ]


def _tokens(table: View, winner: int | None = None) -> Markup:
    rows = (
        tag(
            "li",
            player(seat, name),
            tag("span.tokens", [token()] * table.scores[seat]),
            tag("span.unseen", text("fashion.tokens", count=table.scores[seat])),
            class_=seat == winner and "right",
        )
        for seat, name in enumerate(rivals(table))
    )
    return tag("ol.guesses.token-rows", rows, aria_label=text("fashion.scores"))


def _masthead() -> Markup:
    name = text("common.name")
    return tag(
        "p.cover-masthead", name, class_=long_past(_LONGEST_MASTHEAD, name), aria_hidden=True
    )


def _what_follows(table: View) -> tuple[Words, Words]:
    """The news, and the words on the button."""
    if table.duel and table.editor is not None:
        return text("editors_request.duel.goal"), text("fashion.next_round")
    if table.is_tie_break:
        tied = listed(table.players[seat] for seat in table.designers)
        return text("editors_request.award.tied", names=tied), text(
            "editors_request.award.to_tie_break"
        )
    if table.phase is Phase.ALL_TIED:
        return text("editors_request.award.all_tied"), text("editors_request.award.to_all_tied")
    if table.editor is not None:
        news = text("editors_request.award.next_editor", name=table.players[table.editor])
        return news, text("fashion.next_round")
    return "", text("fashion.to_results")


def all_tied(table: View, chosen: Selection[str], settle: Callable[[bool], object]) -> Child:
    selected = chosen.value
    ways = (
        choice(
            tag("span.token.won.large", icon(symbol, solid=symbol == "crown")),
            tag("span.theme-words", text(f"editors_request.all_tied.{way}")),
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
            onward(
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
