"""What a thing brings to one character's mind, and to nobody else's."""

from collections.abc import Mapping
from functools import lru_cache

from game.fashion.knowledge.entries import Grades, Topic, tables_in, topics
from game.fashion.knowledge.vocabulary import topics_of
from game.fashion.themes import Theme


@lru_cache(maxsize=128)
def reminders(character: str, theme: Theme) -> Grades:
    """The cards and shapes that remind this character of the theme, each from 0 to 1."""
    near: dict[str, float] = {}
    for topic in topics_of(theme):
        near |= _named_themes(topic)
    grades = {
        thing: max(near.get(name, 0) for name in names.split())
        for thing, names in tables_in("associations")[character].items()
    }
    return {thing: grade for thing, grade in grades.items() if grade}


def _named_themes(topic: Topic) -> Mapping[str, float]:
    """A pack's theme has the associations of the themes that it is like."""
    return {**topic.like, **{name: 1 for name, each in topics().items() if each is topic}}
