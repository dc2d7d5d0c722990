"""Cameras as a file stores them, and the one step that checks them and brings them into our convention."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from ...errors import InputError
from ..trajectory import DEFAULT_FOV, Array, Timing, Trajectory, focal_from_fov, rigid

Direction = Literal["camera to world", "world to camera"]
Axes = Literal["OpenCV", "OpenGL"]
RotationOrder = Literal["XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX"]

OPENGL_FLIP = np.diag([1.0, -1.0, -1.0, 1.0])  # between the two kinds of camera axes, either way
NOMINAL_SIDE = 1280  # for files that give the picture's shape, or not even that, but not its size
WIDESCREEN = NOMINAL_SIDE, 720
COMMON_RATES = np.array([24000 / 1001, 30000 / 1001, 60000 / 1001, *range(1, 241)])


class Convention(NamedTuple):
    direction: Direction
    axes: Axes


@dataclass(frozen=True)
class Choices:
    """What a file cannot say for itself, or says wrongly. None is the format's own."""

    format: str | None = None
    direction: Direction | None = None
    axes: Axes | None = None
    rotation_order: RotationOrder = "XYZ"
    camera_name: str | None = None


@dataclass(frozen=True, eq=False)
class Stored:
    matrices: Array  # (n, 3 or 4, 4)
    places: Sequence[object]  # for messages: each pose's line, or its number or name
    place_word: str = "line"
    lens: Array | None = None  # (n or 1, 4), as in Trajectory
    size: tuple[int, int] = (NOMINAL_SIDE, NOMINAL_SIDE)
    fps: float = 24.0
    start_frame: int = 1
    times: Array | None = None
    note: str | None = None

    def refuse(self, faulty: np.ndarray | np.bool_, cause: str) -> None:
        if faulty.any():
            raise InputError(f"{self.place_word} {self.places[int(faulty.argmax())]} {cause}.")

    def trajectory(self, convention: Convention) -> Trajectory:
        if not len(self.matrices):
            raise InputError("it holds no poses.")
        lens = np.array([[*[focal_from_fov(DEFAULT_FOV)] * 2, 0.5, 0.5]]) if self.lens is None else self.lens
        self.refuse(~(np.abs(self.matrices) < 1e15).all(axis=(1, 2)), "has a value that is not finite")
        self.refuse(~((lens[:, :2] > 1e-3) & (lens[:, :2] < 1e4)).all(axis=1), "has an impossible focal length")
        self.refuse(~(np.abs(lens[:, 2:]) <= 2).all(axis=1), "has its lens in pixels, or centred far off the picture")
        rotations = self.matrices[:, :3, :3]
        skew = np.abs(rotations @ rotations.swapaxes(1, 2) - np.eye(3)).max(axis=(1, 2))
        mirrored = np.linalg.det(rotations) < 0
        self.refuse((skew > 0.02) | (mirrored != mirrored[0]), "has a matrix that is not a rotation")
        self.refuse((np.abs(self.matrices[:, 3:, :3]) > 1e-4).any(axis=(1, 2)), "has a matrix that is transposed")
        poses = rigid(rotations, self.matrices[:, :3, 3])
        poses = np.linalg.inv(poses).astype(np.float64) if convention.direction == "world to camera" else poses
        poses = poses @ OPENGL_FLIP if convention.axes == "OpenGL" else poses
        timing = Timing(self.start_frame, self.fps, len(poses))
        lens = np.broadcast_to(lens, (len(poses), 4))
        return Trajectory(poses, lens, *self.size, self.fps, times=self.times, source=timing)


def from_quaternions(xyzw: Array, positions: Array) -> Array:
    """A quaternion that is not of unit length gives a matrix that is not a rotation, which `Stored` then refuses."""
    lengths = np.linalg.norm(xyzw, axis=1)
    usable = np.abs(lengths - 1) < 0.05
    rotations = Rotation.from_quat(np.where(usable[:, None], xyzw, [0, 0, 0, 1])).as_matrix()
    return rigid(rotations * np.where(usable, 1, lengths * 0)[:, None, None], positions)


def lens_from_vertical_fov(radians: Array, size: tuple[int, int]) -> Array:
    fy = np.where((radians > 0) & (radians < np.pi), 0.5 / np.tan(np.clip(radians, 1e-9, np.pi) / 2), np.nan)
    return np.column_stack([fy * size[1] / size[0], fy, np.full((len(fy), 2), 0.5)])


def vertical_fov(trajectory: Trajectory) -> Array:
    return 2 * np.arctan(0.5 / trajectory.lens[:, 1])


def size_of_shape(aspect: float) -> tuple[int, int]:
    if not 0.01 < aspect < 100:
        raise InputError(f"its picture is {aspect:.3g} times as wide as it is high, which cannot be.")
    return round(NOMINAL_SIDE * min(1, aspect)), round(NOMINAL_SIDE / max(1, aspect))


def rate_of(seconds: Array) -> float:
    """Frames per second from timestamps; 24 where they give no plausible rate."""
    rate = (len(seconds) - 1) / span if (span := seconds[-1] - seconds[0]) > 0 else 0
    nearest = COMMON_RATES[np.abs(COMMON_RATES - rate).argmin()]
    return float(nearest if abs(nearest - rate) < 4e-4 * rate else rate if 1 <= rate <= 240 else 24)


def natural_order(names: Sequence[str]) -> list[int]:
    """By name, with r_2 before r_10."""
    keys = [re.sub(r"\d+", lambda digits: digits[0].zfill(24), name) for name in names]
    return sorted(range(len(names)), key=keys.__getitem__)
