"""Safetensors files: reading, strict loading, and the description that our own files carry as metadata."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import torch
from pydantic import BaseModel, ValidationError
from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor, nn

from ..errors import InputError, explain
from ..files import replacing

FORMAT_VERSION = "1"
_VERSION_KEY, _CONFIG_KEY = "ccmdit_format_version", "ccmdit_config"

# A tensor that only one kind of file has. Both of Open-Sora's files are published as model.safetensors.
DIT, VIDEO_VAE, PATCH_CODEC, LORA = "an Open-Sora transformer", "an Open-Sora VAE", "a patch codec", "a CCM-DiT LoRA"
_SIGNATURES = {
    "temporal_blocks.0.attn.q_norm.weight": DIT,
    "temporal_vae.quant_conv.conv.weight": VIDEO_VAE,
    "synthesis.weight": PATCH_CODEC,
    "adapter.embed.0.weight": LORA,
}

Config = TypeVar("Config", bound=BaseModel)


@dataclass(frozen=True)
class Weights:
    name: str
    tensors: dict[str, Tensor]
    metadata: dict[str, str]

    @classmethod
    def read(cls, path: Path, *kinds: str) -> "Weights":
        """Refuses a file that is none of `kinds`."""
        try:
            with safe_open(path, "pt") as file:
                weights = cls(path.name, {key: file.get_tensor(key) for key in file.keys()}, file.metadata() or {})  # noqa: SIM118
        except FileNotFoundError:
            raise InputError(f"{path} does not exist.") from None
        except (SafetensorError, OSError) as error:
            raise InputError(
                f"{path.name} is damaged or is not a safetensors file ({error}). Download it again."
            ) from None
        if weights.kind not in kinds:
            found = f"is {weights.kind}, not" if weights.kind else "is not"
            raise InputError(f"{path.name} {found} {kinds[0]}. Choose another file; docs/models.md lists them.")
        return weights

    @property
    def kind(self) -> str | None:
        return next((kind for key, kind in _SIGNATURES.items() if key in self.tensors), None)

    def config(self, schema: type[Config]) -> Config | None:
        """None for a file that is not ours, such as Open-Sora's."""
        if _CONFIG_KEY not in self.metadata:
            return None
        if (version := self.metadata.get(_VERSION_KEY)) != FORMAT_VERSION:
            raise InputError(f"{self.name} has format version {version}, not {FORMAT_VERSION}. Update the pack.")
        with self.describing_a_model():
            return schema.model_validate_json(self.metadata[_CONFIG_KEY])

    @contextmanager
    def describing_a_model(self) -> Iterator[None]:
        try:
            yield
        except InputError:
            raise
        except ValueError as error:
            cause = explain(error) if isinstance(error, ValidationError) else error
            raise InputError(f"{self.name} describes a model that this release cannot use: {cause}.") from None

    def shape(self, key: str, axes: int) -> torch.Size:
        if key not in self.tensors or self.tensors[key].ndim != axes or not self.tensors[key].numel():
            raise InputError(f"{self.name} lacks the tensor {key} with {axes} axes. Download it again.")
        return self.tensors[key].shape

    def count(self, prefix: str) -> int:
        """How many numbered children follow `prefix`."""
        return len({key.removeprefix(prefix).split(".")[0] for key in self.tensors if key.startswith(prefix)})

    def part(self, prefix: str) -> "Weights":
        tensors = {key.removeprefix(prefix): value for key, value in self.tensors.items() if key.startswith(prefix)}
        return Weights(self.name, tensors, self.metadata)

    def check(self, expected: Mapping[str, Tensor]) -> None:
        """Refuses any tensor that is missing, extra, of another shape, or not finite."""
        problems = [f"{key} is missing" for key in expected if key not in self.tensors]
        for key, tensor in self.tensors.items():
            if key not in expected:
                problems.append(f"{key} is unexpected")
            elif tensor.shape != expected[key].shape:
                problems.append(f"{key} has shape {list(tensor.shape)}, not {list(expected[key].shape)}")
            elif not tensor.is_floating_point() or not tensor.sum(dtype=torch.float32).isfinite():
                problems.append(f"{key} does not hold finite floating-point values")
        if problems:
            more = f", and {len(problems) - 3} more" if len(problems) > 3 else ""
            raise InputError(
                f"{self.name} is damaged or is another version of the model: {', '.join(problems[:3])}{more}. "
                "Download the file that docs/models.md names."
            )

    def load_into(self, module: nn.Module, device: torch.device | None = None) -> None:
        """Fills a module made on the meta device, keeping the dtype that each of its tensors was made with."""
        expected = module.state_dict()
        self.check(expected)
        # A copy, because the file is mapped into memory and may be replaced while the model is in use.
        state = {key: tensor.to(device, expected[key].dtype, copy=True) for key, tensor in self.tensors.items()}
        module.load_state_dict(state, assign=True)
        module.eval().requires_grad_(False)


def write_weights(path: Path, tensors: Mapping[str, Tensor], config: BaseModel) -> None:
    metadata = {_VERSION_KEY: FORMAT_VERSION, _CONFIG_KEY: json.dumps(config.model_dump(mode="json"))}
    write_tensors(path, tensors, metadata)


def write_tensors(path: Path, tensors: Mapping[str, Tensor], metadata: dict[str, str] | None = None) -> None:
    with replacing(path) as temporary:  # safetensors' own writer would make a file that only its owner can read
        temporary.write_bytes(
            save({key: tensor.detach().cpu().contiguous() for key, tensor in tensors.items()}, metadata)
        )
