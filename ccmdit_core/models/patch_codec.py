"""The demonstration model's video codec: a linear map on blocks of 4 frames by 8x8 pixels."""

import torch
from einops import rearrange
from torch import Tensor

from ..chunks import FRAMES_PER_LATENT, PIXELS_PER_LATENT
from ..settings import Settings
from .codec import Codec
from .layers import TORCH_LAYERS, Layers

_BLOCK = {"i": FRAMES_PER_LATENT, "p": PIXELS_PER_LATENT, "q": PIXELS_PER_LATENT}
BLOCK_VALUES = 3 * FRAMES_PER_LATENT * PIXELS_PER_LATENT**2


class PatchCodecConfig(Settings):
    latent_channels: int


def to_blocks(chunk: Tensor) -> Tensor:
    """(batch, latent frames, rows, columns, block values). The first frame is repeated to fill its block."""
    height, width = (side - side % PIXELS_PER_LATENT for side in chunk.shape[3:])
    if lead := -chunk.shape[2] % FRAMES_PER_LATENT:
        chunk = torch.cat([chunk[:, :, :1].expand(-1, -1, lead, -1, -1), chunk], dim=2)
    return rearrange(chunk[..., :height, :width], "b c (t i) (h p) (w q) -> b t h w (c i p q)", **_BLOCK)


def from_blocks(blocks: Tensor) -> Tensor:
    return rearrange(blocks, "b t h w (c i p q) -> b c (t i) (h p) (w q)", **_BLOCK)


class PatchCodec(Codec):
    def __init__(self, config: PatchCodecConfig, layers: Layers = TORCH_LAYERS) -> None:
        super().__init__()
        self.config = config
        self.latent_channels = config.latent_channels
        self.analysis = layers.linear(BLOCK_VALUES, config.latent_channels)
        self.synthesis = layers.linear(config.latent_channels, BLOCK_VALUES)

    def encode_chunk(self, chunk: Tensor) -> Tensor:
        return self.analysis(to_blocks(chunk)).movedim(-1, 1)

    def decode_chunk(self, latent: Tensor, frames: int) -> Tensor:
        return from_blocks(self.synthesis(latent.movedim(1, -1)))[:, :, -frames:]
