"""How far a player has got with one challenge. It is stored, so that a reload loses nothing."""

from dataclasses import dataclass
from functools import partial

from game.errors import require_possible
from game.fashion.challenges import Challenge, Tip
from game.fashion.dressing.arrangements import undressed
from game.fashion.outfit import Outfit, check_draft
from game.fashion.save_checks import by_the_rules
from game.fashion.wardrobe import ACCESSORIES
from web.storage.documents import DocumentStore
from web.storage.drafts import Draft, discard_draft, has_draft


@dataclass(frozen=True, slots=True)
class Progress:
    """The `tip` is the judges' last. It is only a nudge until it `is_told`."""

    outfit: Outfit
    undo: str = ""
    tip: Tip | None = None
    is_told: bool = False


def open_progress(store: DocumentStore, challenge: Challenge, person_id: str) -> Draft[Progress]:
    name, bare = _shared_name(challenge), undressed(*challenge.templates)
    shared = Draft(store, name, Outfit, bare, partial(_check_outfit, challenge))
    fresh, check = Progress(shared.value), partial(_check, challenge)
    return Draft(store, f"{name}/{person_id}", Progress, fresh, check)


def take_shared_sketch(store: DocumentStore, challenge: Challenge, own: Draft[Progress]) -> None:
    """A sketch from before challenges had players goes to the first who opens its challenge."""
    if has_draft(store, _shared_name(challenge)):
        own.change(own.value)
        store.flush()
        if not store.trouble:
            discard_draft(store, _shared_name(challenge))


def _shared_name(challenge: Challenge) -> str:
    return f"challenges/{challenge.id}"


def _check(challenge: Challenge, progress: Progress) -> None:
    _check_outfit(challenge, progress.outfit)
    if progress.tip is None:
        return
    actions = [step.action for step in progress.tip.steps]
    require_possible(
        actions[-1:] == ["fill"] if progress.tip.change == "fill" else bool(actions), "tip"
    )
    for step in progress.tip.steps:
        cards = (challenge.part,) if step.action == "show" else challenge.hand
        places = {
            "stick-out": (*ACCESSORIES, "corner", "square"),
            "remove": ("",),
            "all-over": ("",),
        }
        is_known = step.card in cards and step.where in places.get(step.action, challenge.templates)
        require_possible(is_known, "tip")


def _check_outfit(challenge: Challenge, outfit: Outfit) -> None:
    with by_the_rules("outfits"):
        check_draft(outfit, challenge.hand, challenge.templates, challenge.shapes)
