"""Running a block on a CPU: a few sequences at a time, in place, so that the work stays in the cache."""

from collections.abc import Callable
from functools import cache
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.overrides import TorchFunctionMode

from ..precision import fastest_dtype
from .blocks import Attention, Rotary, Text

SLAB_BYTES = 2**22  # about 1,800 full-width tokens in bf16


def works_in_slabs(x: Tensor) -> bool:
    return x.is_cpu and not (torch.is_grad_enabled() or torch.compiler.is_compiling()) and x.nbytes > SLAB_BYTES


def run_block(
    block: nn.Module, x: Tensor, modulation: Tensor, rotary: Rotary | None, text: Text | None, attention: Attention
) -> Tensor:
    if not works_in_slabs(x):
        return block(x.contiguous(), modulation, rotary, text, attention)
    count, modulation = max(1, SLAB_BYTES // x[0, 0].nbytes), modulation.expand(*x.shape[:2], -1, -1, -1)
    with _PackedWeights(rows=count * x.shape[2]):
        for item in (slice(index, index + 1) for index in range(len(x))):
            for slab, values in zip(x[item].split(count, dim=1), modulation[item].split(count, dim=1), strict=True):
                shared = values[:, :1] if values.stride(1) == 0 else values
                slab.copy_(block(slab.contiguous(), shared, rotary, text and text.part(batch=item), attention))
    return x


class _PackedWeights(TorchFunctionMode):
    """Lays each linear layer's weight out for oneDNN once, for all slabs. torch.compile emits the same calls.

    It steps in below the layers, so whatever a host does to a weight in its own `forward` still holds.
    """

    def __init__(self, rows: int) -> None:
        super().__init__()
        self.packed = cache(lambda weight: torch.ops.mkldnn._reorder_linear_weight(weight, rows))

    def __torch_function__(self, func: Callable, types: Any, args: tuple = (), kwargs: dict | None = None) -> Any:
        if func is F.linear and len(args) == 3 and _can_pack(*args[:2]):
            x, weight, bias = args
            return torch.ops.mkldnn._linear_pointwise(x, self.packed(weight), bias, "none", [], "")
        return func(*args, **(kwargs or {}))


def _can_pack(x: Tensor, weight: Tensor) -> bool:
    """A weight that is cast or patched for each call is no parameter, and would be packed anew each time."""
    if type(weight) is not nn.Parameter or weight.dtype != x.dtype or torch.is_autocast_enabled("cpu"):
        return False
    return torch.backends.mkldnn.is_available() and x.dtype in (torch.float32, fastest_dtype(x.device))
