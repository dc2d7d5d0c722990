"""Formats with one pose on each line: RealEstate10K, TUM and .chan."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from scipy.spatial.transform import Rotation

from ...errors import InputError
from ..trajectory import MAX_FRAMES, Array, Trajectory, euler_curves, rigid
from . import stored
from .stored import Choices, Stored


def rows_of(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each line's number and words, without blank lines, comments and the header."""
    started = False
    for number, line in enumerate(text.splitlines(), 1):
        if words := line.partition("#")[0].replace(",", " ").split():
            # A header is a URL, a title or a clip's number. A pose, however damaged, is mostly numbers.
            started = started or (len(words) > 1 and sum(w.lstrip("+-.")[:1].isdigit() for w in words) > len(words) / 2)
            if started:
                yield number, words


def _table(text: str, *widths: int) -> tuple[Array, list[int]]:
    rows, lines = [], []
    for number, words in rows_of(text):
        if len(words) not in widths:
            raise InputError(f"line {number} has {len(words)} values, not {' or '.join(map(str, widths))}.")
        try:
            rows.append(list(map(float, words)))
        except ValueError as error:
            raise InputError(f"line {number}: {error}.") from None
        widths = (len(words),)
        lines.append(number)
        if len(lines) > MAX_FRAMES:
            raise InputError(f"it has more than {MAX_FRAMES:,} poses.")
    if not rows:
        raise InputError("it holds no poses.")
    table = np.array(rows)
    Stored(table, lines).refuse(~(np.abs(table) < 1e30).all(axis=1), "has a value that is not finite")
    return table, lines


def _lines(table: np.ndarray, first: str) -> str:
    return "".join(
        f"{row[0]:{first}} " + " ".join(f"{value + 0:.12g}" for value in row[1:]) + "\n" for row in table.tolist()
    )


def read_realestate10k(text: str, choices: Choices) -> Stored:
    """Microseconds, fx, fy, cx, cy, two spares and a 3x4 matrix. With square pixels, fy / fx is the picture's shape."""
    table, lines = _table(text, 19)
    cameras = Stored(table[:, 7:].reshape(-1, 3, 4), lines, lens=table[:, 1:5], fps=stored.rate_of(table[:, 0] / 1e6))
    cameras.refuse((table[:, 1:3] <= 0).any(axis=1), "has an impossible focal length")
    return replace(cameras, size=stored.size_of_shape(table[0, 2] / table[0, 1]))


def write_realestate10k(trajectory: Trajectory, choices: Choices) -> str:
    matrices = np.linalg.inv(trajectory.world_from_camera)[:, :3].reshape(-1, 12)
    table = np.column_stack([1e6 * trajectory.seconds, trajectory.lens, np.zeros((len(matrices), 2)), matrices])
    return "ccmdit\n" + _lines(table, ".0f")


def read_tum(text: str, choices: Choices) -> Stored:
    """Seconds, a position and a quaternion with w last. Times may be uneven."""
    table, lines = _table(text, 8)
    times = table[:, 0]
    cameras = Stored(
        stored.from_quaternions(table[:, 4:], table[:, 1:4]), lines, fps=stored.rate_of(times), times=times
    )
    cameras.refuse(np.diff(times, prepend=-np.inf) < 0, "goes back in time")
    return cameras if times[-1] > times[0] else replace(cameras, times=None)


def write_tum(trajectory: Trajectory, choices: Choices) -> str:
    poses = trajectory.world_from_camera
    table = np.column_stack([trajectory.seconds, poses[:, :3, 3], Rotation.from_matrix(poses[:, :3, :3]).as_quat()])
    return "# timestamp tx ty tz qx qy qz qw\n" + _lines(table, ".6f")


def read_chan(text: str, choices: Choices) -> Stored:
    """A frame, a position, three angles and perhaps the vertical field of view, in degrees."""
    table, lines = _table(text, 7, 8)
    order, frames = choices.rotation_order, table[:, 0]
    angles = table[:, [4 + "XYZ".index(axis) for axis in order]]
    matrices = rigid(Rotation.from_euler(order.lower(), angles, degrees=True).as_matrix(), table[:, 1:4])
    cameras = Stored(matrices, lines, start_frame=round(frames[0]), note=f"Rotation order {order}.")
    cameras.refuse(np.diff(frames, prepend=-np.inf) <= 0, "does not come after the frame before")
    if (np.diff(frames) != 1).any():
        cameras = replace(cameras, times=frames / cameras.fps)
    if table.shape[1] == 7:
        return cameras
    lens = stored.lens_from_vertical_fov(np.radians(table[:, 7]), stored.WIDESCREEN)
    return replace(cameras, lens=lens, size=stored.WIDESCREEN)


def write_chan(trajectory: Trajectory, choices: Choices) -> str:
    poses, order = trajectory.world_from_camera @ stored.OPENGL_FLIP, choices.rotation_order
    angles = euler_curves(poses, order.lower())[:, [order.index(axis) for axis in "XYZ"]]
    frames = trajectory.start_frame + np.arange(len(poses))
    table = np.column_stack([frames, poses[:, :3, 3], angles, np.degrees(stored.vertical_fov(trajectory))])
    return _lines(table, ".0f").replace(" ", "\t")
