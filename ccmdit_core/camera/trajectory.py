"""A camera for every frame: the type that all camera sources give and all consumers take."""

import warnings
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation, Slerp

from ..errors import InputError

Array = NDArray[np.float64]

DEFAULT_FRAMES = 51
DEFAULT_FPS = 24.0
DEFAULT_FOV = 60.0
DEFAULT_DEPTH_AMOUNT = 0.8
CENTRE = (0.0, 0.0)
MAX_FRAMES = 1_000_000
MAX_SIDE = 16_384


class Timing(NamedTuple):
    start_frame: int
    fps: float
    frames: int


@dataclass(frozen=True, eq=False)
class Trajectory:
    """OpenCV cameras: x right, y down, z forward. Pixel centres lie at half-integers."""

    world_from_camera: Array  # (frames, 4, 4)
    lens: Array  # (frames, 4): fx, fy, cx, cy; x as a fraction of the width, y of the height
    width: int
    height: int
    fps: float = 24.0
    subject_distance: float = 1.0  # in the units of the positions
    subject: tuple[float, float] = CENTRE  # x / z and y / z in the first camera
    depth_amount: float = DEFAULT_DEPTH_AMOUNT  # how deep the artist took a relative depth picture to be
    times: Array | None = None  # seconds, for a file whose poses may be uneven in time
    source: Timing | None = None  # of the file that it came from; None for a move with no world of its own

    def __post_init__(self) -> None:
        if len(self) != len(self.lens):
            raise InputError(f"Got {len(self)} poses but {len(self.lens)} lenses; give one of each per frame.")
        check_format(self.width, self.height, len(self), self.fps)
        if not 1e-30 < self.subject_distance < np.inf:
            raise InputError(f"The distance to the subject must be well above 0, not {self.subject_distance}.")

    def __len__(self) -> int:
        return len(self.world_from_camera)

    def __getitem__(self, frames: slice | list[int]) -> "Trajectory":
        times = None if self.times is None else self.times[frames]
        return replace(self, world_from_camera=self.world_from_camera[frames], lens=self.lens[frames], times=times)

    @property
    def start_frame(self) -> int:
        return 1 if self.source is None else self.source.start_frame

    @property
    def timing(self) -> Timing:
        return Timing(self.start_frame, self.fps, len(self))

    @property
    def seconds(self) -> Array:
        return np.arange(len(self)) / self.fps if self.times is None else self.times

    @property
    def relative_poses(self) -> Array:
        """First-camera-from-camera, in subject distances: what models and scores see."""
        poses = np.linalg.inv(self.world_from_camera[0]) @ self.world_from_camera
        poses[:, :3, 3] /= self.subject_distance
        return poses

    @property
    def intrinsics(self) -> Array:
        """(frames, 3, 3), in pixels."""
        matrices = np.tile(np.eye(3), (len(self), 1, 1))
        matrices[:, [0, 1, 0, 1], [0, 1, 2, 2]] = self.lens * ([self.width, self.height] * 2)
        return matrices

    @property
    def projections(self) -> Array:
        """(frames, 3, 4): from the first camera's axes, in subject distances, to each frame's pixels."""
        return self.intrinsics @ np.linalg.inv(self.relative_poses)[:, :3]

    @property
    def turn(self) -> float:
        """The largest angle from the first camera, in degrees."""
        turns = self.relative_poses[:, :3, :3]
        sines = np.linalg.norm(turns - turns.swapaxes(1, 2), axis=(1, 2)) / 2**0.5
        return float(np.degrees(np.arctan2(sines, turns.trace(axis1=1, axis2=2) - 1).max()))

    @property
    def travel(self) -> float:
        """The largest distance from the first camera, in subject distances."""
        return float(np.linalg.norm(self.relative_poses[:, :3, 3], axis=1).max())

    @property
    def zoom(self) -> float:
        """The largest ratio, either way, between a focal length and the first."""
        return float(np.exp(np.abs(np.log(self.lens[:, 0] / self.lens[0, 0])).max()))

    @property
    def fov(self) -> float:
        """The first lens, in degrees across the long side."""
        return float(np.degrees(2 * np.arctan(0.5 / self.lens[0, int(self.height > self.width)])))

    def summary(self, unit: str = "subject distances") -> str:
        zoom = f", zooms {self.zoom:.2f} times" if self.zoom > 1.005 else ""
        return f"{len(self)} frames; turns {self.turn:.1f}°, travels {self.travel:.2f} {unit}{zoom}."

    def curves(self) -> Array:
        """(frames, 7), from the first camera: pan, tilt and roll in degrees; x, y and z; and the zoom."""
        poses = self.relative_poses
        return np.column_stack([euler_curves(poses, "YXZ"), poses[:, :3, 3], self.lens[:, 0] / self.lens[0, 0]])

    def timed(self, source: Timing) -> "Trajectory":
        return replace(self, source=source)

    def as_imported(self) -> "Trajectory":
        """Back on the frames of the file that it came from."""
        return self if self.source is None else replace(self.resampled(self.source.frames), fps=self.source.fps)

    def subject_offset(self, width: int, height: int) -> tuple[float, float]:
        """The subject from the centre of a picture that covers the frame, in fractions of that picture's sides."""
        x, y = self.subject * self.intrinsics[0].diagonal()[:2] / max(self.width / width, self.height / height)
        return x / width, y / height

    def rays(self, columns: int, rows: int) -> Array:
        """(frames, rows, columns, 3): rays through the cells of a grid, in each camera's axes, with z = 1."""
        fx, fy, cx, cy = self.lens.T[:, :, None, None]
        x = ((np.arange(columns) + 0.5) / columns - cx) / fx
        y = ((np.arange(rows)[:, None] + 0.5) / rows - cy) / fy
        return np.stack(np.broadcast_arrays(x, y, 1.0), axis=-1)

    def cropped_to(self, width: int, height: int) -> "Trajectory":
        """The same cameras after the picture is scaled to cover the new size and centre-cropped."""
        check_format(width, height, len(self), self.fps)
        cover = max(width / self.width, height / self.height)
        gain = np.array([self.width * cover / width, self.height * cover / height])
        lens = np.hstack([self.lens[:, :2] * gain, (self.lens[:, 2:] - 0.5) * gain + 0.5])
        return replace(self, lens=lens, width=width, height=height)

    def trajectory(self, width: int, height: int, frames: int, fps: float = 24.0) -> "Trajectory":
        """This move in another format, as `CameraPath.trajectory` gives it for a path."""
        return replace(self.cropped_to(width, height).resampled(frames), fps=fps)

    def resampled(self, frames: int, evenly: bool = False) -> "Trajectory":
        """The same move over another number of frames, keeping both ends.

        At the same number, poses are kept one for one, unless `evenly` asks to even out uneven times.
        """
        check_format(self.width, self.height, frames, self.fps)
        if frames == len(self) and not (evenly and self.times is not None):
            return self
        return self.at(np.arange(frames))

    def at(self, times: NDArray[np.number]) -> "Trajectory":
        """The cameras at some rising times, which are stretched to span the move."""
        if len(self) == 1:
            return replace(self[[0] * len(times)], times=None)
        known, kept = np.unique(self.seconds - self.seconds[0], return_index=True)
        wanted = ((times - times[0]) / (np.ptp(times) or 1) * known[-1]).clip(0, known[-1])

        def interpolate(values: Array) -> Array:
            return np.stack([np.interp(wanted, known, column) for column in values[kept].T], axis=1)

        # Some files have a mirrored world; poses relative to the first are proper even there.
        first = self.world_from_camera[0]
        relative = np.linalg.inv(first) @ self.world_from_camera
        rotations = Slerp(known, Rotation.from_matrix(relative[kept, :3, :3]))(wanted).as_matrix()
        poses = first @ rigid(rotations, interpolate(relative[:, :3, 3]))
        return replace(self, world_from_camera=poses, lens=interpolate(self.lens), times=None)


