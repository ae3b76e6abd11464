"""A server for the built site that answers as Netlify would."""

import socket
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any
from urllib.parse import unquote, urlsplit

from haute_seat.headers import headers_for

# Not the mimetypes module: it reads the system's table, which on Windows can call scripts text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".toml": "text/plain; charset=utf-8",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


class SiteHandler(BaseHTTPRequestHandler):
    server: "SiteServer"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        file = self.server.file_at(self.path)
        if file is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        stat = file.stat()
        headers = self.server.headers_of(file) | {"ETag": f'"{stat.st_mtime_ns}-{stat.st_size}"'}
        if self.headers["If-None-Match"] == headers["ETag"]:
            self.answer(HTTPStatus.NOT_MODIFIED, headers, b"")
        else:
            body = file.read_bytes()
            self.answer(HTTPStatus.OK, headers | {"Content-Length": str(len(body))}, body)

    def do_HEAD(self) -> None:
        self.do_GET()

    def answer(self, status: HTTPStatus, headers: dict[str, str], body: bytes) -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """A line for each of a visit's requests would bury the address."""


class SiteServer(ThreadingHTTPServer):
    handler: type[SiteHandler] = SiteHandler
    request_queue_size = 64
    # On Windows, reusing an address means sharing a busy port in silence.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, site: Path, host: str, port: int, prefix: str = "/") -> None:
        self.site = site.resolve()
        self.prefix = prefix
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), self.handler)

    @property
    def port(self) -> int:
        return self.server_address[1]

    def file_at(self, target: str) -> Path | None:
        """The site's file that a request names. Nothing outside the site is ever one."""
        try:
            path = unquote(urlsplit(target).path)
            file = (self.site / (path.removeprefix(self.prefix) or "index.html")).resolve()
            inside = path.startswith(self.prefix) and file.is_relative_to(self.site)
            return file if inside and file.is_file() else None
        except (OSError, ValueError):
            return None

    def headers_of(self, file: Path) -> dict[str, str]:
        content_type = _TYPES.get(file.suffix, "application/octet-stream")
        path = "/" + file.relative_to(self.site).as_posix()
        return {"Content-Type": content_type} | headers_for(path)

    def server_bind(self) -> None:
        # HTTPServer's own looks up the host's name, which can take many seconds offline.
        TCPServer.server_bind(self)

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser that leaves in the middle of a download is no fault.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)
