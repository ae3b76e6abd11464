"""Who the computers are. A character is apart from a level: any of them can be an expert."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.fashion.knowledge.entries import things
from game.fashion.model import Model
from game.players import likeness


@dataclass(frozen=True, slots=True)
class Character:
    """Saves hold its `id`. `taste` is the ideas that it loves, as the knowledge names them."""

    id: str
    taste: tuple[str, ...]
    model: Model

    def liking(self, thing: str) -> float:
        """From 0 to 1, for a card, a part, a garment or a shape."""
        return max(things()[thing].ideas.get(idea, 0) for idea in self.taste)


CHARACTERS = (
    Character(
        "bobbin",
        ("multicoloured", "bright"),
        Model("bronze", "puffs", "blue", glasses="round", shoes="trainers"),
    ),
    Character(
        "taffeta",
        ("shiny", "glamorous"),
        Model("ebony", "waves", "silver", glasses="cat-eye", build="medium"),
    ),
    Character(
        "tweedy",
        ("checks", "old-fashioned"),
        Model("peach", "quiff", "ginger", glasses="square", build="broad", shoes="brogues"),
    ),
    Character(
        "velvet",
        ("spooky", "black"),
        Model("porcelain", "long", "black", shoes="ankle-boots"),
    ),
    Character(
        "flax",
        ("plants", "animal"),
        Model("chestnut", "long", "black", headscarf="saffron", build="broad", shoes="sandals"),
    ),
    Character(
        "button",
        ("cute", "pastel"),
        Model("honey", "bun", "pink", build="medium", shoes="trainers"),
    ),
)
# Their names in each language, in the same order. Old saves know them only by these, so a row is
# never changed.
_NAMES = (
    "Bobbin Taffeta Tweedy Velvet Flax Button",
    "Carrete Tafetán Tartán Terciopelo Lino Botón",
    "Bobine Taffetas Tartan Velours Linon Pompon",
    "Zwirn Paillette Karo Samt Flachs Knöpfchen",
    "Carretel Tafetá Xadrez Veludo Linho Botão",
    "ボビン タフタ ツイード ベルベット リネン ボタン",
    "线团 亮片 格格 丝绒 亚麻 纽扣",
    "مكوك ترتر كاروه مخمل كتان زر",
)
_BY_NAME = {
    likeness(name): character
    for names in _NAMES
    for name, character in zip(names.split(), CHARACTERS, strict=True)
}
_BY_ID = {character.id: character for character in CHARACTERS}


def character_by_id(character: str) -> Character:
    if character not in _BY_ID:
        raise ValueError(f"{character!r} is not a character. Use {', '.join(_BY_ID)}.")
    return _BY_ID[character]


def character_of(players: Sequence[str], seat: int) -> Character:
    """The one that the seat is named after, or else one that no other seat has.

    For a seat that has no id: in an old save, or in a call to the engine that gives none.
    """
    free = list(CHARACTERS)
    named = [
        free.pop(free.index(wanted)) if wanted in free else None
        for wanted in (_BY_NAME.get(likeness(name)) for name in players)
    ]
    return named[seat] or free[named[:seat].count(None)]
