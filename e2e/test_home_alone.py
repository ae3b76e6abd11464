"""Home needs only what comes before `data-ready`, whatever is stored. Node runs it."""

import json
import zipfile
from pathlib import Path
from random import Random

import pytest

from haute_seat.builder.tools import NODE_SCRIPTS, run
from tests.game.saves.damage import damaged
from tests.saves.record_fixtures import FIXTURES
from tests.web.pages.records.filling import stored_records
from web.words.catalogue import LANGUAGES, PSEUDO, entry


def kept_by(release):
    """The first and the last save of each game, a phone's brief, and all that a backup held."""
    backup = json.loads((release / "backup.json").read_bytes())["body"]["entries"]
    texts = {f"haute-seat:{each['kind']}:{each['name']}": each["text"] for each in backup}
    for file in sorted(release.glob("*.jsonl")):
        saves = file.read_text(encoding="utf-8").splitlines()
        for place in (0, -1):
            texts[f"haute-seat:game:{file.stem}{place}"] = json.loads(saves[place])["text"]
    return texts | json.loads((release / "phone.json").read_bytes())["store"]


def cases():
    def case(texts, trouble="", language="en"):
        return {"texts": texts, "trouble": trouble, "language": language}

    releases = {folder.name: kept_by(folder) for folder in sorted(FIXTURES.iterdir())}
    records, rng = stored_records(3), Random(0)
    # These stores hold older documents too, so they are yet to be upgraded.
    del records["haute-seat:format:"]
    much = releases["format-1"] | records
    one_game = records | {"haute-seat:game:1": much["haute-seat:game:trendy0"]}
    return {
        "empty": case({}),
        "records": case(records),
        "full": case(one_game, "full"),
        "blocked": case({}, "blocked"),
        "not text": case(dict.fromkeys(much, "\ufeff\ud800{" + "9" * 9999)),
        **{name: case(texts) for name, texts in releases.items()},
        **{f"damaged {n}": case({k: damaged(v, rng) for k, v in much.items()}) for n in range(3)},
        **{code: case(one_game, language=code) for code in (*LANGUAGES, PSEUDO)},
    }


@pytest.fixture(scope="module")
def report(site, tmp_path_factory):
    work = tmp_path_factory.mktemp("work")
    for archive in (site / "app.zip.wasm", *site.glob("languages/*.zip.wasm")):
        with zipfile.ZipFile(archive) as files:
            files.extractall(work / "app")
    (work / "cases.json").write_text(json.dumps(cases()))
    script, library = Path(__file__).with_name("home_alone.py"), "pyodide/python_stdlib.zip.wasm"
    return json.loads(run("node", NODE_SCRIPTS / "run_python.mjs", script, work, site / library))


def test_home_and_all_its_controls_look_for_no_module_that_comes_later(report):
    assert (report["screens"], report["missed"]) == (["home"], [])


def test_home_shows_what_is_stored(report):
    pages = report["pages"]
    assert all("Continue Trendy" in pages[name] for name in ("format-1", "format-2", "full"))
    assert "home-last" in pages["records"]
    assert "not-saving" in pages["blocked"]
    assert entry("en", "home.unreadable") in pages["not text"]
    assert [code for code in LANGUAGES if entry(code, "home.tagline") not in pages[code]] == []


def test_a_failure_is_reported_in_full(report):
    assert 'data-screen="error"' in report["failure"]
    assert "has no attribute" in report["failure"]
