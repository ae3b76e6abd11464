"""The rail of twelve templates, and the screen on which they are drafted."""

from collections.abc import Callable, Iterable, Sequence

from game.fashion.draft import Draft
from game.fashion.moves import TakeTemplate
from game.fashion.wardrobe import TEMPLATES, TOPS
from web.plate.pictures import template_picture
from web.plate.words import template_name
from web.play.context import GameContext
from web.play.fashion.flow import Selection
from web.play.fashion.pieces import footer, forward_button, hand, heading
from web.play.fashion.waiting import who_is_busy
from web.play.frame import hurry_button
from web.runtime.intents import Intent, do
from web.runtime.phrase import Words
from web.table.fashion.mode import FashionClient, FashionView, shapes_dealt
from web.ui.markup import Attribute, Child, Markup, tag
from web.ui.seats import emblem, player
from web.ui.widgets import choice
from web.words.text import sentences, text


def rail(hangers: Iterable[Markup]) -> Markup:
    return tag("div.rail", hangers, role="group", aria_label=text("fashion.templates"))


def hanger(
    template: str, action: Intent, *, chosen: bool, owner: Child = None, **attributes: Attribute
) -> Markup:
    return choice(
        template_picture(template),
        tag("span.hanger-name", template_name(template)),
        owner and tag("span.corner", owner),
        action=action,
        chosen=chosen,
        class_="hanger",
        **attributes,
    )


def owner_mark(badge: Child, name: Words) -> Child:
    """Who has taken something, for the eye and for the ear."""
    spoken = tag("span.unseen", " ", text("fashion.taken_by", name=name))
    return [tag("span.owner", badge, aria_hidden=True), spoken]


def pair(templates: Sequence[str]) -> Markup:
    """A designer's two templates, with a gap for any that is still to come."""
    held = [template_picture(t, label=template_name(t)) for t in templates]
    return tag("span.pair", (tag("span", each) for each in (*held, None, None)[:2]))


def advice(draft: Draft) -> Words:
    """Two of a kind are allowed at most tables, but should not come as a surprise."""
    held = draft.templates(draft.turn)
    if not held:
        return text("fashion.draft.one_of_each" if draft.one_of_each else "fashion.draft.any")
    lacking = "bottom" if held[0] in TOPS else "top"
    return text(f"fashion.draft.{'needs' if draft.one_of_each else 'suits'}_{lacking}")


class Drafting:
    """The player selects a template, and then takes it."""

    def __init__(
        self,
        client: FashionClient[FashionView, TakeTemplate],
        context: GameContext,
        taken: Callable[[], object] = lambda: None,
    ) -> None:
        self._client, self._context, self._taken = client, context, taken
        self._chosen = Selection[str]()

    def picker(self, draft: Draft) -> list[int]:
        """Whose pick it is, if they are at this screen."""
        return [seat for seat in self._client.seats if seat == draft.turn]

    def take(self, seat: int, template: str) -> None:
        self._client.submit(seat, TakeTemplate(template))
        self._chosen.select(None)
        self._taken()
        said: dict[str, Words] = {
            "name": self._client.view().players[seat],
            "template": template_name(template),
        }
        self._context.app.sound("draw")
        self._context.app.announce(text("fashion.draft.took", **said))

    def draw(
        self, hands: Sequence[Sequence[str]], draft: Draft, theme: Child, reminder: Words = ""
    ) -> Child:
        names, selected, choices = self._client.view().players, self._chosen.value, draft.choices
        owners = dict(zip(draft.picks, draft.order, strict=False))
        is_ours = bool(self.picker(draft))

        def offered(template: str) -> Markup:
            seat = owners.get(template)
            return hanger(
                template,
                do(self._chosen.select, template),
                chosen=template == selected,
                owner=seat is not None and owner_mark(emblem(seat), names[seat]),
                disabled=template not in choices or not is_ours,
            )

        designers = (
            tag(
                "li.designer-row",
                player(seat, names[seat]),
                hand(hands[seat], shapes_dealt(self._client.view(), seat)),
                pair(draft.templates(seat)),
                aria_current=seat == draft.turn,
                class_=seat == self._client.sole_viewer and "own-row",
            )
            for seat in draft.designers
        )
        pool = tag("div.drafting", rail(map(offered, TEMPLATES)), tag("ol.designers", designers))
        if not is_ours:
            hurry = hurry_button(self._context, {draft.turn})
            return [heading(who_is_busy(self._client), "", theme), pool, footer(hurry)]
        title = "fashion.draft.second" if draft.templates(draft.turn) else "fashion.draft.first"
        lead = sentences(reminder, advice(draft))
        take = do(self.take, draft.turn, selected or "")
        return [
            heading(text(title, name=names[draft.turn]), lead, theme),
            pool,
            footer(forward_button(text("fashion.draft.take"), take, ready=selected in choices)),
        ]
