"""Open-Sora 1.2's spatial-temporal diffusion transformer."""

import math
from collections.abc import Callable
from typing import Literal, Self, cast

import torch
from einops import rearrange
from pydantic import PositiveFloat, model_validator
from torch import Tensor, nn
from torch.nn import functional as F

from ..settings import Settings
from . import positions
from .blocks import Attention, Block, CrossAttention, Mlp, Rotary, Text, fused_attention, modulate
from .carry import EXTRA_CHANNELS, CarryHead
from .layers import TORCH_LAYERS, Count, Layers, Width
from .slabs import run_block

NO_PROMPT_TOKENS = 64

# Block index and tokens as (batch, frames, positions, width) -> the tokens that enter that temporal block.
TemporalHook = Callable[[int, Tensor], Tensor]


class DitConfig(Settings):
    """The defaults are Open-Sora 1.2's."""

    width: Width = 1152
    heads: Count = 16
    depth: Count = 28  # pairs of blocks
    mlp_width: Width = 4608
    channels: Width = 4
    out_channels: Width = 8  # only the first `channels` are used
    patch: Count = 2
    text_width: Width | Literal[0] = 4096  # 0: the model reads no text
    text_tokens: Width = 300
    base_side: Width = 512
    bf16_roundings: bool = True
    spatial_rotary: bool = False
    predicts: Literal["velocity", "clean"] = "velocity"
    schedule_shift: PositiveFloat | None = None  # None: by size and length
    clip_frames: Width = 102  # a longer video is a chain of clips
    sizes: tuple[tuple[Width, Width], ...] = ()  # the only widths and heights that it makes; empty for any

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if self.width % (4 * self.heads):
            raise ValueError(f"a width of {self.width} is not a multiple of 4 for each of {self.heads} heads")
        if self.predicts == "clean" and self.out_channels != self.channels + EXTRA_CHANNELS:
            raise ValueError(f"predicting the clean latent takes out_channels = {self.channels + EXTRA_CHANNELS}")
        return self

    def folds(self, tokens: int, dtype: torch.dtype) -> bool:
        """Whether a prompt is short enough for `CrossAttention.read` to fold. Folded logits could outgrow fp16."""
        return tokens * self.heads < self.width and dtype != torch.float16


class _Embedder(nn.Module):
    def __init__(self, width: int, layers: Layers) -> None:
        super().__init__()
        self.mlp = nn.Sequential(layers.linear(positions.TIME_FEATURES, width), nn.SiLU(), layers.linear(width, width))

    def forward(self, values: Tensor, dtype: torch.dtype) -> Tensor:
        return self.mlp(positions.time_features(values).to(dtype))


class _TextEmbedder(nn.Module):
    def __init__(self, config: DitConfig, layers: Layers) -> None:
        super().__init__()
        self.y_embedding = layers.table(config.text_tokens, config.text_width, learned=False)
        self.y_proj = Mlp(config.text_width, config.width, config.width, layers)


