"""Walks through everything outside a game. Each yields its stops."""

from functools import cache

from e2e.tour.scout import Scout, Step
from game.listings import LISTINGS
from game.saves.codec import encode
from tests.game.fashion.theme_pack.workbooks import workbook
from tests.web.pages.lookbook.filling import stored_lookbook
from tests.web.pages.records.filling import stored_records
from tests.web.play.fashion.tapping import DRESS
from web.runtime.badges import USUAL_BADGES
from web.storage.games import delete_game, unrecorded_games
from web.storage.lookbook.chunks import MOST_OUTFITS
from web.storage.players import Person, Roster, keep_roster
from web.storage.records import whole_games
from web.storage.seats import Player
from web.storage.tables import ANY_GAME, FilledIn, keep_last_table

_lookbook_of, _records_of = cache(stored_lookbook), cache(stored_records)


def home(names):
    scout = Scout()
    yield scout.stop("home")
    yield scout.press("explain_installing").stop("home-installing")
    yield Scout().press("ChooseLanguage").stop("home-language")
    scout = Scout(stored=Scout.playing(DRESS, names).stored)
    yield scout.stop("home-in-progress")
    yield scout.press("abandon").stop("home-delete")
    busy = Scout(stored=scout.stored)
    for game in (DRESS, "trendy", "design_team"):
        busy.tablet.app.open_address(f"setup/{game}")
        busy.go_on()
    busy = Scout(stored=busy.stored)
    yield busy.stop("home-many-in-progress")
    yield busy.press("show_all").stop("home-all-in-progress")


def settings(names):
    yield Scout("settings").stop("settings")
    # One game is played on in two places, and another is deleted here.
    both = Scout("setup/trendy", Scout.playing(DRESS, names).stored).go_on()
    deleted, parted = unrecorded_games(both.tablet.app.store)
    there = Scout(f"game/{parted}", both.stored).until("design")
    there = Scout("settings", there.stored).press("SaveBackup")
    here = Scout("", both.stored | {"haute-seat:unreadable:0": "?"})
    here.tablet.device.new_id()  # Or both fake devices would give their play the same name.
    here.press("Go", f"game/{parted}").go_on().press("select", place=-1).go_on()
    delete_game(here.tablet.app.store, deleted)
    scout = Scout("settings", here.stored).choose_file("1", there.tablet.device.files[-1][1])
    yield scout.stop("settings-restored", "[role=status]")
    stored = _records_of(40, 4, names)
    yield Scout("settings", stored).press("unfold").stop("settings-room")
    scout = Scout("settings", stored).in_safari().press("GoBack")
    yield scout.stop("home-in-safari")
    yield scout.press("explain").stop("home-keeping-it-safe")


def _after_a_game_with(names):
    store = (scout := Scout()).tablet.app.store
    people = tuple(map(Person, "abcdef", names, USUAL_BADGES))
    keep_roster(store, Roster(people))
    seats = tuple(Player(each.name, person=each.id) for each in people)
    keep_last_table(store, ANY_GAME, FilledIn(seats, encode(None)))
    return scout


def setup(names):
    remembering = _after_a_game_with(names)
    for game in LISTINGS:
        yield Scout(f"setup/{game}", remembering.stored).stop(f"setup-{game.replace('_', '-')}")
    scout = Scout(f"setup/{DRESS}", remembering.stored)
    yield scout.press("open_seat", 1).stop("setup-seat")
    yield scout.press("seat_computer").press("show_more").stop("setup-more-choices")
    yield Scout(f"setup/{DRESS}").press("play_alone").stop("setup-alone")
    scout = Scout(f"setup/{DRESS}", remembering.stored).press("remove", 1)
    yield scout.type(names[1][:-1] + "’", "rename", 0).stop("setup-offer", ".seat-offer")
    yield Scout("setup/editors_request", remembering.stored).press("resize").stop("setup-duel")
    scout = Scout("setup/trendy").press("add_computer").type(names[0], "rename", 0)
    yield scout.type(names[0], "rename", 1).go_on().stop("setup-refused")


