"""ST-DiT as a native MODEL, which ComfyUI loads, offloads, casts and patches."""

import math
from pathlib import Path
from typing import Any, cast

import comfy.conds
import comfy.latent_formats
import comfy.ldm.modules.attention
import comfy.model_base
import comfy.model_management
import comfy.supported_models_base
import torch
from comfy.cli_args import args
from comfy.model_patcher import ModelPatcher
from comfy.patcher_extension import WrapperExecutor, WrappersMP, get_all_wrappers
from torch import Tensor

from ...ccmdit_core import flow
from ...ccmdit_core.camera.trajectory import DEFAULT_FPS, DEFAULT_FRAMES
from ...ccmdit_core.chain import Clip
from ...ccmdit_core.chunks import PIXELS_PER_LATENT, frame_count
from ...ccmdit_core.errors import InputError
from ...ccmdit_core.models.blocks import Text
from ...ccmdit_core.models.checkpoints import build_dit, default_dtype, is_small, read_dit
from ...ccmdit_core.models.footprint import step_bytes, text_shape
from ...ccmdit_core.models.layers import Layers
from ...ccmdit_core.models.stdit import NO_PROMPT_TOKENS, DitConfig, STDiT
from ...ccmdit_core.models.weights import Weights
from ...ccmdit_core.precision import DTYPES
from ...ccmdit_core.prompt import check_text
from ...ccmdit_core.shot import Shot, nearest_size

# Keys of a CONDITIONING entry.
SHOT, CLIP, MOTION, NULL_TEXT = "ccmdit_shot", "ccmdit_clip", "ccmdit_motion", "ccmdit_null_text"
CAMERA_PATCH = "ccmdit_camera"

META = torch.device("meta")
PRECISIONS = DTYPES | {"fp8": torch.float8_e4m3fn}
_COMPUTE_DTYPES = list(DTYPES.values())


class HostDiT(STDiT):
    """Speaks ComfyUI's calling convention, in which velocity has the opposite sign."""

    def __init__(self, config: DitConfig, dtype: torch.dtype, device: torch.device | None, operations: Any) -> None:
        super().__init__(config, Layers(operations, META, dtype))
        self.dtype = dtype

    def forward(
        self, x: Tensor, timestep: Tensor, context: None, control: Any, transformer_options: dict, **conds: Any
    ) -> Tensor:
        wrappers = get_all_wrappers(WrappersMP.DIFFUSION_MODEL, transformer_options)
        executor = WrapperExecutor.new_class_executor(self._forward, self, wrappers)
        return executor.execute(x, timestep, context, transformer_options, **conds)

    def _forward(self, x: Tensor, timestep: Tensor, context: None, transformer_options: dict, **conds: Any) -> Tensor:
        shot, active, hook = conds["shot"], conds["active"].bool() if "active" in conds else None, None
        if "motion" in conds:
            if not (patches := transformer_options.get("patches", {}).get(CAMERA_PATCH)):
                raise InputError("The camera would be ignored: connect the model from Load CCM-DiT LoRA.")
            hook = patches[0].hook(conds["motion"], x, active)
        text = Text(conds["text"], conds.get("text_bias"), "folded" in conds) if "text" in conds else None
        # ComfyUI's choice for a CPU is several times slower than PyTorch's fused kernel.
        backends = comfy.ldm.modules.attention
        backend = backends.attention_pytorch if x.is_cpu else backends.optimized_attention

        def attention(q: Tensor, k: Tensor, v: Tensor, mask: Tensor | None) -> Tensor:
            return backend(q, k, v, q.shape[1], mask, skip_reshape=True, transformer_options=transformer_options)

        fps = torch.full_like(timestep, shot.model_fps)
        output = super().forward(x, timestep, fps, (shot.height, shot.width), text, active, hook, attention)
        return -self.velocity(output, x, timestep, active)


