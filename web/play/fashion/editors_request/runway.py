"""The show, in which each outfit comes with its designer's pitch."""

from typing import Never

from game.fashion.editors_request import View, pitch
from web.play.fashion.remarks import pitch_remark
from web.play.fashion.runway import RunwayShow
from web.play.fashion.themes import theme_words
from web.play.show.lines import line
from web.play.show.script import Script
from web.table.fashion.mode import FashionClient
from web.ui.markup import tag
from web.ui.own_language import tag_in
from web.ui.seats import emblem
from web.words.text import text


def pitches(client: FashionClient[View, Never], game_id: str, step: int) -> Script | None:
    table = client.view()
    if not table.outfits or step > len(table.outfits):
        return None
    assert table.theme is not None
    count, bill = len(table.designers), theme_words(table.theme)
    show = RunwayShow("runway", bill, count, client.show_step, table.theme)
    if not step:
        return show.closed_curtains(is_for_everyone=client.sole_viewer is None)
    seat, outfit = table.designers[step - 1], table.outfits[step - 1]
    if level := client.now.players[seat].bot:
        character = client.now.players[seat].character or None
        reason = pitch(level, table.players, seat, outfit, table.theme, character)
        said = tag("p.remark", tag("q", pitch_remark(reason)))
    elif table.editor is not None and client.now.players[table.editor].bot:
        said = tag("p", text("editors_request.runway.computer_looks"))
    else:
        earlier = [each for past in table.history for each in past.designers]
        uses = sum(not client.now.players[s].bot for s in (*earlier, *table.designers[: step - 1]))
        prompt = line("editors_request.runway.prompts", game_id, uses)
        said = tag_in(client.now.players[seat].language, "p", prompt)
    who = [emblem(seat), tag("bdi", table.players[seat])]
    return show.walk(step, outfit, who, said, text("editors_request.runway.finale"))
