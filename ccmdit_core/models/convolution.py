"""3x3 convolutions with fewer multiplications than their definition has. The VAE spends nearly all its time in them."""

from functools import cache, partial

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from ..pictures import large_empty

POINTS = (0.0, 1.0, -1.0, 0.5, -2.0)  # and infinity; these round less than the usual 0, ±1, ±2
MIN_WIDTH = 64
STRIP_TILES = 600  # at once: few enough for the cache, and enough for several threads


def convolve(conv: nn.Conv2d, x: Tensor) -> Tensor:
    """`conv(x)`, for a padding of 1."""
    return winograd(x, conv.weight.to(x), _bias(conv, x)) if _suits_winograd(conv, x) else conv(x)


def convolve_doubled(conv: nn.Conv2d, x: Tensor) -> Tensor:
    """`conv` of `x` with every pixel repeated 2x2. The taps that fall on one pixel are added up first."""
    if _suits_winograd(conv, x):
        return convolve(conv, F.interpolate(x, scale_factor=2))
    padded = F.pad(conv.weight.to(x.device, torch.float32).flip(2, 3).transpose(0, 1), (1, 1, 1, 1))
    kernel = F.avg_pool2d(padded, 2, stride=1, divisor_override=1)
    return F.conv_transpose2d(x, kernel.to(x.dtype), _bias(conv, x), stride=2, padding=1)


def convolve_causal(conv: nn.Conv3d, x: Tensor) -> Tensor:
    """`conv` of `x` behind as many frames of zeros as make it causal. A CPU does not multiply by those zeros."""
    lead = conv.kernel_size[0] - conv.stride[0]
    if lead != 2 or not _is_plain(conv, x):
        return conv(F.pad(x, (0, 0, 0, 0, lead, 0)) if lead else x)
    frames, weight = x.transpose(1, 2), conv.weight.to(x)
    flat = winograd if _suits_winograd(conv, x) else partial(F.conv2d, padding=1)

    def tap(delay: int, bias: Tensor | None) -> Tensor:
        pictures, kernel = frames[:, : x.shape[2] - delay].flatten(0, 1), weight[:, :, lead - delay]
        return flat(pictures, kernel, bias).unflatten(0, (len(x), -1))

    total = tap(0, _bias(conv, x))
    for delay in range(1, min(lead + 1, x.shape[2])):
        total[:, delay:] += tap(delay, None)
    return total.transpose(1, 2)


def winograd(x: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
    """Winograd's F(4x4, 3x3): 36 products for each tile of 16 pixels, in place of 144."""
    inward, kernels, outward = (matrix.to(x) for matrix in _transforms())
    tile, (height, width) = len(POINTS) - 1, x.shape[2:]
    weight = (kernels @ weight.permute(2, 3, 1, 0).flatten(0, 1).flatten(1)).unflatten(1, (x.shape[1], -1))
    rows, columns, outputs = -(-height // tile), -(-width // tile), weight.shape[2]
    result, strip = large_empty(len(x), rows, tile, columns, tile, outputs), -(-STRIP_TILES // columns)
    for picture, into in zip(x.movedim(1, -1), result, strict=True):
        for row in range(0, rows, strip):
            top, bottom = row * tile - 1, min(row + strip, rows) * tile + 1
            margins = 0, 0, 1, 1 + -width % tile, max(0, -top), max(0, bottom - height)
            tiles = F.pad(picture[max(0, top) : bottom], margins).unfold(0, tile + 2, tile).unfold(1, tile + 2, tile)
            spectra = inward @ tiles.movedim(2, -1).reshape(-1, len(inward), x.shape[1])
            products = (spectra.transpose(0, 1) @ weight).transpose(0, 1)
            values = (outward @ products).view(-1, columns, tile, tile, outputs).transpose(1, 2)
            torch.add(values, 0 if bias is None else bias, out=into[row : row + strip])
    return result.flatten(3, 4).flatten(1, 2)[:, :height, :width].movedim(-1, 1)


def _is_plain(conv: nn.Conv2d | nn.Conv3d, x: Tensor) -> bool:
    """A GPU's library chooses its own method, and with few channels the bookkeeping costs more than it saves."""
    return x.is_cpu and not torch.is_grad_enabled() and min(conv.in_channels, conv.out_channels) >= MIN_WIDTH


def _suits_winograd(conv: nn.Conv2d | nn.Conv3d, x: Tensor) -> bool:
    """In bf16, even the mildest form of it triples the rounding error."""
    return _is_plain(conv, x) and x.dtype == torch.float32


def _bias(conv: nn.Conv2d | nn.Conv3d, like: Tensor) -> Tensor | None:
    return None if conv.bias is None else conv.bias.to(like)


@cache
def _transforms() -> tuple[Tensor, ...]:
    """For a tile of input, a kernel and the products: Toom-Cook's evaluation and interpolation, along both axes."""

    def evaluation(terms: int) -> np.ndarray:
        return np.vstack([np.vander(POINTS, terms, increasing=True), np.eye(terms)[-1]])

    matrices = np.linalg.inv(evaluation(len(POINTS) + 1)).T, evaluation(3), evaluation(len(POINTS) - 1).T
    return tuple(torch.from_numpy(np.kron(matrix, matrix)) for matrix in matrices)
