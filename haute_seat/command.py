"""The `haute-seat` command: serve the game and open it."""

import argparse
import contextlib
import errno
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence

from haute_seat.places import SITE
from haute_seat.server import SiteServer

# A browser keeps saved games by address, so the port stays the same from one run to the next.
DEFAULT_PORT = 8000
_LOOPBACK = ("127.0.0.1", "localhost", "::1")
_EVERY_ADDRESS = ("0.0.0.0", "::", "")


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    if not (SITE / "index.html").is_file():
        sys.exit("The site has not been built yet. Run: make build")
    with _listening(options.host, options.port) as server:
        address = _address(options.host, server.port)
        print(f"Haute Seat is at {address}", flush=True)
        if options.host not in _LOOPBACK:
            print(_advice_for_other_devices(options.host, server.port))
        print("Press Ctrl+C to stop.", flush=True)
        if not options.no_browser:
            # Some browsers don't return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="haute-seat", description="Serve Haute Seat and open it in a browser."
    )
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="address to listen on; 0.0.0.0 serves your home network (default: this computer only)",
    )
    parser.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        help="port to listen on; 0 takes any free one (default: %(default)s)",
    )
    parser.add_argument("--no-browser", action="store_true", help="don't open a browser")
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def _listening(host: str, port: int) -> SiteServer:
    try:
        return SiteServer(SITE, host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            sys.exit(
                f"Port {port} is busy. Stop the program that is using it, or choose another:\n"
                f'  haute-seat --port {port + 1}    or    make run ARGS="--port {port + 1}"'
            )
        sys.exit(f"Can't listen on {host}, port {port}: {error.strerror}.")


def _address(host: str, port: int) -> str:
    if host in _EVERY_ADDRESS:
        host = "localhost"
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _advice_for_other_devices(host: str, port: int) -> str:
    if host in _EVERY_ADDRESS:
        name = socket.gethostname().partition(".")[0]
        where = f"http://{name}.local:{port}/, or this computer's IP address with :{port}"
    else:
        where = _address(host, port)
    return (
        f"On a tablet on the same network, open {where}\n"
        "Games play and save there. Offline play, the camera and sharing need HTTPS."
    )
