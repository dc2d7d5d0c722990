"""Batches from the cache. Each is a function of the seed and its step, however many processes share it."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from .. import flow
from ..chunks import CHUNK_FRAMES, CHUNK_LATENTS
from ..models.motion_vae import MotionVae
from ..models.stdit import NO_PROMPT_TOKENS, DitConfig
from ..motion import FieldRecipe, motion_field
from ..sampler import seeded_noise
from .cache import ClipCache, Entry
from .loop import Batch, Share
from .recipe import Dropout


class Pick(NamedTuple):
    entry: Entry
    level: float  # from 0 to 1, spread evenly over a step's clips
    rng: Generator


class Picker:
    def __init__(self, entries: list[Entry], seed: int, stream: int) -> None:
        self.seed, shapes = (seed, stream), defaultdict(list)
        for entry in entries:
            shapes[entry.width, entry.height, entry.frames].append(entry)
        self.groups = list(shapes.values())
        self.chunks = np.array([group[0].frames // CHUNK_FRAMES for group in self.groups])

    def __call__(self, step: int, share: Share, whole_clips: bool = True) -> list[Pick]:
        """One share of a step's clips, which all have the same size and length."""
        counts = np.maximum(1, share.batch // (self.chunks if whole_clips else np.ones_like(self.chunks)))
        odds = [len(group) for group in self.groups] / counts  # so that every clip comes up as often as any other
        chosen = np.random.default_rng([*self.seed, step]).choice(len(odds), p=odds / odds.sum())
        group, count = self.groups[chosen], int(counts[chosen])
        picks, total = [], count * share.of
        for slot in range(share.number * count, (share.number + 1) * count):
            own = np.random.default_rng([*self.seed, step, slot + 1])
            picks.append(Pick(group[own.integers(len(group))], (slot + own.random()) / total, own))
        return picks


@dataclass(frozen=True)
class MotionBatches:
    """One-chunk fields, for the motion VAE."""

    cache: ClipCache
    pick: Picker
    field: FieldRecipe

    def __call__(self, step: int, share: Share) -> Batch:
        signals, seeds = [], []
        for entry, _, rng in self.pick(step, share, whole_clips=False):
            start = CHUNK_FRAMES * rng.integers(entry.frames // CHUNK_FRAMES)
            camera = self.cache.camera(entry)[max(0, start - 1) : start + CHUNK_FRAMES]  # with the frame it moves from
            signals.append(motion_field(camera, self.field).signal[:, -CHUNK_FRAMES:])
            seeds.append(int(rng.integers(2**62)))
        return {"signal": torch.stack(signals), "seeds": seeds}


class VideoBatches:
    def __init__(
        self, cache: ClipCache, pick: Picker, config: DitConfig, motion_vae: MotionVae, dropout: Dropout
    ) -> None:
        self.cache, self.pick, self.config, self.motion_vae, self.dropout = cache, pick, config, motion_vae, dropout
        self.fingerprint = motion_vae.fingerprint()

    @torch.no_grad()
    def __call__(self, step: int, share: Share) -> Batch:
        picks = self.pick(step, share)
        samples, first = [self._sample(*pick) for pick in picks], picks[0].entry
        batch: Batch = {"size": (first.height, first.width)}
        for key in samples[0]:
            values = [sample[key] for sample in samples]
            batch[key] = pad_sequence(values, batch_first=True) if key in ("text", "text_mask") else torch.stack(values)
        return batch

    def _sample(self, entry: Entry, level: float, rng: Generator) -> dict[str, Tensor]:
        clean, dropout, config = self.cache.latent(entry), self.dropout, self.config
        continues, no_picture, no_camera, no_text = rng.random(4) < [
            dropout.continuation * (entry.frames > CHUNK_FRAMES),
            dropout.picture,
            dropout.camera,
            dropout.text,
        ]
        held = 0 if no_picture else CHUNK_LATENTS if continues else 1
        if config.predicts == "clean":  # its codec is linear, so this is the same clip at another contrast
            clean *= rng.choice([-1, 1]) * rng.uniform(0.6, 1.8)
        levels = torch.tensor(level).clamp(1e-4, 1 - 1e-4)
        if config.predicts == "velocity":  # Open-Sora draws levels from a logit-normal
            levels = torch.special.ndtri(levels).sigmoid()
        sample = {
            "clean": clean,
            "noise": seeded_noise(int(rng.integers(2**62)))(clean.shape),
            "sigma": flow.shifted(levels, flow.schedule_shift(config, entry.width, entry.height, entry.frames)),
            "active": torch.arange(clean.shape[1]) >= held,
            "motion": self.cache.motion(entry, self.motion_vae, self.fingerprint),
            "has_camera": torch.tensor(not no_camera),
            # A model that knows only procedural clips must not take their one rate for a cue.
            "fps": torch.tensor(entry.fps if config.text_width else float(rng.choice([8, 12, 16, 24, 25, 30, 60]))),
        }
        if config.text_width:
            text = self.cache.text(entry)
            sample["has_text"] = torch.tensor(text is not None and not no_text)
            sample["text"] = torch.zeros(NO_PROMPT_TOKENS, config.text_width) if text is None else text
            sample["text_mask"] = torch.ones(len(sample["text"]))
        return sample
