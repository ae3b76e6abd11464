"""The response headers that netlify.toml asks for."""

import tomllib
from fnmatch import fnmatchcase
from functools import cache
from typing import Any

from haute_seat.places import NETLIFY_TOML

_NETLIFY_DEFAULT = {"Cache-Control": "public, max-age=0, must-revalidate"}


def headers_for(path: str) -> dict[str, str]:
    """The headers of the file at this path, which starts at the site's root: "/index.html"."""
    headers = dict(_NETLIFY_DEFAULT)
    for rule in _rules():
        if fnmatchcase(path, rule["for"]):
            headers |= rule["values"]
    return headers


@cache
def _rules() -> list[dict[str, Any]]:
    return list(tomllib.loads(NETLIFY_TOML.read_text(encoding="utf-8"))["headers"])
