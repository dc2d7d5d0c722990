"""Sparse Motion Encoding (paper, 3.2): how the Plücker coordinates of a grid of rays change from frame to frame."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
import torch
from pydantic import Field
from torch import Tensor

from .camera.trajectory import Trajectory
from .errors import InputError
from .settings import Settings

STRIDE_LONG_SIDE = 640
FIELD_CHANNELS = 6
MAX_RAYS = 20_000_000


class FieldRecipe(Settings):
    """How a field is made. A LoRA stores its recipe and takes no other field.

    Each difference is taken in the axes of the earlier camera. The field of a steady move is then the same
    in every frame, however far the move has gone, and any run of frames is a valid field by itself.
    """

    stride: int = Field(default=40, ge=4, le=640)  # pixels, at a long side of 640
    axes: Literal["previous_camera"] = "previous_camera"
    rgb_scale: float = Field(default=10.0, gt=0, le=1e4)  # a colour is 0.5 + rgb_scale * difference
    first_frame: Literal["zero"] = "zero"

    def grid(self, width: int, height: int) -> tuple[int, int]:
        """Columns and rows."""
        step = self.stride * max(width, height) / STRIDE_LONG_SIDE
        return max(1, round(width / step)), max(1, round(height / step))


@dataclass(frozen=True, eq=False)
class MotionField:
    differences: Tensor  # (6, frames, rows, columns): moment, then direction
    trajectory: Trajectory
    recipe: FieldRecipe

    @property
    def signal(self) -> Tensor:
        """The motion VAE's input: both RGB pictures, mapped from 0..1 to -1..1 and not clipped."""
        return 2 * self.recipe.rgb_scale * self.differences

    def rgb_frames(self) -> Tensor:
        """(frames, rows, 2 * columns, 3): the moment beside the direction. Grey is still."""
        pictures = (self.signal / 2 + 0.5).permute(1, 2, 3, 0)
        return torch.cat(pictures.chunk(2, dim=-1), dim=2)


@dataclass(frozen=True, eq=False)
class MotionLatent:
    samples: Tensor  # (1, channels, latent frames, rows, columns)
    trajectory: Trajectory  # carries size, frame count and fps
    encoder: str  # fingerprint of the motion VAE


def motion_field(trajectory: Trajectory, recipe: FieldRecipe) -> MotionField:
    columns, rows = recipe.grid(trajectory.width, trajectory.height)
    if len(trajectory) * columns * rows > MAX_RAYS:
        raise InputError(f"The field would have more than {MAX_RAYS:,} rays. Choose a larger stride or fewer frames.")
    rays = trajectory.rays(columns, rows)
    rays /= np.linalg.norm(rays, axis=-1, keepdims=True)
    poses = trajectory.relative_poses
    steps = np.linalg.inv(poses[:-1]) @ poses[1:]
    directions = rays[1:] @ steps[:, None, :3, :3].swapaxes(-1, -2)
    moments = np.cross(steps[:, None, None, :3, 3], directions)  # the earlier camera's own moments are zero
    differences = np.zeros((*rays.shape[:3], FIELD_CHANNELS), dtype=np.float32)
    differences[1:] = np.concatenate([moments, directions - rays[:-1]], axis=-1)
    return MotionField(torch.from_numpy(differences).permute(3, 0, 1, 2), trajectory, recipe)
