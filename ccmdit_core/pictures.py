"""Pictures as (batch, height, width, channels) from 0 to 1, and videos as the codecs take them."""

import math
from collections.abc import Callable
from contextlib import suppress

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from .errors import InputError

MAX_BYTES = 64 * 10**9
MAX_PIXELS = 70 * 10**6


def large_empty(*shape: int) -> Tensor:
    """NumPy asks for huge pages where PyTorch does not, which makes a first write several times faster."""
    if (size := 4 * math.prod(shape)) <= MAX_BYTES:
        with suppress(MemoryError):
            return torch.from_numpy(np.empty(shape, np.float32))
    raise InputError(f"The result would take {size / 1e9:,.0f} GB of memory. Choose a smaller size or fewer frames.")


def check_pixels(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise InputError(f"{width}x{height} is more than {MAX_PIXELS // 10**6} megapixels. Make it smaller.")


def crop_to_shape(pictures: Tensor, width: int, height: int) -> Tensor:
    """The largest centred part with the shape of width x height, as `Trajectory.cropped_to` takes for the lens."""
    rows, columns = pictures.shape[1:3]
    scale = min(columns / width, rows / height)
    kept_rows, kept_columns = max(1, round(height * scale)), max(1, round(width * scale))
    top, left = (rows - kept_rows) // 2, (columns - kept_columns) // 2
    return pictures[:, top : top + kept_rows, left : left + kept_columns]


def fit_pictures(pictures: Tensor, width: int, height: int) -> Tensor:
    """RGB pictures scaled to cover the size and centre-cropped. Alpha is dropped, as ComfyUI's VAE Encode drops it."""
    colours = pictures[..., :3] if pictures.shape[-1] >= 3 else pictures[..., :1].expand(-1, -1, -1, 3)
    cropped = crop_to_shape(colours, width, height).movedim(-1, 1).float()
    return F.interpolate(cropped, (height, width), mode="bicubic", antialias=True).clamp(0, 1).movedim(1, -1)


def to_video(frames: Tensor) -> Tensor:
    """(batch, frames, height, width, 3) from 0 to 1 -> (batch, 3, frames, height, width) from -1 to 1."""
    return 2 * frames.movedim(-1, 1) - 1


def to_frames(video: Tensor) -> Tensor:
    return (video.movedim(1, -1).float() / 2 + 0.5).clamp(0, 1)


def to_bytes(pictures: Tensor) -> Tensor:
    return (pictures * 255).round().clamp(0, 255).to(torch.uint8)


def colour_factors(encode: Callable[[Tensor], Tensor]) -> tuple[list[list[float]], list[float]]:
    """The affine map from a latent cell to its colour (-1 to 1) that best fits a codec, by encoding a chart."""
    chart = F.interpolate(torch.rand(1, 3, 8, 8, generator=torch.Generator().manual_seed(0)) * 2 - 1, (128, 128))
    latent = encode(chart[:, :, None])[0, :, 0]
    cells = F.pad(latent.flatten(1).T, (0, 1), value=1.0)
    colours = F.adaptive_avg_pool2d(chart[0], (latent.shape[1], latent.shape[2])).flatten(1).T
    fit = torch.linalg.solve(cells.T @ cells + torch.eye(cells.shape[1]), cells.T @ colours)  # ridge regression
    return fit[:-1].tolist(), fit[-1].tolist()
