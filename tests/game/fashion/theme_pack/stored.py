"""Full packs as the device stores them, for the tests and the benchmark."""

import json

from game.fashion.themes import MOST_THEMES
from game.saves import document
from web.storage.packs import PACKS, Pack


def stored_packs(count: int, *, letter: str = "a", length: int = 30) -> dict[str, str]:
    texts = {}
    for number in range(count):
        themes = tuple(f"{number}-{n}".ljust(length, letter) for n in range(MOST_THEMES))
        pack = Pack(f"Pack {number}", themes)
        texts[f"haute-seat:{PACKS.kind}:{number:012x}"] = document.write(PACKS.kind, pack)
    return texts


def backup_of_packs(count: int) -> bytes:
    entries = [
        {"kind": PACKS.kind, "name": key.rpartition(":")[2], "text": text}
        for key, text in stored_packs(count).items()
    ]
    heading = {"app": document.APP, "format": document.FORMAT, "kind": "backup"}
    return json.dumps({**heading, "body": {"entries": entries}}).encode()
