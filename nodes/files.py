"""Nodes that read and write camera files."""

from pathlib import Path
from typing import Any, get_args

import folder_paths
from comfy_api.latest import io

from ..ccmdit_core.camera.formats.reading import FORMATS
from ..ccmdit_core.camera.formats.stored import Axes, Choices, Direction, RotationOrder
from ..ccmdit_core.camera.formats.writing import WRITERS, write_camera
from ..ccmdit_core.camera.trajectory import Trajectory
from .bridge.editor import WidgetInput
from .bridge.folders import input_choices, input_path
from .bridge.imports import AUTO, import_camera
from .bridge.notes import tell
from .camera import CATEGORY, format_inputs, trajectory_outputs, trajectory_result
from .sockets import TrajectorySocket

SUFFIXES = ".txt", ".json", ".tum", ".csv", ".chan", ".gltf", ".glb", ".bin"
AS_IMPORTED, AS_VIDEO = "as imported", "as the video"


def _rotation_order() -> io.Input:
    return io.Combo.Input(
        "rotation_order", list(get_args(RotationOrder)), tooltip="For .chan: XYZ in Blender, ZXY in Nuke."
    )


class ImportCamera(io.ComfyNode):
    @classmethod
    def define_schema(cls) -> io.Schema:
        return io.Schema(
            node_id="CCMDiTImportCamera",
            display_name="Import Camera",
            category=CATEGORY,
            description="Reads a camera from Blender, Nuke or a research file, and keeps its poses in the workflow.",
            inputs=[
                io.Combo.Input("file", input_choices(SUFFIXES) or [""], tooltip="For COLMAP, the images file."),
                *format_inputs(),
                io.Float.Input(
                    "subject_distance",
                    default=0.0,
                    min=0.0,
                    max=1e9,
                    step=0.001,
                    tooltip="How far away the subject is, in the file's units. More means less travel. 0 estimates it.",
                ),
                io.Combo.Input("format", [AUTO, *FORMATS], tooltip="auto goes by the file's content."),
                io.Combo.Input("direction", [AUTO, *get_args(Direction)], tooltip="Change it if the move is inverted."),
                io.Combo.Input(
                    "axes", [AUTO, *get_args(Axes)], tooltip="Change it if forward and up are both reversed."
                ),
                _rotation_order(),
                io.String.Input("camera_name", default="", tooltip="Which camera, in a glTF or ReCamMaster file."),
                WidgetInput(
                    "poses", "CCMDIT_POSES", default="", tooltip="The file's poses, kept for those who lack it."
                ),
            ],
            outputs=trajectory_outputs(),
        )

    @classmethod
    def validate_inputs(cls, file: str) -> bool:
        """The file need not be in the list: it may be new, or on a colleague's machine alone."""
        return True

    @classmethod
    def fingerprint_inputs(cls, file: str, **_: Any) -> str:
        """A COLMAP model and a .gltf have files beside them that count too."""
        path = input_path(file)
        group = [path, *path.parent.glob("cameras.*"), *path.parent.glob("*.bin")]
        return repr([(part.name, part.stat().st_size, part.stat().st_mtime_ns) for part in group if part.exists()])

    @classmethod
    def execute(cls, **inputs: Any) -> io.NodeOutput:
        imported = import_camera(**inputs)
        return trajectory_result(imported.trajectory, tell(imported.notes) | {"ccmdit_poses": [imported.poses]})


class ExportCamera(io.ComfyNode):
    @classmethod
    def define_schema(cls) -> io.Schema:
        return io.Schema(
            node_id="CCMDiTExportCamera",
            display_name="Export Camera",
            category=CATEGORY,
            description="Saves a camera for Blender, Nuke or research code. An imported one keeps its world and units.",
            inputs=[
                TrajectorySocket.Input("trajectory", tooltip="For compositing, the found camera from Camera Score."),
                io.String.Input(
                    "filename_prefix", default="camera/ComfyUI", tooltip="A name in ComfyUI's output folder."
                ),
                io.Combo.Input("format", list(WRITERS), default="glb", tooltip="glb for Blender, chan for Nuke."),
                io.Combo.Input(
                    "timing",
                    [AS_IMPORTED, AS_VIDEO],
                    tooltip="An imported camera goes back onto the file's frames and rate, or keeps the video's.",
                ),
                _rotation_order(),
            ],
            outputs=[io.String.Output(display_name="path")],
            is_output_node=True,
        )

    @classmethod
    def execute(
        cls, trajectory: Trajectory, filename_prefix: str, format: str, timing: str, rotation_order: RotationOrder
    ) -> io.NodeOutput:
        folder, name, counter, subfolder, _ = folder_paths.get_save_image_path(
            filename_prefix, folder_paths.get_output_directory()
        )
        name = f"{name}_{counter:05}_{WRITERS[format].suffix}"
        trajectory = trajectory.as_imported() if timing == AS_IMPORTED else trajectory
        notes = write_camera(Path(folder, name), trajectory, format, Choices(rotation_order=rotation_order))
        saved = Path(subfolder, name).as_posix()
        frames = f"frames {trajectory.start_frame} to {trajectory.start_frame + len(trajectory) - 1}"
        return io.NodeOutput(saved, ui=tell([f"Saved {saved}: {frames} at {trajectory.fps:g} fps.", *notes]))
