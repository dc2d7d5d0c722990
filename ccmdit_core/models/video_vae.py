"""Open-Sora 1.2's video VAE: a spatial VAE on each frame, then a temporal VAE on each chunk."""

from collections.abc import Callable
from typing import cast

import torch
from torch import Tensor, nn

from ..chunks import PIXELS_PER_LATENT
from ..settings import Settings
from .causal_vae import CausalVae, CausalVaeConfig, draw
from .codec import Codec
from .layers import TORCH_LAYERS, Layers
from .spatial_vae import LATENT_CHANNELS, SpatialVae, SpatialVaeConfig

SPATIAL_SCALE = 0.18215
PIXELS_PER_PASS = 2**18  # frames go through the spatial VAE in groups of this size, which bounds its memory


class VideoVaeConfig(Settings):
    spatial: SpatialVaeConfig = SpatialVaeConfig()
    temporal: CausalVaeConfig = CausalVaeConfig()


class VideoVae(Codec):
    """Encoding gives the mean of each Gaussian unless it is given noise, so a picture always has one latent."""

    latent_channels = LATENT_CHANNELS

    def __init__(self, config: VideoVaeConfig, layers: Layers = TORCH_LAYERS) -> None:
        super().__init__()
        self.config = config
        self.scale = layers.table(1, LATENT_CHANNELS, 1, 1, 1, fill=1.0, learned=False)
        self.shift = layers.table(1, LATENT_CHANNELS, 1, 1, 1, learned=False)
        self.spatial_vae = nn.ModuleDict({"module": SpatialVae(config.spatial, layers)})
        self.temporal_vae = CausalVae(config.temporal, layers)

    @property
    def _spatial(self) -> SpatialVae:
        return cast(SpatialVae, self.spatial_vae["module"])

    def encode_frames(self, video: Tensor, noise: Tensor | None = None) -> Tensor:
        return SPATIAL_SCALE * draw(_per_frame(self._spatial.moments, video, 1), noise)

    def encode_chunk(self, chunk: Tensor, noises: tuple[Tensor, Tensor] | tuple[None, None] = (None, None)) -> Tensor:
        latent = draw(self.temporal_vae.moments(self.encode_frames(chunk, noises[0])), noises[1])
        return (latent - self.shift.to(latent)) / self.scale.to(latent)

    def decode_time(self, latent: Tensor, frames: int) -> Tensor:
        return self.temporal_vae.decode(latent * self.scale.to(latent) + self.shift.to(latent), frames)

    def decode_chunk(self, latent: Tensor, frames: int) -> Tensor:
        return _per_frame(self._spatial.decode, self.decode_time(latent, frames) / SPATIAL_SCALE, PIXELS_PER_LATENT)


def _per_frame(network: Callable[[Tensor], Tensor], video: Tensor, pixels_per_cell: int) -> Tensor:
    frames = video.transpose(1, 2).flatten(0, 1)
    group = max(1, PIXELS_PER_PASS // (frames[0, 0].numel() * pixels_per_cell**2))
    parts = [network(part.contiguous(memory_format=torch.channels_last)) for part in frames.split(group)]
    return torch.cat(parts).unflatten(0, (len(video), -1)).transpose(1, 2)
