"""The camera guide as a patch on any flow video model, whichever sampler runs it."""

import math
from typing import Any

import comfy.model_management
import comfy.model_sampling
import comfy.utils
import torch
from comfy.model_patcher import ModelPatcher
from comfy.patcher_extension import WrappersMP
from torch import Tensor

from ...ccmdit_core.errors import InputError
from ...ccmdit_core.warp.guide import Guide, GuideLatent, snap_window
from .model import CLIP, SHOT, OpenSoraModel

_KEY = "ccmdit_guide"
_WRONG_VAE = "The Camera Guide's VAE does not make this model's latents. Connect the model's own VAE."


class GuidePatch:
    """Wraps a whole sampling run, so it encodes the guide before the model takes the memory."""

    def __init__(self, guide: Guide, vae: Any) -> None:
        self.guide, self.vae = guide, vae
        self._cached: tuple[Any, GuideLatent] | None = None

    def __call__(
        self,
        run: Any,
        noise: Tensor,
        latent: Tensor,
        sampler: Any,
        sigmas: Tensor,
        mask: Any,
        *args: Any,
        **kwargs: Any,
    ) -> Tensor:
        guider, levels = run.class_obj, sigmas.tolist()
        model, sampling = guider.model_patcher.model, guider.model_patcher.get_model_object("model_sampling")
        config = model.diffusion_model.config if isinstance(model, OpenSoraModel) else None
        from_noise = bool(noise.any()) and (levels[0] > 0.99 or not latent.any())
        window = snap_window(levels, *self.guide.levels(config, sampling.percent_to_sigma), from_noise)
        if window.release == 0:
            return run(noise, latent, sampler, sigmas, mask, *args, **kwargs)

        shape = (kwargs.get("latent_shapes") or [latent.shape])[0]
        guide = self._encoded(shape, next(iter(guider.conds.values()))[0])

        def laid_out(values: Tensor) -> Tensor:
            """As the sampler's latent: zeros over appended key frames, and over audio packed behind the video."""
            whole = torch.zeros(latent.shape, device=values.device)
            video = whole.flatten(1)[:, : math.prod(shape[1:])].view(shape)
            video[:, :, : values.shape[2]] = values
            return whole

        if from_noise:
            seeded = laid_out(torch.ones_like(guide.weight))
            if mask is not None:  # frames that the graph has conditioned keep their own latent
                seeded *= comfy.utils.reshape_mask(mask, latent.shape).to(seeded) >= 1
            latent = latent.where(seeded.to(latent.device) == 0, laid_out(guide.samples).to(latent))
        steering = GuideLatent(laid_out(model.latent_format.process_in(guide.samples)), laid_out(guide.weight))
        release = levels[window.release] * (1 + 1e-4)

        def steer(step: dict[str, Any]) -> Tensor:
            return torch.where(step["sigma"].amax() > release, steering.steer(step["denoised"]), step["denoised"])

        options = guider.model_options  # this run's own copy
        options["sampler_post_cfg_function"] = [*options.get("sampler_post_cfg_function", []), steer]
        return run(noise, latent, sampler, sigmas[window.first :], mask, *args, **kwargs)

    def _encoded(self, shape: torch.Size, cond: dict[str, Any]) -> GuideLatent:
        if len(shape) != 5 or shape[1] != self.vae.latent_channels:
            raise InputError(_WRONG_VAE)
        latents, rows, columns = shape[2:]
        if (keyframes := cond.get("keyframe_idxs")) is not None:  # LTX appends its key frames to the latent
            latents -= keyframes.shape[2] // (rows * columns)
        frame_count, scale = self.vae.upscale_ratio[0], self.vae.spacial_compression_decode()
        clip, size = cond.get(CLIP), (columns * scale, rows * scale)
        frames = frame_count(latents) if clip is None else cond[SHOT].frames
        key = latents, size, frames
        is_first = clip is None or clip.overlap is None
        if is_first and self._cached and self._cached[0] == key:
            return self._cached[1]
        scene = self.guide.scene.fitted(*size, frames) if clip is None else self.guide.clip_scene(clip, *size, frames)
        device = comfy.model_management.get_torch_device()
        encoded = self.guide.encode(
            scene, latents, frame_count, lambda video: self.vae.encode(video).float().cpu(), device
        )
        if is_first:
            self._cached = key, encoded
        return encoded


def guide_of(model: ModelPatcher) -> Guide | None:
    patches: list[Any] = model.get_wrappers(WrappersMP.OUTER_SAMPLE, _KEY)
    return patches[0].guide if patches else None


def apply_guide(model: ModelPatcher, vae: Any, guide: Guide) -> ModelPatcher:
    latent_format: Any = model.get_model_object("latent_format")
    if latent_format.latent_dimensions != 3 or not isinstance(
        model.get_model_object("model_sampling"), comfy.model_sampling.CONST
    ):
        raise InputError("The Camera Guide needs a flow video model, such as Open-Sora, Wan or LTX.")
    if vae.latent_channels != latent_format.latent_channels or not isinstance(vae.upscale_ratio, tuple):
        raise InputError(_WRONG_VAE)
    if guide_of(model):
        raise InputError("This model already has a Camera Guide, and it can follow only one. Remove the other.")
    model = model.clone()
    if guide.strength:
        model.add_wrapper_with_key(WrappersMP.OUTER_SAMPLE, _KEY, GuidePatch(guide, vae))
    return model
