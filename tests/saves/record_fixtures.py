"""Plays the app, and records what it stored as the fixtures of today's format."""

import json
import sys
from pathlib import Path
from random import Random

from game import GAMES, saves
from game.saves.document import FORMAT
from tests.fake_device import FakeStore, Tablet
from tests.saves.household import household
from tests.web.link.by_code import designing, phone_for, wear
from tests.web.playing import play, saved, started, step
from tests.web.setting_up import to_computer
from tests.web.stored_game import StoredGame
from web.storage.backup import offer_backup
from web.storage.settings import change_settings
from web.table.trendy import READING

FIXTURES = Path(__file__).parent / "fixtures"
# Editor's Request needs many games to meet a tie.
_GAMES_PLAYED = {"editors_request": 16}


def facts(game_now):
    """What a player would notice if a migration lost it."""
    return {
        "names": list(game_now.names),
        "scores": list(game_now.kind.rules.scores(game_now.state)),
        "awaiting": sorted(game_now.awaiting()),
    }


def shape(value, path=""):
    """Which fields of some JSON are filled, as paths."""
    if isinstance(value, dict):
        return {each for key in value for each in shape(value[key], f"{path}.{key}")}
    if isinstance(value, list):
        return {each for item in value for each in shape(item, path)}
    if value is None:
        return set()
    return {f"{path}={value}" if path.endswith((".is", ".phase")) else path}


def saves_of(game):
    """A save for each screen, and for each field that is ever filled."""
    seen = set()
    for seed in range(_GAMES_PLAYED.get(game, 4)):
        tablet, rng = Tablet(f"setup/{game}", seed=seed), Random(seed)
        tablet.type("Name of player 1", "Zoë <3")
        if game != "trendy":
            tablet.tap("More choices")
        for _ in range(seed % 4):
            tablet.tap(rng.choice([c for c in tablet.controls() if _is_a_setting(c)]))
        tablet.go_on()
        while tablet.screen != "results":
            step(tablet, rng)
            text = saved(tablet)[1]
            if news := ({tablet.screen} | shape(json.loads(text))) - seen:
                seen |= news
                yield _record_of(tablet)
    yield _record_of(_reviewing_a_solo_game() if game == "trendy" else _waiting_for_a_phone(game))


def _record_of(tablet):
    again = tablet.reloaded()
    return {"screen": again.screen, **facts(StoredGame(again)), "text": saved(tablet)[1]}


def _reviewing_a_solo_game():
    tablet = Tablet("setup/trendy")
    tablet.tap("Remove player 3")
    to_computer(tablet, 2, "beginner")
    tablet.tap("One round")
    tablet.go_on()
    play(tablet).app.page.client.show_step(READING, (0, 3))
    return tablet


def _waiting_for_a_phone(game):
    tablet = designing(game)
    phone_for(tablet, "Cy")
    return tablet


def _is_a_setting(control):
    return control.attributes["data-do"].startswith('["choose"')


def whole_backup():
    store = FakeStore()
    for seed, game in enumerate(GAMES):
        play(started(game, store, seed))
    for seed, game in enumerate(GAMES, 10):
        play(started(game, store, seed), steps=20)
    tablet = Tablet("studio", store, seed=20)
    tablet.tap(tablet.controls("data-choice")[0])
    tablet.go_on()
    tablet.app.act(lambda: tablet.app.go("packs"))
    tablet.tap("New pack")
    tablet.choose_file("Gala\nCafé, late\n家族旅行".encode(), "Ours.txt")
    tablet.go_on()
    change_settings(tablet.app.store, sound=False)
    offer_backup(tablet.app.store, tablet.app.device)
    return tablet.device.files[-1][1]


def record(folder):
    folder.mkdir(parents=True)
    for game in GAMES:
        lines = [json.dumps(each, ensure_ascii=False) + "\n" for each in saves_of(game)]
        (folder / f"{game}.jsonl").write_text("".join(lines), encoding="utf-8")
        state = StoredGame(play(started(game), steps=20)).state
        (folder / f"{game}.state.json").write_text(saves.dumps(state), encoding="utf-8")
    phone = phone_for(designing("dress_for_the_occasion"), "Cy")
    wear(phone, 0, 1)
    kept = {"address": phone.device.address, "store": phone.device.store.texts}
    (folder / "phone.json").write_text(json.dumps(kept), encoding="utf-8")
    (folder / "backup.json").write_bytes(whole_backup())
    (folder / "household.json").write_text(json.dumps(household(), indent=0), encoding="utf-8")


if __name__ == "__main__":
    if (folder := FIXTURES / f"format-{FORMAT}").exists():
        sys.exit(f"Format {FORMAT} has its fixtures, and they must not change. Raise FORMAT first.")
    record(folder)
