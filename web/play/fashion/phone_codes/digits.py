"""What both codes are made of: one whole number, spelled in base 32, with a checksum.

The number is a row of digits, each with a base of its own, so no field wastes part of a bit.
"""

import unicodedata

from game.errors import GameError

# Crockford's base 32, which leaves out the letters that pass for others.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
CHECK_LENGTH = 3
# Each code is written in the oldest version that can say it, so that an older app can read it too.
NEWEST_VERSION = 2

_VERSIONS = 4
# The largest prime that three characters can hold. No one wrong character is a multiple of it,
# and nor is any mistake within two neighbours.
_PRIME = 32749
_MEANT = str.maketrans(
    "OILU|!" + "АВЕКМНОРСТУХІ" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ",  # then Cyrillic, then Greek
    "011V11" + "ABEKMH0PCTYX1" + "ABEZH1KMN0PTYX",
)


class BadCode(GameError):
    """A link or an outfit's code can't be used."""


class Writer:
    """Digits go in from the least significant up. The first is the version."""

    def __init__(self, version: int = 0) -> None:
        self.number, self.span = 0, 1
        self.put(version, _VERSIONS)

    def put(self, digit: int, base: int) -> None:
        if not 0 <= digit < base:
            raise ValueError(f"{digit} is not a digit in base {base}")
        self.number += digit * self.span
        self.span *= base

    def room(self, length: int) -> int:
        """The largest base that one more digit could have, in a code of this length."""
        return _capacity(length) // self.span

    def spelled(self, length: int) -> str:
        shifted = self.number * 32**CHECK_LENGTH
        whole = shifted + (1 - shifted) % _PRIME
        return "".join(ALPHABET[whole >> 5 * place & 31] for place in reversed(range(length)))


class Reader:
    def __init__(self, characters: str) -> None:
        """Raises `BadCode` unless these are whole, and of a version that is known."""
        whole = 0
        for character in characters:
            if character not in ALPHABET:
                raise BadCode("mistyped")
            whole = whole * 32 + ALPHABET.index(character)
        if whole % _PRIME != 1 or len(characters) <= CHECK_LENGTH:
            raise BadCode("mistyped")
        self.rest: int = whole // 32**CHECK_LENGTH
        self.room = _capacity(len(characters))
        self.version = self.take(_VERSIONS)
        if self.version > NEWEST_VERSION:
            raise BadCode("other_version")

    def take(self, base: int) -> int:
        self.room //= base
        if not self.room:
            raise BadCode("mistyped")
        self.rest, digit = divmod(self.rest, base)
        return digit


def as_meant(typed: str) -> str:
    """In capitals, without spaces or dashes, and with each look-alike put right."""
    plain = unicodedata.normalize("NFKC", typed).upper().translate(_MEANT)
    return "".join(c for c in plain if not _is_filler(c))


def _is_filler(character: str) -> bool:
    is_invisible_or_dash = unicodedata.category(character) in ("Cf", "Pd")
    return character.isspace() or character in ".,_" or is_invisible_or_dash


def _capacity(length: int) -> int:
    return 1 << 5 * (length - CHECK_LENGTH)
