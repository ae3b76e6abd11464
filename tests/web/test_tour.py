"""What must hold on every screen and dialog, and can be seen with no browser."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

from e2e.tour import FAMILY, stops
from e2e.tour.games import TYPED_THEME
from e2e.tour.source import left_out
from tests.web.play.fashion.tapping import intent_of

# By seat. The last player has none, and so reads the device's.
READS = ("ar", "ja", "es", "en")
SCRIPTS = {"ar": "[\u0600-\u06ff]", "ja": "[\u3040-\u9fff]", "es": "[a-z]", "en": "[a-z]"}
# Any screen that is in none of these is for the whole table, heading and all.
FOR_ONE_PLAYER = {"peek", "draft", "secret", "design", "guess", "enter", "theme", "judge", "match"}
FOR_ONE_PLAYER |= {"brief", "trendy-turn", "trendy-drawn"}
CURTAINS = {"curtain", "trendy-curtain"}
# Their headings tell the news, and ask nothing of anyone.
SHOWS = {"reveal", "round", "award", "finale", "results"}
SHOWS |= {f"trendy-{each}" for each in ("waiting", "round-over", "scores", "finale")}
SHOWS |= {"trendy-review", "trendy-replay"}


class Run(NamedTuple):
    text: str
    language: str
    is_heading: bool = False
    is_primary: bool = False
    is_translated: bool = True


class _Runs(HTMLParser):
    """Each run of text, with what it inherits from the elements round it."""

    def __init__(self, tablet):
        super().__init__()
        self.found, self._open = [], [Run("", tablet.device.language)]
        self.feed(tablet.device.dialog or tablet.device.page)

    def handle_starttag(self, tag, attributes):
        given, outer = dict(attributes), self._open[-1]
        if tag not in ("br", "hr", "img", "input"):
            inner = outer._replace(
                language=given.get("lang", outer.language),
                is_heading=outer.is_heading or tag == "h1",
                is_primary=outer.is_primary or "data-primary" in given,
                is_translated=outer.is_translated and given.get("translate") != "no",
            )
            self._open.append(inner)

    def handle_endtag(self, tag):
        self._open.pop()

    def handle_data(self, data):
        self.found.append(self._open[-1]._replace(text=data))


def languages_of(runs):
    return {run.language for run in runs if re.search(SCRIPTS[run.language], run.text)}


def addressing_faults(stop):
    tablet = stop.read_in(READS[:-1]).on_the_fake_device()
    client, runs = tablet.app.page.client, _Runs(tablet).found
    people = {s: READS[s] for s in client.seats if not client.now.players[s].bot}
    heading = languages_of(run for run in runs if run.is_heading)
    way_on = languages_of(run for run in runs if run.is_primary)
    everyone = set(people.values())
    if stop.needs_tablet and stop.screen == "design":
        halves = {people[s] for s in client.movers if client.work(s).half is not None}
        wanted = {"halves": (halves, languages_of(run for run in runs if not run.is_heading))}
    elif stop.screen == "plan":
        team = {people[seat] for seat in client.view().designers if seat in people}
        wanted = {"heading": (team, heading), "button": (team, way_on)}
    elif stop.screen in FOR_ONE_PLAYER | CURTAINS:
        actors = actors_at(stop, client, runs, people)
        wanted = {"heading": (everyone if stop.screen in CURTAINS else actors, heading)}
        wanted["button"] = actors, way_on or actors
    else:
        is_news = stop.screen in SHOWS or "runway-model" in tablet.device.page
        wanted = {"heading": (set() if is_news else everyone, heading)}
        wanted["button"] = everyone, way_on or everyone
    for part, (needed, found) in wanted.items():
        if not needed <= found:
            yield f"{stop.name}: the {part} is not in {sorted(needed - found)}"


def actors_at(stop, client, runs, people):
    """Whoever the heading names. If it names nobody, all those whom the game is waiting for."""
    heading = " ".join(run.text for run in runs if run.is_heading)
    named = [seat for seat in people if client.now.players[seat].name in heading]
    return {people[seat] for seat in named or (people if stop.screen == "theme" else client.movers)}


def test_every_screen_and_dialog_in_the_source_has_a_stop():
    assert not left_out(stops())
    fewer = [stop for stop in stops() if stop.name not in ("team-plan", "home-language")]
    fewer = [stop for stop in fewer if stop.screen != "plan"]
    assert left_out(fewer) == {"design_team: plan", "LanguageChooser"}


def test_every_screen_of_every_game_is_in_the_language_of_each_who_must_act_on_it():
    in_games = [stop for stop in stops() if stop.is_at_a_table and not stop.needs_browser]
    faults = [fault for stop in in_games for fault in addressing_faults(stop)]
    assert not faults, "\n".join(faults)


def test_the_police_is_told_in_full_to_look_away_and_help_is_in_each_language():
    by_name = {stop.name: stop.read_in(READS[:-1]) for stop in stops() if "team-look" in stop.name}
    tablet = by_name["team-look-away"].on_the_fake_device()
    assert (tablet.device.language, tablet.device.is_right_to_left) == ("ar", True)
    assert "إغماض العينين" in tablet.text
    tablet.tap(next(each for each in tablet.controls() if intent_of(each) == "show_help"))
    assert languages_of(_Runs(tablet).found) == set(READS)


def test_a_browser_is_never_left_to_translate_a_name_or_a_typed_theme():
    own_words, found, translated = re.compile("|".join([*FAMILY, TYPED_THEME])), 0, []
    for stop in stops():
        runs = [] if stop.needs_browser else _Runs(stop.on_the_fake_device()).found
        runs = [run for run in runs if re.search(rf"\b({own_words.pattern})(?!\w)", run.text)]
        found += len(runs)
        translated += (f"{stop.name}: {run.text}" for run in runs if run.is_translated)
    assert found > len(stops())
    assert not translated, "\n".join(translated)
