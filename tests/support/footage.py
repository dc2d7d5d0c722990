"""Pictures and clips with known cameras."""

from functools import cache

import av
import numpy as np

from ccmdit_core import bundled
from ccmdit_core.camera.path import CameraPath
from ccmdit_core.media import read_picture
from ccmdit_core.pictures import to_frames
from ccmdit_core.training.data.scenes import SceneMaker
from ccmdit_core.warp.scene import WarpScene


def move(path, width=64, height=40, frames=17):
    return CameraPath.parse(path).trajectory(width, height, frames)


def photo_scene(path, width=64, height=40, frames=17):
    return WarpScene(read_picture(bundled.PICTURE)[0], None, move(path, width, height, frames))


@cache
def _scenes(long_side):
    return SceneMaker(seed=404, long_side=long_side, textures=3)


def rendered(trajectory, seed=5):
    """Frames and depth of a procedural scene whose subject is at distance 1."""
    scene = _scenes(max(64, trajectory.width // 2)).scene(np.random.default_rng(seed))
    video, depth = scene.render(trajectory)
    return to_frames(video[None])[0], depth


def read_frames(path):
    with av.open(str(path)) as container:
        return np.stack([frame.to_ndarray(format="rgb24") for frame in container.decode(video=0)])


def realestate10k(trajectory):
    poses = np.linalg.inv(trajectory.world_from_camera)[:, :3].reshape(-1, 12)
    rows = [[1000 * i, *lens, 0, 0, *pose] for i, (lens, pose) in enumerate(zip(trajectory.lens, poses, strict=True))]
    return "a made-up clip\n" + "".join(" ".join(f"{value:.9g}" for value in row) + "\n" for row in rows)
