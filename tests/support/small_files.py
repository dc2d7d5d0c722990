"""Small random checkpoints in the layout of the real files."""

import shutil

import torch
from safetensors.torch import save_file

from ccmdit_core.models.adapter import Adapter, AdapterConfig
from ccmdit_core.models.causal_vae import CausalVaeConfig
from ccmdit_core.models.lora import BaseShape, CameraLora, LoraConfig, MotionRange
from ccmdit_core.models.motion_vae import MotionVae, MotionVaeConfig
from ccmdit_core.models.spatial_vae import SpatialVaeConfig
from ccmdit_core.models.stdit import DitConfig, STDiT
from ccmdit_core.models.video_vae import VideoVae, VideoVaeConfig
from ccmdit_core.training.denoiser import CameraDenoiser
from ccmdit_core.training.recipe import Lora

SMALL_DIT = DitConfig(width=64, heads=2, depth=2, mlp_width=256, text_width=32)


def shaken(module, amount=0.05):
    """No weight is left at zero or one, where a mistake could hide."""
    with torch.no_grad():
        for name, parameter in module.named_parameters():
            parameter.add_(amount * torch.randn_like(parameter) * (name != "rope.freqs"))
    return module


def small_dit():
    torch.manual_seed(0)
    return shaken(STDiT(SMALL_DIT)).requires_grad_(False)


def write_dit(path):
    """With no metadata, like Open-Sora's."""
    save_file(small_dit().state_dict(), path)


def write_vae(path):
    torch.manual_seed(1)
    spatial, temporal = SpatialVaeConfig(widths=(32,) * 4, blocks=1), CausalVaeConfig(widths=(32,) * 4, blocks=1)
    save_file(VideoVae(VideoVaeConfig(spatial=spatial, temporal=temporal)).state_dict(), path)


def write_lora(path, injection="adaptive_norm", trained=True):
    """Returns the model as the trainer holds it, with peft's layers."""
    dit, adapter_config, motion_vae = (
        small_dit(),
        AdapterConfig(injection=injection, width=32),
        MotionVae(MotionVaeConfig()),
    )
    model = CameraDenoiser(dit, Adapter(adapter_config, SMALL_DIT, motion_vae.latent_channels))
    model.freeze_base(Lora(rank=4, alpha=8))
    with torch.no_grad():
        motion_vae.scale.fill_(0.01)
        for parameter in model.parameters():
            parameter.add_(0.1 * torch.randn_like(parameter) * (trained and parameter.requires_grad))
    config = LoraConfig(
        base=BaseShape.of(SMALL_DIT),
        adapter=adapter_config,
        motion_vae=motion_vae.config,
        rank=4,
        alpha=8,
        trained_range=MotionRange(turn=30, travel=0.5, zoom=1.5, speed=4),
    )
    CameraLora(config, model.lora_updates(), model.adapter, motion_vae).save(path)
    return model


def write_t5(folder, tokenizer_folder):
    from transformers import T5Config, T5EncoderModel

    torch.manual_seed(2)
    sizes = {"d_model": 32, "d_kv": 8, "d_ff": 64, "num_heads": 4, "num_layers": 2}
    T5EncoderModel(T5Config(**sizes, feed_forward_proj="gated-gelu")).save_pretrained(folder)
    shutil.copytree(tokenizer_folder, folder, dirs_exist_ok=True)
