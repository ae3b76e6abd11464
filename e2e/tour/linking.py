"""Walks through linking phones, from the tablet's side and from a phone's."""

from e2e.tour.scout import Scout
from tests.web.play.fashion.tapping import DRESS
from tests.web.stored_game import StoredGame
from web.link import protocol
from web.table.table import Table
from web.table.wire import Wire

_CODE = "RY4C1D0EX8ZZTB4CG44EB2PHTFKPFJRV20GPMGFF55WWQYDBHW1VVFBENW14N2CHGQMDFT6NF02N2PFS0MPA5TT0Z3NM646PG0N11RWKHQMWAC5VCNJY060TJP"  # noqa: E501
_HELLO = protocol.write_from_phone(protocol.Hello(protocol.VERSION))


def _inviting(names, camera="on"):
    scout = Scout.playing(DRESS, names, dealt_templates=True).reload().link("camera", camera)
    return scout.press("show_menu").press("show_phones").press("invite").link("ready", _CODE)


def tablet(names):
    scout = Scout.playing(DRESS, names).press("show_menu")
    yield scout.press("show_phones").stop("link-roll")
    yield _inviting(names).stop("link-inviting", ".qr svg")
    scout = _inviting(names, "refused").type("A", "paste")
    yield scout.stop("link-no-camera", ".qr svg")
    yield scout.type("ANSWER", "paste").wait(10_000).stop("link-failed")
    scout = _inviting(names).link("open", "").link("message", _HELLO).link("closed", "lost")
    yield scout.stop("link-roll-quiet")
    yield scout.press("CloseDialog").stop("link-quiet")
    yield Scout(scout.tablet.device.address, scout.stored).stop("link-cut-off")


def _told(message):
    scout = Scout("join/code").link("open", "")
    for piece in protocol.write_from_tablet(message):
        scout.link("message", piece)
    return scout


def phone(names):
    yield Scout("join/code").link("ready", _CODE).stop("guest-answer")
    yield Scout("join/code").link("closed", "other_version").stop("guest-ended")
    scout = _told(protocol.Unseated(names[0], "between_games"))
    yield scout.stop("guest-waiting")
    yield scout.press("leave").stop("guest-leaving")
    game, updates = StoredGame(Scout.playing(DRESS, names, dealt_templates=True).tablet), []
    Table(game.kind, game.saved, None).join({0}, updates.append)
    scout = _told(protocol.Seated(DRESS, game.id, 1, Wire(game.kind).write_update(updates[0])))
    yield scout.link("closed", "lost").stop("guest-cut-off")


WALKS = (tablet, phone)