class OpenSoraModel(comfy.model_base.BaseModel):
    diffusion_model: HostDiT

    def __init__(self, config: DitConfig, dtype: torch.dtype, compute_dtype: torch.dtype | None) -> None:
        description = _Description({"config": config})
        description.latent_format.latent_channels = config.channels
        description.sampling_settings = {"shift": flow.schedule_shift(config, *nearest_size(config), DEFAULT_FRAMES)}
        description.set_inference_dtype(dtype, compute_dtype)
        super().__init__(description, comfy.model_base.ModelType.FLOW, unet_model=cast(Any, HostDiT))

    def extra_conds(self, **kwargs: Any) -> dict[str, Any]:
        frames, rows, columns = kwargs["noise"].shape[2:]
        bare = Shot(columns * PIXELS_PER_LATENT, rows * PIXELS_PER_LATENT, frame_count(frames), DEFAULT_FPS)
        shot: Shot = kwargs.get(SHOT, bare)
        tensors = self._text(kwargs)
        clip: Clip | None = kwargs.get(CLIP)
        if clip is not None and kwargs[MOTION] is not None:
            tensors["motion"] = clip.part_of(kwargs[MOTION].samples)
        if clip is not None and (clip.ratios < 1).any():
            tensors |= {"given": clip.given, "active": clip.ratios.long()}
        if clip is not None and clip.given.shape[2:] != (frames, rows, columns):
            raise InputError("The latent and the conditioning differ in size. Take both from CCM-DiT Conditioning.")
        conds = {name: comfy.conds.CONDRegular(tensor.to(kwargs["device"])) for name, tensor in tensors.items()}
        return conds | {"shot": comfy.conds.CONDConstant(shot)}

    def apply_model(self, x: Tensor, t: Tensor, *args: Any, given: Tensor | None = None, **conds: Any) -> Tensor:
        """Holds reference frames here, not by a noise mask, so that they stay clean across chained samplers."""
        if given is None:
            return super().apply_model(x, t, *args, **conds)
        active = conds["active"].bool()
        denoised = super().apply_model(flow.on_frames(active, x, given), t, *args, **conds)
        return flow.on_frames(active, denoised, given)

    def extra_conds_shapes(self, **kwargs: Any) -> dict[str, list[int]]:
        config, prompt = self.diffusion_model.config, kwargs.get("cross_attn")
        tokens = NO_PROMPT_TOKENS if prompt is None else prompt.shape[1]
        return {"text": text_shape(config, tokens, self._compute_dtype)} if config.text_width else {}

    def memory_required(self, input_shape: list[int], cond_shapes: dict | None = None) -> float:
        dtype, text = self._compute_dtype, sum(map(math.prod, (cond_shapes or {}).get("text", [])))
        # ComfyUI keeps each prompt, and a copy of them all as one batch.
        return step_bytes(self.diffusion_model.config, input_shape, dtype) + 2 * text * dtype.itemsize

    @property
    def _compute_dtype(self) -> torch.dtype:
        return self.manual_cast_dtype or self.get_dtype()

    def _text(self, kwargs: dict[str, Any]) -> dict[str, Tensor]:
        """Keys and values for the whole run."""
        dit, embeddings, mask = self.diffusion_model, kwargs.get("cross_attn"), kwargs.get("attention_mask")
        if embeddings is not None:
            check_text(embeddings, mask, dit.config)
        elif dit.config.text_width:
            embeddings = dit.no_prompt()
        else:
            return {}
        embeddings = embeddings.to(kwargs["device"], self._compute_dtype)
        mask = None if mask is None else mask.to(embeddings.device)
        text = dit.prepare_text(dit.null_text(embeddings) if kwargs.get(NULL_TEXT) else embeddings, mask)
        tensors = {"text": text.keys_values, "text_bias": text.bias, "folded": torch.ones(1) if text.folded else None}
        return {name: tensor for name, tensor in tensors.items() if tensor is not None}


class _LatentFormat(comfy.latent_formats.LatentFormat):
    latent_dimensions = 3


class _Description(comfy.supported_models_base.BASE):
    unet_extra_config = {}  # noqa: RUF012
    latent_format: Any = _LatentFormat


def load_model(path: Path, precision: str, disable_dynamic: bool = False) -> ModelPatcher:
    config, weights = read_dit(path)
    device = comfy.model_management.get_torch_device()
    dtype = PRECISIONS.get(precision) or _automatic_dtype(weights, device)
    native_on_cpu = device.type == "cpu" and dtype == torch.bfloat16
    compute = None if native_on_cpu else comfy.model_management.unet_manual_cast(dtype, device, _COMPUTE_DTYPES)
    model, offload = OpenSoraModel(config, dtype, compute), comfy.model_management.unet_offload_device()
    model.diffusion_model.load_state_dict(build_dit(config, weights, offload, dtype).state_dict(), assign=True)
    patcher: Any = ModelPatcher(model.requires_grad_(False), device, offload)
    patcher.cached_patcher_init = (load_model, (path, precision))
    return patcher


def _automatic_dtype(weights: Weights, device: torch.device) -> torch.dtype:
    """ComfyUI's choice, except that it never picks bf16 on a CPU, even one that has it."""
    if is_small(weights) or (device.type == "cpu" and not (args.fp32_unet or args.force_fp32)):
        return default_dtype(weights, device)
    count = sum(tensor.numel() for tensor in weights.tensors.values())
    return comfy.model_management.unet_dtype(device, count, _COMPUTE_DTYPES)


def dit_config(model: ModelPatcher) -> DitConfig:
    if not isinstance(model.model, OpenSoraModel):
        raise InputError(
            f"This node needs Open-Sora or the demonstration model, not {type(model.model).__name__}. "
            "Load one with Load Open-Sora Model."
        )
    return model.model.diffusion_model.config
