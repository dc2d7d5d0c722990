"""Temporal Attention Injection (paper, Figure 3): adds the camera to the tokens entering each temporal block."""

from typing import Annotated, Literal

import torch
from einops import rearrange
from pydantic import Field
from torch import Tensor, nn
from torch.nn import functional as F

from ..settings import Settings
from .blocks import fused_attention, normalise, split_heads
from .layers import TORCH_LAYERS, Layers, Width
from .slabs import works_in_slabs
from .stdit import DitConfig, TemporalHook

Injection = Literal["adaptive_norm", "concatenation", "cross_attention"]


class AdapterConfig(Settings):
    injection: Injection = "adaptive_norm"
    width: Annotated[Width, Field(multiple_of=4)] = 128


class _AdaptiveNorm(nn.Module):
    def __init__(self, width: int, motion_width: int, layers: Layers) -> None:
        super().__init__()
        self.out = layers.linear(motion_width, 2 * width)

    def forward(self, tokens: Tensor, motion: Tensor) -> Tensor:
        shift, scale = self.out(motion).chunk(2, dim=-1)
        return torch.addcmul(shift, tokens, scale)


class _Concatenation(nn.Module):
    def __init__(self, width: int, motion_width: int, layers: Layers) -> None:
        super().__init__()
        self.out = layers.linear(width + motion_width, width)

    def forward(self, tokens: Tensor, motion: Tensor) -> Tensor:
        return self.out(torch.cat([tokens, motion.expand(*tokens.shape[:-1], -1)], dim=-1))


class _CrossAttention(nn.Module):
    """Each token reads the motion of its own frame. Keys that spanned frames would not say which one is its own."""

    HEADS = 4

    def __init__(self, width: int, motion_width: int, layers: Layers) -> None:
        super().__init__()
        self.query = layers.linear(width, motion_width)
        self.keys_values = layers.linear(motion_width, 2 * motion_width)
        self.out = layers.linear(motion_width, width)

    def forward(self, tokens: Tensor, motion: Tensor) -> Tensor:
        parts = self.query(tokens), *self.keys_values(motion).expand(len(tokens), -1, -1, -1).chunk(2, dim=-1)
        q, k, v = (split_heads(part.flatten(0, 1), self.HEADS) for part in parts)
        return self.out(fused_attention(q, k, v, None)).view(tokens.shape)


_INJECTIONS = {"adaptive_norm": _AdaptiveNorm, "concatenation": _Concatenation, "cross_attention": _CrossAttention}


class Adapter(nn.Module):
    """Every injection ends in a zeroed layer, so an untrained adapter leaves the base model exactly as it is."""

    def __init__(
        self, config: AdapterConfig, base: DitConfig, motion_channels: int, layers: Layers = TORCH_LAYERS
    ) -> None:
        super().__init__()
        self.config, self.patch = config, base.patch
        self.embed = nn.Sequential(
            layers.linear(2 * motion_channels, config.width),
            nn.SiLU(),
            layers.linear(config.width, config.width),
            nn.SiLU(),
            layers.linear(config.width, config.width),
        )
        injection = _INJECTIONS[config.injection]
        self.blocks = nn.ModuleList(injection(base.width, config.width, layers) for _ in range(base.depth))
        for name, parameter in self.blocks.named_parameters():
            if ".out." in name:
                nn.init.zeros_(parameter)

    def hook(self, motion: Tensor, latent: Tensor, active: Tensor | None, strength: float | Tensor) -> TemporalHook:
        """The hook for denoising `latent`, from a motion latent (batch or 1, channels, frames, rows, columns)."""
        grid = [-(-side // self.patch) for side in latent.shape[3:]]
        motion = F.interpolate(motion.flatten(1, 2).float(), grid, mode="bilinear").unflatten(1, motion.shape[1:3])
        if active is not None:
            motion = motion * active[:, None, :, None, None]
        # The running total says how far the camera has come since the held frames.
        features = rearrange(torch.cat([motion, motion.cumsum(2) / 2], dim=1), "b c t h w -> b t (h w) c")
        features = self.embed(features.to(latent.dtype))
        amount = strength if isinstance(strength, Tensor) else features.new_full((), strength)

        def inject(index: int, tokens: Tensor, frames: slice = slice(None)) -> Tensor:
            update = self.blocks[index](normalise(tokens[:, frames]).to(features.dtype), features[:, frames])
            return torch.addcmul(tokens[:, frames], update, amount)

        def hook(index: int, tokens: Tensor) -> Tensor:
            if not works_in_slabs(tokens):
                return inject(index, tokens)
            for frames in (slice(frame, frame + 1) for frame in range(tokens.shape[1])):
                tokens[:, frames] = inject(index, tokens, frames)
            return tokens

        return hook
