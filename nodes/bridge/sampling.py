"""A shot as what ComfyUI's samplers take: a patched model, two conditionings and a latent."""

import copy
from dataclasses import dataclass
from functools import partial
from typing import Any

import comfy.sample
import comfy.samplers
import latent_preview
import node_helpers
import torch
from comfy.model_patcher import ModelPatcher
from comfy.patcher_extension import WrappersMP
from torch import Tensor

from ...ccmdit_core import flow
from ...ccmdit_core.chain import Clip, encode_pictures, plan_clip, sample_chain
from ...ccmdit_core.chunks import clip_spans, sampled_length
from ...ccmdit_core.errors import InputError
from ...ccmdit_core.forecast import Forecast
from ...ccmdit_core.motion import MotionLatent
from ...ccmdit_core.prompt import check_text
from ...ccmdit_core.references import Placement
from ...ccmdit_core.sampler import seeded_noise
from ...ccmdit_core.shot import Shot, check_codec
from .guide import guide_of
from .lora import camera_patch
from .model import CLIP, MOTION, NULL_TEXT, SHOT, dit_config
from .vae import HostCoder, HostVae, with_length

Conditioning = list[list[Any]]


@dataclass(frozen=True, eq=False)
class Job:
    model: ModelPatcher
    vae: HostVae
    shot: Shot
    clip_frames: int
    motion: MotionLatent | None
    prompt: Conditioning | None
    pictures: Tensor | None
    camera_guidance: float

    def check(self) -> list[str]:
        """Refuses whatever would be ignored or would fail later. Returns notes for the user."""
        config = dit_config(self.model)
        check_codec(config, HostCoder(self.vae).latent_channels)
        notes = self.shot.check(config, self.clip_frames)
        for embeddings, values in self.prompt or []:
            check_text(embeddings, values.get("attention_mask"), config)
        if guide_of(self.model) and self.pictures is not None and len(self.pictures) > 1:
            raise InputError("A Camera Guide holds one picture, so it cannot guide a batch. Sample them one by one.")
        if self.motion is None:
            return notes
        if (patch := camera_patch(self.model)) is None:
            raise InputError("The camera would be ignored: connect the model from Load CCM-DiT LoRA to this node.")
        if self.motion.encoder != patch.lora.motion_vae.fingerprint():
            raise InputError("The motion latent was made by another LoRA's motion VAE. Use one LoRA for both.")
        return notes + patch.lora.notes(self.motion.trajectory, patch.strength, self.clip_frames)

    def single_clip(self) -> tuple[ModelPatcher, Conditioning, Conditioning, dict[str, Tensor]]:
        clip = plan_clip(self.shot, (0, sampled_length(self.shot.frames)), HostCoder(self.vae), *self._references())
        model, frames = self._model(clip), self.shot.frames
        model.add_wrapper(
            WrappersMP.OUTER_SAMPLE, lambda run, *args, **kwargs: with_length(run(*args, **kwargs), frames)
        )
        return model, *self._conditionings(clip), {"samples": torch.zeros_like(clip.given)}

    def sample(self, seed: int, steps: int, text_guidance: float, fast: bool) -> Tensor:
        noise, euler = seeded_noise(seed), comfy.samplers.sampler_object("euler")
        self._set_preview_colours()
        starts = [start for start, _ in clip_spans(self.shot.frames, self.clip_frames)]
        preview = latent_preview.prepare_callback(self.model, steps * len(starts))

        def denoise(clip: Clip) -> Tensor:
            def on_step(step: int, denoised: Tensor, x: Tensor, run_steps: int) -> None:
                done = (starts.index(clip.start) + 1) * steps - run_steps + step  # a guide skips the first steps
                preview(done, denoised[:, :, -1:], x, steps * len(starts))  # the last frame shows the move

            return comfy.sample.sample_custom(
                self._model(clip, fast),
                noise(clip.given.shape),
                text_guidance if self.prompt else 1.0,
                euler,
                flow.sigmas(steps, self._shift(clip)),
                *self._conditionings(clip),
                torch.zeros_like(clip.given),
                callback=on_step,
                seed=seed,
            ).float()

        latent = sample_chain(self.shot, self.clip_frames, HostCoder(self.vae), denoise, *self._references())
        return with_length(latent, self.shot.frames)

    def _references(self) -> tuple[list[Tensor], list[Placement]]:
        if self.pictures is None:
            return [], []
        return [encode_pictures(self.pictures, self.shot, HostCoder(self.vae))], [Placement()]

    def _shift(self, clip: Clip) -> float:
        return flow.schedule_shift(dit_config(self.model), self.shot.width, self.shot.height, clip.frames)

    def _set_preview_colours(self) -> None:
        latent_format = self.model.model.latent_format
        latent_format.latent_rgb_factors, latent_format.latent_rgb_factors_bias = self.vae.preview_factors

    def _model(self, clip: Clip, fast: bool = False) -> ModelPatcher:
        self._set_preview_colours()
        model: Any = self.model.clone()
        if "model_sampling" not in model.object_patches:  # a ModelSampling node before this one has the last word
            sampling = copy.deepcopy(model.get_model_object("model_sampling"))
            sampling.set_parameters(shift=self._shift(clip))
            model.add_object_patch("model_sampling", sampling)
        if fast:
            model.model_options["sampler_calc_cond_batch_function"] = _Predictor(fast)
        if self.motion is not None and self.camera_guidance != 1:
            later = model.model_options.get("sampler_post_cfg_function", [])
            model.model_options["sampler_post_cfg_function"] = [
                _camera_guidance(self.camera_guidance, _Predictor(fast)),
                *later,
            ]
        return model

    def _conditionings(self, clip: Clip) -> tuple[Conditioning, Conditioning]:
        values = {SHOT: self.shot, CLIP: clip, MOTION: self.motion}
        positive = node_helpers.conditioning_set_values(self.prompt or [[None, {}]], values)
        return positive, node_helpers.conditioning_set_values(positive, {NULL_TEXT: True})


class _Predictor:
    """Each conditioning's clean latent at one step of one run; in fast mode, forecast on some steps."""

    def __init__(self, fast: bool) -> None:
        self.fast = fast
        self.forecast: Forecast | None = None

    def __call__(self, step: dict[str, Any]) -> list[Tensor]:
        x, sigma, options = step["input"], step["sigma"].view(-1, 1, 1, 1, 1), step["model_options"]
        exact = partial(comfy.samplers.calc_cond_batch, step["model"], step["conds"], x, step["sigma"], options)
        if not self.fast:
            return exact()
        self.forecast = self.forecast or Forecast(options["transformer_options"]["sample_sigmas"].tolist())
        return list(x + sigma * self.forecast(lambda: (torch.stack(exact()) - x) / sigma))


def _camera_guidance(guidance: float, predict: _Predictor) -> Any:
    def apply(step: dict[str, Any]) -> Tensor:
        blind = [
            cond | {"model_conds": {key: value for key, value in cond["model_conds"].items() if key != "motion"}}
            for cond in step["cond"]
        ]
        (without,) = predict(step | {"conds": [blind]})
        return flow.camera_guided(step["denoised"], step["cond_denoised"], without, guidance)

    return apply
