"""Reference frames: latents written into a clip and held, or edited, while the rest is generated."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from .chunks import CHUNK_LATENTS
from .errors import InputError


class Placement(NamedTuple):
    """One group of an Open-Sora mask strategy. Starts and length are in latents; negative starts count from the end."""

    clip: int = 0
    reference: int = 0
    reference_start: int = 0
    target_start: int = 0
    length: int = 1
    ratio: float = 0.0  # 0 holds the frames, 1 generates them anew


def parse_strategy(text: str) -> list[Placement]:
    """Groups separated by `;`, each up to six numbers separated by `,`."""
    try:
        groups = [group.split(",") for group in text.split(";") if group.strip()]
        placements = [Placement(*map(int, group[:5]), *map(float, group[5:])) for group in groups]  # pyright: ignore[reportArgumentType]
    except (ValueError, TypeError):
        raise InputError(
            f"The mask strategy {text!r} is malformed; each group is {', '.join(Placement._fields)}."
        ) from None
    if any(min(p.clip, p.reference, p.length - 1, p.ratio, 1 - p.ratio) < 0 or math.isnan(p.ratio) for p in placements):
        raise InputError(f"The mask strategy {text!r} needs lengths from 1, and ratios from 0 to 1.")
    return placements


def place(
    latent: Tensor, references: Sequence[Tensor], placements: Sequence[Placement], align: int = CHUNK_LATENTS
) -> tuple[Tensor, Tensor]:
    """A copy of `latent` with the references written in, and each frame's ratio as (batch, frames)."""
    latent, frames = latent.clone(), latent.shape[2]
    ratios = torch.ones(len(latent), frames, device=latent.device)
    for placement in placements:
        if placement.reference >= len(references):
            raise InputError(
                f"The mask strategy uses reference {placement.reference}, but there are {len(references)}."
            )
        reference = references[placement.reference]
        source = _aligned(placement.reference_start, reference.shape[2], align)
        target = _aligned(placement.target_start, frames, align)
        length = min(placement.length, reference.shape[2] - source, frames - target)
        latent[:, :, target : target + length] = reference[:, :, source : source + length]
        ratios[:, target : target + length] = placement.ratio
    return latent, ratios


def _aligned(start: int, length: int, align: int) -> int:
    if not -length <= start < length:
        raise InputError(f"The mask strategy starts at latent {start} of only {length}.")
    chunk, offset = divmod(start % length, align)
    return align * (chunk + (offset > align // 2 and chunk < length // align - 1))
