"""The flow loss through a transformer and its camera adapter, and LoRA through peft."""

from functools import partial

import peft
import torch
from torch import Tensor, nn
from torch.utils.checkpoint import checkpoint

from .. import flow
from ..models.adapter import Adapter
from ..models.blocks import Attention, fused_attention
from ..models.lora import lora_targets
from ..models.stdit import STDiT, Text
from .loop import Batch
from .recipe import Lora

ROBUST_FLOOR = 0.05  # a latent cell's squared error below this counts as small


def _plain_attention(q: Tensor, k: Tensor, v: Tensor, mask: Tensor | None) -> Tensor:
    """On a CPU, the fused kernel's backward pass in bf16 takes a third of a training step."""
    with torch.autocast("cpu", enabled=False):
        logits = (q.float() * q.shape[-1] ** -0.5) @ k.float().mT
        weights = (logits if mask is None else logits + mask).softmax(-1)
        return (weights @ v.float()).transpose(1, 2).flatten(2).to(v.dtype)


class CameraDenoiser(nn.Module):
    """Computes in `dtype`. Whatever it trains is kept in fp32."""

    def __init__(self, dit: STDiT, adapter: Adapter, dtype: torch.dtype = torch.float32) -> None:
        super().__init__()
        self.attention: Attention = fused_attention
        if torch.accelerator.current_accelerator(check_available=True) is None:
            self.attention = _plain_attention
        self.dit, self.adapter, self.dtype, self.recomputes = dit, adapter, dtype, False

    def forward(self, batch: Batch) -> Tensor:
        """The loss."""
        clean, noise, sigma, active = batch["clean"], batch["noise"], batch["sigma"], batch["active"]
        noisy, timestep = flow.add_noise(clean, noise, sigma, active), 1000 * sigma
        with torch.autocast(clean.device.type, self.dtype, enabled=self.dtype != torch.float32):
            hook = self.adapter.hook(
                batch["motion"], noisy, active, batch["has_camera"].view(-1, 1, 1, 1).to(self.dtype)
            )
            hook = partial(checkpoint, hook, use_reentrant=False) if self.recomputes else hook
            output = self.dit(
                noisy, timestep, batch["fps"], tuple(batch["size"]), self._text(batch), active, hook, self.attention
            )
        velocity = self.dit.velocity(output, noisy, timestep, active)
        if self.dit.config.predicts == "velocity":
            return flow.loss(velocity, clean, noise, active).mean()
        # Cell by cell and under a logarithm, or what the camera uncovers, which nothing could guess, drowns the rest.
        errors = (noisy + sigma.view(-1, 1, 1, 1, 1) * velocity - clean).square().mean(1)
        return (errors / ROBUST_FLOOR).log1p().mean()

    def _text(self, batch: Batch) -> Text | None:
        if "text" not in batch:
            return None
        text = torch.where(batch["has_text"][:, None, None], batch["text"], self.dit.null_text(batch["text"]))
        return self.dit.prepare_text(text, batch["text_mask"], reused=False)

    def recompute_activations(self) -> None:
        """Gradient checkpointing: keeps only what enters each block, for one more forward pass."""
        self.recomputes = True
        for block in (*self.dit.spatial_blocks, *self.dit.temporal_blocks):
            block.forward = partial(checkpoint, block.forward, use_reentrant=False)

    def freeze_base(self, lora: Lora) -> None:
        """Leaves only the adapter and a new LoRA on temporal attention to train."""
        config = peft.LoraConfig(r=lora.rank, lora_alpha=lora.alpha, target_modules=lora_targets(self.dit.config.depth))
        peft.inject_adapter_in_model(config, self.dit)
        for parameter in self.dit.parameters():
            if parameter.requires_grad:
                parameter.data = parameter.data.float()
                parameter.requires_grad_(lora.trained)

    def lora_updates(self) -> dict[str, Tensor]:
        return peft.get_peft_model_state_dict(self.dit, save_embedding_layers=False)  # pyright: ignore[reportArgumentType]
