"""A camera move in an operator's words."""

from typing import NamedTuple

import numpy as np

from ..camera.trajectory import Array, Trajectory


class _Part(NamedTuple):
    verb: str
    past: str
    directions: tuple[str, str]  # negative, positive
    unit: str
    noticeable: float

    def amount(self, value: float) -> str:
        if self.unit == "times":
            return f"{np.exp(abs(value)):.2f} times"
        return f"{abs(value):.0f}°" if self.unit == "°" else f"{abs(value):.2f}"


_PARTS = (
    _Part("pan", "panned", ("left", "right"), "°", 1),
    _Part("tilt", "tilted", ("down", "up"), "°", 1),
    _Part("roll", "rolled", ("left", "right"), "°", 1),
    _Part("move", "moved", ("left", "right"), "", 0.02),
    _Part("move", "moved", ("up", "down"), "", 0.02),
    _Part("move", "moved", ("back", "forward"), "", 0.02),
    _Part("zoom", "zoomed", ("out", "in"), "times", 0.025),
)


def move_curves(trajectory: Trajectory) -> Array:
    """The trajectory's curves with the log of the zoom, so that in and out are alike."""
    curves = trajectory.curves()
    return np.column_stack([curves[:, :6], np.log(curves[:, 6])])


def compare_in_words(asked: Trajectory, found: Trajectory, with_fault: bool) -> str:
    """The largest parts of either move, such as "panned right 11° of the 30° asked"; and perhaps the most wrong."""
    wanted, got = (curves[np.abs(curves).argmax(axis=0), range(7)] for curves in map(move_curves, (asked, found)))
    noticeable = np.array([part.noticeable for part in _PARTS])
    sizes, faults = np.maximum(np.abs(wanted), np.abs(got)) / noticeable, np.abs(wanted - got) / noticeable
    chosen = [index for index in np.argsort(-sizes)[:3] if sizes[index] >= max(1, 0.25 * sizes.max())]
    if with_fault:
        chosen += [index for index in np.argsort(-faults)[:2] if index not in chosen and faults[index] >= 1][:1]
    phrases = []
    for index in chosen:
        part, want, have = _PARTS[index], wanted[index], got[index]
        done, way = f"{part.past} {part.directions[int(have > 0)]} {part.amount(have)}", part.directions[int(want > 0)]
        if abs(want) < part.noticeable:
            phrases.append(f"{done} unasked")
        elif abs(have) < part.noticeable:
            phrases.append(f"did not {part.verb} {way} the {part.amount(want)} asked")
        elif want * have < 0:
            phrases.append(f"{done} where {part.amount(want)} {way} was asked")
        else:
            phrases.append(f"{done} of the {part.amount(want)} asked")
    return " and ".join(phrases) or "stood still, as asked"
