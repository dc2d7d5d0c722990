"""What every codec shares: a video is coded in independent chunks of 17 frames."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

import torch
from torch import Tensor, nn

from ..chunks import CHUNK_FRAMES, CHUNK_LATENTS, frame_count, latent_count


class Codec(nn.Module, ABC):
    """Videos are (batch, channels, frames, height, width), with pixels from -1 to 1."""

    latent_channels: int

    @abstractmethod
    def encode_chunk(self, chunk: Tensor) -> Tensor: ...

    @abstractmethod
    def decode_chunk(self, latent: Tensor, frames: int) -> Tensor: ...

    def encode(self, video: Tensor) -> Tensor:
        return torch.cat([self.encode_chunk(chunk) for chunk in video.split(CHUNK_FRAMES, dim=2)], dim=2)

    def decode(self, latent: Tensor, frames: int | None = None) -> Tensor:
        return torch.cat([self.decode_chunk(*chunk) for chunk in latent_chunks(latent, frames)], dim=2)


def latent_chunks(latent: Tensor, frames: int | None = None) -> Iterator[tuple[Tensor, int]]:
    """Each chunk of a latent with its number of frames. `frames` is the length that was encoded, if known."""
    frames = frames or frame_count(latent.shape[2])
    if latent_count(frames) != latent.shape[2]:
        raise ValueError(f"{frames} frames make {latent_count(frames)} latents, not {latent.shape[2]}.")
    for index, chunk in enumerate(latent.split(CHUNK_LATENTS, dim=2)):
        yield chunk, min(CHUNK_FRAMES, frames - index * CHUNK_FRAMES)
