"""Walks through the four games. Each yields its stops."""

from e2e.tour.scout import Scout
from game.trendy import Breakthrough, preview
from tests.web.play.fashion.tapping import DRESS, REQUEST, TEAM

TYPED_THEME = "The day that Grandpa finally wins the lottery and takes Mama Wombat to the moon!"


def _dialogs(scout, name):
    yield scout.press("show_help").stop(f"{name}-help")
    yield scout.press("ShowRules").stop(f"{name}-rules")
    yield scout.press("CloseDialog").press("show_menu").stop(f"{name}-menu")
    scout.press("CloseDialog")


def _at_rest(scout):
    """After the latest turn's beats. The reload ends its passing remark, which lies over cards."""
    while scout.offered("show_beat"):
        scout.press("show_beat")
    return scout.reload()


def trendy(names):
    scout = Scout.playing("trendy", names, rounds=2)

    def turns():
        return scout.view.history[-1].turns

    def has_broken_through():
        return isinstance(turns()[-1].outcome, Breakthrough)

    def scoring_card():
        """Its place in the hand."""
        mine = scout.tablet.app.page.client.view(scout.view.turn)
        outcomes = [preview(mine, card) for card in sorted(mine.hand)]
        return next((n for n, each in enumerate(outcomes) if isinstance(each, Breakthrough)), None)

    scout.until("trendy-curtain", lambda: len(turns()) > 8 and len(scout.view.table) > 6)
    yield _at_rest(scout).stop("trendy-curtain")
    yield scout.go_on().stop("trendy-turn")
    yield scout.press("pick", place=2).stop("trendy-picked")
    yield scout.press("ask_coach").stop("trendy-hint", ".trendy-panel strong")
    yield scout.go_on().stop("trendy-drawn")
    scout.until("trendy-turn", lambda: scoring_card() is not None)
    yield scout.press("pick", place=scoring_card()).stop("trendy-gains")
    yield _at_rest(scout.until("trendy-curtain", has_broken_through)).stop("trendy-breakthrough")
    yield from _dialogs(scout, "trendy")
    _at_rest(scout.until("trendy-curtain", lambda: scout.view.pile < 3))
    yield scout.go_on().stop("trendy-last-cards")
    yield scout.until("trendy-round-over").skip_beats().stop("trendy-round-over")
    yield scout.go_on().stop("trendy-piles")
    yield scout.skip_beats().stop("trendy-scores")
    yield scout.go_on().press("show_menu").press("show_scores").stop("trendy-scores-so-far")
    scout.press("CloseDialog").press("CloseDialog")
    yield scout.until("trendy-finale").stop("trendy-finale")
    yield scout.until("results").stop("trendy-results")


def trendy_with_computers(names):
    scout = Scout.playing("trendy", names, by_the_book=True)
    scout.until("trendy-curtain", lambda: any(scout.view.scores))
    yield _at_rest(scout).stop("trendy-by-the-book")
    scout = Scout.playing("trendy", names, bots=2, length="single", open_hands=True)
    scout.until("trendy-turn", lambda: len(scout.view.table) > 4)
    yield _at_rest(scout).stop("trendy-open-hands")
    scout = Scout.playing("trendy", names[:3], bots=2, length="single", tips=True)
    yield _at_rest(scout.until("trendy-turn")).stop("trendy-first-turn")
    scout.until("trendy-waiting", lambda: len(scout.view.table) > 3)
    yield _at_rest(scout).stop("trendy-waiting")
    yield scout.until("results").press("review").stop("trendy-review", ".trendy-costly-turns ol")
    yield scout.press("replay", place=-1).stop("trendy-replay", ".trendy-expert-says")


def dress_for_the_occasion(names):
    scout = Scout.playing(DRESS, names, first=0, tips=True)
    yield scout.stop("dress-curtain")
    yield from _dialogs(scout, "dress")
    yield scout.go_on().press("select").stop("dress-peek")
    yield scout.until("draft").stop("dress-draft")
    yield scout.until("curtain").stop("dress-design-curtain")
    yield scout.go_on().stop("dress-design-bare")
    yield scout.dress().press("peek").stop("dress-design")
    yield scout.press("switch_templates").stop("dress-design-templates")
    yield scout.press("show_themes").stop("dress-themes")
    yield scout.press("CloseDialog").go_on().press("ask_who").stop("dress-not-done")
    scout.press("CloseDialog")
    yield scout.until("unveiling").stop("dress-take-your-seats")
    yield scout.go_on().stop("dress-unveiling")
    yield scout.until("guess").press("mark").stop("dress-guess")
    yield scout.until("gather").stop("dress-gather")
    yield scout.go_on().stop("dress-guesses")
    yield scout.skip_beats().go_on().skip_beats().stop("dress-reveal")
    yield scout.until("round").skip_beats().stop("dress-round")
    yield scout.press("show_menu").stop("dress-menu-between-rounds")
    yield scout.press("choose_model").stop("dress-model")
    scout.press("CloseDialog").press("CloseDialog")
    yield scout.until("finale", scout.at_beat("winner")).stop("dress-finale")
    yield scout.until("results").stop("dress-results")
    yield scout.press("save_cover").stop("dress-cover", "[data-primary] .icon")
    yield scout.press("CloseDialog").press("show_gallery").stop("dress-collection")
    yield scout.press("save_line_up").stop("dress-line-up", "[data-primary] .icon")


