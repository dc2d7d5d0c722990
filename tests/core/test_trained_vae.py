"""The spatial VAE at full size on trained weights: SDXL's, from which Open-Sora's was tuned."""

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file

from ccmdit_core import bundled
from ccmdit_core.media import read_picture
from ccmdit_core.models import convolution
from ccmdit_core.models.causal_vae import draw
from ccmdit_core.models.layers import Layers
from ccmdit_core.models.spatial_vae import SpatialVae, SpatialVaeConfig
from ccmdit_core.pictures import fit_pictures

PICTURE = fit_pictures(read_picture(bundled.PICTURE), 200, 136).movedim(-1, 1)


@torch.no_grad()
def round_trip():
    vae = SpatialVae(SpatialVaeConfig(), Layers())
    vae.load_state_dict(load_file(hf_hub_download("stabilityai/sdxl-vae", "diffusion_pytorch_model.safetensors")))
    return vae.decode(draw(vae.moments(2 * PICTURE - 1), None)) / 2 + 0.5


def test_a_photograph_comes_back_and_the_cheaper_convolutions_keep_to_paritys_tolerance(monkeypatch):
    picture = round_trip()
    monkeypatch.setattr(convolution, "MIN_WIDTH", 10**6)
    assert -10 * (picture - PICTURE).square().mean().log10() > 26
    assert 0 < (picture - round_trip()).norm() / picture.norm() < 1e-4
