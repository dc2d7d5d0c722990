"""A CCM-DiT LoRA on a MODEL: ComfyUI patches the weights, and loads the injection layers as a model of their own."""

from pathlib import Path

import comfy.lora
import comfy.ops
import torch
from comfy.model_patcher import ModelPatcher
from torch import Tensor

from ...ccmdit_core.errors import InputError
from ...ccmdit_core.models.adapter import Adapter
from ...ccmdit_core.models.layers import Layers
from ...ccmdit_core.models.lora import CameraLora, lora_targets
from ...ccmdit_core.models.stdit import TemporalHook
from .model import CAMERA_PATCH, META, dit_config


class CameraPatch:
    def __init__(self, lora: CameraLora, strength: float, model: ModelPatcher) -> None:
        self.lora, self.strength = lora, strength
        layers = Layers(comfy.ops.manual_cast, META)
        self.adapter = Adapter(lora.config.adapter, dit_config(model), lora.motion_vae.latent_channels, layers)
        self.adapter.load_state_dict(lora.adapter.state_dict(), assign=True)
        self.patcher = ModelPatcher(self.adapter.requires_grad_(False), model.load_device, model.offload_device)

    def hook(self, motion: Tensor, latent: Tensor, active: Tensor | None) -> TemporalHook | None:
        return self.adapter.hook(motion, latent, active, self.strength) if self.strength else None

    def models(self) -> list[ModelPatcher]:
        """ComfyUI loads these along with the model."""
        return [self.patcher]

    def __deepcopy__(self, memo: dict) -> "CameraPatch":
        """Cloning a MODEL deep-copies its patches; the weights are shared instead."""
        return self


def camera_patch(model: ModelPatcher) -> CameraPatch | None:
    return next(iter(model.model_options["transformer_options"].get("patches", {}).get(CAMERA_PATCH, [])), None)


def apply_lora(model: ModelPatcher, path: Path, strength: float) -> tuple[ModelPatcher, CameraLora]:
    config = dit_config(model)
    if camera_patch(model):
        raise InputError("This model already has a CCM-DiT LoRA, and it can follow only one. Remove the other.")
    lora, model = CameraLora.load(path, config), model.clone()
    if strength:
        weights = {name: f"diffusion_model.{name}.weight" for name in lora_targets(config.depth)}
        alphas = {f"{name}.alpha": torch.tensor(lora.config.alpha) for name in weights}
        if len(model.add_patches(comfy.lora.load_lora(lora.updates | alphas, weights), strength)) != len(weights):
            raise InputError("ComfyUI could not patch this model. Load the LoRA before nodes that wrap the model.")
    model.set_model_patch(CameraPatch(lora, strength, model), CAMERA_PATCH)
    return model, lora
