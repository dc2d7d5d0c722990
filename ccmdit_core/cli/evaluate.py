"""`ccmdit evaluate`."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import TypeAdapter, ValidationError
from torch import Tensor
from tqdm import tqdm

from .. import bundled
from ..errors import InputError, explain
from ..pictures import to_bytes
from ..pipeline import Pipeline
from ..prompt import clean, with_scores
from ..sampler import DEFAULT_STEPS, Prompt
from ..shot import Shot, nearest_size
from ..t5 import DEFAULT_ENCODER, TextEncoder
from ..video import write_video
from . import options
from .clips import ClipOptions

if TYPE_CHECKING:
    from ..training.data.footage import Draws, Footage

TRIES_PER_CLIP = 20
UNSEEN_TEXTURES = {"texture_seed": 9000, "textures": 12}


@dataclass(kw_only=True)
class Evaluate(ClipOptions):
    """FID, FVD, CLIPSIM and CamMC of a LoRA, as in the paper's Table 1. The default is the demonstration model."""

    model: Path | None = None
    """OpenSora-STDiT-v3's model.safetensors."""
    vae: Path = bundled.CODEC
    """OpenSora-VAE-v1.2's model.safetensors."""
    lora: Path | None = None
    """A CCM-DiT LoRA for that model. Without one, the base model is measured."""
    clips: int = 20
    """Videos at each length. Fréchet distances can be compared only at the same number."""
    lengths: tuple[int, ...] = (17, 72)
    """Frames in a short and in a long video."""
    size: str | None = None
    """WIDTHxHEIGHT. The default is the model's landscape size."""
    steps: int = DEFAULT_STEPS
    """Denoising steps."""
    seed: int = 9000
    """Picks the clips and the noise."""
    text_encoder: str = DEFAULT_ENCODER
    """T5, as a folder or a name on Hugging Face."""
    image_network: str = "inception"
    """For FID: inception, which is downloaded; its .pth file; or an image model's name or folder."""
    video_network: str = "facebook/dinov2-small"
    """For FVD: the file i3d_torchscript.pt, which holds code; or an image model's name or folder."""
    text_network: str = "openai/clip-vit-base-patch32"
    """For CLIPSIM, where clips have captions: a CLIP model's name or folder."""
    output: Path | None = None
    """A folder to keep the videos in."""
    device: str = "auto"
    """auto, cpu, cuda or cuda:N."""
    json: bool = False
    """Print JSON."""

    def run(self) -> None:
        from ..training import features
        from ..training.evaluation import Evaluation

        options.check_range("clips", self.clips, 2, 100_000)
        options.check_range("steps", self.steps, 1, 1000)
        options.check_range("seed", self.seed, 0, 2**32)
        device, lora = options.choose_device(self.device), self.lora or (None if self.model else bundled.LORA)
        pipeline = Pipeline.load(self.model or bundled.MODEL, self.vae, lora, device=device)
        draws = {length: self._draws(pipeline, length) for length in self.lengths}
        networks = [
            features.image_network(self.image_network, device),
            features.video_network(self.video_network, device),
        ]
        evaluate = Evaluation(networks, cache(lambda: features.TextNetwork(self.text_network, device)))
        self._encoder = cache(lambda: TextEncoder(self.text_encoder, device, pipeline.dit.like.dtype))
        table = {length: evaluate(self._pairs(pipeline, clips)) for length, clips in draws.items()}
        if self.json:
            print(json.dumps(table))
            return
        print("| |" + "".join(f" {length} frames |" for length in table) + "\n|---|" + "---|" * len(table))
        for name in dict.fromkeys(name for figures in table.values() for name in figures):
            print(f"| {name} |" + "".join(f" {row[name]:.4g} |" if name in row else " |" for row in table.values()))

    def _draws(self, pipeline: Pipeline, length: int) -> "Draws":
        from ..training.data.footage import ClipShapes, Draws
        from ..training.recipe import AnySource

        config, given = pipeline.dit.config, self.sources() or [{"kind": "procedural"}]
        size = nearest_size(config) if self.size is None else options.parse_size(self.size)
        Shot(*size, length, 24).check(config, config.clip_frames)
        try:
            given = [source | UNSEEN_TEXTURES if source["kind"] == "procedural" else source for source in given]
            shapes = ClipShapes(sizes=(size,), lengths=(length,))
            return Draws(TypeAdapter(list[AnySource]).validate_python(given), shapes, self.seed)
        except ValidationError as error:
            raise InputError(f"Cannot evaluate with {explain(error)}.") from None

    def _pairs(self, pipeline: Pipeline, draws: "Draws") -> Iterator[tuple["Footage", Tensor]]:
        clips = islice(draws.usable(TRIES_PER_CLIP * self.clips, options.tell), self.clips)
        for number, clip in enumerate(tqdm(clips, total=self.clips, leave=False, disable=None)):
            prompt, config = None, pipeline.dit.config
            if clip.caption and config.text_width:
                prompt = Prompt(self._encoder().for_model(clean(with_scores(clip.caption)), config))
            frames = pipeline.video(clip.camera, clip.frames[0], prompt, seed=self.seed + number, steps=self.steps)
            if self.output is not None:
                write_video(
                    self.output / f"{len(frames)}_frames_{number:03}.mp4", to_bytes(frames).numpy(), clip.camera.fps
                )
            yield clip, frames
