"""The rows of set-up's table: who sits where, the free seats, and the players who could join."""

from collections.abc import Iterable
from typing import get_args

from web.runtime.intents import Intent
from web.runtime.phrase import Words
from web.storage.players import GUEST, Person
from web.storage.seats import BotLevel, Player
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.seats import emblem, player
from web.ui.widgets import button, icon_button, problem
from web.words.catalogue import LANGUAGES
from web.words.text import text

LEVELS: tuple[BotLevel, ...] = get_args(BotLevel)


def name_field(seat: int, name: str, rename: Intent, *, is_refused: bool) -> Markup:
    return tag(
        "input",
        id=f"name-{seat}",
        type="text",
        value=name,
        dir="auto",
        autocomplete="off",
        spellcheck="false",
        enterkeyhint="done",
        aria_label=text("setup.name", number=seat + 1),
        aria_invalid=is_refused,
        aria_describedby=is_refused and "refusal",
        data_input=rename,
        data_select_all=True,
    )


def played_by(seat: int, sitter: Player, language: str, hand_to: Intent) -> Markup:
    """Choosing a language says that it is a person, and which they read."""
    bot, is_guest = sitter.bot, sitter.person == GUEST
    levels = (
        tag("option", text(f"common.bot.{level}"), value=level, selected=bot == level)
        for level in LEVELS
    )
    languages = (
        tag("option", each.name, value=code, lang=code, selected=code == language)
        for code, each in LANGUAGES.items()
    )
    return tag(
        "select",
        tag("option", text("setup.person"), value="", selected=not (bot or is_guest or language)),
        tag("option", text("setup.guest"), value=GUEST, selected=is_guest and not language),
        tag("optgroup", levels, label=text("setup.computer")),
        tag("optgroup", languages, label=text("setup.plays_in")),
        aria_label=text("setup.played_by", number=seat + 1),
        data_input=hand_to,
    )


def seat_row(
    seat: int, controls: Child, remove: Intent, refusal: Words | None, *, can_leave: bool
) -> Markup:
    leave = text("setup.remove", number=seat + 1)
    return tag(
        "li.setup-seat",
        controls,
        icon_button("close", leave, remove, disabled=not can_leave),
        refusal and problem(refusal, id="refusal"),
    )


def free_seats(seats: range, add_person: Intent, add_bot: Intent) -> Child:
    adding = [
        button(text("setup.add"), add_person, kind="small", symbol="plus"),
        button(text("setup.add_bot"), add_bot, kind="small", symbol="robot"),
    ]
    return [
        tag("div.setup-free", emblem(seat), tag("div", seat == seats.start and adding))
        for seat in seats
    ]


def bench(waiting: Iterable[tuple[Person, Intent]]) -> Child:
    chips = [
        tag(
            "button.player-chip",
            player(person.badge, person.name),
            icon("plus"),
            type="button",
            aria_label=text("setup.seat", name=person.name),
            data_do=sit_down,
        )
        for person, sit_down in waiting
    ]
    return bool(chips) and tag("div.player-chips.setup-bench", chips)
