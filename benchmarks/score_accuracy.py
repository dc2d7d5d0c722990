"""How accurate the recovered camera and the verdict are: python -m benchmarks.score_accuracy"""

from collections import Counter
from dataclasses import replace

import numpy as np
import tyro
from numpy.random import Generator
from scipy.spatial.transform import Rotation

from ccmdit_core.camera.path import CameraPath
from ccmdit_core.camera.trajectory import Trajectory, rigid
from ccmdit_core.measure.recover import recover_camera
from ccmdit_core.measure.score import score_video
from ccmdit_core.measure.tracks import track
from ccmdit_core.video import read_grey_video

from .clips import rendered_clip

FORMATS = ((640, 360, 33), (480, 480, 17), (360, 640, 25), (512, 288, 49))


def scaled(camera: Trajectory, factor: float) -> Trajectory:
    poses = camera.relative_poses
    rotations = Rotation.from_rotvec(factor * Rotation.from_matrix(poses[:, :3, :3]).as_rotvec()).as_matrix()
    lens = camera.lens[0] * (camera.lens / camera.lens[0]) ** factor
    return replace(camera, world_from_camera=rigid(rotations, factor * poses[:, :3, 3]), lens=lens, subject_distance=1)


def swapped(camera: Trajectory) -> Trajectory:
    """The look-alike move: a zoom for a dolly, a pan for a truck, a tilt for a pedestal, and the reverse."""
    pan, tilt, roll, x, y, z, zoom = camera.curves().T
    turns = Rotation.from_euler("YXZ", np.column_stack([x, -y, np.radians(roll)])).as_matrix()
    poses = rigid(turns, np.column_stack([np.radians(pan), -np.radians(tilt), 1 - 1 / zoom]))
    lens = camera.lens[0] / np.column_stack([1 - z, 1 - z, np.ones((len(z), 2))])
    return replace(camera, world_from_camera=poses, lens=lens, subject_distance=1)


def wrong_path(camera: Trajectory, rng: Generator) -> tuple[str, Trajectory]:
    """The move reversed, doubled, halved, swapped, or with another on top. One too small to matter gets the last."""
    kinds = {"reversed": -1.0, "doubled": 2.0, "halved": 0.5, "swapped": 1.0, "other": 1.0}
    noticeable = camera.turn > 3 or camera.travel > 0.06 or camera.zoom > 1.08
    kind = rng.choice(list(kinds)).item() if noticeable else "other"
    wrong = scaled(camera, kinds[kind])
    if kind == "swapped" and camera.travel + np.log(camera.zoom) > 0.06:
        return kind, swapped(camera)
    if kind in ("other", "swapped"):
        preset = rng.choice(["pan_left", "tilt_up", "roll_right", "truck_right:0.3", "dolly_in:0.3"]).item()
        extra = CameraPath.parse(preset).trajectory(camera.width, camera.height, len(camera)).relative_poses
        wrong = replace(wrong, world_from_camera=wrong.relative_poses @ extra)
    return kind, wrong


def main(first: int = 2000, count: int = 100, verbose: bool = False) -> None:
    """Clips below 2000 were looked at while the method was made."""
    errors, verdicts = [], Counter()
    for number in range(first, first + count):
        path, camera = rendered_clip(number, *FORMATS[number % len(FORMATS)])
        tracks, (kind, wrong) = track(read_grey_video(path)), wrong_path(camera, np.random.default_rng(number))
        right, refuted, blind = score_video(tracks, camera), score_video(tracks, wrong), recover_camera(tracks)
        errors.append([abs(found.trajectory.turn - camera.turn) for found in (right.recovery, blind)])
        verdicts.update([("true path", right.followed), ("wrong path", refuted.followed)])
        if verbose and (right.followed is not True or refuted.followed is not False or errors[-1][0] > 0.5):
            print(number, np.round(errors[-1], 2), camera.summary(), right.sentence, kind, refuted.sentence, sep="\n  ")
    for name, column in zip(("known", "unknown"), np.transpose(errors), strict=True):
        print(f"Turn error, {name} lens: median {np.median(column):.3f}°, 90% within {np.quantile(column, 0.9):.2f}°")
    for (asked, followed), times in sorted(verdicts.items(), key=str):
        print(f"{asked}, followed={followed}: {times}")
    print(f"Right verdicts: {(verdicts['true path', True] + verdicts['wrong path', False]) / (2 * count):.1%}")


if __name__ == "__main__":
    tyro.cli(main)
