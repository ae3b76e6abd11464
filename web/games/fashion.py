"""Describes a mode of Fashion Police, which says only how it differs from the others."""

from collections.abc import Callable
from functools import partial
from typing import cast

from game.fashion.moves import Design, TakeBack
from web.games.description import Description
from web.pages.lookbook.keeping import GameOutfits
from web.pages.setup.fashion import FashionForm
from web.pages.setup.house_rules import HouseRules
from web.play.context import GameContext
from web.play.curtain import Curtain
from web.play.fashion.designing.designers import Designers
from web.play.fashion.flow import Flow
from web.play.fashion.page import FashionPage
from web.play.fashion.sketches import show_work
from web.play.lesson.pictured import PicturedLesson
from web.play.lesson.steps import Lesson
from web.runtime.page import Child, Page
from web.table.fashion.mode import FashionClient, Mode, ModeView
from web.table.fashion.stored import FashionOptions, FashionWork
from web.table.kind import State
from web.table.messages import Move
from web.ui.markup import Markup


def fashion_mode(
    key: str,
    *,
    kind: Mode[State, ModeView, Move],
    flow: Callable[[FashionClient[ModeView, Move], GameContext, Curtain], Flow],
    house_rules: HouseRules,
    how_to_play: Callable[[], Child],
    lesson: Lesson[State, ModeView, Move, FashionWork, FashionOptions] | PicturedLesson,
    cover: Callable[[], Markup],
) -> Description[State, ModeView, Move, FashionWork, FashionOptions]:
    def page(context: GameContext, client: FashionClient[ModeView, Move], _: object) -> Page:
        album = GameOutfits(context.app, context.game_id, key, kind, client)
        # Every mode's moves include these two.
        designers = Designers(cast(FashionClient[ModeView, Design | TakeBack], client), kind.brief)
        return FashionPage(context, designers, partial(flow, client, context), album)

    return Description(
        kind=kind,
        form=lambda app: FashionForm(app, key, house_rules),
        page=page,
        how_to_play=how_to_play,
        lesson=lesson,
        cover=cover,
        show_work=show_work,
    )
