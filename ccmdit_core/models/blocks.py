"""The ST-DiT block. Spatial and temporal blocks differ only in which axis is the sequence."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .layers import Layers

EPS = 1e-6
SLAB_VALUES = 2**21  # about 1,800 full-width tokens

# q, k, v as (batch, heads, tokens, head width) and an additive mask -> (batch, tokens, width)
Attention = Callable[[Tensor, Tensor, Tensor, Tensor | None], Tensor]


def fused_attention(q: Tensor, k: Tensor, v: Tensor, mask: Tensor | None) -> Tensor:
    return F.scaled_dot_product_attention(q, k, v, mask).transpose(1, 2).flatten(2)


def normalise(x: Tensor) -> Tensor:
    return F.layer_norm(x, x.shape[-1:], eps=EPS)


def modulate(x: Tensor, shift: Tensor, scale: Tensor) -> Tensor:
    return torch.addcmul(shift, normalise(x), 1 + scale)


def split_heads(x: Tensor, heads: int) -> Tensor:
    return x.unflatten(-1, (heads, -1)).transpose(-3, -2)


class Rotary(NamedTuple):
    """Turns each adjacent pair of features by its angle."""

    cos: Tensor  # (tokens, 1, head width)
    sin: Tensor  # the same, negative on the first of each pair

    @classmethod
    def from_angles(cls, angles: Tensor, dtype: torch.dtype) -> "Rotary":
        cos, sin = angles.cos()[:, None], angles.sin()[:, None]
        pairs = torch.stack([cos, cos], dim=-1), torch.stack([-sin, sin], dim=-1)
        return cls(*(pair.flatten(-2).to(dtype) for pair in pairs))

    def __call__(self, x: Tensor) -> Tensor:
        swapped = x.unflatten(-1, (-1, 2)).flip(-1).flatten(-2)
        return torch.addcmul(x * self.cos, swapped, self.sin)


class HeadNorm(nn.Module):
    def __init__(self, width: int, layers: Layers) -> None:
        super().__init__()
        self.weight = layers.table(width, fill=1.0)

    def forward(self, x: Tensor) -> Tensor:
        return F.rms_norm(x, x.shape[-1:], self.weight.to(x), EPS)


class SelfAttention(nn.Module):
    def __init__(self, width: int, heads: int, layers: Layers) -> None:
        super().__init__()
        self.heads = heads
        self.qkv = layers.linear(width, 3 * width)
        self.q_norm = HeadNorm(width // heads, layers)
        self.k_norm = HeadNorm(width // heads, layers)
        self.proj = layers.linear(width, width)

    def forward(self, x: Tensor, rotary: Rotary | None, attention: Attention) -> Tensor:
        q, k, v = self.qkv(x.flatten(0, 1)).unflatten(-1, (3, self.heads, -1)).unbind(2)
        q, k = self.q_norm(q), self.k_norm(k)
        if rotary is not None:
            q, k = rotary(q), rotary(k)
        return self.proj(attention(q.transpose(1, 2), k.transpose(1, 2), v.transpose(1, 2), None)).view(x.shape)


class CrossAttention(nn.Module):
    """Takes keys and values that `kv_linear` made earlier, once per prompt."""

    def __init__(self, width: int, heads: int, layers: Layers) -> None:
        super().__init__()
        self.heads = heads
        self.q_linear = layers.linear(width, width)
        self.kv_linear = layers.linear(width, 2 * width)
        self.proj = layers.linear(width, width)

    def forward(self, x: Tensor, keys_values: Tensor, mask: Tensor | None, attention: Attention) -> Tensor:
        q = split_heads(self.q_linear(x.flatten(1, 2)), self.heads)
        k, v = split_heads(keys_values, 2 * self.heads).chunk(2, dim=1)
        return self.proj(attention(q, k, v, mask)).view(x.shape)


class Mlp(nn.Module):
    def __init__(self, inputs: int, hidden: int, outputs: int, layers: Layers) -> None:
        super().__init__()
        self.fc1 = layers.linear(inputs, hidden)
        self.fc2 = layers.linear(hidden, outputs)

    def forward(self, x: Tensor) -> Tensor:
        return self.fc2(F.gelu(self.fc1(x), approximate="tanh"))


class Block(nn.Module):
    def __init__(self, width: int, heads: int, mlp_width: int, reads_text: bool, layers: Layers) -> None:
        super().__init__()
        self.scale_shift_table = layers.table(6, width)
        self.attn = SelfAttention(width, heads, layers)
        self.cross_attn = CrossAttention(width, heads, layers) if reads_text else None
        self.mlp = Mlp(width, mlp_width, width, layers)

    def forward(
        self,
        x: Tensor,  # (batch, sequences, tokens, width)
        modulation: Tensor,  # (batch, sequences or 1, tokens or 1, 6, width)
        rotary: Rotary | None,
        text: Tensor | None,  # (batch, text tokens, 2 * width)
        text_mask: Tensor | None,
        attention: Attention,
    ) -> Tensor:
        shift1, scale1, gate1, shift2, scale2, gate2 = (modulation + self.scale_shift_table.to(x)).unbind(-2)
        x = torch.addcmul(x, self.attn(modulate(x, shift1, scale1), rotary, attention), gate1)
        if self.cross_attn is not None:
            x = x + self.cross_attn(x, text, text_mask, attention)
        return torch.addcmul(x, self.mlp(modulate(x, shift2, scale2)), gate2)


def run_block(
    block: nn.Module,
    x: Tensor,
    modulation: Tensor,
    rotary: Rotary | None,
    text: Tensor | None,
    text_mask: Tensor | None,
    attention: Attention,
) -> Tensor:
    """Sequences are independent, so a CPU takes a few at a time, in place, and its work stays in the cache."""
    if x.numel() <= SLAB_VALUES or not x.is_cpu or torch.is_grad_enabled() or torch.compiler.is_compiling():
        return block(x.contiguous(), modulation, rotary, text, text_mask, attention)
    count, modulation = max(1, SLAB_VALUES // x[0, 0].numel()), modulation.expand(*x.shape[:2], -1, -1, -1)
    for item in (slice(index, index + 1) for index in range(len(x))):
        prompt = [None if part is None else part[item] for part in (text, text_mask)]
        for slab, values in zip(x[item].split(count, dim=1), modulation[item].split(count, dim=1), strict=True):
            shared = values[:, :1] if values.stride(1) == 0 else values
            slab.copy_(block(slab.contiguous(), shared, rotary, *prompt, attention))
    return x
