"""A player's figures, as tables. A panel with nothing to say is left out."""

from collections.abc import Iterable, Sequence

from game.listings import LISTINGS
from web.pages.records.chart import costly_chart
from web.pages.records.figures import LEVELS, Figures, Rivalry, Share, Tally, best_first
from web.runtime.phrase import Words
from web.storage.players import Person, Roster
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.seats import player
from web.words.text import sentences, text

_NOTHING = "–"


def panels(person: Person, roster: Roster, figures: Figures) -> Child:
    games = (_game(game, figures.games[game]) for game in LISTINGS if game in figures.games)
    return [
        _panel("games", _table(("game", "played", "won", "best"), games)),
        bool(figures.rivals) and _panel("rivals", _rivalries(roster, figures.rivals)),
        bool(figures.reads or figures.read_by) and _readers(person, roster, figures),
        bool(figures.trendy_computers)
        and _panel("computers", _rivalries(roster, figures.trendy_computers)),
        bool(figures.studied) and _panel("costly", costly_chart(figures.studied)),
    ]


def _panel(name: str, *content: Child) -> Markup:
    return tag(
        "section.panel", tag("h2", text(f"records.{name}.title")), content, data_figures=name
    )


def _table(columns: Iterable[str], rows: Iterable[Sequence[Child]], **places: str) -> Markup:
    heads = (tag("th", text(f"records.columns.{each}", **places), scope="col") for each in columns)
    body = (
        tag("tr", tag("th", first, scope="row"), (tag("td", cell) for cell in cells))
        for first, *cells in rows
    )
    return tag("table.figures", tag("thead", tag("tr", heads)), tag("tbody", body))


def _game(game: str, tally: Tally) -> Sequence[Child]:
    best = tally.best and _noted(tally.best.score, text("records.in", count=tally.best.rounds))
    won = _NOTHING if tally.won is None else tally.won
    return text(f"games.{game}.name"), tally.played, won, best or _NOTHING


def _rivalries(roster: Roster, rivalries: dict[str, Rivalry]) -> Markup:
    rows = (
        (_named(roster, who), each.ahead, each.level, each.behind)
        for who in _in_order(roster)
        if (each := rivalries.get(who))
    )
    return _table(("against", "ahead", "level", "behind"), rows)


def _readers(person: Person, roster: Roster, figures: Figures) -> Markup:
    rows = (
        (_named(roster, who), _share(figures.reads.get(who)), _share(figures.read_by.get(who)))
        for who in _in_order(roster)
        if who in figures.reads or who in figures.read_by
    )
    bests = (
        text(f"records.readers.{way}", name=person.name, other=_name(roster, who))
        for way, shares in (("reads", figures.reads), ("read_by", figures.read_by))
        for who in best_first(shares)[:1]
        if shares[who].part
    )
    table = _table(("with", "reads", "read_by"), rows, name=person.name)
    return _panel("readers", tag("p", sentences(*bests)), table)


def _in_order(roster: Roster) -> list[str]:
    return [*(each.id for each in roster.people), *LEVELS]


def _name(roster: Roster, who: str) -> Words:
    person = roster.known_as(who)
    return person.name if person else text(f"records.computer.{who}")


def _named(roster: Roster, who: str) -> Markup:
    if person := roster.known_as(who):
        return player(person.badge, person.name)
    robot = tag("span.emblem.robot", icon("robot"))
    return tag("span.player", robot, tag("span.player-name", text(f"common.bot.{who}")))


def _share(share: Share | None) -> Child:
    if share is None:
        return _NOTHING
    percent = text("records.percent", number=round(100 * share.part / share.whole))
    return _noted(percent, text("records.of", part=share.part, whole=share.whole))


def _noted(figure: Child, note: Words) -> Child:
    return figure, " ", tag("span.hint", note)
