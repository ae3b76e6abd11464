"""The rows of set-up's table: who sits where, and who could join."""

from collections.abc import Iterable
from typing import get_args

from game.fashion.model import Model
from web.pages.setup.faces import face, face_button
from web.runtime.intents import Intent
from web.runtime.phrase import Words
from web.storage.models import model_of
from web.storage.players import Person
from web.storage.seats import BotLevel, Player
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.seats import emblem, seat_class
from web.ui.widgets import button, icon_button, problem
from web.words.catalogue import LANGUAGES
from web.words.text import text

LEVELS: tuple[BotLevel, ...] = get_args(BotLevel)


def seat_face(seat: int, model: Model, open_seat: Intent) -> Markup:
    label = text("setup.played_by", number=seat + 1)
    return tag(
        "button.model-badge.seat-face",
        face(model),
        emblem(seat),
        tag("span.seat-change", icon("pencil")),
        type="button",
        id=f"seat-{seat}",
        class_=seat_class(seat),
        aria_label=label,
        title=label,
        aria_haspopup="dialog",
        data_do=open_seat,
    )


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


def seat_notes(sitter: Player, language: str) -> Child:
    """What was chosen in the seat's dialog and doesn't show in its face."""
    notes = [
        sitter.is_guest and tag("span", text("setup.guest")),
        language in LANGUAGES and tag("span", LANGUAGES[language].name, lang=language),
    ]
    return any(notes) and tag("span.hint.seat-notes", notes)


def computer_fields(computer: Player, choose_level: Intent) -> Child:
    levels = (
        tag("option", text(f"common.bot.{level}"), value=level, selected=computer.bot == level)
        for level in LEVELS
    )
    label = text("setup.level", name=computer.name)
    return [
        tag(
            "span.seat-computer",
            tag("bdi", computer.name),
            tag("span.hint", icon("robot"), text("setup.computer")),
        ),
        tag("select", levels, aria_label=label, data_input=choose_level),
    ]


def seat_row(
    seat: int, controls: Child, remove: Intent, below: Child, *, can_leave: bool
) -> Markup:
    leave = text("setup.remove", number=seat + 1)
    return tag(
        "li.setup-seat",
        controls,
        icon_button("close", leave, remove, disabled=not can_leave),
        below,
    )


def refusal_line(refusal: Words) -> Markup:
    return problem(refusal, id="refusal")


def offers(people: Iterable[tuple[Person, Intent]]) -> Child:
    """Known players whose names are nearly the one that was typed."""
    each = [
        tag(
            "button.seat-offer",
            face(model_of(person)),
            tag("span", text("setup.offer", name=person.name)),
            tag("strong", text("setup.offer_yes")),
            type="button",
            data_do=accept,
        )
        for person, accept in people
    ]
    return bool(each) and tag("div.seat-offers", each)


def add_buttons(add_person: Intent, add_computer: Intent) -> Markup:
    return tag(
        "div.setup-add",
        button(text("setup.add"), add_person, kind="small", symbol="plus"),
        button(text("setup.add_bot"), add_computer, kind="small", symbol="robot"),
    )


def known_faces(people: Iterable[tuple[Person, Intent]]) -> list[Markup]:
    return [
        face_button(
            face(model_of(person)),
            person.name,
            sit_down,
            class_=seat_class(person.badge),
            aria_label=text("setup.seat", name=person.name),
        )
        for person, sit_down in people
    ]