class _Rope(nn.Module):
    def __init__(self, head_width: int, layers: Layers) -> None:
        super().__init__()
        self.freqs = nn.Parameter(positions.frequencies(head_width // 2, layers.device), requires_grad=False)


class _FinalLayer(nn.Module):
    def __init__(self, config: DitConfig, layers: Layers) -> None:
        super().__init__()
        self.scale_shift_table = layers.table(2, config.width)
        self.linear = layers.linear(config.width, config.patch**2 * config.out_channels)

    def forward(self, x: Tensor, now: Tensor, clean: Tensor, active: Tensor | None) -> Tensor:
        table = self.scale_shift_table.to(now)[:, None, None, None]
        x = modulate(x, *(table + now[:, None, None]))
        if active is not None:  # Open-Sora modulates held frames twice
            x = torch.where(active[:, :, None, None], x, modulate(x, *(table + clean[:, None, None])))
        return self.linear(x)


class STDiT(nn.Module):
    def __init__(self, config: DitConfig, layers: Layers = TORCH_LAYERS) -> None:
        super().__init__()
        self.config = config
        width, patch = config.width, (1, config.patch, config.patch)
        self.rope = _Rope(width // config.heads, layers)
        self.x_embedder = nn.ModuleDict({"proj": layers.conv3d(config.channels, width, patch, stride=patch)})
        self.t_embedder = _Embedder(width, layers)
        self.fps_embedder = _Embedder(width, layers)
        self.t_block = nn.Sequential(nn.SiLU(), layers.linear(width, 6 * width))
        if config.text_width:
            self.y_embedder = _TextEmbedder(config, layers)
        self.spatial_blocks, self.temporal_blocks = (
            nn.ModuleList(
                Block(width, config.heads, config.mlp_width, config.text_width > 0, layers) for _ in range(config.depth)
            )
            for _ in range(2)
        )
        self.final_layer = _FinalLayer(config, layers)
        if config.predicts == "clean":
            self.head = CarryHead(config.channels, layers)

    @property
    def like(self) -> Tensor:
        """A weight, for its device and dtype."""
        return self.final_layer.linear.weight

    def null_text(self, like: Tensor) -> Tensor:
        """The stored stand-in for "no prompt". It takes the length and the mask of the prompt that it opposes."""
        rows = self.y_embedder.y_embedding[: like.shape[1]].to(like)
        return F.pad(rows, (0, 0, 0, like.shape[1] - len(rows))).expand_as(like)

    def no_prompt(self) -> Tensor:
        """For sampling with no text encoder at all: the null text, at the length of a caption."""
        return self.y_embedder.y_embedding[None, :NO_PROMPT_TOKENS]

    def prepare_text(self, embeddings: Tensor, mask: Tensor | None = None, reused: bool = True) -> Text:
        """Keys and values for all steps, from T5's output (batch, tokens, text width) and its 0/1 mask.

        Text that is not `reused`, as in training, is neither trimmed nor folded: that would cost more than it saves.
        """
        if mask is not None and reused:
            used = mask.bool().any(dim=0)
            embeddings, mask = embeddings[:, used], None if mask[:, used].all() else mask[:, used]
        bias = None if mask is None else torch.where(mask.bool(), 0.0, -torch.inf)
        tokens = self.y_embedder.y_proj(embeddings).to(embeddings.dtype)
        fold = reused and self.config.folds(tokens.shape[1], tokens.dtype)
        blocks = (block for pair in zip(self.spatial_blocks, self.temporal_blocks, strict=True) for block in pair)
        layers = (cast(CrossAttention, block.cross_attn) for block in blocks)
        rows, biases, _ = zip(*(layer.read(tokens, bias, fold) for layer in layers), strict=True)
        return Text(torch.cat(rows, dim=1), None if biases[0] is None else torch.cat(biases, dim=1).to(rows[0]), fold)

    def forward(
        self,
        latent: Tensor,  # (batch, channels, frames, rows, columns), in the dtype to compute in
        timestep: Tensor,  # (batch,), from 0 to 1000
        fps: Tensor,  # (batch,)
        size: tuple[int, int],  # height and width in pixels
        text: Text | None = None,
        active: Tensor | None = None,  # (batch, frames); false on frames that are held clean
        hook: TemporalHook | None = None,
        attention: Attention = fused_attention,
    ) -> Tensor:
        """All output channels, in fp32."""
        config, (frames, rows, columns) = self.config, latent.shape[2:]
        grid = math.ceil(rows / config.patch), math.ceil(columns / config.patch)
        x = self.x_embedder["proj"](F.pad(latent, (0, -columns % config.patch, 0, -rows % config.patch)))
        table = positions.position_table(grid, size, config.width, config.base_side, config.bf16_roundings, x.device)
        x = rearrange(x, "b c t h w -> b t (h w) c").contiguous() + table.to(x.dtype)

        now, clean = self._times(timestep, fps, x.dtype)
        modulation = self.t_block(now)[:, None]
        if active is not None:
            modulation = torch.where(active[:, :, None], modulation, self.t_block(clean)[:, None])
        modulation = modulation.unflatten(-1, (1, 6, config.width))

        x = self.run_blocks(x, modulation, grid, text, hook, attention)
        x = self.final_layer(x, now, clean, active)
        x = rearrange(x, "b t (h w) (p q c) -> b c t (h p) (w q)", t=frames, h=grid[0], p=config.patch, q=config.patch)
        return x[..., :rows, :columns].float()

    def run_blocks(
        self,
        x: Tensor,  # (batch, frames, positions, width)
        modulation: Tensor,  # (batch, frames or 1, 1, 6, width)
        grid: tuple[int, int],
        text: Text | None,
        hook: TemporalHook | None = None,
        attention: Attention = fused_attention,
    ) -> Tensor:
        """May overwrite `x`."""
        config = self.config
        angles = positions.temporal_angles(x.shape[1], self.rope.freqs.to(x.device), config.bf16_roundings)
        in_time, in_space = Rotary.from_angles(angles, x.dtype), None
        if config.spatial_rotary:
            angles = positions.spatial_angles(grid, config.width // config.heads, x.device)
            in_space = Rotary.from_angles(angles, x.dtype)
        texts = [text and text.part(blocks=slice(index, index + 1)) for index in range(2 * config.depth)]
        if x.dtype == torch.float16:  # the sum of all blocks' outputs can outgrow it
            x = x.float()
        for index, (spatial, temporal) in enumerate(zip(self.spatial_blocks, self.temporal_blocks, strict=True)):
            x = run_block(spatial, x, modulation, in_space, texts[2 * index], attention)
            if hook is not None:
                x = hook(index, x)
            across_time = x.transpose(1, 2), modulation.transpose(1, 2)
            x = run_block(temporal, *across_time, in_time, texts[2 * index + 1], attention).transpose(1, 2)
        return x

    def velocity(self, output: Tensor, latent: Tensor, timestep: Tensor, active: Tensor | None) -> Tensor:
        """Clean minus noise, from the output of `forward` for that latent."""
        if self.config.predicts == "velocity":
            return output[:, : self.config.channels]
        sigma = (timestep / 1000).clamp_min(1e-6)
        return (self.head(output, latent.float(), sigma, active) - latent) / sigma.view(-1, 1, 1, 1, 1)

    def _times(self, timestep: Tensor, fps: Tensor, dtype: torch.dtype) -> tuple[Tensor, Tensor]:
        """The embeddings of this timestep and of timestep 0."""
        timestep, fps = (positions.rounded(value, self.config.bf16_roundings) for value in (timestep, fps))
        rate = self.fps_embedder(fps, dtype)
        now, clean = self.t_embedder(torch.cat([timestep, torch.zeros_like(timestep)]), dtype).chunk(2)
        return now + rate, clean + rate