def subject_window(offset: tuple[float, float]) -> float:
    """The share of each side that the subject is taken to fill: a wide guess in the middle, or a chosen spot."""
    return 0.2 if offset == CENTRE else 0.05


def check_format(width: int, height: int, frames: int, fps: float) -> None:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise InputError(f"The size {width}x{height} is impossible; give sides from 1 to {MAX_SIDE} pixels.")
    if not 1 <= frames <= MAX_FRAMES:
        raise InputError(f"A length of {frames} frames is impossible; give 1 to {MAX_FRAMES:,}.")
    if not 0 < fps <= 1000:
        raise InputError(f"A rate of {fps} fps is impossible; give a rate above 0 and up to 1000.")


def rigid(rotations: Array, positions: Array) -> Array:
    """(n, 4, 4) from (n, 3, 3) and (n, 3)."""
    poses = np.tile(np.eye(4), (len(rotations), 1, 1))
    poses[:, :3, :3], poses[:, :3, 3] = rotations, positions
    return poses


def euler_curves(poses: Array, order: str) -> Array:
    """(n, 3), in degrees, with no jump of a whole turn between frames."""
    with warnings.catch_warnings(action="ignore"):  # in gimbal lock the angles are not unique, but they are right
        return np.unwrap(Rotation.from_matrix(poses[:, :3, :3]).as_euler(order, degrees=True), period=360, axis=0)


def centred_lens(focal: Array, width: int, height: int) -> Array:
    """Lenses with square pixels, from focal lengths given as fractions of the long side."""
    pixels, half = focal * max(width, height), np.full_like(focal, 0.5)
    return np.stack([pixels / width, pixels / height, half, half], axis=1)


def focal_from_fov(degrees: float) -> float:
    """The focal length as a fraction of the side that the angle spans."""
    return float(0.5 / np.tan(np.radians(degrees) / 2))
