"""Nodes that find the camera of a video. They import OpenCV only when they run."""

import json
from collections.abc import Iterator

import comfy.utils
import numpy as np
import torch
from comfy_api.latest import io
from torch import Tensor

from ..ccmdit_core.camera.trajectory import DEFAULT_FPS, MAX_SIDE, Trajectory, focal_from_fov
from ..ccmdit_core.errors import InputError
from .bridge.notes import tell
from .camera import MAX_LENGTH, trajectory_outputs, trajectory_result
from .sockets import TrajectorySocket

CATEGORY = "CCM-DiT/measure"


def _with_progress(frames: Tensor) -> Iterator[np.ndarray]:
    progress = comfy.utils.ProgressBar(len(frames))
    for frame in frames:
        yield frame[..., :3].squeeze(-1).float().cpu().contiguous().numpy()
        progress.update(1)


class CameraFromVideo(io.ComfyNode):
    @classmethod
    def define_schema(cls) -> io.Schema:
        def kept(name: str, most: int) -> io.Input:
            return io.Int.Input(
                name, default=0, min=0, max=most, tooltip=f"The new video's {name}. 0 keeps the clip's."
            )

        return io.Schema(
            node_id="CCMDiTCameraFromVideo",
            display_name="Camera From Video",
            category=CATEGORY,
            description="Copies the camera move of a clip, lens included. It needs no model.",
            inputs=[
                io.Image.Input("clip", tooltip="The frames of one shot, as from Get Video Components."),
                io.Float.Input(
                    "fov",
                    default=0.0,
                    min=0.0,
                    max=170.0,
                    step=0.1,
                    tooltip="The clip's lens, in degrees across its long side. 0 estimates it.",
                ),
                kept("width", MAX_SIDE),
                kept("height", MAX_SIDE),
                kept("frames", MAX_LENGTH),
                io.Float.Input(
                    "fps", default=DEFAULT_FPS, min=1.0, max=240.0, step=0.001, tooltip="Frames per second."
                ),
            ],
            outputs=trajectory_outputs(),
        )

    @classmethod
    def execute(cls, clip: Tensor, fov: float, width: int, height: int, frames: int, fps: float) -> io.NodeOutput:
        from ..ccmdit_core.measure.recover import recover_camera
        from ..ccmdit_core.measure.tracks import track

        recovery = recover_camera(track(_with_progress(clip)), focal_from_fov(fov) if fov else None)
        found = recovery.trajectory
        if len(found) < 2:
            raise InputError(f"No camera can be found in this clip: {recovery.problem}.")
        trajectory = found.trajectory(width or found.width, height or found.height, frames or len(found), fps)
        return trajectory_result(trajectory, tell([trajectory.summary(), *recovery.notes()]))


class CameraScore(io.ComfyNode):
    @classmethod
    def define_schema(cls) -> io.Schema:
        return io.Schema(
            node_id="CCMDiTCameraScore",
            display_name="Camera Score",
            category=CATEGORY,
            description="Measures whether a video followed the camera that was asked for.",
            inputs=[
                io.Image.Input("clip", tooltip="The video's frames."),
                TrajectorySocket.Input("trajectory", tooltip="The move that was asked for."),
            ],
            outputs=[
                io.String.Output(display_name="sentence"),
                io.Image.Output(display_name="plot"),
                TrajectorySocket.Output(display_name="found", tooltip="The video's camera, in the asked one's world."),
                io.Float.Output(
                    display_name="slip", tooltip="The farthest that the scene is from where it was asked, in pixels."
                ),
                io.String.Output(
                    "report", display_name="report", tooltip="RotErr, TransErr, CamMC and sizes, as JSON."
                ),
            ],
            is_output_node=True,
        )

    @classmethod
    def execute(cls, clip: Tensor, trajectory: Trajectory) -> io.NodeOutput:
        from ..ccmdit_core.measure.plot import plot_score
        from ..ccmdit_core.measure.score import score_video
        from ..ccmdit_core.measure.tracks import track

        score = score_video(track(_with_progress(clip)), trajectory)
        plot, report = torch.from_numpy(plot_score(score))[None] / 255, score.report
        slip = float("nan") if report["slip_pixels"] is None else report["slip_pixels"]
        return io.NodeOutput(score.sentence, plot, score.aligned, slip, json.dumps(report), ui=tell(score.lines()))
