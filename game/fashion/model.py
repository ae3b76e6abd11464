"""The person who wears an outfit. Stored games hold these ids: only add to them."""

from dataclasses import dataclass, field

from game.saves.codec import OPTIONAL

SKINS = ("porcelain", "peach", "sand", "honey", "olive", "bronze", "chestnut", "cocoa", "ebony")
HAIRS = (
    "bob", "long", "waves", "curls", "afro", "puffs", "braids", "locs",
    "bun", "ponytail", "plaits", "quiff", "crop", "shaved",
)  # fmt: skip
HAIR_COLOURS = (
    "black",
    "dark-brown",
    "brown",
    "auburn",
    "ginger",
    "blond",
    "silver",
    "pink",
    "blue",
)
HEADSCARVES = ("none", "plum", "teal", "saffron", "rose", "navy", "ivory")
GLASSES = ("none", "round", "square", "cat-eye", "sunglasses")
BUILDS = ("slim", "medium", "broad")
SHOES = ("pumps", "trainers", "ankle-boots", "sandals", "brogues")
# Until one is chosen, it is the one at the same place as the model's shoes.
FLOURISHES = ("twirl", "leap", "shimmy", "bow", "moonwalk")


@dataclass(frozen=True, slots=True)
class Model:
    """The defaults are the model of outfits that were stored without one."""

    skin: str = "sand"
    hair: str = "bob"
    hair_colour: str = "black"
    headscarf: str = "none"
    glasses: str = "none"
    build: str = "slim"
    shoes: str = "pumps"
    flourish: str = field(default="", metadata=OPTIONAL)


# Each field of a model that can be seen in a picture, in order, and what it may be.
CHOICES: dict[str, tuple[str, ...]] = {
    "skin": SKINS,
    "hair": HAIRS,
    "hair_colour": HAIR_COLOURS,
    "headscarf": HEADSCARVES,
    "glasses": GLASSES,
    "build": BUILDS,
    "shoes": SHOES,
}

# Mixed from the start, so that the smallest table is mixed too.
CAST = (
    Model("chestnut", "afro", "black", build="medium", shoes="sandals"),
    Model("porcelain", "waves", "ginger", glasses="round", shoes="ankle-boots"),
    Model("honey", "quiff", "black", build="broad", shoes="trainers"),
    Model("olive", "long", "dark-brown", headscarf="teal", build="medium"),
    Model("ebony", "braids", "black", shoes="trainers"),
    Model("peach", "bun", "silver", glasses="cat-eye", build="broad", shoes="brogues"),
    Model("sand", "bob", "black", build="medium", shoes="ankle-boots"),
    Model("cocoa", "crop", "black", glasses="square", build="broad", shoes="brogues"),
    Model("peach", "ponytail", "blond", shoes="trainers"),
    Model("bronze", "curls", "dark-brown", build="broad", shoes="sandals"),
    Model("cocoa", "locs", "auburn", build="medium", shoes="ankle-boots"),
    Model("honey", "plaits", "blue", glasses="round"),
)


def cast_for(seat: int) -> Model:
    """The model of a seat whose player has chosen none."""
    return CAST[seat % len(CAST)]


def flourish_of(model: Model) -> str:
    """How it ends its walk on the runway."""
    return model.flourish or FLOURISHES[SHOES.index(model.shoes) % len(FLOURISHES)]


def is_model(model: object) -> bool:
    if not isinstance(model, Model) or model.flourish not in ("", *FLOURISHES):
        return False
    return all(getattr(model, feature) in choices for feature, choices in CHOICES.items())
