"""The outfits that children ask for, each in at most twelve taps of the real studio."""

import pytest

from game.fashion.dressing.arrangements import undressed
from game.fashion.dressing.sight import hidden_cards
from tests.fake_device import Tablet
from web.storage.studio import STUDIO_DRAFT, StudioDraft

HAND = ("gold-lame", "breton", "flames", "roses", "black-leather")
# The templates, the taps, and what a screen reader then says. The taps are a small editor's, in
# which the shapes have a tab to open.
OUTFITS = {
    "a one-piece ball gown with a crown": (
        ("vest-top", "ball-skirt"),
        ("Roses:", "All over", "Gold lamé:", "Cut out", "Crown"),
        "Vest top: roses all over. Ball skirt: roses all over. Crown: gold lamé.",
    ),
    "a superhero with a cape behind": (
        ("t-shirt", "slim-trousers"),
        ("Gold lamé:", "All over", "Flames:", "Cut out", "Cape", "Black leather:", "Boots"),
        "Boots: black leather. Hero’s cape, worn behind: flames.",
    ),
    "a pirate with a striped top, a sash and a hat": (
        ("puff-blouse", "wide-trousers"),
        ("Navy stripes:", "Gold lamé:", "Flames:", "Cut out", "Sash", "Black leather:", "Pirate"),
        "Pirate’s hat: black leather. Sash: flames.",
    ),
    "a fairy with wings": (
        ("vest-top", "mini-skirt"),
        ("Roses:", "All over", "Gold lamé:", "Cut out", "Wings"),
        "Mini skirt: roses all over. Wings, worn behind: gold lamé.",
    ),
    "a blazer over a T-shirt": (
        ("t-shirt", "blazer"),
        ("Black leather:", "Roses:"),
        "Blazer over T-shirt. Blazer: black leather all over. T-shirt: roses all over.",
    ),
    "a skirt over trousers": (
        ("mini-skirt", "slim-trousers"),
        ("Roses:", "Black leather:", "Restyle"),
        "Mini skirt over Slim trousers. Mini skirt: roses all over.",
    ),
}


@pytest.mark.parametrize("name", OUTFITS)
def test_it_takes_at_most_twelve_taps(name):
    templates, taps, description = OUTFITS[name]
    tablet = Tablet()
    tablet.app.store.put(STUDIO_DRAFT, StudioDraft("sleepover", HAND, undressed(*templates)))
    tablet.app.open_address("studio")
    taps = (*taps, "Done")
    assert len(taps) <= 12
    for control in taps:
        tablet.tap(control)
    assert tablet.screen == "studio-finished"
    assert description in tablet.device.page
    assert "calico" not in tablet.device.page
    assert not hidden_cards(tablet.app.store.get(STUDIO_DRAFT).outfit)
