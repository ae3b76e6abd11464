"""Outfits as a magazine prints them: in a spread, or one to the page."""

from itertools import groupby
from typing import Protocol

from game import GAMES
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
    """What can be done with an outfit, by its key, or with a whole group, by its id."""

    def open_look(self, key: str) -> None: ...
    def switch_favourite(self, key: str) -> None: ...
    def save_look(self, key: str) -> None: ...
    def ask_to_delete_look(self, key: str) -> None: ...
    def ask_for_name(self, key: str) -> None: ...
    def save_group(self, group_id: str) -> None: ...
    def ask_to_delete_group(self, group_id: str) -> None: ...


def framed_look(look: Look, close_up_of: Words | None = None) -> Markup:
    return tag("span.mount", look_picture(look, close_up_of))


def outfit_grid(shown: list[Listed], reader: PlateControls, *, may_delete: bool) -> Markup:
    runs = (list(run) for _, run in groupby(shown, lambda each: each.group.id))
    return tag(
        "div.outfit-groups",
        (
            tag(
                "section.outfit-group",
                _heading(run[0].group, reader, may_delete),
                tag("ul.looks", (_thumbnail(each, reader) for each in run)),
            )
            for run in runs
        ),
    )


def close_up(listed: Listed, reader: PlateControls, speaker: Child) -> Markup:
    group, look = listed.group, listed.look
    when: list[Child] = [calendar_day(group.added_at)]
    if group.source in GAMES:
        when.append(text("lookbook.round", number=listed.saved.round + 1))
        when += [theme_words(look)] if look.name else []
    in_studio = do(Go, f"studio/{listed.saved.id}/{group.id}")
    reopen = button(text("lookbook.reopen"), in_studio, kind="small quiet", symbol="hanger")
    picture = framed_look(look, look_name(look))
    return tag(
        "article.close-up",
        tag("div.close-up-picture", tag("div", picture)),
        tag(
            "div.close-up-words",
            tag("p.kicker", source_words(group.source)),
            tag("h1", tag("bdi", title_words(look))),
            look.designer and tag("div.close-up-credit", _credit(listed)),
            tag("p.close-up-description", describe_outfit(look.outfit)),
            tag("p.hint.close-up-when", (tag("span", each) for each in when)),
            tag(
                "div.actions",
                button(
                    text("lookbook.save_picture"),
                    do(reader.save_look, listed.key),
                    kind="strong",
                    symbol="share",
                ),
                speaker,
                _heart(listed, reader, text("lookbook.favourite")),
                icon_button(
                    "bin", text("common.delete"), do(reader.ask_to_delete_look, listed.key)
                ),
            ),
            tag(
                "div.actions.close-up-more",
                naming_button(look.name, do(reader.ask_for_name, listed.key)),
                reopen,
            ),
        ),
    )


def _heading(group: OutfitGroup, reader: PlateControls, may_delete: bool) -> Markup:
    game, day = source_words(group.source), calendar_day(group.added_at)
    save = text("lookbook.save_group", game=game, day=day)
    delete = text("lookbook.delete_group", game=game, day=day)
    return tag(
        "header",
        tag("h2", tag("span.kicker", day), " ", tag("span", game)),
        tag(
            "div.group-actions",
            icon_button("share", save, do(reader.save_group, group.id)),
            may_delete and icon_button("bin", delete, do(reader.ask_to_delete_group, group.id)),
        ),
    )


def _thumbnail(listed: Listed, reader: PlateControls) -> Markup:
    look, key = listed.look, listed.key
    return tag(
        "li.look",
        tag(
            "button.look-picture",
            framed_look(look),
            type="button",
            id=f"look-{key}",
            aria_label=look_name(look),
            data_do=do(reader.open_look, key),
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
        look.result is not None
        and tag(
            "p.look-result",
            triumph and icon("crown", solid=True),
            tag("span", result_words(look)),
            class_=triumph and "triumph",
        ),
    )


def _heart(listed: Listed, reader: PlateControls, label: Words) -> Markup:
    action = do(reader.switch_favourite, listed.key)
    return icon_button("heart", label, action, class_="heart", aria_pressed=listed.saved.favourite)
