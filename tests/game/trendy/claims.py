"""What each of the coach's sentences claims, judged by the rules with every card in sight."""

from inspect import signature

from game import trendy
from game.trendy import Play
from game.trendy.coach import Reason
from game.trendy.round import play


class Trial:
    """One card played in a position. It shares no reasoning with the coach."""

    def __init__(self, state, card):
        self.state, self.card, self.designer = state, card, card.designer
        self.before = state.dealt[-1]
        self.after = play(self.before, card)
        self.me = self.before.turn
        self.rivals = [seat for seat in range(len(state.players)) if seat != self.me]
        self.hand = self.before.hands[self.me]
        self.rest = list(self.hand)
        self.rest.remove(card)
        self.unseen = [*self.before.pile, *(c for s in self.rivals for c in self.before.hands[s])]
        self.gains = self.gains_of(card)
        self.gain = self.gains[self.me]
        self.best_rival_gain = max(self.gains[seat] for seat in self.rivals)
        self.need = self.designer - reached(self.after, self.designer)
        self.is_laid = bool(reached(self.after, self.designer))
        self.starts = self.is_laid and not reached(self.before, self.designer)
        self.waiting = stake(self.after, self.me, self.designer)

    def gains_of(self, card):
        after = play(self.before, card)
        return [now - then for now, then in zip(after.points, self.before.points, strict=True)]

    def lost(self, seat):
        """Points that left the table without being scored."""
        return stake(self.before, seat) - stake(self.after, seat) - self.gains[seat]

    def winners(self):
        return trendy.winners(trendy.apply(self.state, self.me, Play(self.card)))

    def can_finish_next(self, points):
        finishes = any(card.weight >= self.need for card in adding(self.rest, self.designer))
        return self.is_laid and finishes and points == self.waiting + self.designer

    def gives(self, other, points, rival, theirs):
        gains = [self.gains_of(card) for card in adding(self.hand, other)]
        finishes = {(each[self.me], each[rival]) for each in gains if any(each)}
        return other != self.designer and finishes == {(points, theirs)} and theirs > points

    def sets_up(self, other):
        """Whichever card is added, it scores nothing, and one that a rival may hold then would."""
        outcomes = [play(self.before, card) for card in adding(self.hand, other)]
        heaviest = max((card.weight for card in adding(self.unseen, other)), default=0)
        return (other != self.designer and reached(self.before, other) and outcomes) and all(
            each.points == self.before.points and reached(each, other) + heaviest >= other
            for each in outcomes
        )


def reached(round_, designer):
    return weight((up.card for up in round_.table), designer)


def stake(round_, seat, designer=None):
    own = [up.card.designer for up in round_.table if up.seat == seat]
    return sum(each for each in own if designer in (None, each))


def of(cards, designer):
    return [card for card in cards if card.designer == designer]


def adding(cards, designer):
    return [card for card in of(cards, designer) if not card.is_out]


def weight(cards, designer):
    return sum(card.weight for card in of(cards, designer))


CLAIMS = {
    Reason.ONLY_CHOICE: lambda t: set(t.hand) == {t.card},
    Reason.WINS_GAME: lambda t, points: points == t.gain > 0 and t.winners() == {t.me},
    Reason.ENDS_ROUND: lambda t, points: points == t.gain > 0 and t.after.ending,
    Reason.BANKS_MOST: lambda t, points: points == t.gain > t.best_rival_gain,
    Reason.SWEEPS_RIVAL: lambda t, points, rival, theirs: (
        0 < points == t.gain < theirs == t.lost(rival)
    ),
    Reason.BANKS_SHARE: lambda t, points, rival, theirs: (
        0 < points == t.gain <= theirs == t.gains[rival]
    ),
    Reason.OUT_HURTS_RIVAL: lambda t, rival, theirs: (
        t.card.is_out and theirs == t.lost(rival) > t.lost(t.me)
    ),
    Reason.OUT_CLEARS_GROUP: lambda t, need: (
        t.card.is_out and t.designer > need == t.designer - reached(t.before, t.designer)
    ),
    Reason.OUT_WAITS: lambda t: t.card.is_out and t.after.table == t.before.table,
    Reason.SPARE_CARD: lambda t: t.is_laid and weight(t.rest + t.unseen, t.designer) < t.need,
    Reason.AVOIDS_GIFT: Trial.gives,
    Reason.ONLY_YOU_FINISH: lambda t, points: (
        t.can_finish_next(points) and weight(t.unseen, t.designer) < t.need
    ),
    Reason.SETS_UP_FINISH: Trial.can_finish_next,
    Reason.BUILDS_LEAD: lambda t, points: (
        points == t.waiting > max(stake(t.after, seat, t.designer) for seat in t.rivals)
    ),
    Reason.JOINS_GROUP: lambda t, points, need: t.is_laid and (points, need) == (t.waiting, t.need),
    Reason.AVOIDS_SET_UP: Trial.sets_up,
    Reason.RACES_RIVAL: lambda t, other, rival, theirs: (
        t.starts and theirs == stake(t.after, rival, other) > 0
    ),
    Reason.STRONG_SUIT: lambda t, held: t.starts and held == len(adding(t.rest, t.designer)) > 0,
    Reason.SAFE_FROM_OUT: lambda t: (
        t.starts and not any(card.is_out for card in of(t.unseen, t.designer))
    ),
    Reason.KEEPS_SET: lambda t, other, held: (
        not of(t.rest, t.designer) and held == len(of(t.rest, other)) > 1
    ),
    Reason.STARTS_GROUP: lambda t, need: t.starts and need == t.need,
}


def figures_of(reason):
    """The names of the figures that come with a reason, besides `designer`."""
    return tuple(signature(CLAIMS[reason]).parameters)[1:]
