"""The camera guide (Time-to-Move): start sampling from the warped picture, and hold to it for the first steps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional as F

from ..chain import Clip
from ..chunks import CHUNK_FRAMES
from ..errors import InputError
from ..models.stdit import DitConfig
from ..pictures import to_frames
from .scene import WarpScene

# Start and release, as shares of the schedule. These are Time-to-Move's for camera moves: steps 2 and 5 of 50.
PUBLISHED_SHARES = (0.04, 0.10)
# A model as small as the demonstration loses the picture unless it is held much longer.
DEMONSTRATION_SHARES = (0.36, 0.92)


def default_shares(config: DitConfig | None) -> tuple[float, float]:
    return DEMONSTRATION_SHARES if config is not None and not config.text_width else PUBLISHED_SHARES


class Window(NamedTuple):
    """Steps before `first` are skipped, those from there up to `release` are guided, and the rest are free."""

    first: int
    release: int


def snap_window(sigmas: Sequence[float], start: float, release: float, from_noise: bool) -> Window:
    """Fits two noise levels to a sampler's schedule, which may be only part of the whole.

    The sampler that starts from noise always gets a guided step, and the step that ends at 0 is always free.
    """

    def nearest(level: float) -> int:
        return min(range(len(sigmas)), key=lambda index: abs(sigmas[index] - level))

    latest = len(sigmas) - 1 - (sigmas[-1] <= 0)
    if not from_noise:
        return Window(0, min(nearest(release), latest))
    if latest < 1:
        raise InputError("The camera guide needs at least 2 steps: one guided and one free.")
    # At a noise level of 1 nothing of the guide is left, so a start below 1 skips at least one step.
    first = min(max(nearest(start), int(start < 1)), latest - 1)
    return Window(first, min(max(nearest(release), first + 1), latest))


class GuideLatent(NamedTuple):
    samples: Tensor  # (1, channels, frames, rows, columns)
    weight: Tensor  # (1, 1, frames, rows, columns): how firmly each cell is held

    def steer(self, denoised: Tensor) -> Tensor:
        return torch.lerp(denoised, self.samples.to(denoised), self.weight.to(denoised))


@dataclass(frozen=True, eq=False)
class Guide:
    scene: WarpScene
    strength: float = 1.0
    start: float | None = None  # noise levels; None is the model's default
    release: float | None = None

    def levels(self, config: DitConfig | None, sigma_at: Callable[[float], float]) -> tuple[float, float]:
        """Start and release. `sigma_at` gives the noise level after a share of the model's schedule."""
        start, release = map(sigma_at, default_shares(config))
        return self.start or start, self.release or release

    def clip_scene(self, clip: Clip, width: int, height: int, frames: int) -> WarpScene:
        """The scene for one clip of a video of `frames`. Its last `clip.frames` cameras are the clip's.

        A later clip warps the last frame so far, which by then shows more than the start picture does.
        """
        scene = self.scene.fitted(width, height, frames)
        cameras = [min(frame, frames - 1) for frame in range(clip.start, clip.start + clip.frames)]
        if clip.overlap is None:
            return replace(scene, trajectory=scene.trajectory[cameras])
        return scene.continued(cameras[CHUNK_FRAMES - 1], to_frames(clip.overlap)[0, -1], cameras)

    def encode(
        self,
        scene: WarpScene,
        latents: int,
        frame_count: Callable[[int], int],
        encode: Callable[[Tensor], Tensor],
        device: torch.device | None = None,
    ) -> GuideLatent:
        """`frame_count` is the VAE's: the frames that a number of latents decode to. It lines the mask up."""
        ends = [frame_count(count + 1) for count in range(latents)]
        frames, visible = (part[-ends[-1] :] for part in scene.render(device=device))
        samples = encode(frames)
        cells = F.adaptive_avg_pool2d(visible, (samples.shape[3], samples.shape[4]))
        weight = torch.stack([part.mean(0) for part in cells.tensor_split(ends[:-1])])
        return GuideLatent(samples, self.strength * weight[None, None])
