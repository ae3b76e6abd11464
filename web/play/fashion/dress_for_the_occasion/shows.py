"""What everyone watches once a round's guesses are in."""

from collections.abc import Sequence
from typing import Never

from game.fashion.dress_for_the_occasion import Round, View, why_guessed
from game.fashion.table import Look, Phase
from game.fashion.themes import lettered
from game.players import clockwise
from web.plate.backdrops import backdrop_of
from web.plate.expressions import expression_for
from web.play.fashion.dress_for_the_occasion import screens
from web.play.fashion.dress_for_the_occasion.round_end import round_end
from web.play.fashion.faces import faces_at
from web.play.fashion.remarks import guess_remark
from web.play.fashion.reveal import Guess, Reveal, favourite_mistake, reveal_script
from web.play.results import Ending, won_by
from web.play.show.finale import finale
from web.play.show.lines import line
from web.play.show.script import Script, without_beats
from web.runtime.intents import do
from web.runtime.phrase import Words
from web.storage.seats import Player
from web.table.fashion.mode import FashionClient
from web.words.text import listed, text

# The stage has room for so many guesses and reasons, so at a full table computers take turns.
_MOST_LINES = 6


def after_the_round(client: FashionClient[View, Never], game_id: str, step: int) -> Script | None:
    table, faces = client.view(), faces_at(client)
    seats, is_over = len(table.players), table.phase is Phase.OVER
    go_on = do(client.show_step, step + 1)
    if step == 0:
        body = screens.gather(table, go_on, is_for_everyone=client.sole_viewer is None)
        return without_beats("gather", body)
    if step <= seats:
        last = "show.finale.open" if is_over else "dress_for_the_occasion.round.open"
        label = text("fashion.reveal.next" if step < seats else last)
        reveal = _reveal(table, client.now.players, game_id, step - 1)
        return reveal_script(faces, reveal, (label, go_on))
    if step > seats + 1:
        return None
    if is_over:
        return finale(
            faces, table.scores, table.winners, game_id, client.close_round, is_known=False
        )
    return round_end(faces, table, game_id, do(client.close_round))


def _reveal(table: View, players: Sequence[Player], game_id: str, place: int) -> Reveal:
    past, names = table.history[-1], table.players
    look = past.looks[place]
    right, seats = past.guessed_by(look.designer), range(len(names))
    guessing = clockwise(look.designer, len(names))[1:]
    talking = [seat for seat in guessing if players[seat].bot][: _MOST_LINES - len(guessing)]
    guesses = [
        _guess(past, names, players[seat] if seat in talking else None, seat, look.designer)
        for seat in guessing
    ]
    outcomes = [_outcome(each, one) for each in table.history for one in each.looks]
    outcomes = outcomes[: len(outcomes) - len(names) + place + 1]
    outcome, guessers = outcomes[-1], listed(names[seat] for seat in right)
    gag = line(
        f"show.gags.{outcome}",
        game_id,
        outcomes.count(outcome) - 1,
        name=guessers,
        guess=favourite_mistake(guesses),
    )
    still_to_come = [[_gain(past, each, seat) for each in past.looks[place:]] for seat in seats]
    totals = [table.scores[seat] - sum(still_to_come[seat]) for seat in seats]
    return Reveal(
        look,
        past.letters[look.designer],
        guesses,
        expression_for(screens.results(past)[place]),
        text(f"show.reveal.{outcome}", name=guessers, right=len(right), count=len(guesses)),
        gag,
        gains=[gains[0] for gains in still_to_come],
        totals=() if table.phase is Phase.OVER else totals,
        about_the_points=text(
            "dress_for_the_occasion.points",
            count=len(right),
            guessers=guessers,
            name=names[look.designer],
        ),
    )


def _guess(
    past: Round, names: Sequence[str], talker: Player | None, seat: int, designer: int
) -> Guess:
    letter = past.ballots[seat][designer]
    assert letter is not None
    remark: Words = ""
    if talker and talker.bot:
        character = talker.character or None
        remark = guess_remark(why_guessed(talker.bot, names, past, seat, designer, character))
    is_right = letter == past.letters[designer]
    return Guess(seat, letter, lettered(past.themes, letter), is_right, remark)


def _outcome(past: Round, look: Look) -> str:
    right = len(past.guessed_by(look.designer))
    return {0: "nobody", 1: "only_one", len(past.outfits) - 1: "everyone"}.get(right, "some")


def _gain(past: Round, look: Look, seat: int) -> int:
    right = past.guessed_by(look.designer)
    return len(right) if seat == look.designer else int(seat in right)


def ending(table: View) -> Ending:
    """A winner is on the cover in the outfit of theirs that most players guessed."""

    def best_look(seat: int) -> Look:
        past = max(reversed(table.history), key=lambda past: len(past.guessed_by(seat)))
        return next(look for look in past.looks if look.designer == seat)

    looks, tied = list(map(best_look, table.winners)), table.scores.count(max(table.scores))
    outfits = [look.outfit for look in looks]
    won = won_by(table.players, table.scores, table.winners, outfits, backdrop_of(looks[0].theme))
    if tied == 1:
        return won
    return won._replace(
        lead=text("dress_for_the_occasion.tie_broken") if tied > len(table.winners) else "",
        notes=[text("dress_for_the_occasion.right_guesses", count=n) for n in table.right_guesses],
    )
