"""The flow loss through a transformer and its camera adapter, and LoRA through peft."""

import peft
import torch
from torch import Tensor, nn

from .. import flow
from ..models.adapter import Adapter
from ..models.blocks import fused_attention
from ..models.lora import lora_targets
from ..models.stdit import STDiT
from .loop import Batch


def _plain_attention(q: Tensor, k: Tensor, v: Tensor, mask: Tensor | None) -> Tensor:
    """On a CPU, the fused kernel's backward pass over short sequences takes a third of a training step."""
    with torch.autocast("cpu", enabled=False):
        logits = (q.float() * q.shape[-1] ** -0.5) @ k.float().mT
        weights = (logits if mask is None else logits + mask).softmax(-1)
        return (weights @ v.float()).transpose(1, 2).flatten(2).to(v.dtype)


class CameraDenoiser(nn.Module):
    def __init__(self, dit: STDiT, adapter: Adapter) -> None:
        super().__init__()
        self.dit, self.adapter = dit, adapter

    def loss(self, batch: Batch, dtype: torch.dtype = torch.float32) -> Tensor:
        clean, noise, sigma, active = batch["clean"], batch["noise"], batch["sigma"], batch["active"]
        noisy, timestep = flow.add_noise(clean, noise, sigma, active), 1000 * sigma
        with torch.autocast(clean.device.type, dtype, enabled=dtype != torch.float32):
            hook = self.adapter.hook(batch["motion"], noisy, active, batch["has_camera"].view(-1, 1, 1, 1).to(dtype))
            attention = _plain_attention if clean.is_cpu else fused_attention
            output = self.dit(noisy, timestep, batch["fps"], tuple(batch["size"]), None, active, hook, attention)
        losses = flow.loss(self.dit.velocity(output, noisy, timestep), clean, noise, active)
        # Weighted so, the velocity's error is the clean latent's.
        return (losses * sigma.square() if self.dit.config.predicts == "clean" else losses).mean()

    def freeze_base(self, rank: int, alpha: int) -> None:
        """Leaves only the adapter and a new LoRA on temporal attention to train."""
        targets = lora_targets(self.dit.config.depth)
        peft.inject_adapter_in_model(peft.LoraConfig(r=rank, lora_alpha=alpha, target_modules=targets), self.dit)

    def lora_updates(self) -> dict[str, Tensor]:
        return peft.get_peft_model_state_dict(self.dit, save_embedding_layers=False)  # pyright: ignore[reportArgumentType]


@torch.no_grad()
def initialise(dit: STDiT) -> None:
    """For training from nothing: each block starts as the identity, with its gates open."""
    for name, parameter in dit.named_parameters():
        if name.endswith(("attn.proj.weight", "fc2.weight", ".bias")) or name.startswith(("t_block", "final_layer")):
            parameter.zero_()
        elif name.endswith("scale_shift_table"):
            parameter[2::3] = 1
        elif name.endswith(("q_norm.weight", "k_norm.weight")):
            parameter.fill_(1.4)  # attention can be sharp from the start
