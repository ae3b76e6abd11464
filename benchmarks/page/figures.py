"""A row of the benchmark's table: samples, what they are compared with, and the target."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Row:
    measure: str
    unit: str
    ours: Sequence[float]
    # With none, the target is for the samples themselves and not for a ratio.
    baseline: Sequence[float] = ()
    at_most: float | None = None
    at_least: float | None = None

    @property
    def figure(self) -> float:
        return median(self.ours) / (median(self.baseline) if self.baseline else 1)

    @property
    def is_met(self) -> bool:
        return (self.at_least or 0) <= self.figure <= (self.at_most or float("inf"))

    def cells(self) -> tuple[str, ...]:
        target = f"≤ {self.at_most:g}" if self.at_most else f"≥ {self.at_least or 0:g}"
        verdict = "met" if self.is_met else "MISSED"
        if not (self.at_most or self.at_least):
            target = verdict = ""
        ours, baseline = self._spread(self.ours), self._spread(self.baseline)
        return (self.measure, ours, baseline, f"{self.figure:.2f}", target, verdict)

    def _spread(self, samples: Sequence[float]) -> str:
        if not samples:
            return ""
        low, middle, high = (
            f"{value:.0f}" if value >= 100 else f"{value:.3g}"
            for value in (min(samples), median(samples), max(samples))
        )
        return f"{middle} {self.unit}" + (f" ({low}–{high})" if len(samples) > 1 else "")


def table(rows: Sequence[Row]) -> str:
    """In Markdown, ready for the docs."""
    heading = ("Measure", "Median (range)", "Against", "Result", "Target", "")
    lines = [heading, *(row.cells() for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, tuple("-" * width for width in widths))
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
