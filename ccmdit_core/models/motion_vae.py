"""The motion VAE (paper, Figure 2): compresses a motion field in time just as the video is compressed."""

import hashlib

import torch
from torch import Tensor
from torch.nn import functional as F

from ..chunks import sampled_length
from ..errors import InputError
from ..motion import FIELD_CHANNELS, FieldRecipe, MotionField, MotionLatent
from ..settings import Settings
from .causal_vae import CausalVae, CausalVaeConfig, draw
from .codec import Codec
from .layers import Count, Width, Widths


class MotionVaeConfig(Settings):
    field: FieldRecipe = FieldRecipe()
    latent_channels: Width = 16
    widths: Widths = (16, 32, 32)
    blocks: Count = 1


class MotionVae(Codec):
    def __init__(self, config: MotionVaeConfig) -> None:
        super().__init__()
        self.config = config
        self.latent_channels = config.latent_channels
        self.vae = CausalVae(CausalVaeConfig(channels=FIELD_CHANNELS, groups=0, **config.model_dump(exclude={"field"})))
        self.scale = torch.nn.Parameter(torch.ones(()), requires_grad=False)  # brings latents to unit size

    def encode_chunk(self, chunk: Tensor) -> Tensor:
        return draw(self.vae.moments(chunk), None) / self.scale

    def decode_chunk(self, latent: Tensor, frames: int) -> Tensor:
        return self.vae.decode(latent * self.scale, frames)

    def fingerprint(self) -> str:
        digest = hashlib.sha256()
        for tensor in self.state_dict().values():
            digest.update(tensor.float().cpu().numpy().tobytes())
        return digest.hexdigest()[:16]

    @torch.no_grad()
    def encode_field(self, field: MotionField) -> MotionLatent:
        """The camera stands still in any frames that are sampled beyond those asked for."""
        for name, trained in self.config.field:
            if (given := getattr(field.recipe, name)) != trained:
                raise InputError(
                    f"This LoRA was trained on fields with {name} {trained}, but the field has {name} {given}. "
                    f"Make the field with {name} {trained}."
                )
        frames = len(field.trajectory)
        signal = F.pad(field.signal, (0, 0, 0, 0, 0, sampled_length(frames) - frames))
        return MotionLatent(self.encode(signal[None].to(self.scale)), field.trajectory, self.fingerprint())
