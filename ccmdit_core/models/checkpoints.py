"""From a file to a model. Open-Sora's files describe nothing, so their sizes are read from their tensors."""

from pathlib import Path

import torch

from ..errors import InputError
from ..precision import fastest_dtype
from . import positions
from .causal_vae import CausalVaeConfig
from .codec import Codec
from .layers import Layers
from .patch_codec import PatchCodec, PatchCodecConfig
from .spatial_vae import SpatialVaeConfig
from .stdit import DitConfig, STDiT
from .video_vae import VideoVae, VideoVaeConfig
from .weights import DIT, PATCH_CODEC, VIDEO_VAE, Weights

CPU = torch.device("cpu")
SMALL_MODEL_BYTES = 2**26


def read_dit(path: Path) -> tuple[DitConfig, Weights]:
    weights = Weights.read(path, DIT)
    with weights.describing_a_model():
        config = weights.config(DitConfig) or _dit_config(weights)
    weights.tensors.setdefault("rope.freqs", positions.frequencies(config.width // config.heads // 2))
    return config, weights


def read_codec(path: Path) -> Weights:
    return Weights.read(path, VIDEO_VAE, PATCH_CODEC)


def is_small(weights: Weights) -> bool:
    """Half precision saves such a model nothing worth its rounding errors."""
    return sum(tensor.nbytes for tensor in weights.tensors.values()) < SMALL_MODEL_BYTES


def default_dtype(weights: Weights, device: torch.device) -> torch.dtype:
    dtype = torch.float32 if is_small(weights) else fastest_dtype(device)
    overflows = dtype == torch.float16 and weights.kind == VIDEO_VAE  # as SDXL's VAE is known to
    return torch.float32 if overflows else dtype


def build_dit(
    config: DitConfig, weights: Weights, device: torch.device = CPU, dtype: torch.dtype | None = None
) -> STDiT:
    with torch.device("meta"):
        dit = STDiT(config, Layers(dtype=dtype or default_dtype(weights, device)))
    weights.load_into(dit, device)
    return dit


def build_codec(weights: Weights, device: torch.device = CPU, dtype: torch.dtype | None = None) -> Codec:
    layers = Layers(dtype=dtype or default_dtype(weights, device))
    with torch.device("meta"), weights.describing_a_model():
        if weights.kind == PATCH_CODEC:
            codec = PatchCodec(PatchCodecConfig(latent_channels=weights.shape("synthesis.weight", 2)[1]), layers)
        else:
            codec = VideoVae(weights.config(VideoVaeConfig) or _vae_config(weights), layers)
    weights.load_into(codec, device)
    return codec


def _dit_config(weights: Weights) -> DitConfig:
    width, channels, _, patch, _ = weights.shape("x_embedder.proj.weight", 5)
    text_tokens, text_width = weights.shape("y_embedder.y_embedding", 2)
    return DitConfig(
        width=width,
        heads=width // weights.shape("temporal_blocks.0.attn.q_norm.weight", 1)[0],
        depth=weights.count("spatial_blocks."),
        mlp_width=weights.shape("spatial_blocks.0.mlp.fc1.weight", 2)[0],
        channels=channels,
        out_channels=weights.shape("final_layer.linear.weight", 2)[0] // patch**2,
        patch=patch,
        text_width=text_width,
        text_tokens=text_tokens,
    )


def _vae_config(weights: Weights) -> VideoVaeConfig:
    def sizes(levels: str, blocks: str, layer: str, axes: int) -> tuple[tuple[int, ...], int]:
        widths = tuple(
            weights.shape(f"{levels}{i}.{blocks}0.{layer}", axes)[0] for i in range(max(1, weights.count(levels)))
        )
        if any(width % 32 for width in widths):
            raise InputError(
                f"{weights.name} has widths {widths}, which do not fit Open-Sora's 32 normalisation groups, and no "
                "metadata that gives another number. Use OpenSora-VAE-v1.2."
            )
        return widths, weights.count(f"{levels}0.{blocks}")

    widths, blocks = sizes("spatial_vae.module.encoder.down_blocks.", "resnets.", "conv1.weight", 4)
    spatial = SpatialVaeConfig(widths=widths, blocks=blocks)
    widths, blocks = sizes("temporal_vae.encoder.block_res_blocks.", "", "conv1.conv.weight", 5)
    return VideoVaeConfig(spatial=spatial, temporal=CausalVaeConfig(widths=widths, blocks=blocks))
