"""A challenge's show: the outfit walks on, the judges speak, and then come the stars."""

from game.fashion.challenges import MOST_STARS, Challenge, Verdict, challenges
from game.fashion.challenges.judges import JUDGES, Opinion, opinions
from game.fashion.outfit import Outfit
from web.pages.challenges.words import nudge, number_of, pictured_title, what_worked
from web.plate.expressions import expression_for_stars
from web.plate.model import Expression, portrait
from web.play.fashion.remarks import judge_remark, name_of
from web.play.fashion.runway import runway_stage, walk_beat
from web.play.show.beats import Beat, Cue
from web.play.show.effects import ball_of_wool, confetti
from web.play.show.figure import moving_figure, reaction_to
from web.play.show.playback import Playback
from web.runtime.intents import Intent, do
from web.runtime.phrase import Words
from web.runtime.requests import Go
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import button
from web.words.text import sentences, text

# As in challenges.css.
_JUDGE_MS, _STAR_MS = 500, 250
# By the number of stars.
_CROWD = (Cue("flop"), Cue("applause", 400), Cue("applause", 600), Cue("cheer", 700))


def runway_beats(challenge: Challenge, outfit: Outfit, verdict: Verdict | None) -> list[Beat]:
    """The judging goes on during the walk. Until it is over, there is no last beat."""
    pops = [Cue("pop", n * _JUDGE_MS, 2 * n) for n in range(JUDGES)]
    remarks = (_opinion(each, is_a_triumph=False) for each in opinions(challenge, outfit))
    beats = [
        walk_beat(outfit),
        Beat("judges", JUDGES * _JUDGE_MS, pops, sentences(*remarks)),
        Beat("pause", 1100, [Cue("drum_roll")]),
    ]
    if verdict is None:
        return beats
    told = text(
        "challenges.verdict",
        stars=text("challenges.stars", count=verdict.stars),
        worked=what_worked(challenge, verdict),
        tip=nudge(verdict.tip) if verdict.tip and verdict.stars < MOST_STARS else "",
    )
    landings = [Cue("point", n * _STAR_MS, 4 * n) for n in range(verdict.stars)]
    return [*beats, Beat("stars", 2400, [*landings, _CROWD[verdict.stars]], told)]


def runway(
    challenge: Challenge,
    outfit: Outfit,
    verdict: Verdict | None,
    tip: Child,
    again: Intent,
    playback: Playback,
) -> Markup:
    told = verdict if playback.has_reached("stars") else None
    bill = tag(
        "h2.theme-words.pictured",
        pictured_title(challenge.themes),
        class_=len(challenge.themes) > 1 and "long",
    )
    if told:
        face = expression_for_stars(told.stars)
        model = moving_figure(outfit, reaction_to(face), face)
        words = [
            _stars(told.stars),
            _remark(challenge, told, tip),
            _next_buttons(challenge, told, again),
        ]
    else:
        model = moving_figure(outfit, "stand" if playback.index else "walk")
        is_waiting = playback.reached > playback.index
        way_on = tag("p", text("show.challenge.looking")) if is_waiting else playback.skip_button()
        words = [_stars(None), tag("div.challenge-waiting", way_on)]
    judges = _judges(challenge, outfit, told, are_speaking=playback.has_reached("judges"))
    effects = {0: ball_of_wool(), MOST_STARS: confetti()}.get(told.stars) if told else None
    stage = runway_stage(
        bill,
        tag("div.runway-model", model),
        tag("div.challenge-verdict", judges, tag("div.runway-words", words)),
        tag("div.stage-effects", effects),
        state="open" if playback.index else "open first",
        theme=challenge.themes[0],
    )
    return playback.stage("div.play", stage)


def _stars(count: int | None) -> Markup:
    """Each lands on its outline, so no gap tells how many are coming."""
    places = (
        tag("span", icon("star"), place < (count or 0) and icon("star", solid=True))
        for place in range(MOST_STARS)
    )
    if count is None:
        return tag("span.stars", places)
    return tag("span.stars", places, role="img", aria_label=text("challenges.stars", count=count))


def _judges(
    challenge: Challenge, outfit: Outfit, told: Verdict | None, *, are_speaking: bool
) -> Markup:
    is_a_triumph = told is not None and told.stars == MOST_STARS

    def judge(opinion: Opinion) -> Markup:
        is_pleased = is_a_triumph or (are_speaking and opinion.loves)
        face: Expression = "delighted" if is_pleased else "smile"
        # The words take up their room from the start, so that nothing moves when they come.
        said = tag("q", _opinion(opinion, is_a_triumph=is_a_triumph), aria_hidden=not are_speaking)
        picture = portrait(opinion.judge.model, expression=face)
        won_over = is_a_triumph and not opinion.loves and "won-over"
        return tag("li", picture, tag("b", name_of(opinion.judge)), said, class_=won_over)

    return tag("ul.challenge-judges", map(judge, opinions(challenge, outfit)))


def _opinion(opinion: Opinion, *, is_a_triumph: bool) -> Words:
    return judge_remark(opinion.judge, opinion.loves, is_a_triumph=is_a_triumph)


def _remark(challenge: Challenge, verdict: Verdict, tip: Child) -> Markup:
    worked = tag("p", what_worked(challenge, verdict))
    flawless = verdict.tip is None and tag("p", text("challenges.flawless"))
    return tag("blockquote.challenge-remark", worked, tip or flawless)


def _next_buttons(challenge: Challenge, verdict: Verdict, again: Intent) -> Markup:
    """Short of three stars, the way forward is another try."""
    is_mastered = verdict.stars == MOST_STARS
    following = list(challenges())[number_of(challenge) :] if challenge.id in challenges() else []
    forward_button = text("challenges.next" if following else "challenges.all")
    address = f"challenges/{following[0]}" if following else "challenges"
    return tag(
        "div.actions",
        button(
            text("challenges.keep_on" if is_mastered else "challenges.again"),
            again,
            primary=not is_mastered,
        ),
        button(forward_button, do(Go, address), primary=is_mastered),
    )
