"""AdamW, as Open-Sora trains, or Muon, which gets a small model further in a short time."""

from typing import Literal

import torch
from torch import Tensor, nn


class _Muon(torch.optim.Muon):
    """Muon takes only matrices, so it is given a flat view of each kernel."""

    def __init__(self, weights: list[Tensor]) -> None:
        self.views = {weight: weight.detach().view(len(weight), -1) for weight in weights}
        super().__init__(self.views.values(), weight_decay=0.02, momentum=0.9, adjust_lr_fn="match_rms_adamw")

    def step(self, closure: None = None) -> None:  # pyright: ignore[reportIncompatibleMethodOverride]
        for weight, view in self.views.items():
            view.grad = None if weight.grad is None else weight.grad.reshape(view.shape)
        super().step(closure)


def optimisers_for(model: nn.Module, kind: Literal["adamw", "muon"]) -> list[torch.optim.Optimizer]:
    """Muon takes the weights of linear layers and convolutions, and leaves the rest to AdamW."""
    trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
    if kind == "adamw":
        return [torch.optim.AdamW(trained, eps=1e-15, weight_decay=0)]
    weights = {layer.weight for layer in model.modules() if isinstance(layer, nn.Linear | nn.Conv3d)}
    rest = [parameter for parameter in trained if parameter not in weights]
    return [
        _Muon([parameter for parameter in trained if parameter in weights]),
        torch.optim.AdamW(rest, betas=(0.9, 0.98), weight_decay=0, fused=True),
    ]
