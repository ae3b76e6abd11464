"""The studio as a host for tests of the editor."""

import json

from game.saves import document
from web.storage.studio import STUDIO_DRAFT, StudioDraft

HAND = ("tartan", "denim", "lightning", "zebra", "lemons")


def open_studio(open_page, host, outfit, **options):
    draft = json.dumps(document.write(STUDIO_DRAFT.kind, StudioDraft("sleepover", HAND, outfit)))
    return open_page(
        url=f"{host.url}#studio",
        init_scripts=[f"if (location.hash) localStorage['haute-seat:studio:'] ??= {draft}"],
        **{"reduced_motion": "reduce"} | options,
    )
