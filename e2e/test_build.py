"""The build itself. These need Node, like the browser tests, but no browser."""

import gzip
import re
import subprocess
from functools import partial

import brotli
import pytest

from e2e.hosting import download_size
from haute_seat.builder import library, tools
from haute_seat.builder.bytecode import compiled
from haute_seat.builder.site import build
from haute_seat.builder.tools import BuildError, files_in
from haute_seat.media_types import is_compressed_by_hosts
from haute_seat.places import CHECKOUT


def test_a_second_build_changes_nothing_but_removes_what_does_not_belong(site, tmp_path):
    build(tmp_path)
    assert build(tmp_path) == 0
    (tmp_path / "left-over.js").write_text("")
    assert build(tmp_path) == 1
    assert files_in(tmp_path) == files_in(site), "dist/ is out of date. Run: make build"


def test_the_page_uses_only_relative_addresses(site):
    page, styles = (
        (site / "index.html").read_text("utf-8"),
        (site / "styles.css").read_text("utf-8"),
    )
    addresses = re.findall(r'(?:src|href)="([^"#]+)"', page) + re.findall(r'url\("(.+?)"', styles)
    names = [each.partition("?")[0] for each in addresses if not each.startswith("data:")]
    assert len(names) > 20
    assert [name for name in names if name[0] == "/" or not (site / name).is_file()] == []


def test_the_whole_offline_copy_is_at_most_nine_megabytes_as_a_host_sends_it(site):
    assert download_size(site, partial(brotli.compress, quality=6)) <= 9e6


def test_what_hosts_send_as_it_is_would_gain_little_from_compression(site):
    wasteful = [
        name
        for name, content in files_in(site).items()
        if not is_compressed_by_hosts(name) and len(content) - len(gzip.compress(content)) > 5000
    ]
    assert wasteful == []


@pytest.fixture(scope="module")
def notices(site):
    """Each notice's text, by its heading."""
    page = (site / "notices.html").read_text(encoding="utf-8")
    return dict(re.findall(r"<strong.*?>(.*?)</strong>.*?<pre.*?>(.*?)</pre>", page, re.DOTALL))


def test_every_notice_has_its_text(site, notices):
    assert len(notices) == (site / "notices.html").read_bytes().count(b"<details")
    assert [name for name, terms in notices.items() if len(terms) < 200] == []


@pytest.mark.parametrize(
    ("name", "trace", "holder"),
    [
        ("Emscripten", b"emscripten_", "Emscripten authors"),
        ("musl", b"__overflow", "Rich Felker"),
        ("libffi", b"ffi_call", "Anthony Green"),
        ("Expat", b"expat_", "Thai Open Source Software Center"),
        ("mpdecimal", b"mpd_", "Stefan Krah"),
        ("Zstandard", b"ZSTD_", "Meta Platforms"),
        ("HACL*", b"Hacl_", "INRIA"),
        ("bzip2", b"BZ2_", "Julian R Seward"),
        ("MiniLZ4", b"MiniLZ4", "Pierre Curto"),
        ("stackframe and error-stack-parser", b"isToplevel", "Eric Wendelin"),
    ],
)
def test_what_is_linked_into_pyodide_comes_with_its_own_licence(site, notices, name, trace, holder):
    assert any(trace in file.read_bytes() for file in (site / "pyodide").glob("pyodide.*"))
    assert holder in notices[name]


def test_the_library_follows_the_apps_imports_even_inside_a_function(site):
    plain = library.needed_by([])
    assert "colorsys" not in plain
    source = b"def oops():\n    import colorsys\n    from xml.dom import minidom\n"
    needed = library.needed_by(compiled({"web/example.py": source}).values())
    assert {"colorsys", "xml", "xml.dom.minidom", "xml.dom.minicompat"} <= needed.keys()


def test_a_syntax_error_names_its_file_and_line(site):
    with pytest.raises(BuildError, match=r"web/example\.py, line 2"):
        compiled({"web/example.py": b"fine = 1\nnot fine(\n"})


def test_a_missing_node_gets_a_plain_message(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match="needs Node 20 or later with npm, and node was not found"):
        tools.run("node", "--version")


def test_a_missing_python_gets_a_plain_message():
    command = ["make", "prerequisites", "PYTHON=no-such-python"]
    done = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True)
    assert done.returncode != 0
    assert "needs Python 3.11 or later" in done.stdout
