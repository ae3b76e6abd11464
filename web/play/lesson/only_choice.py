"""Keeps the learner to the prepared deal, with no game's screens having to know of it."""

import re

from web.ui.markup import Markup, escape

_CHOICE = re.compile(r'<button [^>]*data-choice=""[^>]*>')
_ACTIONS = re.compile(r' (data-(do|throw)="[^"]*"|disabled="")')


def only_choice(screen: Markup, wanted_id: str) -> Markup:
    """The screen with every other choice disabled, so that the app would refuse it too."""

    def disabled(found: re.Match[str]) -> str:
        if f' id="{wanted_id}"' in found[0]:
            return found[0]
        return _ACTIONS.sub("", found[0]).removesuffix(">") + ' disabled="" data-not-now="">'

    narrowed = Markup(_CHOICE.sub(disabled, screen))
    narrowed.gaps = screen.gaps
    narrowed.intents = tuple(each for each in screen.intents if escape(each) in narrowed)
    return narrowed
