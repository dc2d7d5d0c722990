"""Random camera moves to train and test on."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from ...camera.path import VERSION, CameraPath, Key
from ...camera.trajectory import Trajectory

# The largest change of each channel, and how often it takes part.
REACH = {
    "x": (0.35, 1.0),
    "y": (0.25, 0.6),
    "z": (0.4, 1.0),
    "orbit": (30, 0.8),
    "elevation": (18, 0.3),
    "pan": (24, 1.6),
    "tilt": (19, 1.3),
    "roll": (24, 1.2),
    "zoom": (0.35, 0.6),
}


def random_move(
    rng: Generator, width: int, height: int, frames: int, channels: Sequence[str] = tuple(REACH)
) -> Trajectory:
    """Up to three channels at once; steady, eased, with a hold, or through a middle key."""
    odds = np.array([REACH[name][1] for name in channels])
    count = rng.choice(4, p=[0.02, 0.43, 0.35, 0.2])
    names = rng.choice(list(channels), count, replace=False, p=odds / odds.sum()).tolist()
    goal = {name: REACH[name][0] * rng.uniform(0.1, 1) * rng.choice([-1, 1]) / max(1, count) ** 0.3 for name in names}

    def key(time: float, shares: np.ndarray, easing: str = "linear") -> Key:
        values = {name: goal[name] * share + (name == "zoom") for name, share in zip(names, shares, strict=True)}
        return Key.model_validate({"time": time, "easing": easing, **values})

    easing = rng.choice(["linear", "smooth", "ease_in", "ease_out"], p=[0.45, 0.4, 0.075, 0.075]).item()
    start, end = (rng.uniform(0, 0.25), rng.uniform(0.7, 1)) if rng.random() < 0.15 else (0.0, 1.0)
    middle = [key(rng.uniform(0.4, 0.6), rng.uniform(-0.1, 1.1, count))] if rng.random() < 0.2 else []
    keys = key(start, np.zeros(count), easing), *middle, key(end, np.ones(count))
    fov = float(np.clip(rng.normal(62, 11), 35, 95))
    return CameraPath(version=VERSION, fov=fov, keys=keys).trajectory(width, height, frames)
