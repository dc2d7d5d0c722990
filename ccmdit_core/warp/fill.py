"""Filling the parts of a view that the picture does not show."""

from torch import Tensor
from torch.nn import functional as F


def spread(values: Tensor, weights: Tensor) -> Tensor:
    """Extends (batch, channels, height, width) into where `weights` is 0, more smoothly the farther it goes.

    This is pull-push: average down a pyramid, then use each coarser level wherever the finer has nothing.
    """
    if max(values.shape[2:]) == 1:
        return values * (weights > 0)
    size = [(side + 1) // 2 for side in values.shape[2:]]
    total, weight = (F.adaptive_avg_pool2d(part, (size[0], size[1])) for part in (values * weights, weights))
    coarse = spread(total / weight.clamp_min(1e-20), weight)
    return values.where(weights > 0, F.interpolate(coarse, values.shape[2:], mode="bilinear"))


def background(values: Tensor, visible: Tensor, nearness: Tensor) -> Tensor:
    """A fill for the holes, drawn mostly from far surfaces: those are what a move uncovers."""
    step = max(1, max(values.shape[2:]) // 200)  # a fill has no fine detail to lose
    coarse, seen, near = (part[..., step // 2 :: step, step // 2 :: step] for part in (values, visible, nearness))
    if not coarse.numel():
        coarse, seen, near = values, visible, nearness
    weights = seen / (near.clamp(0, 10) + 0.1).square().square()
    return F.interpolate(spread(coarse.contiguous(), weights), values.shape[2:], mode="bilinear")
