"""Distances between two camera paths. Poses are first-camera-from-camera, (frames, 4, 4)."""

import numpy as np
from scipy.spatial.transform import Rotation

from ..camera.trajectory import Array


def angles_between(first: Array, second: Array) -> Array:
    """In radians, for each frame."""
    return np.asarray(Rotation.from_matrix(first[:, :3, :3].swapaxes(1, 2) @ second[:, :3, :3]).magnitude())


def cami2v(first: Array, second: Array) -> tuple[float, float, float]:
    """RotErr, TransErr and CamMC as CamI2V defines them: sums over frames, each path divided by its own reach."""
    one, other = (poses[:, :3].copy() for poses in (first, second))
    for poses in (one, other):
        poses[:, :, 3] /= np.linalg.norm(poses[:, :, 3], axis=1).max() + 1e-9
    travel, whole = np.linalg.norm((one - other)[:, :, 3], axis=1), np.linalg.norm(one - other, axis=(1, 2))
    return float(angles_between(first, second).sum()), float(travel.sum()), float(whole.sum())


def per_frame_cam_mc(first: Array, second: Array) -> float:
    """The mean over frames, with travel in subject distances, so that a move of the wrong size counts."""
    return float(np.linalg.norm(first[:, :3] - second[:, :3], axis=(1, 2)).mean())
