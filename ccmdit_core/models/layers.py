"""Where layers come from: PyTorch's classes, or a host's that cast and offload their weights."""

from dataclasses import dataclass
from typing import Annotated, Any

import torch
from pydantic import Field
from torch import nn

# A file describes its own model, and may be a stranger's: nothing that it says can take long to build.
Width = Annotated[int, Field(ge=1, le=2**16)]
Widths = Annotated[tuple[Width, ...], Field(min_length=3, max_length=8)]
Count = Annotated[int, Field(ge=1, le=128)]


@dataclass(frozen=True)
class Layers:
    operations: Any = nn  # a namespace with Linear, Conv2d, Conv3d and GroupNorm
    device: torch.device | None = None
    dtype: torch.dtype | None = None

    def linear(self, inputs: int, outputs: int) -> nn.Linear:
        return self.operations.Linear(inputs, outputs, device=self.device, dtype=self.dtype)

    def conv2d(self, inputs: int, outputs: int, kernel: int, **options: Any) -> nn.Conv2d:
        return self.operations.Conv2d(inputs, outputs, kernel, device=self.device, dtype=self.dtype, **options)

    def conv3d(self, inputs: int, outputs: int, kernel: int | tuple[int, ...], **options: Any) -> nn.Conv3d:
        return self.operations.Conv3d(inputs, outputs, kernel, device=self.device, dtype=self.dtype, **options)

    def group_norm(self, groups: int, width: int, eps: float) -> nn.GroupNorm:
        return self.operations.GroupNorm(groups, width, eps=eps, device=self.device, dtype=self.dtype)

    def table(self, *shape: int, fill: float = 0.0, learned: bool = True) -> nn.Parameter:
        """A small bare tensor, kept in fp32. A host does not move these when it offloads: cast at each use."""
        return nn.Parameter(torch.full(shape, fill, device=self.device), requires_grad=learned)


TORCH_LAYERS = Layers()
