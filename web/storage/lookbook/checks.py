"""What holds for every issue that real play leaves. Each check raises `BadSave`."""

from types import NoneType

from game.errors import require_possible
from game.fashion.cloths import STUDIO_CARDS
from game.fashion.outfit import check_outfit
from game.fashion.save_checks import all_different, by_the_rules, is_possible_theme
from game.fashion.wardrobe import CARDS, TEMPLATES
from game.players import are_storable_names, tidy
from web.storage.looks import (
    LONGEST_OUTFIT_NAME,
    Guessed,
    Judged,
    Look,
    Matched,
    OutfitGroup,
    Source,
)

# The year 3000: any later, and some devices can't name the day.
LATEST = 32_503_680_000_000
_LONGEST_ID = 40
_SEATS = 6
_RESULTS: dict[Source, type] = {
    "dress_for_the_occasion": Guessed,
    "editors_request": Judged,
    "design_team": Matched,
    "studio": NoneType,
}


def check_issue(issue: OutfitGroup) -> None:
    require_possible(0 < len(issue.id) <= _LONGEST_ID, "game")
    require_possible(0 <= issue.added_at < LATEST, "time")
    require_possible(all(0 <= number < 10_000 for number in issue.rounds), "rounds")
    require_possible(all(entry.round in issue.rounds for entry in issue.entries), "rounds")
    require_possible(all_different(entry.identity for entry in issue.entries), "outfits")
    for entry in issue.entries:
        _check_look(entry.look, issue.source)
        require_possible(not issue.who or entry.look.seat < len(issue.who), "players")
    for name in {entry.look.designer for entry in issue.entries}:
        is_right = not name if issue.source == "studio" else are_storable_names([name])
        require_possible(is_right, "players")


def is_outfit_name(name: str) -> bool:
    return not name or (len(name) <= LONGEST_OUTFIT_NAME and name == tidy(name))


def _check_look(look: Look, source: Source) -> None:
    with by_the_rules("outfits"):
        check_outfit(look.outfit, STUDIO_CARDS if source == "studio" else CARDS, TEMPLATES)
    require_possible(is_possible_theme(look.theme) if look.theme else source == "studio", "themes")
    require_possible(is_outfit_name(look.name), "outfits")
    require_possible(0 <= look.seat < _SEATS, "players")
    require_possible(isinstance(look.result, _RESULTS[source]), "results")
    if isinstance(guessed := look.result, Guessed):
        require_possible(0 <= guessed.right <= guessed.of and 0 < guessed.of < _SEATS, "results")
