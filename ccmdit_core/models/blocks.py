"""The ST-DiT block. Spatial and temporal blocks differ only in which axis is the sequence."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .layers import Layers

EPS = 1e-6
HEADROOM = 16  # in fp16, what may be large is computed at this fraction of its size

# q, k, v as (batch, heads, tokens, head width) and an additive mask -> (batch, tokens, width)
Attention = Callable[[Tensor, Tensor, Tensor, Tensor | None], Tensor]


def fused_attention(q: Tensor, k: Tensor, v: Tensor, mask: Tensor | None) -> Tensor:
    return F.scaled_dot_product_attention(q, k, v, mask).transpose(1, 2).flatten(2)


def normalise(x: Tensor) -> Tensor:
    return F.layer_norm(x, x.shape[-1:], eps=EPS)


def modulate(x: Tensor, shift: Tensor, scale: Tensor) -> Tensor:
    return torch.addcmul(shift, normalise(x).to(shift.dtype), 1 + scale)


def with_headroom(layer: nn.Module, x: Tensor) -> Tensor:
    """A linear layer in fp16 whose input or output may be beyond that type's range. The result is in fp32."""
    bias = layer(x.new_zeros(1, x.shape[-1], dtype=torch.float16)).float()
    return torch.add((1 - HEADROOM) * bias, layer((x / HEADROOM).half()), alpha=HEADROOM)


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


class Text(NamedTuple):
    """A prompt as the blocks need it, made once for all steps. Each block takes its own part of the second axis."""

    keys_values: Tensor  # (batch, blocks, rows, 2 * width)
    bias: Tensor | None  # (batch, blocks, 1, rows), added to the logits
    folded: bool = False  # a row is a token; or, when folded, a token in one head

    def part(self, batch: slice = slice(None), blocks: slice = slice(None)) -> "Text":
        return Text(
            self.keys_values[batch, blocks], None if self.bias is None else self.bias[batch, blocks], self.folded
        )


class CrossAttention(nn.Module):
    def __init__(self, width: int, heads: int, layers: Layers) -> None:
        super().__init__()
        self.heads = heads
        self.q_linear = layers.linear(width, width)
        self.kv_linear = layers.linear(width, 2 * width)
        self.proj = layers.linear(width, width)

    def read(self, tokens: Tensor, bias: Tensor | None, fold: bool) -> Text:
        """This block's text, from (batch, tokens, width) and an additive mask (batch, tokens).

        Folding multiplies the query projection into the keys and the output projection into the values. With fewer
        tokens than a head is wide, those products are smaller than the projections themselves.
        """
        keys_values = self.kv_linear(tokens)
        if not fold:
            return Text(keys_values[:, None], None if bias is None else bias[:, None, None])
        keys, values = split_heads(keys_values.float(), 2 * self.heads).chunk(2, dim=1)
        keys = keys - keys.mean(2, keepdim=True)  # softmax ignores the mean; rounding does not
        keys = keys * keys.shape[-1] ** -0.5
        (to_query, query_bias), (to_output, output_bias) = (
            _affine(layer, tokens) for layer in (self.q_linear, self.proj)
        )
        offsets = keys @ query_bias.view(self.heads, -1, 1) + (0 if bias is None else bias[:, None, :, None])
        keys = keys @ split_heads(to_query, self.heads).mT
        values = values @ to_output.unflatten(0, (self.heads, -1)) + output_bias / self.heads
        rows = torch.cat([keys, values], dim=-1).flatten(1, 2)
        return Text(rows[:, None].to(tokens.dtype), offsets.flatten(1)[:, None, None].to(tokens.dtype), True)

    def forward(self, x: Tensor, text: Text, attention: Attention) -> Tensor:
        tokens, keys_values = x.flatten(1, 2), text.keys_values[:, 0]
        if text.folded and text.bias is not None:
            keys, values = keys_values.chunk(2, dim=-1)
            logits = torch.baddbmm(text.bias[:, 0], tokens, keys.mT)
            return (logits.unflatten(-1, (self.heads, -1)).softmax(-1).flatten(-2) @ values).view(x.shape)
        k, v = split_heads(keys_values, 2 * self.heads).chunk(2, dim=1)
        if k.dtype == torch.float16:  # nothing normalises this input
            q, k = (with_headroom(self.q_linear, tokens) / HEADROOM).half(), k * HEADROOM
        else:
            q = self.q_linear(tokens)
        return self.proj(attention(split_heads(q, self.heads), k, v, text.bias)).view(x.shape)


def _affine(layer: nn.Module, like: Tensor) -> tuple[Tensor, Tensor]:
    """The matrix (inputs, outputs) and bias that a layer applies. A host may patch its weights only within a call."""
    size = 256  # large beside the bias, yet within the range of a host that multiplies in fp8
    probes = size * torch.eye(like.shape[-1] + 1, like.shape[-1], dtype=like.dtype, device=like.device)
    answers = layer(probes).float()
    return (answers[:-1] - answers[-1]) / size, answers[-1]


class Mlp(nn.Module):
    def __init__(self, inputs: int, hidden: int, outputs: int, layers: Layers) -> None:
        super().__init__()
        self.fc1 = layers.linear(inputs, hidden)
        self.fc2 = layers.linear(hidden, outputs)

    def forward(self, x: Tensor) -> Tensor:
        hidden = self.fc1(x)
        # A CPU has the exact GELU four times as fast as Open-Sora's, and they differ by an eighth of bf16's rounding.
        hidden = F.gelu(hidden, approximate="none" if x.is_cpu and hidden.dtype == torch.bfloat16 else "tanh")
        return with_headroom(self.fc2, hidden) if hidden.dtype == torch.float16 else self.fc2(hidden)


class Block(nn.Module):
    def __init__(self, width: int, heads: int, mlp_width: int, reads_text: bool, layers: Layers) -> None:
        super().__init__()
        self.scale_shift_table = layers.table(6, width)
        self.attn = SelfAttention(width, heads, layers)
        self.cross_attn = CrossAttention(width, heads, layers) if reads_text else None
        self.mlp = Mlp(width, mlp_width, width, layers)

    def forward(
        self,
        x: Tensor,  # (batch, sequences, tokens, width); in fp32 if the rest is in fp16
        modulation: Tensor,  # (batch, sequences or 1, tokens or 1, 6, width)
        rotary: Rotary | None,
        text: Text | None,
        attention: Attention,
    ) -> Tensor:
        shift1, scale1, gate1, shift2, scale2, gate2 = (modulation + self.scale_shift_table.to(modulation)).unbind(-2)
        x = torch.addcmul(x, self.attn(modulate(x, shift1, scale1), rotary, attention), gate1)
        if self.cross_attn is not None:
            x = x + self.cross_attn(x, text, attention)
        return torch.addcmul(x, self.mlp(modulate(x, shift2, scale2)), gate2)
