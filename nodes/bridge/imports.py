"""Import Camera's work, which the page also asks for as soon as a file is chosen."""

from dataclasses import replace
from typing import Any, NamedTuple

from ...ccmdit_core.camera.formats.reading import read_camera
from ...ccmdit_core.camera.formats.stored import Choices
from ...ccmdit_core.camera.saved import SavedCamera
from ...ccmdit_core.camera.trajectory import Trajectory
from ...ccmdit_core.errors import InputError
from .folders import input_path

AUTO = "auto"


class Imported(NamedTuple):
    trajectory: Trajectory
    poses: str  # to save in the workflow
    notes: list[str]


def import_camera(
    file: str, poses: str, width: int, height: int, frames: int, fps: float, subject_distance: float, **chosen: Any
) -> Imported:
    """The shot is always made from the saved form, so it is the same with the file and without."""
    path, notes = input_path(file), []
    if file and path.exists():
        read = read_camera(path, Choices(**{name: value for name, value in chosen.items() if value not in (AUTO, "")}))
        camera = read.camera
        camera = camera if isinstance(camera, Trajectory) else camera.trajectory(width, height, frames, fps)
        saved = SavedCamera.of(camera, read.description)
    elif poses:
        saved = SavedCamera.parse(poses)
        notes.append(f"{file} is not here, so the poses saved in this workflow are used.")
    else:
        raise InputError(f"There is no camera file {file!r} in ComfyUI's input folder. Upload one from this node.")
    whole = saved.trajectory()
    distance = subject_distance or whole.subject_distance
    trajectory = replace(whole.trajectory(width, height, frames, fps), subject_distance=distance)
    notes.append(f"The subject is {'set' if subject_distance else 'estimated'} to be {distance:.3g} units away.")
    return Imported(trajectory, saved.model_dump_json(), [saved.description, *notes, trajectory.summary()])
