"""Offers a game's results as one picture."""

from web.context import AppContext
from web.pages.lookbook.exporting import ExportDialog, with_caption
from web.pages.lookbook.words import file_stem
from web.plate.poster import Standing, results_svg
from web.play.context import ResultsSummary
from web.runtime.badges import Badge
from web.runtime.phrase import said
from web.storage.records import Result
from web.words.text import calendar_day, text


def share_results(
    app: AppContext, result: Result, badges: tuple[Badge, ...], shown: ResultsSummary
) -> None:
    game, scores = text(f"games.{result.game}.name"), result.scores
    order = sorted(range(len(scores)), key=lambda s: (s not in result.winners, -(scores[s] or 0)))
    standings = [
        Standing(
            result.names[seat],
            badges[seat],
            str(scores[seat]),
            seat in result.winners,
            [(turn, totals[seat]) for turn, totals in shown.race],
        )
        for seat in order
        if scores[seat] is not None
    ]
    about = text("records.game_and_day", game=game, day=calendar_day(result.at))
    language = app.language
    looks = [with_caption(look, language) for look in shown.looks]
    headline = said(shown.headline, language)
    picture = results_svg(headline, said(about, language), standings, looks, language)
    title = text("common.results.share")
    stem = file_stem(said(game, language), said(text("records.results"), language))
    app.show_dialog(ExportDialog(app, title, shown.headline, picture, stem))
