"""The start picture as seen from other cameras.

Depth is carried forward into each view through a z-buffer. Colour is then fetched backward from the picture, which
keeps it sharp and free of cracks. A pixel is visible where the two agree on the depth.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from ..camera.trajectory import Trajectory
from .depth import dilate, erode, sharpen_edges
from .fill import spread

PIXELS_PER_BATCH = {"cpu": 2**20}  # any other device takes 16 times as many
TOLERANCE = 1.0  # pixels of parallax between the depth carried forward and the depth found
MAX_LEVEL = 5
EMPTY = -1.0


class Views(NamedTuple):
    colour: Tensor  # (frames, channels, height, width); arbitrary where not visible
    visible: Tensor  # (frames, 1, height, width), boolean
    nearness: Tensor  # (frames, 1, height, width), from each view's own camera


class Renderer:
    """`picture` is (channels, height, width) and `nearness` (height, width), both seen by the first camera."""

    def __init__(self, picture: Tensor, nearness: Tensor | None) -> None:
        self.height, self.width = picture.shape[1:]
        self.columns = torch.arange(self.width, device=picture.device) + 0.5
        self.rows = torch.arange(self.height, device=picture.device)[:, None] + 0.5
        self.picture, self.nearness, self.picture_and_depth = picture, None, picture
        if nearness is not None:
            known = nearness.isfinite()[None, None]
            self.nearness = sharpen_edges(spread(nearness.nan_to_num()[None, None], known.float())[0, 0])
            # An unknown depth is stored off by as much as it may be wrong, so the check fails once the camera has
            # travelled enough for that to matter. A pinhole in a smooth surface is hardly in doubt.
            beside_known = dilate(dilate(known[0].float())) > 0
            doubt = torch.where(beside_known, dilate(self.nearness) - erode(self.nearness), 1.0)
            checked = torch.where(known[0], self.nearness, self.nearness + doubt)
            self.picture_and_depth = torch.cat([picture, checked])

    def render(self, trajectory: Trajectory) -> Iterator[Views]:
        """A few frames at a time, so that memory does not grow with the length."""
        intrinsics, device = trajectory.intrinsics, self.picture.device
        camera_from_first = trajectory.projections
        # The picture's pixel p, at nearness w, lands at homography @ p + w * epipole.
        homographies, epipoles = camera_from_first[:, :, :3] @ np.linalg.inv(intrinsics[0]), camera_from_first[:, :, 3:]
        inverses = np.linalg.inv(homographies)
        forward = torch.tensor(np.concatenate([homographies, epipoles], axis=2), dtype=torch.float32, device=device)
        backward = torch.tensor(np.concatenate([inverses, -inverses @ epipoles], axis=2)).to(forward)
        zooms = torch.tensor(trajectory.lens[:, 0] / trajectory.lens[0, 0]).to(forward)
        batch = max(2, PIXELS_PER_BATCH.get(device.type, 2**24) // (self.width * self.height))
        travels = trajectory.travel > 1e-9
        for there, back, zoom in zip(forward.split(batch), backward.split(batch), zooms.split(batch), strict=True):
            if self.nearness is not None and travels:
                yield self._fetch(back, self._carry_depth(there, zoom, self.nearness), check=True)
            else:
                yield self._fetch(back, self._plane(back), check=False)

    def _apply(self, maps: Tensor, row: int, nearness: Tensor | None) -> Tensor:
        """One row of each (3, 4) map, applied to (x, y, 1, nearness) at every pixel."""
        a, b, c, d = maps[:, row, :, None, None].unbind(1)
        flat = a * self.columns + (b * self.rows + c)
        return flat if nearness is None else flat.addcmul_(d, nearness)

    def _plane(self, back: Tensor) -> Tensor:
        """Each view's nearness to a wall at the subject's distance. A camera beyond the wall sees none of it."""
        gap = 1 - back[:, 2, 3, None, None]
        return torch.where(gap > 1e-6, self._apply(back, 2, None) / gap, EMPTY)

    def _carry_depth(self, there: Tensor, zoom: Tensor, nearness: Tensor) -> Tensor:
        """Each view's nearness, or EMPTY. A magnified point goes into a coarser buffer, where it leaves no gaps."""
        growth = self._apply(there, 2, nearness).reciprocal_().nan_to_num_(0, 0, 0)
        x, y = (self._apply(there, row, nearness).mul_(growth) for row in (0, 1))
        carried = torch.where(growth > 0, nearness * growth, EMPTY)
        spacing = growth.mul_(zoom[:, None, None])
        top = int((spacing.amax() / 0.9).clamp(1, 2**MAX_LEVEL).log2())
        result = self._z_buffer(x, y, carried, 1)
        for level in range(1, top + 1):
            cell = 2**level
            coarse = self._z_buffer(x, y, carried.where(spacing >= 0.9 * cell, EMPTY), cell)
            fine = F.interpolate(coarse[:, None], scale_factor=cell)[:, 0, : self.height, : self.width]
            result = torch.maximum(result, fine)
        return result

    def _z_buffer(self, x: Tensor, y: Tensor, nearness: Tensor, cell: int) -> Tensor:
        """The nearest point in each cell, with gaps of up to two cells closed."""
        margin = 2  # its inner ring lets gaps close at the frame's edge; its outer one takes all that falls outside
        rows, columns = (-(-side // cell) + 2 * margin for side in (self.height, self.width))
        column = (x / cell).add_(margin).clamp_(0, columns - 1).int()
        index = column.add_((y / cell).add_(margin).clamp_(0, rows - 1).int(), alpha=columns).long()
        buffer = nearness.new_full((len(x), rows * columns), EMPTY)
        buffer.scatter_reduce_(1, index.flatten(1), nearness.flatten(1), "amax")
        return erode(dilate(buffer.view(-1, rows, columns)[:, 1:-1, 1:-1]))[:, 1:-1, 1:-1]

    def _fetch(self, back: Tensor, nearness: Tensor, check: bool) -> Views:
        to_grid = back.new_tensor([[2 / self.width, 0, -1], [0, 2 / self.height, -1], [0, 0, 1]]) @ back
        growth = self._apply(back, 2, nearness).clamp_min_(1e-6).reciprocal_()
        u, v = (self._apply(to_grid, row, nearness).mul_(growth) for row in (0, 1))
        layers = self.picture_and_depth.expand(len(back), -1, -1, -1)
        fetched = F.grid_sample(layers, torch.stack([u, v], dim=-1), padding_mode="border", align_corners=False)
        # Positive where any test fails: one comparison at the end is cheaper than one for each.
        fault = torch.maximum(torch.maximum(u.abs_(), v.abs_()).sub_(1), -nearness)
        if check:
            x, y, z = back[:, :, 3, None, None].unbind(1)
            parallax = (x - z * self.width / 2).abs() + (y - z * self.height / 2).abs() + z.abs() * self.width / 4
            fault = torch.maximum(
                fault, growth.mul_(nearness).sub_(fetched[:, -1]).abs_().mul_(parallax).sub_(TOLERANCE)
            )
        elif self.nearness is not None:
            nearness = nearness * fetched[:, -1]
        return Views(fetched[:, : len(self.picture)], (fault <= 0)[:, None], nearness[:, None])
