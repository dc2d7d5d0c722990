"""Videos from held-out clips' first frames and cameras, each with its camera score."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch.utils.tensorboard import SummaryWriter

from ..measure.score import score_video
from ..measure.tracks import track
from ..pictures import to_bytes
from ..pipeline import Pipeline
from ..references import Placement
from ..sampler import Prompt
from ..shot import Shot
from ..video import write_video
from .cache import ClipCache, Entry


@dataclass(frozen=True)
class Validator:
    cache: ClipCache
    entries: list[Entry]
    steps: int
    folder: Path

    def __call__(self, pipeline: Pipeline, step: int, log: SummaryWriter) -> None:
        like, scores = pipeline.dit.like, []
        for entry in self.entries:
            camera, text, start = (
                self.cache.camera(entry),
                self.cache.text(entry),
                self.cache.latent(entry)[None, :, :1],
            )
            prompt = Prompt(text[None]) if text is not None else None
            with torch.autocast(like.device.type, like.dtype, enabled=like.dtype != torch.float32):
                latent = pipeline.sample(Shot.of(camera), camera, [start], [Placement()], prompt, steps=self.steps)
            frames = to_bytes(torch.cat(list(pipeline.frames(latent, entry.frames)), dim=1)[0]).numpy()
            write_video(self.folder / f"step_{step:07}_clip_{entry.number}.mp4", frames, entry.fps)
            scores.append(score_video(track(frames), camera).report)
            log.add_text(f"validation/clip_{entry.number}", scores[-1]["sentence"], step)
            log.add_image(
                f"validation/clip_{entry.number}", np.hstack([*frames[:: len(frames) // 4]]), step, dataformats="HWC"
            )
        if scores:
            log.add_scalar("validation/followed", np.mean([score["followed"] is True for score in scores]), step)
        if errors := [score["per_frame_cam_mc"] for score in scores if score["found"] is not None]:
            log.add_scalar("validation/per_frame_cam_mc", np.mean(errors), step)
