"""Whole stores as earlier releases left them."""

import json

import pytest

from tests.saves.record_fixtures import FIXTURES
from web.storage.backup import read_backup

HOUSEHOLD = json.loads((FIXTURES / "format-2/household.json").read_bytes())


def old_store(number):
    entries = read_backup((FIXTURES / f"format-{number}/backup.json").read_bytes())
    return {f"haute-seat:{each.kind}:{each.name}": each.text for each in entries}


OLD_STORES = pytest.mark.parametrize("texts", [old_store(1), old_store(2), HOUSEHOLD], ids=range(3))
