"""This mode's rules, illustrated."""

from web.play.fashion import rule_pictures as pictures
from web.play.rule import rule
from web.ui.markup import Child


def rules() -> Child:
    return [
        rule("editors_request.rules.theme", pictures.themes((None,) * 3)),
        rule("editors_request.rules.draft", pictures.templates()),
        rule("fashion.rules.design", pictures.making()),
        rule("editors_request.rules.runway", [pictures.pirate(), pictures.star()]),
        rule("fashion.rules.cards", pictures.cards()),
        rule("editors_request.rules.win", pictures.tokens(3)),
        rule("editors_request.rules.house", pictures.house_rules()),
    ]
