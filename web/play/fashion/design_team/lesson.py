"""Design Team in three pictures."""

from web.play.fashion.panel_pictures import judge, mermaid, pirate, scene, sign, themes
from web.play.lesson.pictured import Panel, PicturedLesson
from web.words.text import text


def _panels() -> list[Panel]:
    right = sign("tick", is_good=True)
    return [
        Panel(
            scene(judge("hidden"), themes("under-the-sea", "pirate-captain")),
            text("lesson.team.plan"),
        ),
        Panel(scene(mermaid(), pirate()), text("lesson.team.dress")),
        Panel(
            scene(judge("eye"), mermaid(right), pirate(right), is_wide=True),
            text("lesson.team.win"),
        ),
    ]


LESSON = PicturedLesson(_panels)
