"""The paper's first stage: the motion VAE, trained for reconstruction and KL."""

import torch
from torch import Tensor, nn

from ..files import replacing
from ..models.causal_vae import draw
from ..models.motion_vae import MotionVae
from ..sampler import seeded_noise
from .batches import MotionBatches
from .loop import Batch, Share, Trainer
from .recipe import Recipe

KL_WEIGHT = 1e-6


class _Loss(nn.Module):
    def __init__(self, motion_vae: MotionVae) -> None:
        super().__init__()
        self.vae = motion_vae.vae

    def forward(self, batch: Batch) -> Tensor:
        signal, moments = batch["signal"], self.vae.moments(batch["signal"])
        mean, log_variance = moments.chunk(2, dim=1)
        noise = [seeded_noise(seed)(mean.shape[1:]) for seed in batch["seeds"]]
        error = self.vae.decode(draw(moments, torch.stack(noise).to(mean)), signal.shape[2]) - signal
        kl = (mean.square() + log_variance.exp() - 1 - log_variance).mean() / 2
        return error.square().mean() + KL_WEIGHT * kl


def train_motion_vae(recipe: Recipe, trainer: Trainer, batches: MotionBatches) -> MotionVae:
    """Returns it frozen, on the CPU, with latents of unit size."""
    torch.manual_seed(recipe.seed)
    vae = MotionVae(recipe.motion_vae)
    _initialise(vae)
    identity = recipe.model_dump(mode="json", include={"seed", "motion_vae"})
    trainer.run("motion", recipe.motion_stage, _Loss(vae), batches, identity)
    vae.cpu().requires_grad_(False)
    # Kept, so that later stages can resume on other clips or on another processor.
    kept = trainer.folder / f"motion-{vae.fingerprint()}.scale"
    with trainer.accelerator.main_process_first():
        if not kept.exists():
            energies = [vae.encode(batches(step, Share(0, 1, 4))["signal"]).square().mean() for step in range(16)]
            with replacing(kept) as temporary:
                temporary.write_text(f"{torch.stack(energies).mean().sqrt().clamp_min(1e-3):.2g}")
    vae.scale.fill_(float(kept.read_text()))
    return vae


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
