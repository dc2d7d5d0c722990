"""The starting point of a small base model: a fitted patch codec, and a transformer that is yet to learn."""

from collections.abc import Iterable

import torch
from torch import Tensor

from ..errors import InputError
from ..models.patch_codec import BLOCK_VALUES, PatchCodec, PatchCodecConfig, to_blocks
from ..models.stdit import DitConfig, STDiT


@torch.no_grad()
def fit_patch_codec(config: PatchCodecConfig, videos: Iterable[Tensor]) -> PatchCodec:
    """Principal components, half whitened: weak ones stay visible under noise, yet strong ones weigh more."""
    moments, count = torch.zeros(BLOCK_VALUES, BLOCK_VALUES, dtype=torch.float64), 0
    for video in videos:
        blocks = to_blocks(video).flatten(0, -2)
        moments, count = moments + blocks.T @ blocks, count + len(blocks)
    if not count:
        raise InputError("None of the clips tried is usable, so no codec can be fitted.")
    variances, vectors = torch.linalg.eigh(moments / count)
    deviations = variances.flip(0)[: config.latent_channels].clamp_min(1e-8).sqrt()
    basis, scales = vectors.flip(1)[:, : config.latent_channels], (deviations * deviations.mean()).sqrt()
    codec = PatchCodec(config).requires_grad_(False)
    codec.analysis.weight.copy_((basis / scales).T)
    codec.synthesis.weight.copy_(basis * scales)
    codec.analysis.bias.zero_()
    codec.synthesis.bias.zero_()
    return codec


@torch.no_grad()
def new_dit(config: DitConfig, codec: PatchCodec) -> STDiT:
    """Each block starts as the identity, with its gates open."""
    dit = STDiT(config)
    for name, parameter in dit.named_parameters():
        if name.endswith(("attn.proj.weight", "fc2.weight", ".bias")) or name.startswith(("t_block", "final_layer")):
            parameter.zero_()
        elif name.endswith("scale_shift_table"):
            parameter[2::3] = 1
        elif name == "x_embedder.proj.weight":
            parameter.mul_(0.2)  # or the picture drowns the camera
        elif name.endswith(("q_norm.weight", "k_norm.weight")):
            parameter.fill_(1.4)  # attention can be sharp from the start
    if config.predicts == "clean":
        dit.head.analysis.copy_(codec.analysis.weight)
        dit.head.synthesis.copy_(codec.synthesis.weight)
    return dit
