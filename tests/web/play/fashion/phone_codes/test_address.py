import pytest

from web.play.scanning.address import is_only_here, tidied_address


@pytest.mark.parametrize(
    "host",
    ["localhost", "localhost:8000", "game.localhost", "127.0.0.1:80", "[::1]:8000", "0.0.0.0"],
)
def test_these_mean_each_device_itself(host):
    assert is_only_here(f"http://{host}/play/")


@pytest.mark.parametrize("host", ["192.168.1.20:8000", "localhost.example.com", "127.example.com"])
def test_phones_can_open_these(host):
    assert not is_only_here(f"http://{host}/")


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("192.168.1.20:8000", "http://192.168.1.20:8000/"),
        (" Laptop.local ", "http://laptop.local/"),
        ("example.com/Play/#game/12", "https://example.com/Play/"),
        ("HTTP://example.com?x=1", "http://example.com/"),
        ("localhost:8000", None),
        ("my laptop", None),
        ("ftp://example.com/", None),
        ("x" * 201, None),
        ("", None),
    ],
)
def test_a_typed_address_is_made_whole_or_refused(typed, address):
    assert tidied_address(typed) == address
