"""Points of the picture as the camera sees them move, for the models that follow tracks (ATI, WanMove)."""

import json
import math
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from ..errors import InputError
from ..warp.scene import WarpScene

ATI_SAMPLES = 121  # span the clip, whatever its length
MAX_SAMPLES = 2_000_000
DEPTH_SIDE = 192  # occlusion is judged at this size
HIDDEN = 1.15  # a surface this much nearer than a point covers it


class PointTracks(NamedTuple):
    path: Tensor  # (frames, points, 2), in pixels
    visible: Tensor  # (frames, points)

    def to_json(self, end_when_hidden: bool) -> str:
        """JSON cannot say that a point is hidden. For ATI a track ends there; WanMove needs a point for each frame."""
        lengths = self.visible.cumprod(0).sum(0).tolist() if end_when_hidden else [None] * self.path.shape[1]
        tracks = (track[:length] for track, length in zip(self.path.transpose(0, 1).tolist(), lengths, strict=True))
        return json.dumps([[{"x": round(x, 2), "y": round(y, 2)} for x, y in track] for track in tracks if track])


def project_tracks(scene: WarpScene, count: int, frames: int) -> PointTracks:
    """About `count` points, on a grid over the first frame."""
    if count * frames > MAX_SAMPLES:
        raise InputError(f"The tracks would have more than {MAX_SAMPLES:,} samples. Choose fewer points or frames.")
    own = scene.trajectory
    camera, size = own.resampled(frames), np.array([own.width, own.height])
    small = scene.thumbnail(DEPTH_SIDE, frames)
    surfaces = torch.cat([views.nearness.where(views.visible, 0)[:, 0] for views in small.views()]).numpy()

    def surface_at(frame: np.ndarray | int, pixels: np.ndarray) -> np.ndarray:
        x, y = np.moveaxis(np.clip(pixels / size, 0, 1 - 1e-6) * surfaces.shape[:0:-1], -1, 0).astype(int)
        return surfaces[frame, y, x]

    columns = max(1, round(math.sqrt(count * own.width / own.height)))
    rays = camera[:1].rays(columns, max(1, round(count / columns))).reshape(-1, 3)
    nearness = surface_at(0, (rays @ camera.intrinsics[0].T)[:, :2])
    seen = np.column_stack([rays, nearness]) @ camera.projections.swapaxes(1, 2)
    depth = np.maximum(seen[..., 2], 1e-6)
    path = seen[..., :2] / depth[..., None]
    covered = surface_at(np.arange(frames)[:, None], path) > HIDDEN * nearness / depth + 0.02
    visible = (seen[..., 2] > 0) & ((path >= 0) & (path < size)).all(axis=-1) & ~covered
    return PointTracks(torch.from_numpy(path.clip(-size, 2 * size)).float(), torch.from_numpy(visible))
