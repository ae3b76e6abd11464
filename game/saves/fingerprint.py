"""A short name for a JSON value that is the same on every device."""

import json
from zlib import crc32


def fingerprint(*values: object) -> str:
    """Stored ids are made of these, so the way it is worked out is part of the format."""
    return f"{crc32(json.dumps(values, sort_keys=True).encode()):08x}"
