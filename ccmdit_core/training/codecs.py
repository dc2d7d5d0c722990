"""Fitting the two codecs: the motion VAE (the paper's first stage) and the demonstration's patch codec."""

from collections.abc import Callable, Iterable
from pathlib import Path

import torch
from torch import Tensor, nn

from ..models.causal_vae import draw
from ..models.motion_vae import MotionVae
from ..models.patch_codec import PatchCodec, PatchCodecConfig, to_blocks
from .loop import Batch, Stage, run_stage

KL_WEIGHT = 1e-6


def train_motion_vae(vae: MotionVae, stage: Stage, signals: Callable[[int], Tensor], checkpoint: Path) -> list[float]:
    """Reconstruction and KL. `signals(step)` is a batch of one-chunk fields."""

    def loss_of(batch: Batch) -> Tensor:
        signal, moments = batch["signal"], vae.vae.moments(batch["signal"])
        mean, log_variance = moments.chunk(2, dim=1)
        noise = torch.randn(mean.shape, generator=torch.Generator().manual_seed(batch["step"]))
        error = vae.vae.decode(draw(moments, noise), signal.shape[2]) - signal
        kl = (mean.square() + log_variance.exp() - 1 - log_variance).mean() / 2
        return error.square().mean() + KL_WEIGHT * kl

    _initialise(vae)
    losses = run_stage(stage, vae, lambda step: {"signal": signals(step), "step": step}, loss_of, checkpoint)
    vae.requires_grad_(False)
    vae.scale.mul_(torch.stack([vae.encode(signals(step)).square().mean() for step in range(16)]).mean().sqrt())
    return losses


@torch.no_grad()
def _initialise(vae: MotionVae) -> None:
    """With no normalisation, the VAE must start as a chain of maps that keep the signal's size."""
    for name, layer in vae.named_modules():
        if isinstance(layer, nn.Conv3d):
            layer.weight.zero_()
            if not ("res_blocks" in name and name.endswith("conv2.conv")):
                centre = layer.weight.shape[-1] // 2
                taps = layer.weight[:, :, -layer.stride[0] :, centre, centre]
                taps.copy_(nn.init.orthogonal_(torch.empty(taps.shape)))
            if layer.bias is not None:
                layer.bias.zero_()
    # Little noise at first, or the decoder learns to ignore the latent.
    vae.vae.get_parameter("quant_conv.conv.bias")[vae.latent_channels :] = -11


@torch.no_grad()
def fit_patch_codec(config: PatchCodecConfig, videos: Iterable[Tensor]) -> PatchCodec:
    """Principal components, half whitened: weak ones stay visible under noise, yet strong ones weigh more."""
    blocks = torch.cat([to_blocks(video[None]).flatten(0, -2) for video in videos])
    variances, vectors = torch.linalg.eigh((blocks.T @ blocks).double() / len(blocks))
    deviations, basis = variances.flip(0)[: config.latent_channels].sqrt(), vectors.flip(1)[:, : config.latent_channels]
    scales = (deviations * deviations.mean()).sqrt()
    codec = PatchCodec(config).requires_grad_(False)
    codec.analysis.weight.copy_((basis / scales).T)
    codec.synthesis.weight.copy_(basis * scales)
    codec.analysis.bias.zero_()
    codec.synthesis.bias.zero_()
    return codec
