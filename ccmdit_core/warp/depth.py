"""Depth as the renderer takes it: nearness, which is the subject's distance over each pixel's z-depth.

The subject has nearness 1 and the sky 0. NaN means unknown.
"""

import math

import torch
from torch import Tensor

from ..camera.trajectory import CENTRE, DEFAULT_DEPTH_AMOUNT, subject_window
from ..errors import InputError

MAX_NEARNESS = 100.0
EDGE_STEP = 0.05  # a change in nearness, across three pixels, that is an outline and not a slope


def subject_depth(depth: Tensor, offset: tuple[float, float] = CENTRE) -> float:
    """The median at the subject, or over all of the picture if nothing is known there."""
    half = subject_window(offset) / 2
    rows, columns = (
        slice(max(0, math.floor(side * (0.5 + shift - half))), math.ceil(side * (0.5 + shift + half)))
        for side, shift in zip(depth.shape, offset[::-1], strict=True)
    )
    for part in (depth[rows, columns], depth):
        if len(known := part[part.isfinite() & (part > 0)]):
            return float(known.median())
    raise InputError("The depth map has no usable value; depths must be finite and above 0.")


def from_metric(depth: Tensor, subject_distance: float | None = None, offset: tuple[float, float] = CENTRE) -> Tensor:
    """From z-depth (height, width). Infinity is the sky; NaN, 0 and below are unknown."""
    distance = subject_depth(depth, offset) if subject_distance is None else subject_distance
    return torch.where(depth > 0, distance / depth, torch.nan).clamp_max(MAX_NEARNESS).float()


def from_relative(
    picture: Tensor, amount: float = DEFAULT_DEPTH_AMOUNT, offset: tuple[float, float] = CENTRE
) -> Tensor:
    """From a depth picture with white near. At `amount` 0.8 the farthest point is five times as far as the nearest."""
    if not picture.isfinite().all():
        raise InputError("The depth picture has values that are not finite. If it is metric depth, say so.")
    spread = (picture - picture.min()) / (picture.max() - picture.min()).clamp_min(1e-6)
    return from_metric(1 / (1 - amount + amount * spread).clamp_min(1e-3), None, offset)


def dilate(values: Tensor) -> Tensor:
    """The 3x3 maximum over the last two axes. Shifted slices are many times faster than max_pool2d on a CPU."""
    for axis in (-1, -2):
        count, grown = values.shape[axis] - 1, values.clone()
        for ours, theirs in ((0, 1), (1, 0)):
            part = grown.narrow(axis, ours, count)
            torch.maximum(part, values.narrow(axis, theirs, count), out=part)
        values = grown
    return values


def erode(values: Tensor) -> Tensor:
    return dilate(-values).neg_()


def sharpen_edges(nearness: Tensor) -> Tensor:
    """Gives each pixel on an outline to one side of it, so that none floats between the two and smears.

    Depth networks blur outlines over several pixels, hence the repeats. The near side is favoured, because a
    fringe of its colour left on the background shows more than the reverse.
    """
    step = EDGE_STEP * max(1, 256 / max(nearness.shape))  # in a small picture, a slope too is steep per pixel
    for _ in range(2):
        near, far = dilate(dilate(nearness)), erode(erode(nearness))
        is_edge = dilate(nearness) - erode(nearness) > step * near.clamp_min(0.5)
        nearness = torch.where(is_edge, torch.where(3 * nearness > near + 2 * far, near, far), nearness)
    return nearness
