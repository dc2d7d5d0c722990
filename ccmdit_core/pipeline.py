"""From files, a picture and a camera to frames, without a host."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from . import bundled
from .camera.trajectory import Trajectory
from .chain import encode_pictures, sample_chain
from .models.checkpoints import CPU, build_codec, build_dit, read_codec, read_dit
from .models.codec import Codec, latent_chunks
from .models.lora import CameraLora
from .models.stdit import STDiT
from .motion import motion_field
from .pictures import to_frames
from .references import Placement
from .sampler import DEFAULT_CAMERA_GUIDANCE, DEFAULT_STEPS, Camera, GuideSource, Prompt, Sampler, seeded_noise
from .shot import Shot, check_codec
from .warp.guide import Guide


class DeviceCoder:
    """A codec that takes and gives fp32 tensors on the CPU, wherever and however its weights are kept."""

    def __init__(self, codec: Codec) -> None:
        self.codec, self.latent_channels = codec, codec.latent_channels
        self._weight = next(parameter for name, parameter in codec.named_parameters() if name.endswith("weight"))

    @torch.no_grad()
    def encode(self, video: Tensor) -> Tensor:
        return self.codec.encode(video.to(self._weight)).float().cpu()

    @torch.no_grad()
    def decode(self, latent: Tensor) -> Tensor:
        return self.codec.decode(latent.to(self._weight)).float().cpu()


@dataclass(frozen=True)
class Pipeline:
    dit: STDiT
    coder: DeviceCoder
    lora: CameraLora | None = None
    strength: float = 1.0

    @classmethod
    def load(
        cls,
        model: Path = bundled.MODEL,
        vae: Path = bundled.CODEC,
        lora: Path | None = bundled.LORA,
        strength: float = 1.0,
        device: torch.device = CPU,
        dtype: torch.dtype | None = None,
    ) -> "Pipeline":
        config, weights = read_dit(model)
        camera_lora = None if lora is None else CameraLora.load(lora, config)
        codec = build_codec(read_codec(vae), device, torch.float32 if dtype == torch.float32 else None)
        check_codec(config, codec.latent_channels)
        dit = build_dit(config, weights, device, dtype)
        if camera_lora is not None:
            camera_lora.merge_into(dit, strength)
            camera_lora.adapter.to(dit.like)
        return cls(dit, DeviceCoder(codec), camera_lora, strength)

    def sample(
        self,
        shot: Shot,
        trajectory: Trajectory | None = None,
        references: Sequence[Tensor] = (),
        placements: Sequence[Placement] = (),
        prompt: Prompt | None = None,
        guide: Guide | None = None,
        *,
        seed: int = 0,
        steps: int = DEFAULT_STEPS,
        camera_guidance: float = DEFAULT_CAMERA_GUIDANCE,
        clip_frames: int | None = None,
        fast: bool = False,
        on_step: Callable[[], object] = lambda: None,
    ) -> Tensor:
        """The latent. The trajectory goes to the LoRA's adapter."""
        camera = None
        if trajectory is not None and self.lora is not None:
            motion = self.lora.motion_vae.encode_field(motion_field(trajectory, self.lora.config.motion_vae.field))
            device = self.dit.like.device
            camera = Camera(self.lora.adapter, motion.samples.to(device), self.strength, camera_guidance)
        source = None if guide is None else GuideSource(guide, self.coder)
        sampler = Sampler(self.dit, shot, seeded_noise(seed), steps, prompt, camera, source, on_step, fast)
        clip_frames = clip_frames or self.dit.config.clip_frames
        return sample_chain(shot, clip_frames, self.coder, sampler, references, placements)

    def video(
        self,
        camera: Trajectory,
        picture: Tensor | None,
        prompt: Prompt | None = None,
        guide: Guide | None = None,
        **options: Any,
    ) -> Tensor:
        """(frames, height, width, 3), in the camera's format, from an optional first frame."""
        shot = Shot.of(camera)
        start = [] if picture is None else [encode_pictures(picture[None], shot, self.coder)]
        latent = self.sample(shot, camera, start, [Placement()] * len(start), prompt, guide, **options)
        return torch.cat(list(self.frames(latent, shot.frames)), dim=1)[0]

    def frames(self, latent: Tensor, count: int) -> Iterator[Tensor]:
        """The first `count` frames as (batch, frames, height, width, 3), a chunk at a time."""
        for chunk, frames in latent_chunks(latent):
            if count > 0:
                yield to_frames(self.coder.decode(chunk))[:, :count]
            count -= frames
