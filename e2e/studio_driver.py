"""The studio as a host for tests of the editor."""

import json

from game.saves import document
from game.saves.codec import encode
from web.storage.players import ROSTER, Roster
from web.storage.studio import STUDIO_DRAFT, StudioDraft

HAND = ("tartan", "denim", "lightning", "zebra", "lemons")


def open_studio(open_page, host, outfit, **options):
    stored = {
        STUDIO_DRAFT.kind: StudioDraft("sleepover", HAND, outfit),
        # A bare outfit is put on the studio's own model, which would be broader than this one.
        ROSTER.kind: Roster(studio_model=encode(outfit.model)),
    }
    texts = {kind: json.dumps(document.write(kind, value)) for kind, value in stored.items()}
    return open_page(
        url=f"{host.url}#studio",
        init_scripts=[
            f"if (location.hash) localStorage['haute-seat:{kind}:'] ??= {text}"
            for kind, text in texts.items()
        ],
        **{"reduced_motion": "reduce"} | options,
    )
