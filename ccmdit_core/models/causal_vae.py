"""A causal MAGVIT-v2-style VAE that compresses time by 4: Open-Sora's temporal VAE, and the motion VAE."""

from typing import Literal

import torch
from einops import rearrange
from torch import Tensor, nn
from torch.nn import functional as F

from ..chunks import FRAMES_PER_LATENT
from ..settings import Settings
from .convolution import convolve_causal
from .layers import TORCH_LAYERS, Count, Layers, Width, Widths


class CausalVaeConfig(Settings):
    """The defaults are those of Open-Sora's temporal VAE. The last two steps between levels halve time."""

    channels: Width = 4
    latent_channels: Width = 4
    widths: Widths = (128, 256, 256, 512)
    blocks: Count = 4
    groups: Count | Literal[0] = (
        32  # 0: no normalisation, whose statistics would let later frames reach earlier latents
    )


def draw(moments: Tensor, noise: Tensor | None) -> Tensor:
    """A sample of the Gaussian whose channels are means, then log-variances. Without noise, its mean."""
    mean, log_variance = moments.chunk(2, dim=1)
    return mean if noise is None else mean + noise * (log_variance.clamp(-30, 20) / 2).exp()


class _Conv(nn.Module):
    def __init__(
        self, inputs: int, outputs: int, kernel: int, layers: Layers, stride: int = 1, bias: bool = True
    ) -> None:
        super().__init__()
        padding = (0, kernel // 2, kernel // 2)
        self.conv = layers.conv3d(inputs, outputs, kernel, stride=(stride, 1, 1), padding=padding, bias=bias)

    def forward(self, x: Tensor) -> Tensor:
        return convolve_causal(self.conv, x)


class _Upsample(_Conv):
    def __init__(self, width: int, layers: Layers) -> None:
        super().__init__(width, 2 * width, 3, layers)

    def forward(self, x: Tensor) -> Tensor:
        return rearrange(super().forward(x), "b (c i) t h w -> b c (t i) h w", i=2)


def _norm(width: int, config: CausalVaeConfig, layers: Layers) -> nn.Module:
    return layers.group_norm(config.groups, width, eps=1e-5) if config.groups else nn.Identity()


class _Residual(nn.Module):
    def __init__(self, inputs: int, width: int, config: CausalVaeConfig, layers: Layers) -> None:
        super().__init__()
        self.norm1 = _norm(inputs, config, layers)
        self.conv1 = _Conv(inputs, width, 3, layers, bias=False)
        self.norm2 = _norm(width, config, layers)
        self.conv2 = _Conv(width, width, 3, layers, bias=False)
        self.conv3 = _Conv(inputs, width, 1, layers, bias=False) if inputs != width else nn.Identity()

    def forward(self, x: Tensor) -> Tensor:
        return self.conv3(x) + self.conv2(F.silu(self.norm2(self.conv1(F.silu(self.norm1(x))))))


def _level(inputs: int, width: int, config: CausalVaeConfig, layers: Layers) -> nn.Sequential:
    return nn.Sequential(*(_Residual(width if i else inputs, width, config, layers) for i in range(config.blocks)))


class _Encoder(nn.Module):
    def __init__(self, config: CausalVaeConfig, layers: Layers) -> None:
        super().__init__()
        widths = config.widths
        self.conv_in = _Conv(config.channels, widths[0], 3, layers, bias=False)
        self.block_res_blocks = nn.ModuleList(
            _level(widths[max(0, level - 1)], width, config, layers) for level, width in enumerate(widths)
        )
        self.conv_blocks = nn.ModuleList(
            _Conv(width, width, 3, layers, stride=2) if len(widths) - level in (2, 3) else nn.Identity()
            for level, width in enumerate(widths)
        )
        self.res_blocks = _level(widths[-1], widths[-1], config, layers)
        self.norm1 = _norm(widths[-1], config, layers)
        self.conv2 = _Conv(widths[-1], 2 * config.latent_channels, 1, layers)

    def forward(self, x: Tensor) -> Tensor:
        x = self.conv_in(x)
        for level, downsample in zip(self.block_res_blocks, self.conv_blocks, strict=True):
            x = downsample(level(x))
        return self.conv2(F.silu(self.norm1(self.res_blocks(x))))


class _Decoder(nn.Module):
    def __init__(self, config: CausalVaeConfig, layers: Layers) -> None:
        super().__init__()
        widths = config.widths
        self.conv1 = _Conv(config.latent_channels, widths[-1], 3, layers)
        self.res_blocks = _level(widths[-1], widths[-1], config, layers)
        self.block_res_blocks = nn.ModuleList(
            _level(inputs, width, config, layers)
            for inputs, width in zip((*widths[1:], widths[-1]), widths, strict=True)
        )
        self.conv_blocks = nn.ModuleList(
            _Upsample(widths[level + 1], layers) if len(widths) - level in (2, 3) else nn.Identity()
            for level in range(len(widths))
        )
        self.norm1 = _norm(widths[0], config, layers)
        self.conv_out = _Conv(widths[0], config.channels, 3, layers)

    def forward(self, x: Tensor) -> Tensor:
        x = self.res_blocks(self.conv1(x))
        for level, upsample in reversed(list(zip(self.block_res_blocks, self.conv_blocks, strict=True))):
            x = level(upsample(x))
        return self.conv_out(F.silu(self.norm1(x)))


class CausalVae(nn.Module):
    """Works on one chunk, (batch, channels, frames, rows, columns)."""

    def __init__(self, config: CausalVaeConfig, layers: Layers = TORCH_LAYERS) -> None:
        super().__init__()
        self.config = config
        self.encoder = _Encoder(config, layers)
        self.quant_conv = _Conv(2 * config.latent_channels, 2 * config.latent_channels, 1, layers)
        self.post_quant_conv = _Conv(config.latent_channels, config.latent_channels, 1, layers)
        self.decoder = _Decoder(config, layers)

    def moments(self, chunk: Tensor) -> Tensor:
        chunk = F.pad(chunk, (0, 0, 0, 0, -chunk.shape[2] % FRAMES_PER_LATENT, 0))
        return self.quant_conv(self.encoder(chunk.contiguous(memory_format=torch.channels_last_3d)))

    def decode(self, latent: Tensor, frames: int) -> Tensor:
        latent = latent.contiguous(memory_format=torch.channels_last_3d)
        return self.decoder(self.post_quant_conv(latent))[:, :, -frames:]
