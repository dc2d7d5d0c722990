"""Sinusoids of time and position, with the bf16 roundings that Open-Sora's weights were trained under."""

import math

import torch
from torch import Tensor

TIME_FEATURES = 256


def rounded(values: Tensor, as_trained: bool) -> Tensor:
    return values.bfloat16().float() if as_trained else values.float()


def frequencies(count: int, device: torch.device | None = None) -> Tensor:
    return 10000.0 ** -(torch.arange(count, device=device) / count)


def time_features(values: Tensor) -> Tensor:
    angles = values[:, None] * frequencies(TIME_FEATURES // 2, values.device)
    return torch.cat([angles.cos(), angles.sin()], dim=-1)


def position_table(
    grid: tuple[int, int], size: tuple[int, int], width: int, base_side: int, as_trained: bool, device: torch.device
) -> Tensor:
    """(rows * columns, width). `size` is the picture's height and width in pixels, as requested."""
    rows, columns = grid
    pixels = math.prod([_round_like_bf16(side) if as_trained else side for side in size])
    extent = round(math.sqrt(rows * columns)) * base_side / math.sqrt(pixels)
    rates = rounded(frequencies(width // 4, device), as_trained)

    def waves(count: int) -> Tensor:
        angles = torch.arange(count, device=device)[:, None] * (extent / count) * rates
        return torch.cat([angles.sin(), angles.cos()], dim=-1)

    return _over_grid(waves(columns), waves(rows))


def temporal_angles(frames: int, rates: Tensor, as_trained: bool) -> Tensor:
    """(frames, head width / 2)."""
    return rounded(torch.arange(frames, device=rates.device)[:, None] * rounded(rates, as_trained), as_trained)


def spatial_angles(grid: tuple[int, int], head_width: int, device: torch.device) -> Tensor:
    """(rows * columns, head width / 2): wavelengths from about 3 to 60 tokens, half for each axis."""
    rates = torch.logspace(0.3, -1, head_width // 4, device=device)
    down, across = (torch.arange(count, device=device)[:, None] * rates for count in grid)
    return _over_grid(across, down)


def _over_grid(per_column: Tensor, per_row: Tensor) -> Tensor:
    return torch.cat(torch.broadcast_tensors(per_column[None], per_row[:, None]), dim=-1).flatten(0, 1)


def _round_like_bf16(side: int) -> int:
    """Eight significant bits, without a tensor, so that a compiled step reads nothing back."""
    step = 1 << max(0, side.bit_length() - 8)
    return round(side / step) * step
