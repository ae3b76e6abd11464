"""A drawing that screens show as an image, so that a device paints it once and not in each page."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Picture:
    """Equal pictures look the same. Like a phrase, it is a gap in markup until that is written."""

    draw: Callable[..., str]  # takes the arguments, and gives an <svg> with a viewBox
    arguments: tuple[Hashable, ...]
    # About how much of the screen's longer side it takes, until one of its kind has been measured.
    share: float

    @property
    def kind(self) -> Hashable:
        """Pictures of one kind are shown in the same places, and so at the same sizes."""
        return self.draw, self.share

    @property
    def is_small(self) -> bool:
        return self.share < 0.5

    def file(self, height: int) -> str:
        svg = self.draw(*self.arguments)
        across, down = map(float, svg.partition('viewBox="')[2].partition('"')[0].split()[2:])
        size = f'width="{height * across / down:.0f}" height="{height}"'
        return svg.replace("<svg", f'<svg xmlns="http://www.w3.org/2000/svg" {size}', 1)
