"""How well a small model's video follows its camera, measured against true renders and by optical flow."""

from itertools import pairwise

import cv2
import numpy as np
import torch
from scipy.ndimage import map_coordinates
from scipy.optimize import least_squares
from scipy.spatial.transform import Rotation
from torch import Tensor

from ..arrows import image_motion
from ..camera.trajectory import Array, Trajectory, rigid
from ..pictures import to_bytes

FLOW_GAP = 4  # frames; motion over one is too small a part of a pixel
FLOW_ZOOM = 4


def psnr(frames: Tensor, truth: Tensor) -> float:
    """Over every frame but the given first. Frames are (frames, height, width, 3), from 0 to 1."""
    return float(-10 * torch.log10((frames - truth)[1:].square().mean()))


def optical_flow(frames: Tensor) -> Array:
    """(pairs, height, width, 2) between every `FLOW_GAP`th frame, in fractions of the picture."""
    height, width = frames.shape[1:3]
    greys = to_bytes(frames[::FLOW_GAP].mean(-1)).numpy()
    greys = [cv2.resize(grey, None, fx=FLOW_ZOOM, fy=FLOW_ZOOM, interpolation=cv2.INTER_CUBIC) for grey in greys]
    matcher = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_MEDIUM)
    flows = [matcher.calc(a, b, np.zeros((*a.shape, 2), np.float32)) for a, b in pairwise(greys)]
    small = np.stack([cv2.resize(flow, (width, height), interpolation=cv2.INTER_AREA) for flow in flows])
    return small / (FLOW_ZOOM * np.array([width, height]))


def flow_cosine(frames: Tensor, trajectory: Trajectory) -> float:
    """Between the video's flow and the flow that the camera implies for a wall at the subject's distance."""
    size = trajectory.width, trajectory.height
    found, implied = optical_flow(frames) * size, image_motion(trajectory[::FLOW_GAP], *size)[1:] * size
    return float((found * implied).sum() / (np.linalg.norm(found) * np.linalg.norm(implied) + 1e-12))


def turn_found(frames: Tensor, trajectory: Trajectory) -> Rotation:
    """The last frame's turn from the first. With the picture taken to be at infinity, travel explains nothing."""
    far = torch.full(frames.shape[1:3], 1e9)
    return Rotation.from_matrix(poses_found(frames, far, trajectory)[-1, :3, :3])


def poses_found(frames: Tensor, depth: Tensor, trajectory: Trajectory) -> Array:
    """Each frame's pose, by aligning its pixels with the first frame's, whose true z-depth is given.

    Only the trajectory's lenses are used. Frames this small have too few corners for the camera score's tracker.
    """
    grid = (slice(None, None, max(1, max(depth.shape) // 64)),) * 2
    points = (trajectory.rays(trajectory.width, trajectory.height)[0] * depth.numpy()[..., None])[grid].reshape(-1, 3)
    pictures = np.stack([cv2.GaussianBlur(frame, (0, 0), 0.8) for frame in frames.numpy()]).astype(np.float64)
    limit = np.array([trajectory.width - 1, trajectory.height - 1])

    def projected(pose: Array, intrinsics: Array) -> Array:
        seen = Rotation.from_rotvec(pose[:3]).inv().apply(points - pose[3:]) @ intrinsics.T
        return seen[:, :2] / np.maximum(seen[:, 2:], 1e-3) - 0.5

    def mismatch(pose: Array, picture: Array, intrinsics: Array, kept: np.ndarray) -> Array:
        at = projected(pose, intrinsics)[kept].T[::-1]
        colours = [map_coordinates(picture[..., channel], at, order=1, mode="nearest") for channel in range(3)]
        return np.append(np.stack(colours, axis=1) - pictures[0][grid].reshape(-1, 3)[kept], 1e-3 * pose)

    poses = [np.zeros(6), np.zeros(6)]
    for picture, intrinsics in zip(pictures[1:], trajectory.intrinsics[1:], strict=True):
        guess = 2 * poses[-1] - poses[-2]
        at = projected(guess, intrinsics)
        inputs = picture, intrinsics, ((at > 1) & (at < limit - 1)).all(axis=1)
        poses.append(least_squares(mismatch, guess, args=inputs, loss="cauchy", f_scale=0.03, max_nfev=12).x)
    found = np.array(poses[1:])
    return rigid(Rotation.from_rotvec(found[:, :3]).as_matrix(), found[:, 3:])
