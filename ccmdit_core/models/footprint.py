"""The memory that the models need beside their weights, for a host to plan by. Tests hold it to a count of tensors."""

import math
from collections.abc import Sequence

import torch

from ..chunks import PIXELS_PER_LATENT
from .stdit import DitConfig
from .video_vae import PIXELS_PER_PASS


def step_bytes(config: DitConfig, latent_shape: Sequence[int], dtype: torch.dtype) -> int:
    batch, _, frames, *cells = latent_shape
    tokens = batch * frames * math.prod(-(-side // config.patch) for side in cells)
    widths = 21 if dtype == torch.float16 else 17  # values alive at once for each token
    return tokens * config.width * widths * dtype.itemsize


def text_shape(config: DitConfig, tokens: int, dtype: torch.dtype) -> list[int]:
    """Of one prompt's keys and values."""
    return [1, 2 * config.depth, tokens * (config.heads if config.folds(tokens, dtype) else 1), 2 * config.width]


def coding_bytes(cells: int, dtype: torch.dtype) -> int:
    """For latent frames of that many cells: one pass of the spatial VAE, and a quarter more for kernels' workspaces."""
    return 1050 * max(PIXELS_PER_PASS, cells * PIXELS_PER_LATENT**2) * dtype.itemsize
