"""Rectified flow as Open-Sora defines it: x_t = (1 - sigma) * clean + sigma * noise, v = clean - noise."""

import math
from collections.abc import Callable
from itertools import pairwise

import torch
from torch import Tensor

from .chunks import CHUNK_FRAMES, CHUNK_LATENTS
from .models.stdit import DitConfig

# Latent, sigma and the frames being denoised (None for all) -> velocity.
Velocity = Callable[[Tensor, float, Tensor | None], Tensor]


def schedule_shift(config: DitConfig, width: int, height: int, frames: int) -> float:
    """Larger and longer videos spend more of the schedule at high noise."""
    if config.schedule_shift is not None:
        return config.schedule_shift
    latents = max(1, CHUNK_LATENTS * (frames // CHUNK_FRAMES))
    return math.sqrt(width * height * latents) / 512


def shifted(levels: Tensor, shift: float) -> Tensor:
    return shift * levels / (shift * levels + (1 - levels))


def sigmas(steps: int, shift: float) -> Tensor:
    """From exactly 1 down to 0."""
    return shifted(torch.linspace(1, 0, steps + 1, dtype=torch.float64), shift).float()


def add_noise(clean: Tensor, noise: Tensor, sigma: Tensor, active: Tensor | None = None) -> Tensor:
    """Held frames stay clean."""
    noisy = torch.lerp(clean, noise, sigma.view(-1, 1, 1, 1, 1))
    return noisy if active is None else on_frames(active, noisy, clean)


def loss(velocity: Tensor, clean: Tensor, noise: Tensor, active: Tensor | None = None) -> Tensor:
    """Per sample, over the frames being denoised. This stands in for the paper's equation 5."""
    per_frame = (velocity - (clean - noise)).square().mean(dim=(1, 3, 4))
    return per_frame.mean(1) if active is None else (per_frame * active).sum(1) / active.sum(1)


def guided(text: Tensor, null: Tensor, guidance: float) -> Tensor:
    return null + guidance * (text - null)


def camera_guided(prediction: Tensor, text: Tensor, text_without_camera: Tensor, guidance: float) -> Tensor:
    """Linear, so it serves for velocities and for clean latents alike."""
    return prediction + (guidance - 1) * (text - text_without_camera)


def euler(
    velocity: Velocity,
    latent: Tensor,
    levels: Tensor,
    ratios: Tensor | None = None,
    edit_noise: Callable[[int], Tensor] | None = None,
) -> Tensor:
    """Samples from `latent`: noise, with any reference frames written over it.

    `ratios` is (batch, frames): 1 generates a frame, 0 holds it, and a value between edits it. An edited frame
    joins in, with `edit_noise(step)` added, once sigma has fallen to its ratio.
    """
    joined = None if ratios is None else ratios == 1
    for step, (sigma, following) in enumerate(pairwise(levels.tolist())):
        active = None if ratios is None else ratios >= sigma
        if active is not None and joined is not None and edit_noise is not None:
            latent = on_frames(active & ~joined, torch.lerp(latent, edit_noise(step).to(latent), sigma), latent)
            joined = active
        stepped = latent + (sigma - following) * velocity(latent, sigma, active)
        latent = stepped if active is None else on_frames(active, stepped, latent)
    return latent


def on_frames(frames: Tensor, chosen: Tensor, other: Tensor) -> Tensor:
    return torch.where(frames[:, None, :, None, None], chosen, other)
