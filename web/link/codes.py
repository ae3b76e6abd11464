"""The table's own messages as codes, for a phone with no link: a brief there, an outfit back."""

import base64
import json
import zlib
from binascii import crc32
from dataclasses import fields, replace
from functools import cache
from typing import TypeVar

from game import GAMES, BadSave
from game.errors import GameError
from game.fashion.model import CHOICES
from game.fashion.wardrobe import ACCESSORIES, CARDS, TEMPLATES, THEME_OF
from game.saves import document
from game.saves.codec import encode
from web.link.protocol import LARGEST_BYTES, VERSION, Seated, SeatRequest
from web.storage.seats import Player
from web.table.any_game import AnyUpdate, kind_of
from web.table.messages import Update
from web.table.wire import Wire

Message = TypeVar("Message", Seated, SeatRequest)

_LARGEST = 4 * LARGEST_BYTES
# What most outfits spell out.
_USUAL = (
    '{"app":"haute-seat","format":3,"kind":"code","body":{"session":0,"number":1,"request":{"is":'
    '"Submit","seat":0,"revision":0,"move":{"is":"Design","outfits":[{"cards":[{"card":"","x":0,'
    '"y":0,"angle":0,"under":"","shape":"","behind":true,"cloth":[]}],"templates":[{"template":"",'
    '"x":0,"y":0,"angle":0,"mirrored":false}],"model":{"skin":"'
)


class BadCode(GameError):
    """A brief's or an outfit's code can't be used."""


def is_outfit(code: str) -> bool:
    """An answer to the lobby's code has no dash."""
    return "-" in code


def round_number(game_id: str, rounds_closed: int) -> int:
    """In place of a link's session: a code is good for one round of one game."""
    return crc32(f"{game_id}/{rounds_closed}".encode())


def write_brief(game: str, game_id: str, update: AnyUpdate) -> str:
    """`update` has one seat of its own."""
    kind = kind_of(game)
    players = tuple(replace(each, person="", model=encode(None)) for each in update.players)
    brief = kind.for_one_task(replace(update, players=players, revision=0, is_host=False))
    session = round_number(game_id, update.show.rounds_closed)
    packed = _packed(Seated(game, game_id, session, Wire(kind).write_update(brief)))
    return f"{VERSION}-{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def read_brief(code: str) -> Seated:
    return _unpacked(code, Seated)


def write_outfit(ask: SeatRequest) -> str:
    """In capitals, which a QR code packs most tightly."""
    return f"{VERSION}-{base64.b32encode(_packed(ask)).decode().rstrip('=')}"


def read_outfit(code: str) -> SeatRequest:
    return _unpacked("".join(code.split()).upper(), SeatRequest)


def _packed(message: Seated | SeatRequest) -> bytes:
    packer = zlib.compressobj(9, zdict=_dictionary())
    return packer.compress(document.write("code", message).encode()) + packer.flush()


def _unpacked(code: str, shape: type[Message]) -> Message:
    """zlib's own checksums cover the message, and the dictionary that it was packed with."""
    version, _, letters = code.partition("-")
    if version != str(VERSION):
        raise BadCode("other_version" if version.isdigit() and letters else "mistyped")
    unpacker = zlib.decompressobj(zdict=_dictionary())
    try:
        padded = letters + "=" * (-len(letters) % 8)
        packed = (
            base64.b32decode(padded) if shape is SeatRequest else base64.urlsafe_b64decode(padded)
        )
        text = unpacker.decompress(packed, _LARGEST)
    except (ValueError, zlib.error) as error:
        raise BadCode("mistyped") from error
    if not unpacker.eof or unpacker.unused_data:
        raise BadCode("mistyped")
    try:
        return document.read(text, "code", shape)
    except BadSave as error:
        raise BadCode("other_version") from error


@cache
def _dictionary() -> bytes:
    """Words that the packer need only point to. A code lives for a round, so these may change."""
    names = [each.name for shape in (Seated, Update, Player) for each in fields(shape)]
    choices = [word for feature, each in CHOICES.items() for word in (feature, *each)]
    words = [*GAMES, *THEME_OF.values(), *names, *choices, *ACCESSORIES, *CARDS, *TEMPLATES]
    return (json.dumps(words, separators=(",", ":")) + _USUAL).encode()
