"""Outfits as a magazine prints them: in a spread, or one to the page."""

from itertools import groupby
from typing import Protocol

from web.pages.lookbook.browsing import Listed
from web.pages.lookbook.naming import naming_button
from web.pages.lookbook.words import (
    is_a_triumph,
    look_name,
    result_words,
    source_words,
    theme_words,
    title_words,
)
from web.plate.describe import describe_outfit
from web.plate.looks import look_picture
from web.runtime.intents import do
from web.runtime.phrase import Words
from web.runtime.requests import Go
from web.storage.looks import Look, OutfitGroup
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.seats import player
from web.ui.widgets import button, icon_button
from web.words.text import calendar_day, text


class PlateControls(Protocol):
    """What can be done with an outfit, by its mark, or with a whole issue, by its id."""

    def open_look(self, mark: str) -> None: ...
    def switch_favourite(self, mark: str) -> None: ...
    def save_look(self, mark: str) -> None: ...
    def ask_to_delete_look(self, mark: str) -> None: ...
    def ask_for_name(self, mark: str) -> None: ...
    def save_issue(self, issue_id: str) -> None: ...
    def ask_to_delete_issue(self, issue_id: str) -> None: ...


def mounted(look: Look, close_up_of: Words | None = None) -> Markup:
    return tag("span.mount", look_picture(look, close_up_of))


def spread(shown: list[Listed], reader: PlateControls, *, may_delete: bool) -> Markup:
    issues = (list(group) for _, group in groupby(shown, lambda each: each.issue.id))
    return tag(
        "div.issues",
        (
            tag(
                "section.issue",
                _heading(group[0].issue, reader, may_delete),
                tag("ul.looks", (_thumbnail(each, reader) for each in group)),
            )
            for group in issues
        ),
    )


def close_up(listed: Listed, reader: PlateControls) -> Markup:
    issue, look = listed.issue, listed.look
    when: list[Child] = [calendar_day(issue.added_at)]
    if issue.source != "studio":
        when.append(text("lookbook.round", number=listed.entry.round + 1))
        when += [theme_words(look)] if look.name else []
    in_studio = do(Go, f"studio/{listed.mark}/{issue.id}")
    reopen = button(text("lookbook.reopen"), in_studio, kind="small quiet", symbol="hanger")
    picture = mounted(look, look_name(look))
    return tag(
        "article.close-up",
        tag("div.close-up-picture", tag("div", picture)),
        tag(
            "div.close-up-words",
            tag("p.kicker", source_words(issue.source)),
            tag("h1", tag("bdi", title_words(look))),
            look.designer and tag("div.close-up-credit", _credit(listed)),
            tag("p.close-up-description", describe_outfit(look.outfit)),
            tag("p.hint.close-up-when", (tag("span", each) for each in when)),
            tag(
                "div.actions",
                button(
                    text("lookbook.save_picture"),
                    do(reader.save_look, listed.mark),
                    kind="strong",
                    symbol="share",
                ),
                _heart(listed, reader, text("lookbook.favourite")),
                icon_button(
                    "bin", text("common.delete"), do(reader.ask_to_delete_look, listed.mark)
                ),
            ),
            tag(
                "div.actions.close-up-more",
                naming_button(look.name, do(reader.ask_for_name, listed.mark)),
                reopen,
            ),
        ),
    )


def _heading(issue: OutfitGroup, reader: PlateControls, may_delete: bool) -> Markup:
    game, day = source_words(issue.source), calendar_day(issue.added_at)
    save = text("lookbook.save_issue", game=game, day=day)
    delete = text("lookbook.delete_issue", game=game, day=day)
    return tag(
        "header",
        tag("h2", tag("span.kicker", day), " ", tag("span", game)),
        tag(
            "div.issue-actions",
            icon_button("share", save, do(reader.save_issue, issue.id)),
            may_delete and icon_button("bin", delete, do(reader.ask_to_delete_issue, issue.id)),
        ),
    )


def _thumbnail(listed: Listed, reader: PlateControls) -> Markup:
    look, mark = listed.look, listed.mark
    return tag(
        "li.look",
        tag(
            "button.look-picture",
            mounted(look),
            type="button",
            id=f"look-{mark}",
            aria_label=look_name(look),
            data_do=do(reader.open_look, mark),
        ),
        _heart(listed, reader, text("lookbook.favourite_look", look=look_name(look))),
        tag("h3", tag("bdi", title_words(look))),
        look.designer and _credit(listed),
    )


def _credit(listed: Listed) -> Child:
    look, person = listed.look, listed.designer
    triumph = is_a_triumph(look)
    return (
        tag("p.look-designer", player(person.badge if person else look.seat, look.designer)),
        tag(
            "p.look-result",
            triumph and icon("crown", solid=True),
            tag("span", result_words(look)),
            class_=triumph and "triumph",
        ),
    )


def _heart(listed: Listed, reader: PlateControls, label: Words) -> Markup:
    action = do(reader.switch_favourite, listed.mark)
    return icon_button("heart", label, action, class_="heart", aria_pressed=listed.entry.favourite)