def packs(names):
    scout = Scout("packs")
    yield scout.stop("packs")
    yield Scout("packs/little-ones").stop("pack-editor")
    scout = Scout("packs/new")
    yield scout.stop("pack-new")
    first, second, *_ = names
    rows = [f"{first}:", f"{first}, {second}\t1", f"{second} " * 30 + "\t2", f"{first}\t3"] * 2
    yield scout.type("\n".join(rows), "rewrite").stop("pack-marked")
    rows = [f"1\t{first}\t{second}", f"2\t{second} {first}\t{first} {second}"]
    yield scout.type("\n".join(rows), "rewrite").stop("pack-table")
    yield scout.go_on().stop("pack-question", "dialog[open]")
    scout.press("CloseDialog")
    book = workbook(**{"1": [[first]], "2": [[second]]})
    yield scout.choose_file("3", book).stop("pack-sheets", "dialog[open]")


def studio(names):
    scout = Scout("studio").press("browse").press("show_rail", "themes").press("take_theme")
    yield scout.press("CloseDialog").stop("studio-bare")
    yield scout.dress(4).stop("studio")
    yield scout.press("show_tab", "shapes").press("stick_out", "wings").stop("studio-shapes")
    yield scout.press("show_tab", "move").stop("studio-move")
    yield scout.press("switch_templates").stop("studio-template-tools")
    yield scout.press("browse").stop("studio-patterns")
    yield scout.press("show_rail", "colours").stop("studio-colours")
    yield scout.press("show_rail", "templates").stop("studio-templates")
    yield scout.press("show_rail", "themes").stop("studio-themes")
    yield scout.press("CloseDialog").go_on().stop("studio-finished")
    yield scout.press("export").stop("studio-export", "[data-primary] .icon")
    scout = Scout("studio", scout.stored).press("pick", place=4)
    yield scout.go_on().stop("studio-keep-or-replace")
    scout = Scout("studio", _after_a_game_with(names).stored)
    yield scout.press("choose_model").stop("studio-who")


def challenges(names):
    scout = Scout("challenges/pirate-captain-and-disco-night")
    yield scout.stop("challenge-player")
    scout.tablet.type("Your name", names[0])
    scout.go_on().dress(3).go_on().wait(100)
    yield scout.stop("challenge-walk")
    yield scout.skip_beats().stop("challenge-verdict")
    yield scout.go_on().press("tell_tip").stop("challenge")
    scout = Scout("challenges/pirate-captain", scout.stored)
    scout.press("pick", "breton").press("pick", "bones").go_on().wait(100)
    yield scout.skip_beats().stop("challenge-three-stars")
    yield Scout("challenges", scout.stored).stop("challenges")
    yield Scout("challenges/days", scout.stored).stop("challenge-days")


def lookbook(names):
    yield Scout("lookbook").stop("lookbook-empty")
    scout = Scout("lookbook", _lookbook_of(20))
    yield scout.stop("lookbook")
    yield scout.press("open_look").stop("lookbook-look")
    yield scout.press("ask_for_name").stop("lookbook-naming")
    yield (
        Scout("lookbook", _lookbook_of(20))
        .type("studio", "narrow", "source")
        .stop("lookbook-no-match")
    )
    yield Scout("studio", _lookbook_of(MOST_OUTFITS)).dress().go_on().stop("lookbook-full")


def records(names):
    yield Scout("records").stop("records-empty")
    stored = _records_of(40, 4, names)
    cover = Scout("", stored)
    yield cover.stop("home-last-result")
    yield Scout("setup/trendy", stored).press("remove", 0).stop("setup-players")
    sharing = cover.press("Go", f"game/{whole_games(cover.tablet.app.store)[-1]}")
    yield sharing.press("share").stop("results-share", "[data-primary] .icon")
    scout = Scout("records", stored)
    yield scout.stop("records")
    yield scout.press("Go").stop("records-player")
    yield scout.press("edit").stop("records-edit")
    yield scout.press("find_double").stop("records-merge")
    yield scout.press("ask_to_merge").stop("records-merge-sure")


def trouble(names):
    scout = Scout.playing(DRESS, names, tips=True)
    picking = scout.go_on().press("select").stop("")
    take = Step("press", (scout.offered("take")[0].attributes["data-do"],))
    yield picking.then("storage-full", Step("fillStorage"), take, screen="curtain")
    taken_over = Step("store", ({"haute-seat-writer": "another-tab everybody"},))
    yield picking.then("elsewhere", taken_over, take, screen="elsewhere")
    yield picking.then("error", Step("dropAStitch"), screen="error")
    cut_short = {key: text[:-9] if ":game:" in key else text for key, text in scout.stored.items()}
    yield Scout(scout.tablet.device.address, cut_short).stop("unreadable")


WALKS = (home, settings, setup, packs, studio, challenges, lookbook, records, trouble)
