"""Editor's Request in three pictures."""

from web.play.fashion.panel_pictures import judge, pirate, rival_pirate, scene, sign, themes
from web.play.lesson.pictured import Panel, PicturedLesson
from web.ui.icons import icon
from web.words.text import text


def _panels() -> list[Panel]:
    return [
        Panel(scene(judge("pencil"), themes("pirate-captain")), text("lesson.request.theme")),
        Panel(scene(pirate(), rival_pirate()), text("lesson.request.dress")),
        Panel(
            scene(judge("heart"), icon("next"), pirate(sign("hanger", is_good=True))),
            text("lesson.request.win"),
        ),
    ]


LESSON = PicturedLesson(_panels)
