"""The arrow picture of a motion field (paper, Figure 4)."""

import numpy as np

from .camera.trajectory import Array, Trajectory
from .motion import MotionField

MAX_LONG_SIDE = 640
FULL_SIZE_FRAMES = 240  # a longer move gets smaller pictures, so that their memory stays bounded


def image_motion(trajectory: Trajectory, columns: int, rows: int) -> Array:
    """(frames, rows, columns, 2): how far each grid point moved since the frame before, in fractions of the picture.

    The point is taken to lie at the subject's distance.
    """
    poses, rays = trajectory.relative_poses, trajectory.rays(columns, rows)
    steps = np.linalg.inv(poses[1:]) @ poses[:-1]
    points = rays[:-1] @ steps[:, None, :3, :3].swapaxes(-1, -2) + steps[:, None, None, :3, 3]
    moved = points[..., :2] / np.maximum(points[..., 2:], 1e-3) - rays[1:, ..., :2]
    return np.concatenate([np.zeros((1, rows, columns, 2)), moved * trajectory.lens[1:, None, None, :2]])


def arrow_pictures(field: MotionField) -> np.ndarray:
    """(frames, height, width, 3) bytes. One scale serves all frames, so speeding up and slowing down show."""
    import cv2

    trajectory, (rows, columns) = field.trajectory, field.differences.shape[2:]
    long_side = MAX_LONG_SIDE * min(1, FULL_SIZE_FRAMES / len(trajectory)) ** 0.5
    size = np.array([trajectory.width, trajectory.height]) * long_side / max(trajectory.width, trajectory.height)
    width, height = np.maximum(size.round().astype(int), 1)
    cell = size / [columns, rows]
    tails = (np.stack(np.meshgrid(np.arange(columns), np.arange(rows)), axis=-1).reshape(-1, 2) + 0.5) * cell
    motion = image_motion(trajectory, columns, rows).reshape(len(trajectory), -1, 2) * size
    motion *= 0.8 * cell.min() / max(np.linalg.norm(motion, axis=-1).max(), 1e-6)
    barb = motion[..., ::-1] * [0.18, -0.18]
    tips = tails + motion
    necks = tips - 0.35 * motion
    strokes = np.stack(np.broadcast_arrays(tails, tips, necks + barb, tips, necks - barb), axis=2)
    pictures = np.full((len(trajectory), height, width, 3), 250, np.uint8)
    for picture, lines in zip(pictures, np.round(strokes * 16).astype(np.int32), strict=True):
        cv2.polylines(picture, list(lines), False, (20, 70, 180), 1, cv2.LINE_AA, shift=4)
    return pictures
