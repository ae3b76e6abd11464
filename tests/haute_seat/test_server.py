import gzip
import http.client
import socket
import threading

import pytest

from haute_seat import command
from haute_seat.server import SiteServer


@pytest.fixture
def site(tmp_path, monkeypatch):
    folder = tmp_path / "site"
    (folder / "wheels").mkdir(parents=True)
    for name in ("index.html", "manifest.webmanifest", "service-worker.js", "wheels/a-1.whl"):
        (folder / name).write_text(name)
    (tmp_path / "diary.txt").write_text("private")
    monkeypatch.setattr(command, "SITE", folder)
    return folder


@pytest.fixture
def get(site):
    def get(path, method="GET", **headers):
        connection = http.client.HTTPConnection("127.0.0.1", server.port)
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    with SiteServer(site, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield get
        server.shutdown()


def test_the_root_is_the_page_with_the_strict_policy(get):
    response = get("/?from=home")
    assert response.body == b"index.html"
    policy = response.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self' 'wasm-unsafe-eval';")
    assert "unsafe-inline" not in policy


def test_types_and_caching_come_from_netlify_toml(get):
    assert get("/manifest.webmanifest").headers["Content-Type"] == "application/manifest+json"
    assert get("/service-worker.js").headers["Cache-Control"] == "no-cache"
    assert "immutable" in get("/wheels/a-1.whl").headers["Cache-Control"]
    assert "max-age=0" in get("/").headers["Cache-Control"]


@pytest.mark.parametrize("name", ["a.js", "a.svg", "a.wasm", "a.zip.wasm"])
def test_what_hosts_compress_is_sent_compressed(get, site, name):
    for content in (b"first", b"the second"):
        (site / name).write_bytes(content)
        response = get(f"/{name}", **{"Accept-Encoding": "br, gzip;q=0.8"})
        assert response.headers["Content-Encoding"] == "gzip"
        assert gzip.decompress(response.body) == content


@pytest.mark.parametrize(
    ("name", "accepted"),
    [
        *((name, "gzip") for name in ("a.zip", "a.whl", "a.png", "a.woff2", "a.unheard-of")),
        *(("a.js", accepted) for accepted in ("identity", "br", "gzip;q=0.0")),
    ],
)
def test_nothing_else_is_compressed(get, site, name, accepted):
    (site / name).write_bytes(b"as it is")
    assert get(f"/{name}", **{"Accept-Encoding": accepted}).body == b"as it is"


def test_only_a_changed_file_is_sent_again(get, site):
    known = {"If-None-Match": get("/", "HEAD").headers["ETag"]}
    assert get("/", **known).status == 304
    (site / "index.html").write_text("a new build")
    assert get("/", **known).body == b"a new build"


@pytest.mark.parametrize(
    "path", ["/nothing", "/wheels/", "/../diary.txt", "/%2e%2e/diary.txt", "/%00", "/" + "a" * 999]
)
def test_only_the_sites_files_are_served(get, path):
    assert get(path).status == 404


def test_a_busy_port_gets_a_plain_message(site):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(SystemExit, match=f"Port {port} is busy"):
            command.main(["--port", str(port)])


@pytest.mark.parametrize("port", ["-1", "65536", "eighty"])
def test_a_port_that_cannot_be_is_refused(port, capsys):
    with pytest.raises(SystemExit):
        command.main([f"--port={port}"])
    assert "not a number from 0 to 65535" in capsys.readouterr().err


def test_an_unbuilt_site_says_what_to_run(site):
    (site / "index.html").unlink()
    with pytest.raises(SystemExit, match="make build"):
        command.main([])


def test_the_command_listens_on_loopback_and_opens_the_browser(site, monkeypatch, capsys):
    opened, has_opened = [], threading.Event()
    monkeypatch.setattr(
        command.webbrowser, "open", lambda url: [opened.append(url), has_opened.set()]
    )
    monkeypatch.setattr(SiteServer, "serve_forever", lambda _: has_opened.wait(30))
    command.main(["--port", "0"])
    assert opened[0].startswith("http://127.0.0.1:")
    assert opened[0] in capsys.readouterr().out


def test_serving_a_network_says_what_plain_http_lacks(site, monkeypatch, capsys):
    monkeypatch.setattr(SiteServer, "server_activate", lambda _: None)
    monkeypatch.setattr(SiteServer, "serve_forever", lambda _: None)
    command.main(["--host", "0.0.0.0", "--port", "0", "--no-browser"])
    assert "Offline play, the camera and sharing need HTTPS" in capsys.readouterr().out
