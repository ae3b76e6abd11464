"""What a tap on the planning screen does to the team's claims."""

from dataclasses import replace
from typing import NamedTuple, TypeAlias

from game.fashion.design_team import Claim, View
from game.fashion.wardrobe import TOPS

Claims: TypeAlias = tuple[tuple[Claim, ...], ...]


class Slot(NamedTuple):
    """One outfit to be planned: its designer, and which of theirs it is."""

    seat: int
    number: int


def slots(team: View) -> dict[Slot, Claim]:
    return {
        Slot(seat, number): claim
        for seat in team.designers
        for number, claim in enumerate(team.claims[seat])
    }


def active_slot(team: View, asked_for: Slot | None) -> Slot:
    """The one that was asked for, else the first that still lacks something."""
    claims = slots(team)
    if asked_for is not None and asked_for in claims:
        return asked_for
    return min(claims, key=lambda slot: claims[slot].is_whole)


def after_tap(team: View, slot: Slot, item: str, *, is_theme: bool) -> Claims:
    """A tap claims a letter or a template, even from a team-mate. A second tap lets it go."""

    def changed(claim: Claim, is_active: bool) -> Claim:
        if item == claim.letter:
            return replace(claim, letter=None)
        if item in claim.templates:
            return replace(claim, templates=tuple(t for t in claim.templates if t != item))
        if not is_active:
            return claim
        if is_theme:
            return replace(claim, letter=item)
        return replace(claim, templates=(*_kept(claim.templates, item), item))

    return tuple(
        tuple(changed(claim, (seat, number) == slot) for number, claim in enumerate(claims))
        for seat, claims in enumerate(team.claims)
    )


def _kept(held: tuple[str, ...], wanted: str) -> tuple[str, ...]:
    """A third template takes the place of one of its own kind, else of the older."""
    if len(held) < 2:
        return held
    return (min(reversed(held), key=lambda template: (template in TOPS) == (wanted in TOPS)),)
