"""What surrounds the outfits: the filter, page numbers, notices and empty pages."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from game.fashion import dressed_in
from game.fashion.model import CAST
from web.pages.lookbook.browsing import SOURCES, Filter
from web.pages.lookbook.plates import framed_look
from web.pages.lookbook.words import source_words
from web.runtime.intents import Intent, do, on_text
from web.runtime.phrase import Words
from web.runtime.requests import Go, SaveBackup
from web.storage.lookbook.book import Lookbook
from web.storage.looks import Look
from web.storage.players import Person
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import button, icon_button
from web.words.text import text

# Enough warning for the longest game.
_NEARLY_FULL = 50
# The empty lookbook shows two finished outfits, and between them one still in calico.
_SKETCHES = (
    ("blazer", "wide-trousers", ("houndstooth", "denim")),
    ("puff-blouse", "ball-skirt", ()),
    ("vest-top", "mermaid-skirt", ("sunset", "fish-scales")),
)


def show_switch(only_favourites: bool, show: Callable[[bool], object]) -> Markup:
    return tag(
        "div.lookbook-filter",
        (
            tag("button", words, type="button", data_do=do(show, only), aria_pressed=is_chosen)
            for words, only, is_chosen in (
                (text("lookbook.all"), False, not only_favourites),
                (text("lookbook.favourites"), True, only_favourites),
            )
        ),
        role="group",
        aria_label=text("lookbook.show"),
    )


def filters(
    wanted: Filter, people: Sequence[Person], choose: Callable[[str, str], object]
) -> Markup:
    """`choose` takes the name of a part of the filter, and its value."""

    def menu(part: str, label: Words, choices: dict[str, Words]) -> Markup:
        chosen = getattr(wanted, part)
        each = (tag("option", words, value=k, selected=k == chosen) for k, words in choices.items())
        return tag("select", each, aria_label=label, data_input=on_text(choose, part))

    players: dict[str, Words] = {
        "": text("lookbook.filter.everyone"),
        **{each.id: each.name for each in people},
    }
    sources: dict[str, Words] = {
        "": text("lookbook.filter.anywhere"),
        **{s: source_words(s) for s in SOURCES},
    }
    return tag(
        "div.lookbook-menus",
        bool(people) and menu("person", text("lookbook.filter.player"), players),
        menu("source", text("lookbook.filter.game"), sources),
    )


def page_numbers(page: int, pages: int, turn_to: Callable[[int], object]) -> Markup:
    near = sorted({0, page - 1, page, page + 1, pages - 1} & set(range(pages)))
    numbers = (
        (
            number > 0 and number - 1 not in near and tag("span", "…", aria_hidden=True),
            tag(
                "button.page-number",
                number + 1,
                type="button",
                data_do=do(turn_to, number),
                aria_label=text("lookbook.page", number=number + 1, of=pages),
                aria_current="page" if number == page else None,
            ),
        )
        for number in near
    )
    return tag(
        "nav.page-numbers",
        icon_button("back", text("lookbook.newer"), do(turn_to, page - 1), disabled=page == 0),
        numbers,
        icon_button(
            "next", text("lookbook.older"), do(turn_to, page + 1), disabled=page == pages - 1
        ),
        aria_label=text("lookbook.pages"),
    )


def stepper(
    place: int, total: int, step: Callable[[int], object], close_look: Callable[[], object]
) -> Markup:
    # Not `disabled`, which would drop the keyboard's focus at either end.
    is_first, is_last = place == 0, place == total - 1
    return tag(
        "header.bar.close-up-bar",
        button(text("lookbook.title"), do(close_look), kind="quiet small", symbol="back"),
        icon_button("back", text("lookbook.previous"), do(step, -1), aria_disabled=is_first),
        tag("p", text("lookbook.place", number=place + 1, of=total)),
        icon_button("next", text("lookbook.next"), do(step, 1), aria_disabled=is_last),
    )


def notices(lookbook: Lookbook) -> Child:
    room = lookbook.room()
    got_it = button(text("common.got_it"), do(lookbook.set_damage_aside), kind="small quiet")
    return (
        lookbook.is_damaged() and _notice(text("lookbook.damaged"), got_it),
        room < _NEARLY_FULL and _notice(text("lookbook.nearly_full", count=room)),
    )


def nothing_yet() -> Markup:
    action = button(text("lookbook.empty.studio"), do(Go, "studio"), symbol="hanger", primary=True)
    return _blank_page("lookbook.empty", tag("div.sketches", _sketches()), action)


def no_favourites(show_all: Intent) -> Markup:
    action = button(text("lookbook.no_favourites.all"), show_all, primary=True)
    return _blank_page("lookbook.no_favourites", tag("div.lone-heart", icon("heart")), action)


def no_match(show_all: Intent) -> Markup:
    action = button(text("lookbook.no_match.all"), show_all, primary=True)
    return _blank_page("lookbook.no_match", tag("div.lone-heart", icon("hanger")), action)


def _notice(sentence: Words, *more: Child) -> Markup:
    backup = button(text("common.save_backup"), do(SaveBackup), kind="small")
    return tag("div.lookbook-notice", tag("p", sentence), backup, more, role="status")


def _blank_page(key: str, picture: Markup, action: Markup) -> Markup:
    words = tag(
        "div.blank-page-words",
        tag("p.kicker", text(f"{key}.kicker")),
        tag("h2", text(f"{key}.title")),
        tag("p.lead", text(f"{key}.body")),
        action,
    )
    return tag("div.blank-page", picture, words)


def _sketches() -> Iterator[Markup]:
    for (top, bottom, cards), model in zip(_SKETCHES, CAST, strict=False):
        yield tag("div", framed_look(Look(replace(dressed_in((top, bottom), *cards), model=model))))
