"""The preview's and the score's speed at 832x480 by 81 frames: python -m benchmarks.speed [--colmap]

The comparison needs `pip install pycolmap`.
"""

import importlib
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import skimage.data
import torch
import tyro
from PIL import Image
from scipy.spatial.transform import Rotation

from ccmdit_core.camera.path import CameraPath
from ccmdit_core.camera.trajectory import Trajectory
from ccmdit_core.measure.recover import recover_camera
from ccmdit_core.measure.score import score_video
from ccmdit_core.measure.tracks import track
from ccmdit_core.video import read_grey_video
from ccmdit_core.warp.depth import from_metric
from ccmdit_core.warp.scene import WarpScene

from .clips import rendered_clip

SHOT = 832, 480, 81
CLIPS = 1003, 1006, 1051  # a pure turn, a turn with little travel, and a move that travels far


def fastest(work: Callable[[], object], repeats: int = 3) -> float:
    def once() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return min(once() for _ in range(repeats))


def colmap_turn(video: Path, camera: Trajectory) -> str:
    """Sequential matching and incremental mapping on all frames, with the lens held fixed."""
    colmap = importlib.import_module("pycolmap")
    colmap.logging.minloglevel = 3
    with tempfile.TemporaryDirectory() as name:
        folder, database = Path(name), Path(name, "features.db")
        (folder / "frames").mkdir()
        for number, frame in enumerate(read_grey_video(video)):
            Image.fromarray(frame).save(folder / f"frames/{number:04}.png", compress_level=1)
        lens = ",".join(map(str, camera.intrinsics[0, [0, 1, 0, 1], [0, 1, 2, 2]]))
        reader, start = colmap.ImageReaderOptions(camera_model="PINHOLE", camera_params=lens), time.perf_counter()
        colmap.extract_features(
            database, folder / "frames", camera_mode=colmap.CameraMode.SINGLE, reader_options=reader
        )
        colmap.match_sequential(database)
        options = colmap.IncrementalPipelineOptions(ba_refine_focal_length=False, ba_refine_extra_params=False)
        models = colmap.incremental_mapping(database, folder / "frames", folder, options).values()
        seconds = time.perf_counter() - start
    if not models:
        return f"{seconds:.0f} s, no reconstruction"
    images = sorted(max(models, key=lambda model: model.num_reg_images()).images.values(), key=lambda image: image.name)
    rotations = Rotation.from_matrix([image.cam_from_world().rotation.matrix() for image in images])
    turn = np.degrees((rotations * rotations[0].inv()).magnitude().max())
    return f"{seconds:.0f} s, {len(images)} frames placed, turn {turn:.2f}°"


def main(colmap: bool = False, clips: tuple[int, ...] = CLIPS, footage: tuple[Path, ...] = ()) -> None:
    """`footage` has no known camera: our lens estimate is given to pycolmap, and the turns are compared."""
    left, _, disparity = skimage.data.stereo_motorcycle()
    picture, nearness = torch.from_numpy(left) / 255, from_metric(torch.from_numpy(1 / (disparity + 31.086)))
    for path, depth in (("orbit_left", nearness), ("dolly_in:0.6", nearness), ("pan_left", None)):
        scene = WarpScene(picture, depth, CameraPath.parse(path).trajectory(*SHOT))
        print(f"Preview, {path}: {fastest(scene.render):.2f} s")
    for number in clips:
        video, camera = rendered_clip(number, *SHOT)

        def turn(video: Path = video, camera: Trajectory = camera) -> float:
            return score_video(track(read_grey_video(video)), camera).recovery.trajectory.turn

        print(f"Score, clip {number}: {fastest(turn):.2f} s, turn {turn():.2f}° of {camera.turn:.2f}°")
        if colmap:
            print(f"  pycolmap: {colmap_turn(video, camera)}", flush=True)
    for video in footage:
        start, found = time.perf_counter(), recover_camera(track(read_grey_video(video))).trajectory
        print(f"{video.name}: {time.perf_counter() - start:.2f} s, turn {found.turn:.2f}°, lens {found.fov:.0f}°")
        if colmap:
            print(f"  pycolmap: {colmap_turn(video, found)}", flush=True)


if __name__ == "__main__":
    tyro.cli(main)
