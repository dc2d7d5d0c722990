"""A picture, its depth and a camera move: all that a preview or a guide is rendered from."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

import torch
from torch import Tensor
from torch.nn import functional as F

from ..camera.trajectory import Trajectory
from ..pictures import check_pixels, crop_to_shape, fit_pictures, large_empty
from .fill import background
from .render import Renderer, Views

Fill = Literal["background", "grey", "black"]
_FLAT_FILLS = {"grey": 0.5, "black": 0.0}
LEFT_BEHIND = 0.25  # a frame that shows less of the picture than this is mostly the model's invention


@dataclass(frozen=True, eq=False)
class WarpScene:
    picture: Tensor  # (height, width, channels), at any size
    nearness: Tensor | None  # covers the picture, at any resolution; None is a wall at the subject's distance
    trajectory: Trajectory
    free: Tensor | None = None  # covers the picture: 1 on what may move freely, which counts as not visible

    def fitted(self, width: int, height: int, frames: int) -> "WarpScene":
        """The same move in another format. Picture and depth are cropped twice, as the lens is."""
        own = self.trajectory
        if own.width * height == own.height * width:
            return replace(self, trajectory=own.trajectory(width, height, frames, own.fps))
        picture = crop_to_shape(self.picture[None], own.width, own.height)[0]
        nearness, free = (
            self._fit_map(values, picture.shape[1], len(picture)) for values in (self.nearness, self.free)
        )
        return WarpScene(picture, nearness, own.trajectory(width, height, frames, own.fps), free)

    def thumbnail(self, long_side: int, frames: int) -> "WarpScene":
        """The same move, no larger than `long_side`."""
        own = self.trajectory
        scale = min(1, long_side / max(own.width, own.height))
        return self.fitted(max(1, round(own.width * scale)), max(1, round(own.height * scale)), frames)

    def continued(self, frame: int, picture: Tensor, frames: list[int]) -> "WarpScene":
        """A scene whose picture is the video's own `frame`. Its trajectory is that camera, then those of `frames`."""
        *_, views = replace(self, trajectory=self.trajectory[[0, frame]]).views(picture.device)
        colour, visible, nearness = (part[-1:] for part in views)
        carried = None
        if self.nearness is not None and visible.any():
            carried = nearness.where(visible, background(nearness, visible, nearness))[0, 0]
        free = None if self.free is None else colour[0, 3] * visible[0, 0]
        return WarpScene(picture, carried, self.trajectory[[frame, *frames]], free)

    def batches(self, fill: Fill = "background", device: torch.device | None = None) -> Iterator[tuple[Tensor, Tensor]]:
        """Frames (n, height, width, 3) and where the picture shows in them (n, height, width), a few at a time."""
        for colour, visible, nearness in self.views(device):
            rgb = colour[:, :3]
            filled = rgb.where(
                visible, _FLAT_FILLS[fill] if fill in _FLAT_FILLS else background(rgb, visible, nearness)
            )
            yield filled.movedim(1, -1), (visible if self.free is None else visible & (colour[:, 3:] < 0.5))[:, 0]

    def render(
        self,
        fill: Fill = "background",
        device: torch.device | None = None,
        on_frames: Callable[[int], object] = lambda count: None,
    ) -> tuple[Tensor, Tensor]:
        """All of `batches`, on the CPU, with visibility as 0 and 1."""
        shape = len(self.trajectory), self.trajectory.height, self.trajectory.width
        frames, visible, done = large_empty(*shape, 3), large_empty(*shape), 0
        for colour, seen in self.batches(fill, device):
            frames[done : done + len(seen)], visible[done : done + len(seen)] = colour, seen
            done += len(seen)
            on_frames(len(seen))
        return frames, visible

    def shown(self) -> Tensor:
        """The share of each frame that the picture covers, from a thumbnail render."""
        small = self.thumbnail(96, len(self.trajectory))
        return torch.cat([views.visible.float().mean(dim=(1, 2, 3)) for views in small.views()])

    def notes(self) -> list[str]:
        notes, shown = [], self.shown()
        if self.nearness is None and self.trajectory.travel > 0.01:
            notes.append("The camera travels, but there is no depth, so the picture moves as a flat wall.")
        if shown.min() < LEFT_BEHIND:
            first = int((shown < LEFT_BEHIND).int().argmax())
            notes.append(f"The move leaves the picture behind: frame {first + 1} is over {1 - LEFT_BEHIND:.0%} new.")
        return notes

    def views(self, device: torch.device | None = None) -> Iterator[Views]:
        width, height = self.trajectory.width, self.trajectory.height
        check_pixels(width, height)
        layers = fit_pictures(self.picture[None].to(device), width, height)[0].movedim(-1, 0).contiguous()
        nearness, free = (self._fit_map(values, width, height) for values in (self.nearness, self.free))
        if free is not None:
            layers = torch.cat([layers, free[None].to(layers)])
        return Renderer(layers, None if nearness is None else nearness.to(layers)).render(self.trajectory)

    def _fit_map(self, values: Tensor | None, width: int, height: int) -> Tensor | None:
        """Cropped as the picture is. Values are picked, never blended: a blend of two depths is neither."""
        if values is None:
            return None
        full = F.interpolate(values[None, None].float(), self.picture.shape[:2], mode="nearest-exact")[0]
        return F.interpolate(crop_to_shape(full, width, height)[None], (height, width), mode="nearest-exact")[0, 0]
