"""A video of any length as a chain of clips, each starting from the last 17 frames of the one before.

The solver is passed in, so ComfyUI's samplers and the command line share everything else.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import torch
from torch import Tensor

from .chunks import CHUNK_LATENTS, clip_spans, latent_count
from .errors import InputError
from .pictures import fit_pictures, to_video
from .references import Placement, place
from .shot import Shot


class Coder(Protocol):
    """Videos are (batch, 3, frames, height, width), from -1 to 1 and not clamped."""

    latent_channels: int

    def encode(self, video: Tensor) -> Tensor: ...
    def decode(self, latent: Tensor) -> Tensor: ...


@dataclass(frozen=True, eq=False)
class Clip:
    start: int  # its first frame's place in the whole video
    frames: int
    given: Tensor  # the latent: reference frames, and zeros elsewhere
    ratios: Tensor  # (batch, latent frames): 0 holds a frame, 1 generates it
    overlap: Tensor | None  # the frames that it shares with the clip before

    def part_of(self, latent: Tensor) -> Tensor:
        """This clip's share of a latent that spans the whole video, such as the motion latent."""
        first = latent_count(self.start)
        return latent[:, :, first : first + self.given.shape[2]]


def encode_pictures(pictures: Tensor, shot: Shot, coder: Coder) -> Tensor:
    """One reference latent for each picture."""
    return coder.encode(to_video(fit_pictures(pictures, *shot.made_size)[:, None]))


def plan_clip(
    shot: Shot,
    span: tuple[int, int],
    coder: Coder,
    references: Sequence[Tensor],
    placements: Sequence[Placement],
    previous: Tensor | None = None,
) -> Clip:
    """`previous` is the latent of the clip before."""
    start, frames = span
    overlap = None
    if previous is not None:
        # The model knows references as the encoder gives them, so the overlap goes through pixels.
        overlap = coder.decode(previous[:, :, -CHUNK_LATENTS:])
        placements = [*placements, Placement(reference=len(references), length=CHUNK_LATENTS)]
        references = [*references, coder.encode(overlap)]
    batch = max((len(reference) for reference in references), default=1)
    empty = torch.zeros(batch, coder.latent_channels, latent_count(frames), *shot.latent_size)
    return Clip(start, frames, *place(empty, references, placements), overlap)


def sample_chain(
    shot: Shot,
    clip_frames: int,
    coder: Coder,
    denoise: Callable[[Clip], Tensor],
    references: Sequence[Tensor] = (),
    placements: Sequence[Placement] = (),
) -> Tensor:
    """The whole video's latent. It decodes to `sampled_length(shot.frames)` frames, of which the first are wanted."""
    spans = list(clip_spans(shot.frames, clip_frames))
    if any(placement.clip >= len(spans) for placement in placements):
        raise InputError(f"The mask strategy names a clip beyond the {len(spans)} that this video has.")
    parts, previous = [], None
    for index, span in enumerate(spans):
        here = [placement for placement in placements if placement.clip == index]
        previous = denoise(plan_clip(shot, span, coder, references, here, previous)).cpu()
        parts.append(previous[:, :, CHUNK_LATENTS if index else 0 :])
    return torch.cat(parts, dim=2)
