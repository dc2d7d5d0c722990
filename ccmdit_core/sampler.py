"""Guided sampling without a host: what the command line, training and the benchmarks run."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import torch
from torch import Tensor

from . import flow
from .chain import Clip, Coder
from .chunks import frame_count
from .errors import InputError
from .forecast import Forecast
from .models.adapter import Adapter
from .models.blocks import Text
from .models.stdit import STDiT
from .pictures import to_video
from .shot import Shot
from .warp.guide import Guide, snap_window

DEFAULT_STEPS = 30
DEFAULT_TEXT_GUIDANCE = 7.0
DEFAULT_CAMERA_GUIDANCE = 1.0


@dataclass(frozen=True)
class Camera:
    adapter: Adapter
    motion: Tensor  # for the whole video
    strength: float = 1.0
    guidance: float = DEFAULT_CAMERA_GUIDANCE


@dataclass(frozen=True)
class Prompt:
    embeddings: Tensor  # (batch or 1, tokens, text width)
    mask: Tensor | None = None
    guidance: float = DEFAULT_TEXT_GUIDANCE


class GuideSource(NamedTuple):
    guide: Guide
    coder: Coder


def seeded_noise(seed: int) -> Callable[[torch.Size], Tensor]:
    """Drawn on the CPU, as ComfyUI draws it, so a seed means the same on every device."""
    generator = torch.Generator().manual_seed(seed)
    return lambda shape: torch.randn(shape, generator=generator)


@dataclass
class Sampler:
    """Denoises clips, with the prompt's and the null text's branch in one batch."""

    dit: STDiT
    shot: Shot
    noise: Callable[[torch.Size], Tensor]
    steps: int = DEFAULT_STEPS
    prompt: Prompt | None = None
    camera: Camera | None = None
    guide: GuideSource | None = None
    on_step: Callable[[], object] = lambda: None
    fast: bool = False
    _texts: dict[int, Text] = field(default_factory=dict, init=False)

    @torch.no_grad()
    def __call__(self, clip: Clip) -> Tensor:
        shift = flow.schedule_shift(self.dit.config, self.shot.width, self.shot.height, clip.frames)
        levels, ratios = flow.sigmas(self.steps, shift), clip.ratios
        latent = self.noise(clip.given.shape)
        if self.guide is None:
            velocity = self._over(levels, clip)
        else:
            latent, levels, velocity = self._steered(self.guide, clip, latent, levels, shift)
        latent = flow.on_frames(clip.ratios < 1, clip.given, latent).to(self.dit.like.device)
        edit_noise = (lambda _: self.noise(latent.shape)) if ((ratios > 0) & (ratios < 1)).any() else None
        if self.fast and edit_noise:
            raise InputError("Fast mode cannot forecast frames that join in part of the way. Use ratios of 0 or 1.")
        return flow.euler(
            velocity, latent, levels, ratios.to(latent.device) if (ratios < 1).any() else None, edit_noise
        )

    def _over(self, levels: Tensor, clip: Clip) -> flow.Velocity:
        forecast = Forecast(levels.tolist())

        def velocity(latent: Tensor, sigma: float, active: Tensor | None) -> Tensor:
            self.on_step()
            exact = partial(self.velocity, clip, latent, sigma, active)
            return forecast(exact) if self.fast else exact()

        return velocity

    def velocity(self, clip: Clip, latent: Tensor, sigma: float, active: Tensor | None) -> Tensor:
        camera = self.camera if self.camera and self.camera.strength else None
        guidance = self.prompt.guidance if self.prompt else 1
        text, *null = self._run(clip, latent, sigma, active, camera, branches=1 if guidance == 1 else 2)
        velocity = flow.guided(text, null[0], guidance) if null else text
        if camera is None or camera.guidance == 1:
            return velocity
        (without,) = self._run(clip, latent, sigma, active, None, branches=1)
        return flow.camera_guided(velocity, text, without, camera.guidance)

    def _steered(
        self, source: GuideSource, clip: Clip, noise: Tensor, levels: Tensor, shift: float
    ) -> tuple[Tensor, Tensor, flow.Velocity]:
        """The starting latent, the schedule and the velocity under a guide."""
        guide, coder = source
        scene = guide.clip_scene(clip, *self.shot.made_size, self.shot.frames)
        target = guide.encode(
            scene,
            noise.shape[2],
            frame_count,
            lambda frames: coder.encode(to_video(frames[None])),
            self.dit.like.device,
        )
        start, release = guide.levels(
            self.dit.config, lambda share: float(flow.shifted(torch.tensor(1 - share), shift))
        )
        window = snap_window(levels.tolist(), start, release, from_noise=True)
        velocity = self._over(levels[window.first :], clip)

        def steered(latent: Tensor, sigma: float, active: Tensor | None) -> Tensor:
            free = velocity(latent, sigma, active)
            return free if sigma <= levels[window.release] else (target.steer(latent + sigma * free) - latent) / sigma

        return flow.add_noise(target.samples, noise, levels[window.first]), levels[window.first :], steered

    def _run(
        self, clip: Clip, latent: Tensor, sigma: float, active: Tensor | None, camera: Camera | None, branches: int
    ) -> tuple[Tensor, ...]:
        latent = latent.repeat(branches, 1, 1, 1, 1)
        active = None if active is None else active.repeat(branches, 1)
        x = latent.to(self.dit.like.dtype)
        timestep, fps = (latent.new_full((len(x),), value) for value in (1000 * sigma, self.shot.model_fps))
        hook = camera and camera.adapter.hook(clip.part_of(camera.motion), x, active, camera.strength)
        text = self._text(len(x) // branches, branches)
        output = self.dit(x, timestep, fps, (self.shot.height, self.shot.width), text, active, hook)
        return self.dit.velocity(output, latent, timestep, active).chunk(branches)

    def _text(self, batch: int, branches: int) -> Text | None:
        if self.dit.config.text_width and branches not in self._texts:
            prompt = self.prompt or Prompt(self.dit.no_prompt())
            embeddings = prompt.embeddings.to(self.dit.like).expand(batch, -1, -1)
            mask = (
                None if prompt.mask is None else prompt.mask.to(embeddings.device).expand(batch, -1).repeat(branches, 1)
            )
            both = embeddings, self.dit.null_text(embeddings)
            self._texts[branches] = self.dit.prepare_text(torch.cat(both[:branches]), mask)
        return self._texts.get(branches)
