"""The end of any game: the cover, the standings with everyone's award, and what to do next."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple, TypeAlias

from game.awards import Award
from game.fashion.outfit import Outfit
from web.plate.cover import Cover
from web.play.awards import award_words
from web.play.context import GameContext, ResultsSummary
from web.play.show.beats import Beat, Cue
from web.play.show.cover import magazine_cover
from web.play.show.effects import confetti, moths
from web.play.show.faces import Faces
from web.play.show.finale import winners_headline
from web.play.show.playback import Playback
from web.runtime.intents import do
from web.runtime.page import Scene
from web.runtime.phrase import Language, Phrase, Words, said
from web.runtime.requests import Go
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import button, icon_button
from web.words.text import text

Mood: TypeAlias = Literal["triumph", "fair", "flop"]

_CUES: dict[Mood, list[Cue]] = {
    "triumph": [Cue("fanfare"), Cue("cameras", 700)],
    "fair": [Cue("stamp", 500), Cue("applause", 600)],
    "flop": [Cue("flop"), Cue("aww", 700)],
}


class Ending(NamedTuple):
    headline: Words
    cover: Cover
    mood: Mood = "triumph"
    lead: Words = ""
    # By seat. A seat that only judged has none, and a team has `team_score` instead.
    scores: Sequence[int] = ()
    notes: Sequence[Words] = ()
    winners: Collection[int] = ()
    team_score: Child = None


def won_by(
    names: Sequence[str],
    scores: Sequence[int],
    winners: Sequence[int],
    outfits: Sequence[Outfit],
    backdrop: str,
) -> Ending:
    """`outfits` has one for each winner."""
    headline = winners_headline(names, winners)
    on_cover = text("show.cover.headline", name=names[winners[0]])
    sticker = text("show.cover.winners")
    cover = Cover(tuple(outfits), backdrop, headline if winners[1:] else on_cover, sticker)
    return Ending(headline, cover, scores=scores, winners=winners)


def results_playback(ending: Ending) -> Playback:
    """The finale's last beat, for a page's `BeatTimer`."""
    return Playback([Beat("cover", 1500, _CUES[ending.mood])], 0, lambda beat: None)


def results(
    context: GameContext,
    faces: Faces,
    ending: Ending,
    awards: Sequence[Award],
    to_share: ResultsSummary,
    more: Child,
) -> Scene:
    """`more` adds buttons."""
    host, headline = context.host, ending.headline
    kicker = tag(
        "div.results-kicker",
        host and icon_button("trophy", text("records.title"), do(Go, "records")),
        tag("p.kicker", text("common.results.kicker")),
        host and icon_button("share", text("common.results.share"), do(host.share, to_share)),
    )
    save = button(
        text("show.cover.save"), do(context.save_cover, ending.cover), kind="small", symbol="share"
    )
    body = [
        ending.mood == "triumph" and confetti(),
        tag(
            "header.results-heading",
            kicker,
            tag("h1", headline, class_=Phrase(_long_or_not, (headline,))),
            ending.lead and tag("p.lead", ending.lead),
            ending.team_score,
        ),
        tag(
            "div.results-cover",
            tag("div.fitted", magazine_cover(ending.cover), ending.mood == "flop" and moths()),
            save,
            class_=ending.mood,
        ),
        _standings(faces, ending, awards),
        tag(
            "div.actions",
            host and button(text("common.results.rematch"), host.rematch, primary=True),
            more,
            host and button(text("common.results.change"), host.change_setup),
            host and button(text("common.home"), do(Go)),
        ),
    ]
    return Scene("results", body, classes="results")


def _long_or_not(language: Language, headline: Words) -> str:
    words = said(headline, language)
    return "long" if len(words) > 40 or max(map(len, words.split())) > 13 else ""


def _standings(faces: Faces, ending: Ending, awards: Sequence[Award]) -> Markup:
    scores, award_of = dict(enumerate(ending.scores)), {each.seat: each for each in awards}
    crown = [icon("crown", solid=True), tag("span.unseen", text("common.results.winner"))]

    def row(seat: int) -> Markup:
        has_won, award = seat in ending.winners, award_of.get(seat)
        note = seat < len(ending.notes) and tag("span.hint", ending.notes[seat])
        words = award and award_words(award)
        return tag(
            "li",
            faces.face(seat, "delighted" if has_won else "smile"),
            tag("span.standing-name", faces.name(seat), has_won and crown, note),
            award
            and words
            and tag(
                "span.standing-award",
                tag("strong", words.title),
                " ",
                tag("span.hint", words.reason),
                data_award=award.id,
            ),
            seat in scores and tag("strong.score", scores[seat], data_score=seat),
            class_=has_won and "winner",
        )

    seats = range(len(faces.names))
    order = sorted(seats, key=lambda seat: (seat not in ending.winners, -scores.get(seat, -1)))
    return tag("ol.standings", map(row, order))
