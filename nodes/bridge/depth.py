"""Depth as ComfyUI's nodes give it: a picture, or the geometry of MoGe or Depth Anything 3."""

import math
from typing import Any

import torch
from torch import Tensor

from ...ccmdit_core.camera.trajectory import Trajectory
from ...ccmdit_core.errors import InputError
from ...ccmdit_core.warp.depth import from_metric, from_relative

RELATIVE, METRIC = "relative (white is near)", "metric"


def to_nearness(
    depth: Tensor | dict[str, Any], kind: str, amount: float, subject_distance: float, subject: tuple[float, float]
) -> Tensor:
    """A `subject_distance` of 0 takes it from the depth at the subject."""
    if isinstance(depth, Tensor) and kind == RELATIVE:
        return from_relative(depth_map(depth), amount, subject)
    return from_metric(depth_map(depth), subject_distance or None, subject)


def depth_map(depth: Tensor | dict[str, Any]) -> Tensor:
    """(height, width), of the first picture in the batch."""
    if isinstance(depth, Tensor):
        return (depth[0, ..., :3].mean(-1) if depth.ndim == 4 else depth[0]).float().cpu()
    if "depth" not in depth and "points" not in depth:
        raise InputError("This geometry holds no depth. Connect the output of a depth inference node.")
    values = (depth["depth"][0] if "depth" in depth else depth["points"][0, ..., 2]).float().cpu()
    if "mask" in depth:  # MoGe masks out the sky
        values = values.where(depth["mask"][0].cpu() > 0.5, torch.inf)
    if "sky" in depth:
        values = values.where(depth["sky"][0].cpu() < 0.5, torch.inf)
    return values


def lens_note(depth: Tensor | dict[str, Any] | None, picture: Tensor, trajectory: Trajectory) -> str | None:
    """MoGe also estimates the lens. A path with another one turns the picture by the wrong amount."""
    if not isinstance(depth, dict) or "intrinsics" not in depth or depth["intrinsics"].ndim != 3:
        return None
    rows, columns = picture.shape[:2]
    pixels = float(depth["intrinsics"][0, 0, 0]) * columns * max(trajectory.width / columns, trajectory.height / rows)
    fov = math.degrees(2 * math.atan(max(trajectory.width, trajectory.height) / (2 * pixels)))
    if abs(fov - trajectory.fov) < 0.2 * fov:
        return None
    return (
        f"The picture's lens looks about {fov:.0f}° wide, but the path's is {trajectory.fov:.0f}°. Set the path's fov."
    )
