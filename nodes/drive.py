"""Nodes that hand a trajectory to other models and packs, or take one from them."""

from typing import Any

import torch
from comfy_api.latest import io

from ..ccmdit_core.camera.trajectory import Timing, Trajectory
from ..ccmdit_core.drive import sockets
from ..ccmdit_core.drive.tracks import ATI_SAMPLES, project_tracks
from ..ccmdit_core.drive.wan import UNITS_PER_SUBJECT_DISTANCE, wan_embedding, wan_format
from ..ccmdit_core.shot import Shot
from ..ccmdit_core.warp.scene import WarpScene
from .bridge.notes import tell
from .camera import MAX_LENGTH, format_inputs, size_outputs, trajectory_outputs, trajectory_result
from .sockets import SceneSocket, TrajectorySocket

CATEGORY = "CCM-DiT/other models"
CameraCtrlPoses, Camera3D = io.Custom("CAMERACTRL_POSES"), io.Custom("LOAD3D_CAMERA")


def _move() -> io.Input:
    return TrajectorySocket.Input("trajectory", tooltip="The camera move.")


def _scale() -> io.Input:
    tooltip = "The model's units in one subject distance. More makes the camera travel farther."
    return io.Float.Input("scale", default=UNITS_PER_SUBJECT_DISTANCE, min=0.01, max=1000.0, step=0.1, tooltip=tooltip)


def _for_wan(trajectory: Trajectory) -> tuple[Trajectory, tuple[int, int, int], dict[str, Any]]:
    """The move in Wan's format, that format for the node's outputs, and a note if it differs."""
    fitted = wan_format(trajectory)
    size = fitted.width, fitted.height, len(fitted)
    note = "Fitted to {}x{} and {} frames for Wan: use this node's size outputs.".format(*size)
    return fitted, size, tell([note] if Shot.of(fitted) != Shot.of(trajectory) else [])


class ToWanCamera(io.ComfyNode):
    @classmethod
    def define_schema(cls) -> io.Schema:
        return io.Schema(
            node_id="CCMDiTToWanCamera",
            display_name="Trajectory To Wan Camera",
            category=CATEGORY,
            description="Stands in for WanCameraEmbedding, with any path.",
            inputs=[_move(), _scale()],
            outputs=[io.Custom("WAN_CAMERA_EMBEDDING").Output(display_name="camera_embedding"), *size_outputs()],
        )

    @classmethod
    def execute(cls, trajectory: Trajectory, scale: float) -> io.NodeOutput:
        fitted, size, notes = _for_wan(trajectory)
        return io.NodeOutput(wan_embedding(fitted, scale), *size, ui=notes)


class ToTracks(io.ComfyNode):
    @classmethod
    def define_schema(cls) -> io.Schema:
        return io.Schema(
            node_id="CCMDiTToTracks",
            display_name="Trajectory To Tracks",
            category=CATEGORY,
            description="Moves a grid of points as the camera would see them move, for ATI and WanMove.",
            inputs=[
                io.MultiType.Input(
                    "camera",
                    [TrajectorySocket, SceneSocket],
                    tooltip="A trajectory, or Camera Preview's scene to use its depth.",
                ),
                io.Int.Input("points", default=60, min=1, max=2000, tooltip="About how many tracks to make."),
            ],
            outputs=[
                io.String.Output(display_name="ati_json"),
                io.Custom("TRACKS").Output(display_name="tracks"),
                io.String.Output(display_name="wanmove_json"),
                *size_outputs(),
            ],
        )

    @classmethod
    def execute(cls, camera: Trajectory | WarpScene, points: int) -> io.NodeOutput:
        scene = camera if isinstance(camera, WarpScene) else WarpScene(torch.zeros(16, 16, 3), None, camera)
        _, size, notes = _for_wan(scene.trajectory)
        ati, each = (project_tracks(scene.fitted(*size), points, frames) for frames in (ATI_SAMPLES, size[2]))
        tracks = {"track_path": each.path, "track_visibility": each.visible}
        return io.NodeOutput(
            ati.to_json(end_when_hidden=True), tracks, each.to_json(end_when_hidden=False), *size, ui=notes
        )


class ToOtherCameras(io.ComfyNode):
    @classmethod
    def define_schema(cls) -> io.Schema:
        return io.Schema(
            node_id="CCMDiTToOtherCameras",
            display_name="Trajectory To Other Cameras",
            category=CATEGORY,
            description="Gives CameraCtrl poses for AnimateDiff-Evolved and WanVideoWrapper, and ComfyUI's 3D camera.",
            inputs=[
                _move(),
                _scale(),
                io.Int.Input(
                    "frame",
                    default=1,
                    min=0,
                    max=MAX_LENGTH,
                    tooltip="Which frame's 3D camera to give. 0 gives a list, which only the newest 3D nodes take.",
                ),
            ],
            outputs=[
                CameraCtrlPoses.Output(display_name="cameractrl_poses"),
                Camera3D.Output(display_name="camera_info"),
            ],
        )

    @classmethod
    def execute(cls, trajectory: Trajectory, scale: float, frame: int) -> io.NodeOutput:
        cameras = sockets.to_load3d(trajectory)
        chosen = cameras[min(frame, len(cameras)) - 1] if frame else cameras
        return io.NodeOutput(sockets.to_cameractrl(trajectory, scale), chosen)


class FromOtherCameras(io.ComfyNode):
    @classmethod
    def define_schema(cls) -> io.Schema:
        return io.Schema(
            node_id="CCMDiTFromOtherCameras",
            display_name="Trajectory From Other Cameras",
            category=CATEGORY,
            description="Makes a trajectory of CameraCtrl poses, or of ComfyUI's 3D cameras.",
            inputs=[
                io.MultiType.Input(
                    "camera", [CameraCtrlPoses, Camera3D], tooltip="Poses, a 3D camera or a list of them."
                ),
                Camera3D.Input("end_camera", optional=True, tooltip="With a 3D camera: where the move ends."),
                *format_inputs(),
                _scale(),
            ],
            outputs=trajectory_outputs(),
        )

    @classmethod
    def execute(
        cls, camera: Any, width: int, height: int, frames: int, fps: float, scale: float, end_camera: Any = None
    ) -> io.NodeOutput:
        parts = [
            part for given in (camera, end_camera or []) for part in ([given] if isinstance(given, dict) else given)
        ]
        if all(isinstance(part, dict) for part in parts):
            found = sockets.from_load3d(parts, width, height)
            found = found.timed(Timing(1, fps, frames))
        else:
            found = sockets.from_cameractrl(parts, scale)
        trajectory = found.trajectory(width, height, frames, fps)
        return trajectory_result(trajectory, tell([trajectory.summary()]))
