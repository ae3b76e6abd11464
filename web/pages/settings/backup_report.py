"""What came of opening a backup, in words."""

from collections import Counter
from collections.abc import Callable

from web.pages.trouble import cause_of
from web.runtime.intents import do
from web.runtime.phrase import Words
from web.storage.documents import DocumentStore
from web.storage.restoring.report import Deleted, Parted, Progress, Report
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import button, problem
from web.words.text import listed, sentences, text

_KINDS = ("game", "players", "results", "lookbook", "pack", "stars", "settings")


def report_of(
    report: Report, store: DocumentStore, bring_back: Callable[[str, str], object]
) -> Child:
    summary, causes = summary_of(report, store), dict.fromkeys(map(cause_of, report.refused))
    is_bad_news = report.is_out_of_room or store.trouble == "blocked"
    offers = [_offer(report, each, bring_back) for each in report.deleted]
    return [
        summary
        and (problem(summary) if is_bad_news else tag("p.restored", summary, role="status")),
        report.behind > 0 and tag("p.hint", text("settings.earlier", count=report.behind)),
        map(_parted, report.parted),
        bool(offers) and tag("div.backup-note", tag("p", text("settings.deleted.about")), offers),
        [problem(text("settings.part_refused", cause=cause)) for cause in causes],
    ]


def summary_of(report: Report, store: DocumentStore) -> Words:
    added, updated = +report.added, +report.updated
    if (added or updated) and store.trouble == "blocked":
        return text("settings.not_stored.blocked", things=_things(added + updated))
    news = [
        *[text("settings.restored", things=_things(added))] * bool(added),
        *[text("settings.updated", things=_things(updated))] * bool(updated),
        *[text("settings.not_stored.full")] * report.is_out_of_room,
    ]
    if news:
        return sentences(*news)
    return "" if report.refused else text("settings.nothing_new")


def _things(counts: Counter[str]) -> Words:
    return listed(text(f"settings.added.{k}", count=counts[k]) for k in _KINDS if counts[k])


def _parted(parted: Parted) -> Markup:
    here, there = _how_far(parted.here), _how_far(parted.there)
    return tag(
        "div.backup-note",
        tag("p", text("settings.parted.both", game=_game(parted.game, *parted.names))),
        tag("p.hint", text("settings.parted.how_far", here=here, there=there)),
    )


def _how_far(progress: Progress) -> Words:
    if progress.is_finished:
        return text("settings.parted.finished")
    return text("settings.parted.round", number=progress.rounds_played + 1)


def _game(game: str, *names: str) -> Words:
    return text("settings.game_with", game=text(f"games.{game}.name"), players=listed(names))


def _offer(report: Report, deleted: Deleted, bring_back: Callable[[str, str], object]) -> Markup:
    if deleted.kind == "lookbook":
        what: Words = text("settings.added.lookbook", count=report.deleted_outfits)
    elif deleted.kind == "game":
        what = _game(*report.deleted[deleted])
    else:
        what = text(f"settings.deleted.{deleted.kind}", name=report.deleted[deleted][0])
    back = button(
        text("settings.deleted.bring_back"),
        do(bring_back, deleted.kind, deleted.id),
        kind="small",
        aria_label=text("settings.deleted.bring_back_what", what=what),
    )
    return tag("div.settings-row", tag("p", what), back)
