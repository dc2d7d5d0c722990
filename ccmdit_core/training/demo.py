"""Trains the demonstration model from nothing: codecs, then the base, then the LoRA on the frozen base."""

from functools import partial
from pathlib import Path

import numpy as np
import torch
from pydantic import BaseModel, ConfigDict

from ..models.adapter import Adapter, AdapterConfig
from ..models.lora import BaseShape, CameraLora, LoraConfig, MotionRange
from ..models.motion_vae import MotionVae, MotionVaeConfig
from ..models.patch_codec import PatchCodecConfig
from ..models.stdit import DitConfig, STDiT
from ..models.weights import write_weights
from ..precision import fastest_dtype
from .clips import ProceduralClips
from .codecs import fit_patch_codec, train_motion_vae
from .denoiser import CameraDenoiser, initialise
from .loop import Stage, run_stage
from .scenes import SceneMaker


class DemoRecipe(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    seed: int
    dit: DitConfig
    adapter: AdapterConfig = AdapterConfig()
    motion_vae: MotionVaeConfig = MotionVaeConfig()
    lora_rank: int
    textures: int = 96
    codec_clips: int = 600
    motion_stage: Stage
    base_stage: Stage
    lora_stage: Stage


def train_demo(recipe: DemoRecipe, folder: Path, workers: int = 1, compiled: bool = False) -> dict[str, list[float]]:
    """Writes the model's three files into `folder`, resuming from any checkpoints there. Returns the losses."""
    torch.manual_seed(recipe.seed)
    motion_vae = MotionVae(recipe.motion_vae)
    clips = ProceduralClips(recipe.dit, SceneMaker(recipe.seed, textures=recipe.textures), recipe.seed)
    signals = partial(clips.signals, chunks=recipe.motion_stage.batch, recipe=recipe.motion_vae.field)
    losses = {"motion": train_motion_vae(motion_vae, recipe.motion_stage, signals, folder / "motion.checkpoint")}

    rng = np.random.default_rng(recipe.seed)
    videos = (clips.videos(rng, clips.moves(rng, 1))[0, :, :17] for _ in range(recipe.codec_clips))
    codec = fit_patch_codec(PatchCodecConfig(latent_channels=recipe.dit.channels), videos)
    write_weights(folder / "demo_codec.safetensors", codec.state_dict(), codec.config)

    dit, adapter = STDiT(recipe.dit), Adapter(recipe.adapter, recipe.dit, motion_vae.latent_channels)
    initialise(dit)
    model = CameraDenoiser(dit, adapter)
    if compiled:
        for block in (*dit.spatial_blocks, *dit.temporal_blocks):
            block.compile(dynamic=True)

    def train(name: str, stage: Stage, first_step: int) -> None:
        batches = partial(clips.batch, first=first_step, chunks=stage.batch, codec=codec, motion_vae=motion_vae)
        loss_of = partial(model.loss, dtype=fastest_dtype(torch.device("cpu")))
        losses[name] = run_stage(stage, model, batches, loss_of, folder / f"{name}.checkpoint", workers)

    # The base learns together with the injection layers: on a small budget, a base that has never seen a
    # camera gives an adapter too little to work with.
    train("base", recipe.base_stage, 0)
    write_weights(folder / "demo_model.safetensors", dit.half().state_dict(), recipe.dit)
    dit.float()  # the LoRA is fitted to the rounded weights, as shipped

    model.freeze_base(recipe.lora_rank, recipe.lora_rank)
    train("lora", recipe.lora_stage, recipe.base_stage.steps)
    config = LoraConfig(
        base=BaseShape.of(recipe.dit),
        adapter=recipe.adapter,
        motion_vae=recipe.motion_vae,
        rank=recipe.lora_rank,
        alpha=recipe.lora_rank,
        trained_range=_trained_range(clips),
    )
    CameraLora(config, model.lora_updates(), adapter, motion_vae).save(folder / "demo_lora.safetensors")
    return losses


def _trained_range(clips: ProceduralClips) -> MotionRange:
    """What 98 in 100 training moves stay within."""
    rng = np.random.default_rng(clips.seed)
    sizes = [dict(MotionRange.of(clips.moves(rng, 1)[0])) for _ in range(1000)]
    return MotionRange(**{name: float(np.quantile([size[name] for size in sizes], 0.98)) for name in sizes[0]})
