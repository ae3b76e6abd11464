"""What holds for every group of outfits that real play leaves. Each check raises `BadSave`."""

from game import GAMES
from game.errors import require_possible
from game.fashion.cloths import STUDIO_CARDS
from game.fashion.outfit import check_outfit
from game.fashion.save_checks import all_different, by_the_rules, is_possible_theme
from game.fashion.wardrobe import CARDS, TEMPLATES
from game.players import are_storable_names, tidy
from web.storage.looks import CHALLENGES, LONGEST_OUTFIT_NAME, STUDIO, Guessed, Look, OutfitGroup
from web.storage.records import LAST_MOMENT

_LONGEST_ID = 40
_SEATS = 6


def check_group(group: OutfitGroup) -> None:
    outfits, source = group.outfits, group.source
    is_nobodys = source == STUDIO and not group.who
    require_possible(0 < len(group.id) <= _LONGEST_ID, "game")
    require_possible(source in GAMES or source in (STUDIO, CHALLENGES), "game")
    require_possible(0 <= group.added_at < LAST_MOMENT, "time")
    require_possible(all(0 <= each.round < 10_000 for each in outfits), "rounds")
    require_possible(all_different(each.id for each in outfits), "outfits")
    require_possible(all(each.id.isalnum() and each.id.isascii() for each in outfits), "outfits")
    for each in outfits:
        _check_look(each.look, source)
        require_possible(is_nobodys or each.look.seat < len(group.who), "players")
    for name in {each.look.designer for each in outfits}:
        require_possible(not name if is_nobodys else are_storable_names([name]), "players")


def is_outfit_name(name: str) -> bool:
    return not name or (len(name) <= LONGEST_OUTFIT_NAME and name == tidy(name))


def _check_look(look: Look, source: str) -> None:
    is_played = source in GAMES
    with by_the_rules("outfits"):
        check_outfit(look.outfit, CARDS if is_played else STUDIO_CARDS, TEMPLATES)
    require_possible(is_possible_theme(look.theme) if look.theme else not is_played, "themes")
    require_possible(is_outfit_name(look.name), "outfits")
    require_possible(0 <= look.seat < _SEATS, "players")
    require_possible((look.result is not None) == is_played, "results")
    if isinstance(guessed := look.result, Guessed):
        require_possible(0 <= guessed.right <= guessed.of and 0 < guessed.of < _SEATS, "results")
