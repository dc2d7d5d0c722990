"""CAMERACTRL_POSES and LOAD3D_CAMERA, both ways."""

from dataclasses import replace
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from ..camera.formats import stored
from ..camera.formats.stored import OPENGL_FLIP, WIDESCREEN, Convention, Stored
from ..camera.trajectory import Array, Trajectory, rigid
from ..errors import InputError

LOAD3D_FOV = 35.0  # vertical degrees, for hosts that do not say


def to_cameractrl(trajectory: Trajectory, scale: float) -> list[list[float]]:
    """RealEstate10K's rows. Their readers assume a 16:9 source that covers the video, so focal lengths are of that."""
    poses, cover = trajectory.relative_poses, max(trajectory.width / WIDESCREEN[0], trajectory.height / WIDESCREEN[1])
    poses[:, :3, 3] *= scale
    focal = trajectory.lens[:, :2] * [trajectory.width, trajectory.height] / (cover * np.array(WIDESCREEN))
    columns = np.zeros(len(poses)), focal, trajectory.lens[:, 2:], np.tile(WIDESCREEN, (len(poses), 1))
    return np.column_stack([*columns, np.linalg.inv(poses)[:, :3].reshape(-1, 12)]).tolist()


def from_cameractrl(rows: Any, scale: float) -> Trajectory:
    if not len(rows) or any(len(row) != 19 for row in rows):
        raise InputError("CAMERACTRL_POSES must have a row of 19 numbers for each frame.")
    table = np.array(rows, dtype=float)
    size = stored.size_of_shape(table[0, 2] / table[0, 1] if table[0, 1] else 0)
    cameras = Stored(table[:, 7:].reshape(-1, 3, 4), range(1, len(table) + 1), "Pose", table[:, 1:5], size)
    return replace(cameras.trajectory(Convention("world to camera", "OpenCV")), subject_distance=scale, source=None)


def to_load3d(trajectory: Trajectory) -> list[dict[str, Any]]:
    """Y up, looking down -Z. A move with no world of its own is placed with its subject at the origin."""
    poses, distance = trajectory.world_from_camera @ OPENGL_FLIP, trajectory.subject_distance
    if trajectory.source is None or np.linalg.det(poses[0]) < 0:
        poses = OPENGL_FLIP @ (
            poses if trajectory.source is None else np.linalg.inv(trajectory.world_from_camera[0]) @ poses
        )
        poses[:, :3, 3] -= poses[0, :3, 3] - distance * poses[0, :3, 2]

    def named(values: Array) -> dict[str, float]:
        return dict(zip("xyzw", values.tolist(), strict=False))

    common = {"zoom": 1.0, "cameraType": "perspective", "aspect": trajectory.width / trajectory.height}
    turns, fovs = Rotation.from_matrix(poses[:, :3, :3]).as_quat(), np.degrees(stored.vertical_fov(trajectory))
    return [
        {"position": named(pose[:3, 3]), "target": named(pose[:3, 3] - distance * pose[:3, 2])}
        | {"quaternion": named(turn), "up": named(pose[:3, 1]), "fov": float(fov), **common}
        for pose, turn, fov in zip(poses, turns, fovs, strict=True)
    ]


def from_load3d(cameras: list[dict[str, Any]], width: int, height: int) -> Trajectory:
    """The subject is the first camera's target."""
    if not cameras or any(camera.get("cameraType", "perspective") != "perspective" for camera in cameras):
        raise InputError("The 3D camera must be a perspective one.")

    def vectors(name: str, default: tuple[float, ...] = ()) -> Array:
        return np.array([[camera[name][a] for a in "xyz"] if name in camera else default for camera in cameras], float)

    positions = vectors("position")
    back = positions - vectors("target")
    right = np.cross(vectors("up", (0, 1, 0)), back)
    rotations = np.stack([right, np.cross(back, right), back], axis=2)
    rotations /= np.maximum(np.linalg.norm(rotations, axis=1, keepdims=True), 1e-30)
    for rotation, camera in zip(rotations, cameras, strict=True):
        if turn := camera.get("quaternion"):
            rotation[:] = Rotation.from_quat([turn[axis] for axis in "xyzw"]).as_matrix()
    lens = stored.lens_from_vertical_fov(
        np.radians([camera.get("fov") or LOAD3D_FOV for camera in cameras]), (width, height)
    )
    lens[:, :2] *= [[camera.get("zoom") or 1] for camera in cameras]
    found = Stored(rigid(rotations, positions), range(1, len(cameras) + 1), "3D camera", lens, (width, height))
    trajectory = found.trajectory(Convention("camera to world", "OpenGL"))
    return replace(trajectory, subject_distance=float(np.linalg.norm(back[0])) or 1.0)