def on_paper(names):
    scout = Scout.playing(DRESS, names, first=0, rounds=1, dealt_templates=True, on_paper=True)
    yield scout.go_on().stop("quick-design")
    yield scout.until("paper").stop("quick-paper")
    yield scout.go_on().press("mark").stop("quick-enter")
    scout = Scout.playing(DRESS, names, dealt_templates=True, seating="side_by_side")
    yield scout.until("secret").stop("quick-secret", needs_tablet=True)


def fashion_with_computers(names):
    bots = len(names) - 1
    scout = Scout.playing(DRESS, names, bots=bots, first=1)
    yield scout.stop("computers-draft")
    yield scout.until("reveal").skip_beats().stop("computers-reveal")
    scout = Scout.playing(REQUEST, names, bots=bots, first=0)
    yield scout.until("waiting").reload().stop("computers-designing")
    yield scout.until("runway").go_on().stop("computers-pitch")
    yield (
        scout.until("waiting", lambda: scout.view.history and scout.view.outfits)
        .reload()
        .stop("computers-judging")
    )
    yield scout.until("award").skip_beats().stop("computers-award")
    scout = Scout.playing(TEAM, names[:3], bots=2, first=2)
    yield scout.stop("computers-plan")
    scout = Scout.playing(TEAM, names[:3], bots=2, first=0)
    yield scout.stop("computers-planning")
    scout = Scout.playing(REQUEST, names[:2])
    yield scout.until("award").skip_beats().stop("duel-award")


def two_at_once(names):
    scout = Scout.playing(DRESS, names, first=0, seating="side_by_side", minutes=2, tips=True)
    yield (
        scout.until("design").press("sit_down").dress().stop("pair-one-curtain", needs_tablet=True)
    )
    yield scout.press("sit_down").stop("pair-side-by-side", needs_tablet=True)
    scout = Scout.playing(REQUEST, names, first=0, seating="facing")
    yield scout.until("design").dress().stop("pair-facing", needs_tablet=True)
    yield (
        scout.until("design", lambda: len(scout.view.awaiting) == 1)
        .reload()
        .stop("pair-last", needs_tablet=True)
    )
    yield scout.press("ask_in_half").stop("pair-not-done", needs_tablet=True)
    scout = Scout.playing(REQUEST, names, first=0, minutes=2)
    yield scout.until("design").dress().stop("timer")
    yield scout.wait(120_000).stop("timer-over")


def editors_request(names):
    scout = Scout.playing(REQUEST, names, first=0, tips=True)
    yield scout.stop("request-theme")
    yield scout.press("show_help").press("ShowRules").stop("request-rules")
    yield scout.press("CloseDialog").type(TYPED_THEME, "type_theme").stop("request-made-up")
    yield scout.go_on().stop("request-draft")
    yield scout.until("design").dress().stop("request-design")
    yield scout.until("runway").stop("request-take-your-seats")
    yield scout.go_on().stop("request-runway")
    yield scout.until("judge").press("select").stop("request-judge")
    yield scout.go_on().stop("request-line-up")
    yield scout.skip_beats().stop("request-award")


def _award_in_turn(scout, winners):
    for seat in winners:
        scout.until("judge").press("select", seat).go_on().skip_beats().go_on()
    return scout


def ties(names):
    everyone = [*range(1, len(names)), 0]
    scout = _award_in_turn(Scout.playing(REQUEST, names, first=0), everyone)
    yield scout.stop("request-all-tied")
    yield scout.press("select", place=-1).go_on().stop("request-guest-theme")
    yield scout.until("judge").stop("request-guest-judge")
    yield scout.until("finale").stop("request-finale")
    yield scout.until("results").stop("request-results")
    two_of_them = [(seat + 1) % 2 for seat in range(len(names))]
    scout = _award_in_turn(Scout.playing(REQUEST, names, first=0), two_of_them)
    yield scout.stop("request-tie-break")


def design_team(names):
    scout = Scout.playing(TEAM, names, first=0, tips=True)
    yield scout.stop("team-look-away")
    yield scout.press("show_help").press("ShowRules").stop("team-rules")
    scout.press("CloseDialog").go_on()
    yield scout.press("claim", "B").press("claim", "blazer").stop("team-plan")
    scout.press("claim", "mini-skirt")
    yield scout.until("design").reload().until("design").dress().stop("team-design")
    yield scout.until("unveiling").stop("team-look-now")
    yield scout.until("match").reload().until("match").press("mark").stop("team-match")
    yield scout.until("reveal").skip_beats().stop("team-reveal")
    yield scout.until("round").skip_beats().stop("team-round")
    yield scout.until("finale").stop("team-finale")
    yield scout.until("results").stop("team-results")
    scout = Scout.playing(TEAM, names[:2], first=0)
    yield scout.until("plan").press("make", 3).stop("team-lone-plan")
    yield scout.until("design").reload().until("design").dress(2).stop("team-lone-design")


def public_themes(names):
    """Not of the tour: each screen on which a card's theme is shown to the whole table."""
    for game, screens in (
        (DRESS, ("curtain", "unveiling", "reveal")),
        (REQUEST, ("theme", "draft", "design", "runway", "judge", "award")),
        (TEAM, ("plan", "match", "reveal")),
    ):
        scout = Scout.playing(game, names, scissors=True, tips=True)
        for screen in screens:
            scout.until(screen)
            if screen == "runway":
                yield scout.stop(f"{game}-overture")
            if screen in ("unveiling", "runway"):
                scout.go_on()
            yield scout.skip_beats().stop(f"{game}-{screen}")


WALKS = (
    trendy,
    trendy_with_computers,
    dress_for_the_occasion,
    on_paper,
    fashion_with_computers,
    two_at_once,
    editors_request,
    ties,
    design_team,
)
