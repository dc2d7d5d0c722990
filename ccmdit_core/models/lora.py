"""The CCM-DiT LoRA file: low-rank updates of temporal attention, injection layers and the motion VAE."""

from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from pydantic import Field
from torch import Tensor

from ..camera.trajectory import Trajectory
from ..chunks import clip_spans
from ..errors import InputError
from ..settings import Settings
from .adapter import Adapter, AdapterConfig
from .layers import Width
from .motion_vae import MotionVae, MotionVaeConfig
from .stdit import DitConfig, STDiT
from .weights import LORA, Weights, write_weights


class BaseShape(Settings):
    width: int
    heads: int
    depth: int
    channels: int
    patch: int

    @classmethod
    def of(cls, config: DitConfig) -> "BaseShape":
        return cls(**config.model_dump(include=set(cls.model_fields)))


class MotionRange(Settings):
    """The size of a move within one clip."""

    turn: float = Field(description="turns by {:.0f}°")
    travel: float = Field(description="travels {:.2f} subject distances")
    zoom: float = Field(description="zooms {:.2f} times")
    speed: float = Field(description="moves {:.1f}° a frame")  # a step of 1/57 subject distance counts as 1°

    @classmethod
    def of(cls, trajectory: Trajectory) -> "MotionRange":
        steps = np.linalg.norm(np.diff(trajectory.relative_poses, axis=0) / [2**0.5, 2**0.5, 2**0.5, 1], axis=(1, 2))
        speed = np.degrees(steps.max(initial=0))
        return cls(turn=trajectory.turn, travel=trajectory.travel, zoom=trajectory.zoom, speed=speed)

    def warning(self, trajectory: Trajectory) -> str | None:
        """What a move asks beyond this range."""
        excesses = [
            f"{str(type(self).model_fields[name].description).format(asked)} (trained up to {getattr(self, name):.3g})"
            for name, asked in self.of(trajectory)
            if asked > getattr(self, name)
        ]
        return f"The camera {' and '.join(excesses)}, so the video may not follow it." if excesses else None


class LoraConfig(Settings):
    base: BaseShape
    adapter: AdapterConfig
    motion_vae: MotionVaeConfig
    rank: Width
    alpha: float
    trained_range: MotionRange


def lora_targets(depth: int) -> list[str]:
    return [f"temporal_blocks.{index}.attn.{layer}" for index in range(depth) for layer in ("qkv", "proj")]


@dataclass(frozen=True)
class CameraLora:
    config: LoraConfig
    updates: dict[str, Tensor]  # <layer>.lora_A.weight and <layer>.lora_B.weight, as peft names them
    adapter: Adapter
    motion_vae: MotionVae

    @classmethod
    def load(cls, path: Path, base: DitConfig) -> "CameraLora":
        weights = Weights.read(path, LORA)
        config = weights.config(LoraConfig)
        if config is None:
            raise InputError(f"{path.name} has lost its metadata. Use the file as the trainer wrote it.")
        if config.base != BaseShape.of(base):
            raise InputError(
                f"{path.name} was trained for another base model ({config.base}), not this one "
                f"({BaseShape.of(base)}). Load the model that it was trained on."
            )
        with torch.device("meta"):
            adapter = Adapter(config.adapter, base, config.motion_vae.latent_channels)
            motion_vae, dit, updates = MotionVae(config.motion_vae), STDiT(base), {}
            for name in lora_targets(base.depth):
                outputs, inputs = dit.get_parameter(f"{name}.weight").shape
                updates[f"{name}.lora_A.weight"] = torch.empty(config.rank, inputs)
                updates[f"{name}.lora_B.weight"] = torch.empty(outputs, config.rank)
        weights.check(cls(config, updates, adapter, motion_vae).tensors())
        weights.part("adapter.").load_into(adapter)
        weights.part("motion_vae.").load_into(motion_vae)
        updates = {key: tensor.to(torch.float32, copy=True) for key, tensor in weights.part("lora.").tensors.items()}
        return cls(config, updates, adapter, motion_vae)

    def tensors(self) -> dict[str, Tensor]:
        parts = {"lora": self.updates, "adapter": self.adapter.state_dict(), "motion_vae": self.motion_vae.state_dict()}
        return {f"{part}.{key}": tensor for part, state in parts.items() for key, tensor in state.items()}

    def save(self, path: Path, dtype: torch.dtype = torch.float32) -> None:
        write_weights(path, {key: tensor.to(dtype) for key, tensor in self.tensors().items()}, self.config)

    def notes(self, trajectory: Trajectory, strength: float, clip_frames: int) -> list[str]:
        """Every reason why a video might not follow this camera."""
        if not strength:
            return ["The LoRA's strength is 0, so it does not steer the camera."]
        if not any(value.any() for key, value in self.adapter.state_dict().items() if ".out." in key):
            return ["This LoRA is untrained, so it does not steer the camera."]
        clips = (trajectory[start : start + frames] for start, frames in clip_spans(len(trajectory), clip_frames))
        return [*islice(filter(None, map(self.config.trained_range.warning, clips)), 1)]

    @torch.no_grad()
    def merge_into(self, dit: STDiT, strength: float) -> None:
        """Changes the model's weights in place. Inside ComfyUI, the host applies the updates instead."""
        for name in lora_targets(dit.config.depth):
            weight = dit.get_parameter(f"{name}.weight")
            down, up = (self.updates[f"{name}.lora_{half}.weight"].to(weight.device) for half in "AB")
            weight.copy_(torch.addmm(weight.float(), up, down, alpha=strength * self.config.alpha / self.config.rank))
