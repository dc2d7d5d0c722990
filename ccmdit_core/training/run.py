"""A whole training run: encode the clips, train the motion VAE, then the injection layers and the LoRA."""

import hashlib
from collections.abc import Callable
from datetime import timedelta
from functools import cached_property, partial
from pathlib import Path

import numpy as np
import torch
from accelerate import Accelerator, InitProcessGroupKwargs
from torch import Tensor
from torch.utils.tensorboard import SummaryWriter

from ..errors import InputError
from ..files import remove_leftovers
from ..models.adapter import Adapter
from ..models.checkpoints import build_codec, build_dit, is_small, read_codec, read_dit
from ..models.lora import BaseShape, CameraLora, LoraConfig, MotionRange
from ..models.motion_vae import MotionVae
from ..models.patch_codec import PatchCodec, PatchCodecConfig
from ..models.weights import write_weights
from ..pictures import to_video
from ..pipeline import DeviceCoder, Pipeline
from ..precision import DTYPES, fastest_dtype
from ..shot import Shot, check_codec
from ..t5 import TextEncoder
from .batches import MotionBatches, Picker, VideoBatches
from .cache import ClipCache, Entry, report_skipped
from .data.footage import Draws
from .data.recordings import Recordings
from .denoiser import CameraDenoiser
from .loop import Trainer
from .motion_stage import train_motion_vae
from .recipe import Recipe, Stage
from .scratch import fit_patch_codec, new_dit
from .validation import Validator

RANGE_CLIPS = 2000


