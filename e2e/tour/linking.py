"""Walks through playing on phones, from the tablet's side and from a phone's."""

from dataclasses import replace

from e2e.tour.scout import Scout
from game.fashion.model import cast_for
from game.saves.codec import encode
from tests.web.link.room import code_on
from tests.web.play.fashion.tapping import DRESS, TEAM
from tests.web.stored_game import StoredGame
from web.link import protocol
from web.storage.linked_phones import KnownPhone, KnownPhones, keep_known_phones
from web.table.table import Table
from web.table.wire import Wire

# As long as a real one.
_CODE = "RY4C1D0EX8ZZTB4CG44EB2PHTFKPFJRV20GPMGFF55WWQYDBHW1VVFBENW14" * 6
_QR = "qr-code svg"


def _in_the_lobby(scout, camera="on"):
    scout.reload().link("camera", camera)
    if not scout.offered("show_phones"):
        scout.press("show_menu")
    return scout.press("show_phones").link("ready", _CODE)


def _joined(scout, name):
    scout.type("ANSWER", "paste").link("open", "")
    ready = protocol.Ready(name, encode(cast_for(1)), "")
    for message in (protocol.Hello(protocol.VERSION), ready):
        scout.link("message", protocol.write_from_phone(message))
    return scout


def _designing(names, **options):
    return Scout.playing(DRESS, names, dealt_templates=True, first=0, **options)


def _all_on_phones(scout):
    """As after a reload, before any has been dialled."""
    players = StoredGame(scout.tablet).saved.players
    phones = (KnownPhone(str(seat), each, True, "") for seat, each in enumerate(players))
    keep_known_phones(
        scout.tablet.app.store, KnownPhones(tuple(phones), at=scout.tablet.device.clock)
    )
    return scout.reload()


def tablet(names):
    scout = _in_the_lobby(Scout("setup/trendy"))
    yield _joined(scout, names[0]).stop("lobby", _QR)
    scout = _in_the_lobby(_designing(names), "insecure").type("A", "paste")
    yield scout.stop("lobby-no-camera", _QR)
    yield scout.type("ANSWER", "paste").wait(10_000).stop("lobby-no-link", _QR)
    yield scout.press("ask_for_address").stop("phones-address")
    scout = _joined(_in_the_lobby(_designing(names)), names[0])
    yield scout.stop("lobby-request", _QR)
    yield scout.press("agree").reload().stop("lobby-lost")
    yield _all_on_phones(_designing(names, minutes=2)).stop("lobby-all-designing")
    yield _all_on_phones(_designing(names).until("guess")).stop("lobby-all-guessing")


def by_code(names):
    scout = _in_the_lobby(_designing(names))
    while scout.offered("put_on_codes"):
        scout.press("put_on_codes")
    yield scout.press("CloseDialog").until("brief").stop("brief", _QR)
    brief = code_on(scout.tablet).partition("#")[2]
    yield scout.until("collect").stop("collect")
    phone = Scout(brief).until("design").dress()
    yield phone.go_on().stop("phone-outfit", _QR)
    yield Scout("brief/old").stop("phone-old-brief")

    scout.press("set_away", 0, False).press("show_menu").press("show_phones")
    scout.press("put_on_tablet").press("CloseDialog").until("design").press("pick", place=4)
    scout.press("show_menu").press("show_phones").press("put_on_codes").press("CloseDialog")
    brief = code_on(scout.until("brief").tablet).partition("#")[2]
    yield Scout(brief, phone.stored).stop("phone-both")


def _told(message):
    scout = Scout("join/code").link("open", "")
    for piece in protocol.write_from_tablet(message):
        scout.link("message", piece)
    return scout


def _seated(scout, seat, **changes):
    game, updates = StoredGame(scout.tablet), []
    Table(game.kind, game.saved, None).join({seat}, updates.append)
    update = Wire(game.kind).write_update(replace(updates[0], **changes))
    return _told(protocol.Seated(game.game, game.id, 1, update))


def phone(names):
    scout = Scout("join/code").link("ready", _CODE)
    yield scout.stop("phone-answer", _QR)
    yield Scout("join/code").link("closed", "other_version").stop("phone-ended")
    faces = (
        protocol.KnownPlayer(name, encode(cast_for(n)), None, "") for n, name in enumerate(names)
    )
    scout = _told(protocol.Unseated("", "choose", tuple(faces)))
    yield scout.press("choose_face").stop("phone-profile")
    scout = _told(protocol.Unseated(names[0], "between_games"))
    yield scout.stop("phone-waiting")
    yield scout.press("leave").stop("phone-leaving")
    yield _seated(_designing(names), 0).link("closed", "lost").stop("phone-cut-off")
    yield _seated(Scout.playing(DRESS, names, first=0), len(names) - 1).stop("phone-draft")
    yield _seated(Scout.playing(TEAM, names, first=0), 0).stop("phone-police")
    scout = Scout.playing(DRESS, names, dealt_templates=True, rounds=3).until("unveiling")
    yield _seated(scout, 0, leader=1).stop("phone-watching")
    scout = _seated(scout.until("results"), 0)
    yield scout.stop("phone-results")
    yield scout.press("show_outfits").stop("phone-outfits")


WALKS = (tablet, by_code, phone)
