"""Nodes that make a trajectory."""

import hashlib
from dataclasses import replace
from typing import Any

from comfy_api.latest import io

from ..ccmdit_core.camera.formats import read_camera
from ..ccmdit_core.camera.path import CameraPath
from ..ccmdit_core.camera.trajectory import MAX_SIDE, Trajectory
from ..ccmdit_core.shot import DEFAULT_FPS, DEFAULT_FRAMES
from .bridge.editor import PathInput, editor_feed
from .bridge.folders import input_choices, input_path
from .bridge.notes import tell
from .sockets import TrajectorySocket, depth_input

CATEGORY = "CCM-DiT/camera"
MAX_LENGTH = 10_000


def format_inputs() -> list[io.Input]:
    return [
        io.Int.Input("width", default=640, min=16, max=MAX_SIDE, step=8, tooltip="The video's width in pixels."),
        io.Int.Input("height", default=360, min=16, max=MAX_SIDE, step=8, tooltip="The video's height in pixels."),
        io.Int.Input(
            "frames", default=DEFAULT_FRAMES, min=1, max=MAX_LENGTH, tooltip="The move is spread over this many frames."
        ),
        io.Float.Input("fps", default=DEFAULT_FPS, min=1.0, max=240.0, step=0.001, tooltip="Frames per second."),
    ]


def trajectory_outputs() -> list[io.Output]:
    sizes = [io.Int.Output(display_name=name) for name in ("width", "height", "length")]
    return [TrajectorySocket.Output(display_name="trajectory"), *sizes, io.Float.Output(display_name="fps")]


def trajectory_result(trajectory: Trajectory, ui: dict[str, Any]) -> io.NodeOutput:
    return io.NodeOutput(trajectory, trajectory.width, trajectory.height, len(trajectory), trajectory.fps, ui=ui)


class TrajectoryBuilder(io.ComfyNode):
    @classmethod
    def define_schema(cls) -> io.Schema:
        return io.Schema(
            node_id="CCMDiTTrajectoryBuilder",
            display_name="Camera Trajectory Builder",
            category=CATEGORY,
            description="Sets the camera move, and the size, length and rate of the video.",
            inputs=[
                PathInput(
                    "path",
                    default="orbit_left",
                    multiline=True,
                    tooltip="Presets such as 'orbit_left' or 'pan_right:20 + dolly_in', or keyframes as JSON.",
                ),
                *format_inputs(),
                io.Image.Input("picture", optional=True, tooltip="Shown in the editor, so that you see the shot."),
                depth_input(),
            ],
            outputs=trajectory_outputs(),
        )

    @classmethod
    def execute(
        cls, path: str, width: int, height: int, frames: int, fps: float, picture: Any = None, depth: Any = None
    ) -> io.NodeOutput:
        trajectory = CameraPath.parse(path).trajectory(width, height, frames, fps)
        return trajectory_result(trajectory, {"ccmdit_feed": [editor_feed(picture, depth)]})


class ImportCamera(io.ComfyNode):
    @classmethod
    def define_schema(cls) -> io.Schema:
        return io.Schema(
            node_id="CCMDiTImportCamera",
            display_name="Import Camera",
            category=CATEGORY,
            description="Reads a RealEstate10K pose file, lens included, or a saved camera path.",
            inputs=[
                io.Combo.Input("file", input_choices((".txt", ".json")), tooltip="A file in ComfyUI's input folder."),
                *format_inputs(),
                io.Float.Input(
                    "subject_distance",
                    default=1.0,
                    min=0.001,
                    max=1e6,
                    step=0.001,
                    tooltip="How far away the subject is, in the file's units. More means less travel.",
                ),
            ],
            outputs=trajectory_outputs(),
        )

    @classmethod
    def fingerprint_inputs(cls, file: str, **_: Any) -> str:
        with input_path(file).open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()

    @classmethod
    def execute(
        cls, file: str, width: int, height: int, frames: int, fps: float, subject_distance: float
    ) -> io.NodeOutput:
        trajectory = read_camera(input_path(file)).trajectory(width, height, frames, fps)
        trajectory = replace(trajectory, subject_distance=subject_distance)
        return trajectory_result(trajectory, tell([trajectory.summary()]))
