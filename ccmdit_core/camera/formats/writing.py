"""A trajectory to a file that other tools read."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...files import replacing
from ..trajectory import Array, Trajectory
from . import gltf, research, tables
from .stored import OPENGL_FLIP, Choices

_Y_DOWN, _Y_UP, _Z_UP = np.eye(4), OPENGL_FLIP, np.eye(4)[[0, 2, 1, 3]] * [[1], [1], [-1], [1]]
_MIRROR = np.diag([-1.0, 1, 1, 1])


class Writer(NamedTuple):
    write: Callable[[Trajectory, Choices], str | bytes]
    suffix: str
    world: Array  # how a move that has no world of its own is stood upright in this format's
    lens: str  # how much of one it holds


WRITERS = {
    "realestate10k": Writer(tables.write_realestate10k, ".txt", _Y_DOWN, "all"),
    "nerfstudio": Writer(research.write_camera_path, ".json", _Z_UP, "centred"),
    "tum": Writer(tables.write_tum, ".tum", _Y_DOWN, "none"),
    "chan": Writer(tables.write_chan, ".chan", _Y_UP, "centred"),
    "gltf": Writer(gltf.write_gltf, ".gltf", _Y_UP, "centred"),
    "glb": Writer(gltf.write_glb, ".glb", _Y_UP, "centred"),
}


def write_camera(path: Path, trajectory: Trajectory, kind: str, choices: Choices | None = None) -> list[str]:
    """Returns notes on whatever the format cannot hold."""
    writer, poses, notes = WRITERS[kind], trajectory.world_from_camera, []
    if trajectory.source is None:
        poses = writer.world @ poses
    if kind != "realestate10k" and np.linalg.det(poses[0]) < 0:
        poses = _MIRROR @ poses
        notes.append(
            "The world was mirrored, which this format cannot hold, so its x axis is reversed. The move is the same."
        )
    if (
        trajectory.times is not None
        and kind not in ("tum", "realestate10k")
        and np.ptp(np.diff(trajectory.times)) > 0.2 / trajectory.fps
    ):
        notes.append("The poses were uneven in time, but this format has one to a frame. Give a length to even them.")
    if writer.lens == "none":
        notes.append("This format holds no lens.")
    elif writer.lens == "centred" and np.abs(trajectory.lens[:, 2:] - 0.5).max() > 0.002:
        notes.append("The lens is off-centre, which this format cannot hold.")
    content = writer.write(replace(trajectory, world_from_camera=poses), choices or Choices())
    with replacing(path) as temporary:
        temporary.write_bytes(content.encode() if isinstance(content, str) else content)
    return notes
