"""The video codecs as a native VAE, working a chunk at a time."""

import copy
import logging
import math
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

import comfy.model_management
import comfy.ops
import comfy.sd
import comfy.utils
import torch
from comfy.model_patcher import ModelPatcher
from torch import Tensor

from ...ccmdit_core import chunks
from ...ccmdit_core.errors import InputError
from ...ccmdit_core.models.checkpoints import build_codec, default_dtype, is_small, read_codec
from ...ccmdit_core.models.footprint import coding_bytes
from ...ccmdit_core.models.layers import Layers
from ...ccmdit_core.pictures import colour_factors, large_empty
from .model import META

_SCALE = chunks.PIXELS_PER_LATENT
_LENGTH = "ccmdit_frames"


def with_length(latent: Tensor, frames: int) -> Tensor:
    """Marks a latent with the number of frames wanted from it. VAE Decode hands a VAE nothing but the tensor."""
    latent = latent.to(comfy.model_management.intermediate_device())
    setattr(latent, _LENGTH, frames)
    return latent


class HostVae(comfy.sd.VAE):
    def __init__(self, path: Path) -> None:
        weights = read_codec(path)
        # The parent sets this ComfyUI's defaults, then warns that it was given no weights.
        logging.root.addFilter(quiet := lambda record: "No VAE weights" not in record.getMessage())
        try:
            super().__init__(sd={})
        finally:
            logging.root.removeFilter(quiet)
        self.device, offload = comfy.model_management.vae_device(), comfy.model_management.vae_offload_device()
        self.output_device = comfy.model_management.intermediate_device()
        if is_small(weights) or self.device.type == "cpu":
            self.vae_dtype = default_dtype(weights, self.device)
        else:
            self.vae_dtype = comfy.model_management.vae_dtype(self.device, self.working_dtypes)
        loaded: Any = build_codec(weights, offload, self.vae_dtype)
        self.first_stage_model = type(loaded)(
            loaded.config, Layers(comfy.ops.disable_weight_init, META, self.vae_dtype)
        )
        self.first_stage_model.load_state_dict(loaded.state_dict(), assign=True)
        self.patcher = ModelPatcher(self.first_stage_model.requires_grad_(False), self.device, offload)

        self.stills: list[Tensor] = []  # the last start pictures and their latent, so that a new path reuses it
        self.latent_dim, self.latent_channels = 3, loaded.latent_channels
        self.downscale_ratio = (chunks.latent_count, _SCALE, _SCALE)
        self.upscale_ratio = (chunks.frame_count, _SCALE, _SCALE)
        self.downscale_index_formula = self.upscale_index_formula = (chunks.FRAMES_PER_LATENT, _SCALE, _SCALE)
        self.memory_used_decode = lambda shape, dtype: coding_bytes(math.prod(shape[-2:]), dtype)
        self.memory_used_encode = lambda shape, dtype: coding_bytes(math.prod(shape[-2:]) // _SCALE**2, dtype)

    def decode(self, samples_in: Tensor, vae_options: dict | None = None) -> Tensor:
        return self._decode_chunks(samples_in, super().decode)

    def decode_tiled(self, samples: Tensor, tile_x: int = 32, tile_y: int = 32, overlap: int = 8, **_: Any) -> Tensor:
        tiled = super().decode_tiled
        return self._decode_chunks(samples, lambda chunk: tiled(chunk, tile_x, tile_y, overlap))

    def decode_tiled_3d(self, samples: Tensor, tile_t: int = 0, *tiles: Any, **options: Any) -> Tensor:
        """Tiles in space only, also after running out of memory: a chunk cannot be split in time."""
        return super().decode_tiled_3d(samples, chunks.CHUNK_LATENTS, *tiles, **options)

    def encode(self, pixel_samples: Tensor) -> Tensor:
        return self._encode_chunks(pixel_samples, super().encode)

    def encode_tiled(
        self, pixel_samples: Tensor, tile_x: int = 512, tile_y: int = 512, overlap: int = 64, **_: Any
    ) -> Tensor:
        tiled = super().encode_tiled
        return self._encode_chunks(pixel_samples, lambda chunk: tiled(chunk, tile_x, tile_y, overlap))

    @cached_property
    def preview_factors(self) -> tuple[list[list[float]], list[float]]:
        """Latent to RGB for ComfyUI's previews, measured on this very VAE."""
        return colour_factors(HostCoder(self).encode)

    def _decode_chunks(self, latent: Tensor, decode: Callable[[Tensor], Tensor]) -> Tensor:
        if latent.ndim != 5 or latent.shape[1] != self.latent_channels:
            raise InputError(f"This VAE decodes video latents of {self.latent_channels} channels. Use the model's VAE.")
        frames = getattr(latent, _LENGTH, chunks.frame_count(latent.shape[2]))
        size = (_SCALE * side for side in latent.shape[3:])
        video = large_empty(len(latent), frames, *size, 3).to(self.output_device)
        parts = video.split(chunks.CHUNK_FRAMES, dim=1)
        progress = comfy.utils.ProgressBar(len(parts))
        for part, chunk in zip(parts, latent.split(chunks.CHUNK_LATENTS, dim=2), strict=False):
            part.copy_(decode(chunk)[:, : part.shape[1]])
            progress.update(1)  # also raises on an interrupt
        return video

    def _encode_chunks(self, frames: Tensor, encode: Callable[[Tensor], Any]) -> Tensor:
        """The last frame is repeated up to a length that decodes without doubt."""
        order = torch.arange(chunks.decodable_length(len(frames))).clamp_max(len(frames) - 1)
        latents = [encode(frames[part, ..., :3]) for part in order.split(chunks.CHUNK_FRAMES)]
        return with_length(torch.cat(latents, dim=2), len(frames))


class HostCoder:
    """The VAE as the core's `Coder`: in the core's layout and range, with nothing clamped."""

    def __init__(self, vae: comfy.sd.VAE) -> None:
        if not isinstance(vae, HostVae):
            raise InputError("This node needs the VAE from Load Open-Sora VAE; other VAEs make other latents.")
        self.latent_channels = vae.latent_channels
        self._stills = vae.stills
        self._vae: Any = copy.copy(vae)
        self._vae.process_input = self._vae.process_output = lambda pixels: pixels

    def encode(self, video: Tensor) -> Tensor:
        if self._stills and torch.equal(self._stills[0], video):
            return self._stills[1]
        latent = torch.cat([self._vae.encode(frames) for frames in video.movedim(1, -1)]).float().cpu()
        if video.shape[2] == 1:
            self._stills[:] = video, latent
        return latent

    def decode(self, latent: Tensor) -> Tensor:
        return self._vae.decode(latent).movedim(-1, 1)
