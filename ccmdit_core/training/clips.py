"""Batches of procedural clips, each a function of its seed and step alone."""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from .. import flow
from ..camera.trajectory import Trajectory
from ..chunks import CHUNK_FRAMES, CHUNK_LATENTS
from ..models.codec import Codec
from ..models.motion_vae import MotionVae
from ..models.stdit import DitConfig
from ..motion import FieldRecipe, motion_field
from .loop import Batch
from .moves import random_move
from .scenes import SceneMaker

CAMERA_DROPOUT = 0.1  # camera guidance, and use with no adapter, need a model that can do without
NO_PICTURE = 0.06
CONTINUATION = 0.25  # of clips longer than a chunk: a whole chunk is given, as in a chain of clips


@dataclass(frozen=True)
class ProceduralClips:
    config: DitConfig
    scenes: SceneMaker
    seed: int

    def moves(self, rng: Generator, chunks: int) -> list[Trajectory]:
        """Moves of one size and length, with about `chunks` chunks between them."""
        sizes, longest = self.config.sizes, self.config.clip_frames // CHUNK_FRAMES
        width, height = sizes[0 if rng.random() < 0.4 else rng.integers(len(sizes))]
        length = 1 if rng.random() < 0.6 else int(rng.integers(longest)) + 1
        return [random_move(rng, width, height, length * CHUNK_FRAMES) for _ in range(max(1, chunks // length))]

    def videos(self, rng: Generator, moves: list[Trajectory]) -> Tensor:
        return torch.stack([self.scenes.scene(rng).render(move)[0] for move in moves])

    def signals(self, step: int, chunks: int, recipe: FieldRecipe) -> Tensor:
        moves = self.moves(np.random.default_rng([self.seed, step]), chunks)
        return torch.cat(_signals(moves, recipe).split(CHUNK_FRAMES, dim=2))

    @torch.no_grad()
    def batch(self, step: int, first: int, chunks: int, codec: Codec, motion_vae: MotionVae) -> Batch:
        rng = np.random.default_rng([self.seed, first + step])
        moves = self.moves(rng, chunks)
        clean, count, move = codec.encode(self.videos(rng, moves)), len(moves), moves[0]
        held = np.where(rng.random(count) < CONTINUATION * (len(move) > CHUNK_FRAMES), CHUNK_LATENTS, 1)
        held[rng.random(count) < NO_PICTURE] = 0
        levels = torch.from_numpy((rng.permutation(count) + rng.uniform(0.02, 1, count)) / count).float()
        return {
            "clean": clean,
            "noise": torch.from_numpy(rng.standard_normal(clean.shape, dtype=np.float32)),
            "sigma": flow.shifted(levels, flow.schedule_shift(self.config, move.width, move.height, len(move))),
            "active": torch.from_numpy(np.arange(clean.shape[2]) >= held[:, None]),
            "motion": motion_vae.encode(_signals(moves, motion_vae.config.field)),
            "has_camera": torch.from_numpy(rng.random(count) >= CAMERA_DROPOUT),
            "fps": torch.from_numpy(rng.choice([8, 12, 16, 24, 25, 30, 60], count)).float(),
            "size": (move.height, move.width),
        }


def _signals(moves: list[Trajectory], recipe: FieldRecipe) -> Tensor:
    return torch.stack([motion_field(move, recipe).signal for move in moves])
