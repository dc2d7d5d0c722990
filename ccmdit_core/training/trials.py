"""The trials behind the demonstration model's figures. Tests run a few of them and the benchmark many."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from scipy.spatial.transform import Rotation
from torch import Tensor

from ..camera.path import CameraPath
from ..camera.trajectory import Trajectory
from ..measure.metrics import per_frame_cam_mc
from ..pictures import to_frames
from ..pipeline import Pipeline
from ..sampler import DEFAULT_STEPS
from ..warp.depth import from_metric
from ..warp.guide import Guide
from ..warp.scene import WarpScene
from . import quality
from .data.moves import random_move
from .data.scenes import SceneMaker

SIZE = 128, 72
PARALLAX = 0.1  # the least travel, in subject distances, of a scene "with parallax"
MOVES = [
    *("pan_left", "pan_right", "tilt_up", "tilt_down", "roll_left", "roll_right"),
    *("truck_left", "truck_right", "dolly_in", "dolly_out"),
]
TURNS = [
    *("pan_left:8", "pan_right:17", "tilt_up:8", "tilt_down:17", "roll_right:8", "roll_left:17"),
    *("pan_right:10+tilt_up:6", "pan_left:8+roll_right:10", "pan_left:9+tilt_down:9+roll_left:9"),
]


class Sample(NamedTuple):
    camera: Trajectory
    frames: Tensor
    depth: Tensor  # of the first frame

    def scene(self, with_depth: bool = True) -> WarpScene:
        return WarpScene(self.frames[0], from_metric(self.depth, 1.0) if with_depth else None, self.camera)

    def psnr(self, frames: Tensor) -> float:
        return quality.psnr(frames, self.frames)

    def cam_mc(self, frames: Tensor) -> float:
        return per_frame_cam_mc(self.camera.relative_poses, quality.poses_found(frames, self.depth, self.camera))


def unseen_samples(
    count: int,
    frames: int = 17,
    size: tuple[int, int] = SIZE,
    edit: Callable[[Trajectory, Generator], Trajectory] = lambda camera, rng: camera,
    seed: int = 9000,
    least_travel: float = 0.0,
) -> Iterator[Sample]:
    """Scenes, textures and moves from a seed that training does not use. Still cameras are left out."""
    scenes, rng = SceneMaker(seed, max(size), textures=12), np.random.default_rng(seed)
    while count:
        camera = edit(random_move(rng, *size, frames), rng)
        if camera.turn + camera.travel + camera.zoom > 1 and camera.travel >= least_travel:
            video, depth = scenes.scene(rng).render(camera)
            yield Sample(camera, to_frames(video[None])[0], depth[0])
            count -= 1


@dataclass(frozen=True)
class Trials:
    pipeline: Pipeline
    steps: int = DEFAULT_STEPS
    fast: bool = False

    def video(self, picture: Tensor | None, camera: Trajectory, guide: Guide | None = None, seed: int = 0) -> Tensor:
        return self.pipeline.video(camera, picture, guide=guide, seed=seed, steps=self.steps, fast=self.fast)

    def flow_cosine(self, photographs: Sequence[Tensor | None], path: str) -> float:
        camera = CameraPath.parse(path).trajectory(*SIZE, 17)
        videos = (self.video(photo, camera, seed=seed) for seed, photo in enumerate(photographs))
        return float(np.mean([quality.flow_cosine(video, camera) for video in videos]))

    def turn_errors(self, photographs: Sequence[Tensor], path: str) -> list[float]:
        """The angle between the turn found and the turn asked, as a share of the turn asked."""
        camera = CameraPath.parse(path).trajectory(*SIZE, 17)
        asked = Rotation.from_matrix(camera.relative_poses[-1, :3, :3])
        found = (quality.turn_found(self.video(photo, camera), camera) for photo in photographs)
        return [float((turn * asked.inv()).magnitude() / asked.magnitude()) for turn in found]
