"""From a camera path to poses. `frontend/src/rig.ts` mirrors this file, and browser tests hold the two together.

The rig swings round the subject (`orbit`, `elevation`), carries the camera at `x`, `y`, `z`, and turns it there
(`pan`, `tilt`, `roll`). Its axes are level: x right, y down, z forward. Interpolating these channels, not poses,
makes orbits exact circles and lets a turn pass 180 degrees.
"""

from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np
from scipy.interpolate import PchipInterpolator
from scipy.spatial.transform import Rotation

from .presets import PRESETS
from .trajectory import Array, focal_from_fov, rigid

if TYPE_CHECKING:
    from .path import CameraPath, Key, Shake

CHANNELS = ("x", "y", "z", "orbit", "elevation", "pan", "tilt", "roll", "zoom")
PLACE, SWING, HEAD, ZOOM = slice(0, 3), slice(3, 5), slice(5, 8), 8
PAN, TILT = 5, 6
SAMPLES = np.linspace(0, 1, 513)  # at which lengths along the path are measured
LOOK_AHEAD = 0.04  # of the path's length, either way
TURN_IN = 0.2  # the time that a camera takes to turn from the picture onto its path
SHAKE_WAVES = ((0.37, 1.0), (0.83, 0.6), (1.9, 0.3), (4.3, 0.12))  # hertz and height
SHAKE_REACH = {"x": 0.004, "y": 0.004, "pan": 0.6, "tilt": 0.6, "roll": 0.4}


def _smooth(u: Array) -> Array:
    return u * u * (3 - 2 * u)


EASINGS = {
    "linear": lambda u: u,
    "smooth": _smooth,
    "ease_in": lambda u: u * u,
    "ease_out": lambda u: u * (2 - u),
    "whip": lambda u: _smooth(_smooth(_smooth(u))),
}


class Rig:
    def __init__(self, path: "CameraPath") -> None:
        self.path = path
        ray = [*np.divide(path.subject, focal_from_fov(path.fov)), 1]
        self.subject = Rotation.from_euler("X", -path.horizon, degrees=True).apply(ray)

    def cameras(self, frames: int, fps: float) -> tuple[Array, Array]:
        """World-from-camera and zoom for each frame."""
        times = np.linspace(0, 1, frames)
        if self.path.constant_speed:
            values = self.channels(SAMPLES)
            state = np.column_stack([self._positions(values), np.radians(values[:, HEAD]), values[:, ZOOM]])
            times = np.interp(times, _progress(state), SAMPLES)
        values = self.channels(times)
        values[:, [PAN, TILT]] += self._aim(times, values)
        values += _shake(self.path.shake, np.arange(frames) / fps)
        return rigid((_swing(values) * self._head(values)).as_matrix(), self._positions(values)), values[:, ZOOM]

    def channels(self, times: Array) -> Array:
        """(times, channels): the keys' curve plus every move."""
        moves, count = sorted(self.path.moves, key=lambda move: move.start), len(times)
        times = np.concatenate([times, [move.start for move in moves]])
        values = _through_keys(self.path.keys, times)
        for index, move in enumerate(moves):
            preset, at_start = PRESETS[move.preset], values[count + index].copy()
            progress = EASINGS[move.easing or preset.easing](
                np.clip((times - move.start) / (move.end - move.start), 0, 1)
            )
            for rates, shape in ((preset.change, progress), (preset.detour, np.sin(np.pi * progress))):
                change = _row(rates) * (preset.amount if move.amount is None else move.amount)
                # A move travels the way the camera faces as it starts, so a dolly after a pan goes forward.
                sideways = Rotation.from_euler("Y", at_start[PAN], degrees=True).apply([*change[:2], 0])
                change[PLACE] = sideways + self._head(at_start).apply([0, 0, change[2]])
                values += shape[:, None] * change
        return values[:count]

    def _head(self, values: Array) -> Rotation:
        return Rotation.from_euler("YXZ", values[..., HEAD] - [0, self.path.horizon, 0], degrees=True)

    def _positions(self, values: Array) -> Array:
        return self.subject + _swing(values).apply(values[:, PLACE] - self.subject)

    def _aim(self, times: Array, values: Array) -> Array:
        """Pan and tilt to add. At rest they are zero, because the first frame is the picture."""
        if self.path.aim == "subject":
            return _bearing(self.subject - values[:, PLACE]) - _bearing(self.subject)
        if self.path.aim == "free":
            return np.zeros((len(times), 2))
        positions = self._positions(self.channels(SAMPLES))
        progress = _progress(positions)
        along = np.interp(times, SAMPLES, progress)
        ahead, behind = (
            np.column_stack([np.interp(along + offset, progress, axis) for axis in positions.T])
            for offset in (LOOK_AHEAD, -LOOK_AHEAD)
        )
        heading = _swing(values).inv().apply(ahead - behind)
        heading /= np.linalg.norm(heading, axis=1, keepdims=True) + 1e-6
        rest, turned = self._head(_row({})).apply([0, 0, 1]), _smooth(np.minimum(times / TURN_IN, 1))[:, None]
        return _bearing(rest * (1 - turned + 1e-6) + heading * turned) - _bearing(rest)


def _row(values: dict[str, float]) -> Array:
    return np.array([values.get(name, 0.0) for name in CHANNELS], dtype=float)


def _swing(values: Array) -> Rotation:
    return Rotation.from_euler("YX", -values[:, SWING], degrees=True)


def _bearing(direction: Array) -> Array:
    x, y, z = direction.T
    return np.degrees(np.stack([np.arctan2(x, z), np.arctan2(-y, np.hypot(x, z))], axis=-1))


def _progress(states: Array) -> Array:
    """The share of the way covered at each sample. It always rises a little, so it can be inverted."""
    lengths = np.cumsum([0, *np.linalg.norm(np.diff(states, axis=0), axis=1) + 1e-7])
    return lengths / lengths[-1]


def _through_keys(keys: "tuple[Key, ...]", times: Array) -> Array:
    """PCHIP never overshoots a key, and holds exactly between two equal ones."""
    values = np.array([_row(dict(key)) for key in keys] or [_row({"zoom": 1})])
    if len(values) == 1:
        return np.repeat(values, len(times), axis=0)
    eased = np.clip(times, keys[0].time, keys[-1].time)
    for key, following in pairwise(keys):
        inside, span = (times > key.time) & (times < following.time), following.time - key.time
        eased[inside] = key.time + span * EASINGS[key.easing]((times[inside] - key.time) / span)
    return PchipInterpolator([key.time for key in keys], values)(eased)


def _shake(shake: "Shake", seconds: Array) -> Array:
    """Sines with seeded rates and phases. Lehmer's generator is exact in JavaScript too."""
    values, state = np.zeros((len(seconds), len(CHANNELS))), shake.seed + 12_345
    for name, reach in SHAKE_REACH.items():
        for hertz, height in SHAKE_WAVES:
            state = state * 48_271 % 2_147_483_647
            phase, rate = 2 * np.pi * (state % 1009) / 1009, 2 * np.pi * hertz * (0.75 + (state % 997) / 1994)
            values[:, CHANNELS.index(name)] += (
                shake.amount * reach * height * (np.sin(rate * seconds + phase) - np.sin(phase))
            )
    return values
