"""Open-Sora's own outputs, and our models at the size that they were made with."""

import json
import os
from functools import cache
from pathlib import Path

import torch
from safetensors.torch import load_file

from ccmdit_core.models.causal_vae import CausalVaeConfig
from ccmdit_core.models.checkpoints import build_dit, read_codec, read_dit
from ccmdit_core.models.spatial_vae import SpatialVaeConfig
from ccmdit_core.models.video_vae import VideoVae, VideoVaeConfig

OWN = Path(__file__).parents[1] / "vectors"
FOLDER = Path(os.environ.get("CCMDIT_VECTORS", OWN))


def document(name, folder=FOLDER):
    return json.loads((folder / f"{name}.json").read_text("utf-8"))


@cache
def cases(name):
    found = {}
    for key, tensor in load_file(FOLDER / f"{name}.safetensors").items():
        case, field = key.split("/")
        found.setdefault(case, {})[field] = tensor
    return found


def load_dit(as_trained=False, dtype=torch.float32, folder=FOLDER):
    config, weights = read_dit(folder / "dit.safetensors")
    base_side = document("config", folder)["dit"]["input_sq_size"]
    config = config.model_copy(update={"bf16_roundings": as_trained, "base_side": base_side})
    return build_dit(config, weights, dtype=dtype)


def load_vae(folder=FOLDER):
    spatial, temporal = (document("config", folder)["vae"][half] for half in ("spatial", "temporal"))
    vae = VideoVae(
        VideoVaeConfig(
            spatial=SpatialVaeConfig(
                widths=spatial["block_out_channels"],
                blocks=spatial["layers_per_block"],
                groups=spatial["norm_num_groups"],
            ),
            temporal=CausalVaeConfig(
                widths=[temporal["filters"] * factor for factor in temporal["channel_multipliers"]],
                blocks=temporal["num_res_blocks"],
                groups=temporal["num_groups"],
            ),
        )
    )
    read_codec(folder / "vae.safetensors").load_into(vae)
    return vae


def assert_matches(actual, expected, tolerance=1e-4):
    assert actual.shape == expected.shape
    error = (actual.double() - expected.double()).norm() / expected.double().norm()
    assert error <= tolerance
