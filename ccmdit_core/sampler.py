"""Guided sampling without a host: what the command line, training and the benchmarks run."""

from collections.abc import Callable
from dataclasses import dataclass, field

import torch
from torch import Tensor

from . import flow
from .chain import Clip
from .models.adapter import Adapter
from .models.stdit import STDiT, Text
from .shot import Shot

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
    on_step: Callable[[], object] = lambda: None
    _texts: dict[int, Text] = field(default_factory=dict, init=False)

    @torch.no_grad()
    def __call__(self, clip: Clip) -> Tensor:
        shift = flow.schedule_shift(self.dit.config, self.shot.width, self.shot.height, clip.frames)
        ratios = clip.ratios.to(self._weight.device)
        latent = torch.where(clip.ratios[:, None, :, None, None] < 1, clip.given, self.noise(clip.given.shape))
        edits = bool(((ratios > 0) & (ratios < 1)).any())
        return flow.euler(
            lambda x, sigma, active: self.velocity(clip, x, sigma, active),
            latent.to(ratios.device),
            flow.sigmas(self.steps, shift),
            ratios if (ratios < 1).any() else None,
            (lambda _: self.noise(latent.shape)) if edits else None,
        )

    def velocity(self, clip: Clip, latent: Tensor, sigma: float, active: Tensor | None) -> Tensor:
        self.on_step()
        camera = self.camera if self.camera and self.camera.strength else None
        guidance = self.prompt.guidance if self.prompt else 1
        text, *null = self._run(clip, latent, sigma, active, camera, branches=1 if guidance == 1 else 2)
        velocity = flow.guided(text, null[0], guidance) if null else text
        if camera is None or camera.guidance == 1:
            return velocity
        (without,) = self._run(clip, latent, sigma, active, None, branches=1)
        return flow.camera_guided(velocity, text, without, camera.guidance)

    @property
    def _weight(self) -> Tensor:
        return self.dit.final_layer.linear.weight

    def _run(
        self, clip: Clip, latent: Tensor, sigma: float, active: Tensor | None, camera: Camera | None, branches: int
    ) -> tuple[Tensor, ...]:
        latent = latent.repeat(branches, 1, 1, 1, 1)
        active = None if active is None else active.repeat(branches, 1)
        x = latent.to(self._weight.dtype)
        timestep, fps = (latent.new_full((len(x),), value) for value in (1000 * sigma, self.shot.model_fps))
        hook = camera and camera.adapter.hook(clip.part_of(camera.motion), x, active, camera.strength)
        text = self._text(len(x) // branches, branches)
        output = self.dit(x, timestep, fps, (self.shot.height, self.shot.width), text, active, hook)
        return self.dit.velocity(output, latent, timestep).chunk(branches)

    def _text(self, batch: int, branches: int) -> Text | None:
        if self.dit.config.text_width and branches not in self._texts:
            prompt = self.prompt or Prompt(self.dit.no_prompt())
            embeddings = prompt.embeddings.to(self._weight).expand(batch, -1, -1)
            mask = (
                None if prompt.mask is None else prompt.mask.to(embeddings.device).expand(batch, -1).repeat(branches, 1)
            )
            both = embeddings, self.dit.null_text(embeddings)
            self._texts[branches] = self.dit.prepare_text(torch.cat(both[:branches]), mask)
        return self._texts.get(branches)
