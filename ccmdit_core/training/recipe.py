"""A training run's settings, as its TOML file holds them. docs/training.md describes each."""

import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationError, model_validator

from ..errors import InputError, explain
from ..models.adapter import AdapterConfig
from ..models.motion_vae import MotionVaeConfig
from ..models.stdit import DitConfig
from ..settings import Settings
from ..t5 import DEFAULT_ENCODER
from .data.footage import ClipShapes
from .data.recordings import OwnVideos, RealEstate10K
from .data.synthetic import Photographs, Procedural

AnySource = Annotated[Procedural | Photographs | OwnVideos | RealEstate10K, Field(discriminator="kind")]
Chance = Annotated[float, Field(ge=0, le=1)]


class Stage(Settings):
    steps: int = Field(ge=1)
    batch: int = Field(default=1, ge=1)  # chunks of 17 frames for each process, but at least one clip
    accumulate: int = Field(default=1, ge=1)  # batches to a step
    rate: float = Field(gt=0)
    decay: Chance = 0.0  # the share of the steps over which the rate falls to nothing
    optimiser: Literal["adamw", "muon"] = "adamw"
    save_every: int = Field(default=250, ge=1)

    def rate_at(self, step: int) -> float:
        falling = (1 - step / self.steps) / self.decay if self.decay else 1
        return self.rate * min(1, (step + 1) / min(60, 0.1 * self.steps), falling)


class Clips(ClipShapes):
    count: int = Field(ge=1)
    held_out: int = Field(default=2, ge=0)  # more clips, for validation alone
    seed: int = Field(default=0, ge=0)


class Dropout(Settings):
    camera: Chance = 0.1  # camera guidance needs a model that can do without
    text: Chance = 0.1
    picture: Chance = 0.3
    continuation: Chance = 0.25  # of longer clips, those given a whole chunk, as in a chain of clips


class Lora(Settings):
    rank: int = Field(default=32, ge=1, le=1024)
    alpha: int = Field(default=32, ge=1)
    trained: bool = True  # false leaves the injection layers to work alone


class Validation(Settings):
    every: int = Field(default=1000, ge=1)
    steps: int = Field(default=30, ge=1)


class Scratch(Settings):
    """A small base model and its codec, made here in place of Open-Sora's."""

    dit: DitConfig
    codec_clips: int = Field(default=300, ge=1)
    stage: Stage


class Recipe(Settings):
    name: str = Field(default="ccmdit", pattern=r"^[\w-]+$")  # begins the names of the finished files
    seed: int = Field(default=0, ge=0)
    model: Path | None = None
    vae: Path | None = None
    text_encoder: str = DEFAULT_ENCODER
    scratch: Scratch | None = None
    precision: Literal["auto", "bf16", "fp16", "fp32"] = "auto"
    gradient_checkpointing: bool = True
    data: tuple[AnySource, ...] = ()
    clips: Clips
    dropout: Dropout = Dropout()
    motion_vae: MotionVaeConfig = MotionVaeConfig()
    adapter: AdapterConfig = AdapterConfig()
    lora: Lora = Lora()
    motion_stage: Stage
    lora_stage: Stage
    validation: Validation = Validation()

    @model_validator(mode="after")
    def _has_a_base_and_data(self) -> Self:
        if self.scratch is not None and (self.model or self.vae):
            raise ValueError("it trains a base model from nothing, so it takes no --model or --vae")
        if self.scratch is None and not (self.model and self.vae):
            raise ValueError("it needs the base model's two files; give --model and --vae")
        if not self.data:
            raise ValueError("it needs clips; give --realestate10k, --videos, --photographs or --procedural")
        return self

    @classmethod
    def read(cls, path: Path, **changes: Any) -> "Recipe":
        try:
            return cls.model_validate(tomllib.loads(path.read_text("utf-8-sig", errors="replace")) | changes)
        except ValidationError as error:
            raise InputError(f"{path}: {explain(error)}.") from None
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            raise InputError(f"{path} is not TOML: {error}.") from None
