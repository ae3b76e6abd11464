"""Brings a whole store up to today's format, once: the device's own, or a backup's.

Each document's own migration is in `game.saves.migrations`. Here are the steps that need several
documents. Any step may be repeated, so an upgrade that is cut short is simply begun again.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar, cast

from game import BadSave
from game.fashion.bots.characters import character_of
from game.players import are_storable_names, likeness
from game.saves import document
from game.saves.codec import decode, encode
from game.saves.migrations.format_2 import OLD, id_of_old_name
from web.storage.documents import DocumentStore, DocumentType, NoRoom
from web.storage.drafts import UNFINISHED, discard_draft
from web.storage.games import SAVED_GAMES, SavedGame, unrecorded_games
from web.storage.kinds import DOCUMENT_TYPES
from web.storage.lookbook.book import Lookbook
from web.storage.lookbook.chunks import LOOKBOOK
from web.storage.players import Person, keep_roster, roster_in
from web.storage.seats import Player
from web.storage.settings import change_settings, settings_in
from web.storage.tables import ANY_GAME, FilledIn, keep_last_table, last_table

T = TypeVar("T")


def upgrade(store: DocumentStore) -> Iterator[None]:
    """A step for each document. What is unreadable stays as it is."""
    has_fitted = True
    for kind, name in store.places():
        yield
        if kind in DOCUMENT_TYPES and not document.is_current(store.text(kind, name) or ""):
            has_fitted &= _rewrite(store, DOCUMENT_TYPES[kind], name)
        elif kind in (SAVED_GAMES.kind, LOOKBOOK.kind):
            # Read now, or the next step would take long.
            store.find(DOCUMENT_TYPES[kind], name)
    _make_players_of_old_names(store)
    # Who was on a phone that evening. Those phones can't be dialled, and must scan again.
    discard_draft(store, "phones")
    yield
    _reopen_rounds_on_show(store)
    if has_fitted and not store.trouble:
        store.mark_upgraded()


def _rewrite(store: DocumentStore, of: DocumentType[Any], name: str) -> bool:
    """Says whether it fitted. If not, it is migrated as it is read, until a start with room."""
    stored = store.text(of.kind, name) or ""
    try:
        with suppress(BadSave), store.giving_nothing_up():
            value = of.read(mended := document.mended(stored))
            if mended != stored:
                store.write(of.kind, name, mended)
            if of.kind == UNFINISHED and name.startswith("setup/"):
                value = encode(_with_characters(decode(value, FilledIn, name)))
            store.put(of, _with_characters(value), name)
    except NoRoom:
        return False
    return True


def _with_characters(value: T) -> T:
    """A computer was known by its name."""
    if not isinstance(value, SavedGame | FilledIn):
        return value
    names = [each.name for each in value.players]
    players = (
        replace(each, character=character_of(names, seat).id)
        if each.bot and not each.character
        else each
        for seat, each in enumerate(value.players)
    )
    return cast(T, replace(value, players=tuple(players)))


def _make_players_of_old_names(store: DocumentStore) -> None:
    last_names = [each for each in settings_in(store).old_names[:6] if _is_a_name(each)]
    seats = tuple(Player(name, person=id_of_old_name(name)) for name in last_names)
    named = [(each.person, each.name) for each in seats]
    for game_id in store.names(SAVED_GAMES.kind):
        if saved := store.find(SAVED_GAMES, game_id):
            named += [(each.person, each.name) for each in saved.players]
    for group in Lookbook(store).groups():
        looks = (each.look for each in group.outfits if each.look.designer)
        named += [(group.who[look.seat], look.designer) for look in looks]
    roster = roster_in(store)
    for person_id, name in dict.fromkeys(named):
        if person_id.startswith(OLD) and _is_a_name(name):
            roster = roster.with_newcomer(Person(person_id, name, roster.spare_badge(0)))
    keep_roster(store, roster)
    if seats and last_table(store) is None:
        keep_last_table(store, ANY_GAME, FilledIn(seats, encode(None)))
    if settings_in(store).old_names and not store.trouble:
        change_settings(store, old_names=())


def _is_a_name(name: str) -> bool:
    return bool(likeness(name)) and are_storable_names([name])


def _reopen_rounds_on_show(store: DocumentStore) -> None:
    """A round counted as kept from its first outfit on, and the rest must still follow."""
    lookbook = Lookbook(store)
    for game_id, saved in unrecorded_games(store).items():
        if saved and (group := lookbook.find(game_id)):
            seen = frozenset(n for n in group.closed_rounds if n < saved.show.rounds_closed)
            if seen != group.closed_rounds:
                lookbook.put(replace(group, closed_rounds=seen))
