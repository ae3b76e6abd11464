"""This mode's rules, illustrated."""

from web.play.fashion import rule_pictures as pictures
from web.play.rule import rule
from web.ui.markup import Child


def rules() -> Child:
    return [
        rule("design_team.rules.plan", pictures.themes("ABC")),
        rule("fashion.rules.design", pictures.making()),
        rule("design_team.rules.match", [pictures.pirate(), pictures.themes("ABC")]),
        rule("design_team.rules.two", [pictures.pirate(), pictures.star()]),
        rule("fashion.rules.cards", pictures.cards()),
        rule("design_team.rules.win", pictures.tokens(6)),
        rule("design_team.rules.house", pictures.house_rules()),
    ]
