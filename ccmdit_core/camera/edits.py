"""Changing a trajectory. Each keeps the world, the units and the first camera's place, unless it says otherwise."""

from dataclasses import replace

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.spatial.transform import Rotation

from ..errors import InputError
from .path import VERSION, CameraPath, Key
from .trajectory import Array, Trajectory, rigid

USUAL_TRAVEL = 0.3  # subject distances; a move that a video model can still follow


def trimmed(trajectory: Trajectory, first: int, last: int) -> Trajectory:
    """Frames `first` to `last`, counted from 1. The part still lands on its own frames of an imported file."""
    if not 1 <= first <= last <= len(trajectory):
        raise InputError(f"Cannot keep frames {first} to {last} of {len(trajectory)}.")
    part, source = trajectory[first - 1 : last], trajectory.source
    if source is None or len(trajectory) == 1:
        return part
    start, end = (round((frame - 1) * (source.frames - 1) / (len(trajectory) - 1)) for frame in (first, last))
    return replace(part, source=source._replace(start_frame=source.start_frame + start, frames=end - start + 1))


def reversed_(trajectory: Trajectory) -> Trajectory:
    return replace(trajectory[::-1], times=None)


def scaled(trajectory: Trajectory, travel: float = 1.0, turn: float = 1.0) -> Trajectory:
    """Turns are scaled step by step, so that one past 180 degrees scales too."""
    poses = _from_first(trajectory)
    rotations = poses[:, :3, :3].copy()
    if turn != 1 and len(poses) > 1:
        steps = Rotation.from_matrix(rotations[:-1].swapaxes(1, 2) @ rotations[1:]).as_rotvec()
        for frame, step in enumerate(Rotation.from_rotvec(turn * steps).as_matrix(), 1):
            rotations[frame] = rotations[frame - 1] @ step
    return _with_poses(trajectory, rigid(rotations, travel * poses[:, :3, 3]))


def smoothed(trajectory: Trajectory, frames: float) -> Trajectory:
    """A Gaussian blur in time. Both ends stay where they are, and a steady move is left as it is."""
    if not frames or len(trajectory) < 3:
        return trajectory
    margin = int(4 * frames + 1)

    def blurred(values: Array) -> Array:
        padded = np.pad(values, [(margin, margin)] + [(0, 0)] * (values.ndim - 1), "reflect", reflect_type="odd")
        return gaussian_filter1d(padded, frames, axis=0)[margin:-margin]

    poses = blurred(_from_first(trajectory))
    left, _, right = np.linalg.svd(poses[:, :3, :3])
    left[:, :, 2] *= np.linalg.det(left @ right)[:, None]
    return replace(_with_poses(trajectory, rigid(left @ right, poses[:, :3, 3])), lens=blurred(trajectory.lens))


def joined(first: Trajectory, second: Trajectory) -> Trajectory:
    """The second move goes on from where the first ends, in pose and in lens, with no frame repeated."""
    steps = second.relative_poses[1:]
    steps[:, :3, 3] *= first.subject_distance
    lens = first.lens[-1] * np.column_stack([second.lens[1:, :2] / second.lens[0, :2], np.ones((len(steps), 2))])
    poses, source = np.concatenate([first.world_from_camera, first.world_from_camera[-1] @ steps]), first.source
    if source is not None:
        source = source._replace(
            frames=1 + round((len(poses) - 1) * max(1, source.frames - 1) / max(1, len(first) - 1))
        )
    return replace(first, world_from_camera=poses, lens=np.concatenate([first.lens, lens]), times=None, source=source)


def estimate_subject_distance(trajectory: Trajectory) -> float:
    """For a file of unknown scale: how far ahead its views meet or, failing that, what makes its travel usual."""
    poses = _from_first(trajectory)
    positions, ahead = poses[:, :3, 3], poses[:, :3, 2]
    if (reach := float(np.linalg.norm(positions, axis=1).max())) < 1e-9:
        return 1.0
    across = np.eye(3) - ahead[:, :, None] * ahead[:, None]
    if np.linalg.eigvalsh(across.mean(axis=0))[0] > np.radians(1.5) ** 2:
        meeting = np.linalg.solve(across.mean(axis=0), (across @ positions[..., None]).mean(axis=0))[:, 0]
        offsets = meeting - positions
        if (
            meeting[2] > 0.3 * reach
            and np.quantile((offsets * ahead).sum(axis=1) / np.linalg.norm(offsets, axis=1), 0.1) > 0.97
        ):
            return float(meeting[2])
    return reach / USUAL_TRAVEL


def as_path(trajectory: Trajectory) -> CameraPath:
    """A key for each frame, for the editor. It keeps the move and the lens, but not the place in the world."""
    rows = np.column_stack([np.linspace(0, 1, len(trajectory)), trajectory.curves()]).round(6)
    names = "time", "pan", "tilt", "roll", "x", "y", "z", "zoom"
    keys = tuple(Key.model_validate(dict(zip(names, row, strict=True))) for row in rows.tolist())
    return CameraPath(version=VERSION, fov=float(np.clip(trajectory.fov, 1, 170)), keys=keys)


def _from_first(trajectory: Trajectory) -> Array:
    return replace(trajectory, subject_distance=1.0).relative_poses


def _with_poses(trajectory: Trajectory, from_first: Array) -> Trajectory:
    return replace(trajectory, world_from_camera=trajectory.world_from_camera[0] @ from_first)
