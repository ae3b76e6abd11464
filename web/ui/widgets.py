"""The controls that every screen shares."""

from collections.abc import Iterable

from web.runtime.intents import Intent, do
from web.runtime.phrase import Language, Phrase, Words, said
from web.runtime.requests import GoBack
from web.ui.icons import icon
from web.ui.markup import Attribute, Child, Markup, join, tag
from web.ui.own_language import for_readers
from web.words.text import text

_BACK = do(GoBack)


def button(
    label: Child,
    action: Intent,
    *,
    kind: str = "",
    symbol: str | None = None,
    primary: bool = False,
    **attributes: Attribute,
) -> Markup:
    """`kind` is any of "strong", "quiet" and "small". The `primary` one takes the game forward."""
    if primary and isinstance(label, Phrase):
        label = for_readers(label)
    return tag(
        "button.button",
        symbol and icon(symbol),
        tag("span", label),
        type="button",
        class_=f"strong {kind}" if primary else kind,
        data_do=action,
        data_primary=primary,
        **attributes,
    )


def icon_button(symbol: str, label: Words, action: Intent, **attributes: Attribute) -> Markup:
    return tag(
        "button.icon-button",
        icon(symbol),
        type="button",
        aria_label=label,
        title=label,
        data_do=action,
        **attributes,
    )


def choice(
    *content: Child, action: Intent, chosen: bool | None = None, **attributes: Attribute
) -> Markup:
    """A choice in the game: a card, template, theme, letter or outfit. Add a look with `class_`."""
    return tag(
        "button.choice",
        content,
        type="button",
        data_do=action,
        data_choice=True,
        aria_pressed=chosen,
        **attributes,
    )


def options(
    label: Words, each: Iterable[tuple[Child, Intent, bool]], *, hint: Words = ""
) -> Markup:
    """One of a few, side by side: each is a label, an action, and whether it is the chosen one."""
    buttons = (
        tag("button", words, type="button", data_do=action, aria_pressed=chosen)
        for words, action, chosen in each
    )
    return tag(
        "fieldset.field",
        tag("legend", label),
        tag("div.options", buttons),
        hint and tag("p.hint", hint),
    )


def switch(label: Words, action: Intent, is_on: bool, *, hint: Words = "") -> Markup:
    return tag(
        "button.switch",
        tag("span.switch-words", tag("span", label), hint and tag("span.hint", hint)),
        tag("span.switch-track", icon("tick")),
        type="button",
        role="switch",
        aria_checked=is_on,
        data_do=action,
    )


def file_button(label: Words, action: Intent, *, largest: int) -> Markup:
    """Sends the file's name and bytes: at most one more than `largest`, so a huge one is quick."""
    picker = tag("input.unseen", type="file", data_file=action, data_largest=largest)
    return tag("label.button", icon("open"), tag("span", label), picker)


def problem(sentence: Child, **attributes: Attribute) -> Markup:
    return tag("p.problem", icon("warning"), tag("span", sentence), role="alert", **attributes)


def page_bar(title: Words, *more: Child, back: Intent = _BACK) -> Markup:
    """The top of a page outside a game."""
    return tag(
        "header.bar.page-bar",
        icon_button("back", text("common.back"), back),
        tag("h1", title),
        more,
    )


def paragraphs(words: Phrase) -> Phrase:
    """A catalogue entry of several paragraphs, which blank lines separate."""
    return Phrase(_paragraphs, (words,))


def _paragraphs(language: Language, words: Phrase) -> Markup:
    # Joined, since `tag` would take a `str` for a player's text.
    return join(tag("p", join(each)) for each in said(words, language).strip().split("\n\n"))