class Run:
    """Every step picks up what an earlier run left in `folder`. With many machines, all must see that folder."""

    def __init__(
        self, recipe: Recipe, folder: Path, cache: Path | None = None, workers: int = 0, compiled: bool = False
    ) -> None:
        waiting = InitProcessGroupKwargs(backend=None, timeout=timedelta(hours=12))  # for a slower share of the clips
        self.accelerator = Accelerator(
            mixed_precision="no", cpu=not torch.accelerator.is_available(), kwargs_handlers=[waiting]
        )
        self.recipe, self.folder, self.cache_parent, self.compiled = recipe, folder, cache or folder / "cache", compiled
        self.trainer, self.device = Trainer(self.accelerator, folder, workers), self.accelerator.device
        self.model_file, self.vae_file = recipe.model or self._file("model"), recipe.vae or self._file("codec")
        self.lora_file = self._file("lora")
        self.config = read_dit(self.model_file)[0] if recipe.scratch is None else recipe.scratch.dit
        for size in recipe.clips.sizes:
            Shot(*size, max(recipe.clips.lengths), 24).check(self.config, max(recipe.clips.lengths))
        for source in recipe.data:
            if isinstance(source, Recordings) and folder.resolve().is_relative_to(source.folder):
                raise InputError(f"--output is inside {source.folder}, so it would train on its own validation videos.")

    def train(self) -> Pipeline:
        """Returns the model as it was trained, with peft's layers."""
        if self.accelerator.is_main_process:
            remove_leftovers(self.folder)
        with self.accelerator.main_process_first():
            self._fit_codec()
        self._fill_cache()
        motion_batches = MotionBatches(self.cache, self._picker(0), self.recipe.motion_vae.field)
        motion_vae = train_motion_vae(self.recipe, self.trainer, motion_batches)
        identity = self.recipe.model_dump(mode="json", include={"seed", "adapter"})
        identity |= {"motion VAE": motion_vae.fingerprint(), "VAE": self._vae_digest}
        torch.manual_seed(self.recipe.seed)
        adapter = Adapter(self.recipe.adapter, self.config, motion_vae.latent_channels)
        if self.recipe.scratch is not None:
            self._train_base(self.recipe.scratch.stage, adapter, motion_vae, identity)
        return self._pipeline(self._train_lora(adapter, motion_vae, identity), motion_vae)

    @cached_property
    def cache(self) -> ClipCache:
        encoder = self.config.text_width and self.recipe.text_encoder
        settings = self.recipe.model_dump_json(include={"data", "clips"})
        inputs = (path for source in self.recipe.data for path in source.inputs())
        return ClipCache.named_for(self.cache_parent, inputs, settings, self._vae_digest, encoder)

    @cached_property
    def _draws(self) -> Draws:
        clips = self.recipe.clips
        return Draws(self.recipe.data, clips, clips.seed, clips.held_out)

    @cached_property
    def _vae_digest(self) -> str:
        return _digest(read_codec(self.vae_file).tensors)

    def _file(self, part: str) -> Path:
        return self.folder / f"{self.recipe.name}_{part}.safetensors"

    def _coder(self) -> DeviceCoder:
        dtype = torch.float32 if self.recipe.precision == "fp32" else None
        codec = build_codec(read_codec(self.vae_file), self.device, dtype)
        check_codec(self.config, codec.latent_channels)
        return DeviceCoder(codec)

    def _fit_codec(self) -> None:
        if self.recipe.scratch is not None and not self.vae_file.exists():
            videos = (to_video(clip.frames[None, :17]) for clip in self._draws.usable(self.recipe.scratch.codec_clips))
            codec = fit_patch_codec(PatchCodecConfig(latent_channels=self.config.channels), videos)
            write_weights(self.vae_file, codec.state_dict(), codec.config)

    def _fill_cache(self) -> None:
        if self.cache.is_complete:
            return
        clips, accelerator, workers = self.recipe.clips, self.accelerator, self.trainer.workers
        count = clips.held_out + clips.count
        entries, skipped = self.cache.encode_clips(self._draws, count, self._coder(), accelerator, workers)
        report = report_skipped(skipped, len(entries), self.folder / "skipped.tsv")
        if not any(entry.number >= clips.held_out for entry in entries):
            raise InputError(f"There is nothing to train on. {report}")
        accelerator.print(report)
        if self.config.text_width:
            self.cache.encode_captions(entries, self._text_encoder, accelerator)
        else:
            entries = [entry._replace(caption=None) for entry in entries]
        accelerator.wait_for_everyone()
        self.cache.finish(entries)

    def _text_encoder(self) -> Callable[[str], Tensor]:
        encoder = TextEncoder(self.recipe.text_encoder, self.device, self._dtype(), resident=True)
        return partial(encoder.for_model, config=self.config)

    def _entries(self, held_out: bool = False) -> list[Entry]:
        return [entry for entry in self.cache.entries if (entry.number < self.recipe.clips.held_out) == held_out]

    def _picker(self, stream: int) -> Picker:
        return Picker(self._entries(), self.recipe.seed, stream)

    def _dtype(self, stage: Stage | None = None) -> torch.dtype:
        dtype = DTYPES.get(self.recipe.precision) or fastest_dtype(self.device)
        unscaled = dtype == torch.float16 and stage is not None and stage.optimiser == "muon"  # it takes no loss scale
        return torch.float32 if unscaled else dtype

    def _train_base(self, stage: Stage, adapter: Adapter, motion_vae: MotionVae, identity: dict[str, object]) -> None:
        """The injection layers learn with it: on a small budget, that takes them much further."""
        codec = build_codec(read_codec(self.vae_file))
        assert isinstance(codec, PatchCodec)
        model = CameraDenoiser(new_dit(self.config, codec), adapter, self._dtype(stage))
        identity = identity | {"shape": self.config.model_dump(mode="json")}
        self._run("base", 1, stage, model, motion_vae, identity, lambda: None)
        if self.accelerator.is_main_process:
            write_weights(self.model_file, {k: v.half() for k, v in model.dit.state_dict().items()}, self.config)
        self.accelerator.wait_for_everyone()

    def _train_lora(self, adapter: Adapter, motion_vae: MotionVae, identity: dict[str, object]) -> CameraDenoiser:
        recipe, weights, dtype = self.recipe, read_dit(self.model_file)[1], self._dtype(self.recipe.lora_stage)
        identity = identity | {"base model": _digest(weights.tensors), "lora": recipe.lora.model_dump()}
        dit = build_dit(self.config, weights, self.device, torch.float32 if is_small(weights) else dtype)
        del weights
        model = CameraDenoiser(dit, adapter, dtype)
        model.freeze_base(recipe.lora)
        self._run("lora", 2, recipe.lora_stage, model, motion_vae, identity, lambda: self._export(model, motion_vae))
        if self.accelerator.is_main_process:
            self._export(model, motion_vae)
        return model

    def _pipeline(self, model: CameraDenoiser, motion_vae: MotionVae) -> Pipeline:
        return Pipeline(model.dit, self._coder(), CameraLora(self._lora_config, {}, model.adapter, motion_vae))

    def _export(self, model: CameraDenoiser, motion_vae: MotionVae) -> None:
        CameraLora(self._lora_config, model.lora_updates(), model.adapter, motion_vae).save(self.lora_file)

    def _run(
        self,
        name: str,
        stream: int,
        stage: Stage,
        model: CameraDenoiser,
        motion_vae: MotionVae,
        identity: dict[str, object],
        export: Callable[[], None],
    ) -> None:
        if self.recipe.gradient_checkpointing:
            model.recompute_activations()
        if self.compiled:
            for block in (*model.dit.spatial_blocks, *model.dit.temporal_blocks):
                block.compile(dynamic=True)
        settings = self.recipe.validation
        validate = Validator(
            self.cache, self._entries(held_out=True), settings.steps, self.folder / "validation" / name
        )

        def after_step(done: int, log: SummaryWriter) -> None:
            if done % stage.save_every == 0:
                export()
            if validate.entries and (done % settings.every == 0 or done == stage.steps):
                with torch.compiler.set_stance("force_eager"):
                    validate(self._pipeline(model, motion_vae), done, log)

        batches = VideoBatches(self.cache, self._picker(stream), self.config, motion_vae, self.recipe.dropout)
        self.trainer.run(name, stage, model, batches, identity, model.dtype == torch.float16, after_step)

    @cached_property
    def _lora_config(self) -> LoraConfig:
        """Its range is what 98 in 100 training moves stay within."""
        sizes = [dict(MotionRange.of(self.cache.camera(entry))) for entry in self._entries()[:RANGE_CLIPS]]
        usual = {name: float(np.quantile([size[name] for size in sizes], 0.98)) for name in sizes[0]}
        return LoraConfig(
            base=BaseShape.of(self.config),
            adapter=self.recipe.adapter,
            motion_vae=self.recipe.motion_vae,
            rank=self.recipe.lora.rank,
            alpha=self.recipe.lora.alpha,
            trained_range=MotionRange(**usual),
        )


def _digest(tensors: dict[str, Tensor]) -> str:
    digest = hashlib.sha256()
    for key in sorted(tensors):
        digest.update(tensors[key].flatten()[:4096].float().numpy().tobytes())
    return digest.hexdigest()[:16]
