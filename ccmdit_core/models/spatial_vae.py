"""The per-frame half of Open-Sora's VAE: SDXL's layout, under diffusers' tensor names."""

from torch import Tensor, nn
from torch.nn import functional as F

from ..settings import Settings
from .convolution import convolve, convolve_doubled
from .layers import Count, Layers, Widths

LATENT_CHANNELS = 4
EPS = 1e-6


class SpatialVaeConfig(Settings):
    widths: Widths = (128, 256, 512, 512)
    blocks: Count = 2  # per level of the encoder; the decoder has one more
    groups: Count = 32


class _Residual(nn.Module):
    def __init__(self, inputs: int, width: int, groups: int, layers: Layers) -> None:
        super().__init__()
        self.norm1 = layers.group_norm(groups, inputs, EPS)
        self.conv1 = layers.conv2d(inputs, width, 3, padding=1)
        self.norm2 = layers.group_norm(groups, width, EPS)
        self.conv2 = layers.conv2d(width, width, 3, padding=1)
        self.conv_shortcut = layers.conv2d(inputs, width, 1) if inputs != width else nn.Identity()

    def forward(self, x: Tensor) -> Tensor:
        hidden = convolve(self.conv1, F.silu(self.norm1(x), inplace=True))
        return convolve(self.conv2, F.silu(self.norm2(hidden), inplace=True)).add_(self.conv_shortcut(x))


class _Attention(nn.Module):
    def __init__(self, width: int, groups: int, layers: Layers) -> None:
        super().__init__()
        self.group_norm = layers.group_norm(groups, width, EPS)
        self.to_q, self.to_k, self.to_v = (layers.linear(width, width) for _ in range(3))
        self.to_out = nn.Sequential(layers.linear(width, width))

    def forward(self, x: Tensor) -> Tensor:
        pixels = self.group_norm(x).flatten(2).mT[:, None]
        mixed = F.scaled_dot_product_attention(self.to_q(pixels), self.to_k(pixels), self.to_v(pixels))
        return x + self.to_out(mixed)[:, 0].mT.unflatten(2, x.shape[2:])


class _Middle(nn.Module):
    def __init__(self, width: int, groups: int, layers: Layers) -> None:
        super().__init__()
        self.resnets = nn.ModuleList(_Residual(width, width, groups, layers) for _ in range(2))
        self.attentions = nn.Sequential(_Attention(width, groups, layers))

    def forward(self, x: Tensor) -> Tensor:
        return self.resnets[1](self.attentions(self.resnets[0](x)))


class _Downsample(nn.Module):
    def __init__(self, width: int, layers: Layers) -> None:
        super().__init__()
        self.conv = layers.conv2d(width, width, 3, stride=2)

    def forward(self, x: Tensor) -> Tensor:
        return self.conv(F.pad(x, (0, 1, 0, 1)))


class _Upsample(nn.Module):
    def __init__(self, width: int, layers: Layers) -> None:
        super().__init__()
        self.conv = layers.conv2d(width, width, 3, padding=1)

    def forward(self, x: Tensor) -> Tensor:
        return convolve_doubled(self.conv, x)


def _levels(widths: tuple[int, ...], blocks: int, groups: int, up: bool, layers: Layers) -> nn.Sequential:
    levels = nn.Sequential()
    for index, width in enumerate(widths):
        inputs = [widths[max(0, index - 1)], *[width] * (blocks - 1)]
        level = nn.Sequential()
        level.add_module("resnets", nn.Sequential(*(_Residual(size, width, groups, layers) for size in inputs)))
        if index < len(widths) - 1:
            name, resample = ("upsamplers", _Upsample) if up else ("downsamplers", _Downsample)
            level.add_module(name, nn.Sequential(resample(width, layers)))
        levels.append(level)
    return levels


class _Encoder(nn.Module):
    def __init__(self, config: SpatialVaeConfig, layers: Layers) -> None:
        super().__init__()
        self.conv_in = layers.conv2d(3, config.widths[0], 3, padding=1)
        self.down_blocks = _levels(config.widths, config.blocks, config.groups, False, layers)
        self.mid_block = _Middle(config.widths[-1], config.groups, layers)
        self.conv_norm_out = layers.group_norm(config.groups, config.widths[-1], EPS)
        self.conv_out = layers.conv2d(config.widths[-1], 2 * LATENT_CHANNELS, 3, padding=1)

    def forward(self, x: Tensor) -> Tensor:
        return self.conv_out(F.silu(self.conv_norm_out(self.mid_block(self.down_blocks(self.conv_in(x))))))


class _Decoder(nn.Module):
    def __init__(self, config: SpatialVaeConfig, layers: Layers) -> None:
        super().__init__()
        self.conv_in = layers.conv2d(LATENT_CHANNELS, config.widths[-1], 3, padding=1)
        self.mid_block = _Middle(config.widths[-1], config.groups, layers)
        self.up_blocks = _levels(config.widths[::-1], config.blocks + 1, config.groups, True, layers)
        self.conv_norm_out = layers.group_norm(config.groups, config.widths[0], EPS)
        self.conv_out = layers.conv2d(config.widths[0], 3, 3, padding=1)

    def forward(self, x: Tensor) -> Tensor:
        return self.conv_out(F.silu(self.conv_norm_out(self.up_blocks(self.mid_block(self.conv_in(x)))), inplace=True))


class SpatialVae(nn.Module):
    def __init__(self, config: SpatialVaeConfig, layers: Layers) -> None:
        super().__init__()
        self.encoder = _Encoder(config, layers)
        self.quant_conv = layers.conv2d(2 * LATENT_CHANNELS, 2 * LATENT_CHANNELS, 1)
        self.post_quant_conv = layers.conv2d(LATENT_CHANNELS, LATENT_CHANNELS, 1)
        self.decoder = _Decoder(config, layers)

    def moments(self, pictures: Tensor) -> Tensor:
        return self.quant_conv(self.encoder(pictures))

    def decode(self, latents: Tensor) -> Tensor:
        return self.decoder(self.post_quant_conv(latents))
