"""One stage of training: optimisers, a learning-rate curve, and checkpoints that resume exactly."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from pydantic import BaseModel, ConfigDict, Field
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.utils.data import DataLoader, Dataset
from tqdm import tqdm

from ..files import replacing

Batch = dict[str, Any]


class Stage(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    steps: int = Field(ge=1)
    batch: int = Field(ge=1)  # in clips of 17 frames
    rate: float = Field(gt=0)
    save_every: int = Field(default=100, ge=1)

    def rate_at(self, step: int) -> float:
        """A short warm-up, a plateau, and a linear fall over the last half."""
        return self.rate * min(1, (step + 1) / min(60, 0.1 * self.steps), 2 * (1 - step / self.steps))


class _Batches(Dataset[Batch]):
    def __init__(self, make: Callable[[int], Batch]) -> None:
        self.make = make

    def __getitem__(self, index: int) -> Batch:
        return self.make(index)


def run_stage(
    stage: Stage,
    model: nn.Module,
    make_batch: Callable[[int], Batch],
    loss_of: Callable[[Batch], Tensor],
    checkpoint: Path,
    workers: int = 0,
) -> list[float]:
    """Trains the parameters that require gradients, and returns the loss of each step that it ran.

    A batch must depend on its step alone: that is all the random state there is.
    """
    optimisers = _optimisers(model)
    done = _restore(checkpoint, model, optimisers) if checkpoint.exists() else 0
    steps, losses = range(done, stage.steps), []
    batches = DataLoader(_Batches(make_batch), batch_size=None, sampler=steps, num_workers=workers)
    progress = tqdm(batches, checkpoint.stem, total=stage.steps, initial=done, mininterval=5)
    for step, batch in zip(steps, progress, strict=True):
        loss = loss_of(batch)
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1.0, error_if_nonfinite=True)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = stage.rate_at(step)
            optimiser.step()
        model.zero_grad()
        losses.append(loss.item())
        progress.set_postfix(loss=sum(losses[-100:]) / len(losses[-100:]), refresh=False)
        if (step + 1) % stage.save_every == 0 or step + 1 == stage.steps:
            _save(checkpoint, model, optimisers, step + 1)
    return losses


class _Muon(torch.optim.Muon):
    """Muon takes only matrices, so it is given a flat view of each kernel."""

    def __init__(self, weights: list[Tensor]) -> None:
        self.views = {weight: weight.detach().view(len(weight), -1) for weight in weights}
        super().__init__(self.views.values(), weight_decay=0.02, momentum=0.9, adjust_lr_fn="match_rms_adamw")

    def step(self, closure: None = None) -> None:  # pyright: ignore[reportIncompatibleMethodOverride]
        for weight, view in self.views.items():
            view.grad = None if weight.grad is None else weight.grad.reshape(view.shape)
        super().step(closure)


def _optimisers(model: nn.Module) -> list[torch.optim.Optimizer]:
    """Muon for the weights of linear layers and convolutions, AdamW for the rest."""
    weights = {layer.weight for layer in model.modules() if isinstance(layer, nn.Linear | nn.Conv3d)}
    trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
    rest = [parameter for parameter in trained if parameter not in weights]
    return [
        _Muon([parameter for parameter in trained if parameter in weights]),
        torch.optim.AdamW(rest, betas=(0.9, 0.98), weight_decay=0, fused=True),
    ]


def _save(path: Path, model: nn.Module, optimisers: list[torch.optim.Optimizer], step: int) -> None:
    tensors = {f"model/{key}": value for key, value in model.state_dict().items()}
    for number, optimiser in enumerate(optimisers):
        for index, state in optimiser.state_dict()["state"].items():
            tensors |= {f"optimiser{number}/{index}/{key}": value for key, value in state.items()}
    with replacing(path) as temporary:
        save_file({"step": torch.tensor(step)} | {key: value.contiguous() for key, value in tensors.items()}, temporary)


def _restore(path: Path, model: nn.Module, optimisers: list[torch.optim.Optimizer]) -> int:
    tensors = load_file(path)
    model.load_state_dict({key: tensors[f"model/{key}"] for key in model.state_dict()})
    for number, optimiser in enumerate(optimisers):
        state: dict[int, dict[str, Tensor]] = {}
        for key, value in tensors.items():
            if key.startswith(f"optimiser{number}/"):
                _, index, name = key.split("/")
                state.setdefault(int(index), {})[name] = value.clone()
        optimiser.load_state_dict(optimiser.state_dict() | {"state": state})
    return int(tensors["step"])
