"""A stage's whole state in one safetensors file: the trained weights, the optimisers' moments, and the step."""

import json
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from torch import Tensor, nn

from ..errors import InputError
from ..models.weights import write_tensors

VERSION = 1


@dataclass(frozen=True)
class Checkpoint:
    path: Path
    identity: dict[str, Any]
    model: nn.Module
    optimisers: list[torch.optim.Optimizer]
    scaler: torch.GradScaler

    def save(self, step: int) -> None:
        tensors = {f"model/{key}": value for key, value in self._trained().items()}
        for number, optimiser in enumerate(self.optimisers):
            for index, state in optimiser.state_dict()["state"].items():
                tensors |= {f"optimiser{number}/{index}/{key}": value for key, value in state.items()}
        header = {"version": VERSION, "step": step, "identity": self.identity, "scaler": self.scaler.state_dict()}
        write_tensors(self.path, tensors, {"ccmdit_checkpoint": json.dumps(header)})

    @torch.no_grad()
    def restore(self) -> int:
        """Returns the steps done, which is 0 if there is no file."""
        if not self.path.exists():
            return 0
        try:
            with safe_open(self.path, "pt") as file:
                header = json.loads((file.metadata() or {})["ccmdit_checkpoint"])
                tensors = {key: file.get_tensor(key).clone() for key in file.keys()}  # noqa: SIM118
        except (SafetensorError, KeyError, ValueError) as error:
            raise InputError(f"{self.path} is damaged ({error}). Move it away to start that stage again.") from None
        if header["version"] != VERSION:
            raise InputError(f"{self.path} has format version {header['version']}, not {VERSION}. Update the pack.")
        if changed := [key for key, value in self.identity.items() if header["identity"].get(key) != value]:
            what = " and ".join(changed)
            raise InputError(f"{self.path} was trained with another {what}. Put that back, or choose a new --output.")
        for key, parameter in self._trained().items():
            parameter.copy_(tensors[f"model/{key}"])
        for number, optimiser in enumerate(self.optimisers):
            state: dict[int, dict[str, Tensor]] = defaultdict(dict)
            for key, value in tensors.items():
                if key.startswith(f"optimiser{number}/"):
                    _, index, name = key.split("/")
                    state[int(index)][name] = value
            optimiser.load_state_dict(optimiser.state_dict() | {"state": state})
        if header["scaler"]:
            self.scaler.load_state_dict(header["scaler"])
        return header["step"]

    def _trained(self) -> dict[str, Tensor]:
        return {key: parameter for key, parameter in self.model.named_parameters() if parameter.requires_grad}
