"""Walks through the lessons, and through reading aloud."""

from e2e.tour.scout import Scout
from game import GAMES
from tests.web.play.fashion.tapping import DRESS
from tests.web.play.lesson.learning import PLAYED


class _Learner(Scout):
    def _way_back(self, name):
        """Neither a lesson nor a voice is stored, so the only way back is from the start."""
        stored, address, _ = self._trail[0]
        return stored, address, tuple(step for *_, step in self._trail)

    def go_on(self):
        if primary := self.tablet.controls("data-primary"):
            return self._press(primary[0]).wait(300)
        if choices := self.tablet.controls("data-choice"):
            return self._press(self._rng.choice(choices))
        return self.wait(1000)


def lessons(names):
    yield Scout("setup/trendy", tips=True).stop("lesson-offer")
    for game in GAMES:
        learner, name = _Learner(f"lesson/{game}"), f"lesson-{game.replace('_', '-')}"
        learner.lend_voices()
        if game not in PLAYED:
            yield learner.stop(name)
            continue
        seen = set()
        while step := learner.tablet.app.page.step:
            if step.words not in seen:
                seen.add(step.words)
                yield learner.stop(f"{name}-{len(seen)}")
            learner.go_on()
        yield learner.stop(f"{name}-end")


def reading_aloud(names):
    scout = _Learner.playing(DRESS, names, first=0).lend_voices()
    yield scout.stop("aloud-curtain")
    yield scout.press("read_themes").stop("aloud-themes")
    yield scout.press("CloseDialog").go_on().press("read_themes").stop("aloud-secret")
    scout.press("CloseDialog").until("design").reload()
    yield scout.lend_voices().go_on().press("peek").stop("aloud-design")
    scout = _Learner.playing(DRESS, names, first=0, dealt_templates=True, on_paper=True)
    yield scout.until("paper").reload().lend_voices().stop("aloud-paper")


WALKS = (lessons, reading_aloud)
