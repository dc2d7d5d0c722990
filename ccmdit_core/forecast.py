"""Fast mode: run the model on fewer than half of the steps, and forecast its velocity on the others."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from torch import Tensor

SHARE = 0.4  # of the steps
FEWEST_RUNS = 4


def steps_run(steps: int) -> set[int]:
    """The first two, the last, and an even spread between."""
    runs = min(steps, max(FEWEST_RUNS, math.ceil(SHARE * steps)))
    return {0, *np.linspace(1, steps - 1, runs - 1).round().astype(int).tolist()}


class Forecast:
    """Stands in for the model through one run of Euler steps over `levels`. Call it once for each step.

    A skipped step continues the line through the last two true velocities. The next true one shows how far off
    that was, and its own step makes up the difference. So the result follows the full schedule's, seed for seed.
    """

    def __init__(self, levels: Sequence[float]) -> None:
        self.levels, self.runs, self.step = levels, steps_run(len(levels) - 1), -1
        self.known: list[tuple[float, Tensor]] = []
        self.skipped: list[tuple[int, Tensor]] = []

    def __call__(self, velocity: Callable[[], Tensor]) -> Tensor:
        self.step += 1
        if self.step not in self.runs:
            self.skipped.append((self.step, self._line(self.step)))
            return self.skipped[-1][1]
        result = velocity()
        self.known = [*self.known[-1:], (self.levels[self.step], result)]
        for step, guess in self.skipped:
            result = result + self._length(step) / self._length(self.step) * (self._line(step) - guess)
        self.skipped = []
        return result

    def _line(self, step: int) -> Tensor:
        (start, first), (end, second) = self.known
        return first.lerp(second, (self.levels[step] - start) / (end - start))

    def _length(self, step: int) -> float:
        return self.levels[step] - self.levels[step + 1]
