"""The code that takes an invitation to a phone, in the fragment of a link."""

from binascii import crc32
from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from game.errors import BadSave
from game.fashion.model import CHOICES, Model
from game.fashion.outfit import HAND_SIZE
from game.fashion.themes import LETTERS, Theme
from game.fashion.wardrobe import ACCESSORIES, CARDS, TEMPLATES, THEME_OF
from web.play.fashion.phone_codes.digits import CHECK_LENGTH, BadCode, Reader, Writer
from web.play.fashion.phone_codes.invitation import (
    GAMES,
    MOST_TASKS,
    ROUNDS,
    SEATS,
    Invitation,
    check_invitation,
)
from web.table.fashion.briefs import Brief, Task

# What stands before the code in the fragment.
LINK = "brief/"
# Past this many characters a QR code gets fine-grained, so the others' themes stay behind.
_EASY_TO_SCAN = 400
_LONGEST = 2400
# Art is named by a hash of its id, which holds as the wardrobe grows or is put in another order.
_ID_HASHES = 2**20
# For each feature of a model, with room for more to be drawn.
_MODEL_CHOICES = 32
_TEXT_LENGTHS = 128
_PLAIN = range(ord(" "), ord("~") + 1)
_CODE_POINTS = 0x110000


def write_brief(invitation: Invitation) -> str:
    code = _written(invitation)
    return code if len(code) <= _EASY_TO_SCAN else _written(replace(invitation, themes=()))


def read_brief(code: str) -> Invitation:
    """Raises `BadCode`: "mistyped" if it is damaged, or "other_version"."""
    if len(code) > _LONGEST:
        raise BadCode("mistyped")
    digits = Reader(code.upper())
    game, round_, seat = digits.take(GAMES), digits.take(ROUNDS), digits.take(SEATS)
    secret, name = bool(digits.take(2)), _take_text(digits)
    hand = tuple(_take_id(digits, CARDS) for _ in range(HAND_SIZE))
    themes = tuple(_take_theme(digits) for _ in range(len(LETTERS) * digits.take(2)))
    tasks = tuple(_take_task(digits, themes) for _ in range(digits.take(MOST_TASKS) + 1))
    brief = Brief(seat, name, hand, tasks, secret)
    if digits.version:
        brief = replace(brief, scissors=bool(digits.take(2)), model=_take_model(digits))
    if brief.scissors and digits.rest:
        brief = replace(brief, dealt_shapes=tuple(s for s in ACCESSORIES if digits.take(2)))
    invitation = Invitation(game, round_, brief, themes)
    try:
        check_invitation(invitation)
    except BadSave as error:
        raise BadCode("mistyped") from error
    if digits.rest:
        raise BadCode("mistyped")
    return invitation


def id_hash(art_id: str) -> int:
    return crc32(art_id.encode()) % _ID_HASHES


def _written(invitation: Invitation) -> str:
    brief, themes = invitation.brief, invitation.themes
    version = int(brief.scissors or brief.model != Model())
    digits = Writer(version)
    digits.put(invitation.game, GAMES)
    digits.put(invitation.round, ROUNDS)
    digits.put(brief.seat, SEATS)
    digits.put(brief.secret, 2)
    _put_text(digits, brief.name)
    for card in brief.hand:
        _put_id(digits, card)
    digits.put(bool(themes), 2)
    for theme in themes:
        _put_theme(digits, theme)
    digits.put(len(brief.tasks) - 1, MOST_TASKS)
    for task in brief.tasks:
        if themes:
            digits.put(themes.index(task.theme), len(themes))
        else:
            _put_theme(digits, task.theme)
        for template in task.templates:
            _put_id(digits, template)
    if version:
        digits.put(brief.scissors, 2)
        for feature, choices in CHOICES.items():
            digits.put(choices.index(getattr(brief.model, feature)), _MODEL_CHOICES)
    for shape in ACCESSORIES if brief.dealt_shapes else ():
        digits.put(shape in brief.dealt_shapes, 2)
    return digits.spelled(next(n for n in count(CHECK_LENGTH) if digits.room(n)))


def _take_model(digits: Reader) -> Model:
    try:
        return Model(*(choices[digits.take(_MODEL_CHOICES)] for choices in CHOICES.values()))
    except IndexError:
        raise BadCode("other_version") from None


def _take_task(digits: Reader, themes: tuple[Theme, ...]) -> Task:
    theme = themes[digits.take(len(themes))] if themes else _take_theme(digits)
    return Task(theme, (_take_id(digits, TEMPLATES), _take_id(digits, TEMPLATES)))


def _put_theme(digits: Writer, theme: Theme) -> None:
    digits.put(theme.own, 2)
    (_put_text if theme.own else _put_id)(digits, theme.name)


def _take_theme(digits: Reader) -> Theme:
    if digits.take(2):
        return Theme(_take_text(digits), own=True)
    return Theme(_take_id(digits, THEME_OF.values()))


def _put_id(digits: Writer, art_id: str) -> None:
    digits.put(id_hash(art_id), _ID_HASHES)


def _take_id(digits: Reader, known: Iterable[str]) -> str:
    wanted = digits.take(_ID_HASHES)
    for art_id in known:
        if id_hash(art_id) == wanted:
            return art_id
    # The checksum held, so this is art that came after this version.
    raise BadCode("other_version")


def _put_text(digits: Writer, words: str) -> None:
    """A script's letters lie close together, so each text has an alphabet just wide enough."""
    points = [ord(character) for character in words]
    others = [point for point in points if point not in _PLAIN]
    script = range(min(others), max(others) + 1) if others else range(0)
    digits.put(len(points), _TEXT_LENGTHS)
    digits.put(bool(script), 2)
    if script:
        digits.put(script[0], _CODE_POINTS)
        digits.put(script[-1], _CODE_POINTS)
    for point in points:
        place = _PLAIN.index(point) if point in _PLAIN else len(_PLAIN) + script.index(point)
        digits.put(place, len(_PLAIN) + len(script))


def _take_text(digits: Reader) -> str:
    length, script = digits.take(_TEXT_LENGTHS), range(0)
    if digits.take(2):
        script = range(digits.take(_CODE_POINTS), digits.take(_CODE_POINTS) + 1)
    places = (digits.take(len(_PLAIN) + len(script)) for _ in range(length))
    return "".join(chr(_PLAIN[n] if n < len(_PLAIN) else script[n - len(_PLAIN)]) for n in places)
