"""JSON formats from research code: MotionCtrl, ReCamMaster and nerfstudio."""

import json
from collections.abc import Sequence
from typing import Any

import numpy as np

from ...errors import InputError
from ..trajectory import Array, Trajectory
from . import stored
from .stored import Choices, Stored


def _matrices(values: Sequence[Any], places: Sequence[object]) -> Array:
    """(n, 4, 4) from 12 or 16 numbers each, flat or nested."""
    matrices = np.tile(np.eye(4).ravel(), (len(values), 1))
    for matrix, value, place in zip(matrices, values, places, strict=True):
        try:
            numbers = np.array(value, dtype=float).ravel()
        except (ValueError, TypeError):
            numbers = np.zeros(0)
        if len(numbers) not in (12, 16):
            raise InputError(f"frame {place} does not have a matrix of 12 or 16 numbers.")
        matrix[: len(numbers)] = numbers
    return matrices.reshape(-1, 4, 4)


def read_motionctrl(rows: list[Any], choices: Choices) -> Stored:
    places = range(1, len(rows) + 1)
    return Stored(_matrices(rows, places), places, "frame")


def read_recammaster(frames: dict[str, dict[str, str]], choices: Choices) -> Stored:
    """Each matrix's rows are forward, right, up and the position, in Unreal's left-handed centimetres."""
    keys = list(frames)
    keys = [keys[index] for index in stored.natural_order(keys)]
    names = list(frames[keys[0]])
    if (name := choices.camera_name or names[0]) not in names:
        raise InputError(f"it has no camera {name}, only {', '.join(names)}.")
    rows = _matrices([frames[key][name].replace("[", " ").replace("]", " ").split() for key in keys], keys)
    matrices = (rows[:, [1, 2, 0, 3], :3] * [[1], [-1], [1], [0.01]]).swapaxes(1, 2)
    return Stored(matrices, keys, "entry", note=f"Camera {name} of {len(names)}, in metres.")


def read_camera_path(document: dict[str, Any], choices: Choices) -> Stored:
    if (kind := document.get("camera_type", "perspective")) != "perspective":
        raise InputError(f"its camera is {kind}; only a perspective camera can be used.")
    frames, size = document["camera_path"], (int(document["render_width"]), int(document["render_height"]))
    places = range(1, len(frames) + 1)
    lens = stored.lens_from_vertical_fov(np.radians([float(frame["fov"]) for frame in frames]), size)
    fps = document.get("fps") or len(frames) / (document.get("seconds") or np.inf) or 24
    matrices = _matrices([frame["camera_to_world"] for frame in frames], places)
    return Stored(matrices, places, "frame", lens, size, float(fps))


def write_camera_path(trajectory: Trajectory, choices: Choices) -> str:
    matrices = (trajectory.world_from_camera @ stored.OPENGL_FLIP).reshape(-1, 16).tolist()
    fovs, aspect = np.degrees(stored.vertical_fov(trajectory)).tolist(), trajectory.width / trajectory.height
    frames = [{"camera_to_world": m, "fov": fov, "aspect": aspect} for m, fov in zip(matrices, fovs, strict=True)]
    picture = {"camera_type": "perspective", "render_width": trajectory.width, "render_height": trajectory.height}
    return json.dumps(picture | {"fps": trajectory.fps, "seconds": len(frames) / trajectory.fps, "camera_path": frames})


def read_transforms(document: dict[str, Any], choices: Choices) -> Stored:
    """Frames are put in order of their names. Each may have a lens of its own."""
    names = [str(frame.get("file_path", "")) for frame in document["frames"]]
    order = stored.natural_order(names)
    frames, places = [document | document["frames"][i] for i in order], [names[i] or i + 1 for i in order]
    matrices = _matrices([frame["transform_matrix"] for frame in frames], places)
    first = frames[0] if frames else {}
    if any(kind in str(first.get("camera_model")) for kind in ("FISHEYE", "EQUIRECT")):
        raise InputError(f"its camera is {first['camera_model']}; only a perspective camera can be used.")
    if "fl_x" not in first and "camera_angle_x" not in first:
        return Stored(matrices, places, "frame")
    size = int(first.get("w", stored.NOMINAL_SIDE)), int(first.get("h", stored.NOMINAL_SIDE))
    return Stored(matrices, places, "frame", np.array([_lens(frame) for frame in frames]), size)


def _lens(frame: dict[str, Any]) -> list[float]:
    width, height = (frame.get(side) for side in "wh")
    if not (width and height):
        width, height = (2 * frame["cx"], 2 * frame["cy"]) if "fl_x" in frame else (1, 1)
    fx = frame["fl_x"] if "fl_x" in frame else width / 2 / np.tan(frame["camera_angle_x"] / 2)
    centre = frame.get("cx", width / 2) / width, frame.get("cy", height / 2) / height
    return [fx / width, frame.get("fl_y", fx) / height, *centre]
