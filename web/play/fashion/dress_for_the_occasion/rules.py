"""This mode's rules, illustrated."""

from web.play.fashion import rule_pictures as pictures
from web.play.rule import rule
from web.ui.icons import icon
from web.ui.markup import Child, tag


def rules() -> Child:
    return [
        rule("dress_for_the_occasion.rules.themes", pictures.themes("ABC")),
        rule("dress_for_the_occasion.rules.draft", pictures.templates()),
        rule("fashion.rules.design", pictures.making()),
        rule("dress_for_the_occasion.rules.guess", [pictures.pirate(), pictures.themes("ABC")]),
        rule("dress_for_the_occasion.rules.score", [pictures.pirate(), pictures.guesses()]),
        rule("fashion.rules.cards", pictures.cards()),
        rule(
            "dress_for_the_occasion.rules.win",
            tag("span.token.won.large", icon("crown", solid=True)),
        ),
        rule("dress_for_the_occasion.rules.house", pictures.house_rules()),
    ]
