"""Nodes that make or change a trajectory."""

from typing import Any

from comfy_api.latest import io

from ..ccmdit_core.camera import edits
from ..ccmdit_core.camera.path import CameraPath
from ..ccmdit_core.camera.trajectory import DEFAULT_FPS, DEFAULT_FRAMES, MAX_SIDE, Trajectory
from .bridge.editor import WidgetInput, editor_feed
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


def size_outputs() -> list[io.Output]:
    return [io.Int.Output(display_name=name) for name in ("width", "height", "length")]


def trajectory_outputs() -> list[io.Output]:
    return [TrajectorySocket.Output(display_name="trajectory"), *size_outputs(), io.Float.Output(display_name="fps")]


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
                WidgetInput(
                    "path",
                    "CCMDIT_PATH",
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


class EditTrajectory(io.ComfyNode):
    @classmethod
    def define_schema(cls) -> io.Schema:
        def frame(name: str, default: int, tooltip: str) -> io.Input:
            return io.Int.Input(name, default=default, min=default, max=MAX_LENGTH, tooltip=tooltip)

        def factor(name: str, default: float, lowest: float, tooltip: str) -> io.Input:
            return io.Float.Input(name, default=default, min=lowest, max=100.0, step=0.05, tooltip=tooltip)

        return io.Schema(
            node_id="CCMDiTEditTrajectory",
            display_name="Edit Trajectory",
            category=CATEGORY,
            description="Trims, reverses, scales, joins, smooths and retimes a move, in that order.",
            inputs=[
                TrajectorySocket.Input("trajectory", tooltip="The move to change."),
                TrajectorySocket.Input("then", optional=True, tooltip="A move that goes on from the end of this one."),
                frame("first_frame", 1, "The first frame to keep."),
                frame("last_frame", 0, "The last frame to keep. 0 is the end."),
                io.Boolean.Input("reverse", default=False, tooltip="Plays the move backward."),
                factor("travel", 1.0, -100.0, "Multiplies how far the camera goes."),
                factor("turn", 1.0, -100.0, "Multiplies how far the camera turns."),
                factor("smooth", 0.0, 0.0, "Evens out shake over about this many frames."),
                frame("frames", 0, "Spreads the result over this many frames. 0 keeps its length."),
            ],
            outputs=trajectory_outputs(),
        )

    @classmethod
    def execute(
        cls,
        trajectory: Trajectory,
        first_frame: int,
        last_frame: int,
        reverse: bool,
        travel: float,
        turn: float,
        smooth: float,
        frames: int,
        then: Trajectory | None = None,
    ) -> io.NodeOutput:
        move = edits.trimmed(trajectory, first_frame, last_frame or len(trajectory))
        move = edits.scaled(edits.reversed_(move) if reverse else move, travel, turn)
        move = edits.smoothed(move if then is None else edits.joined(move, then), smooth)
        move = move.resampled(frames or len(move))
        return trajectory_result(move, tell([move.summary()]))
