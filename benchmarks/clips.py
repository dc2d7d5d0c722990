"""Rendered H.264 clips with known cameras, for the benchmarks of the camera score."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from ccmdit_core.camera.trajectory import Trajectory
from ccmdit_core.pictures import to_bytes, to_frames
from ccmdit_core.training.data.moves import random_move
from ccmdit_core.training.data.scenes import SceneMaker, with_passer_by
from ccmdit_core.video import write_video
from ccmdit_core.warp.depth import subject_depth

FOLDER = Path("runs/clips")
CRF = 23  # x264's default


@cache
def _scenes(long_side: int) -> SceneMaker:
    return SceneMaker(seed=2001, long_side=long_side // 2, textures=6)


def rendered_clip(number: int, width: int, height: int, frames: int) -> tuple[Path, Trajectory]:
    """Rendered once and kept. In every fifth clip something crosses the foreground."""
    rng = np.random.default_rng([2001, number])
    camera, scene = random_move(rng, width, height, frames), _scenes(max(width, height)).scene(rng)
    path = FOLDER / f"{number}-{width}x{height}x{frames}.mp4"
    if not path.exists():
        views = (scene.render(camera[[0, frame]], first=1)[0] for frame in range(frames))
        pictures = (to_bytes(to_frames(view[None]))[0, 0].numpy() for view in views)
        write_video(path, with_passer_by(pictures, frames, rng) if number % 5 == 4 else pictures, 24, CRF)
    return path, replace(camera, subject_distance=subject_depth(scene.render(camera[:1])[1][0]))
