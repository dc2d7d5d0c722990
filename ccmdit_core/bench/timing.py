"""The time of a step, of the camera's part in it, and of decoding."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import torch
from torch import Tensor

from ..chunks import latent_count
from ..models.adapter import Adapter, AdapterConfig
from ..models.layers import Layers
from ..models.stdit import DitConfig, STDiT
from ..models.video_vae import VideoVae, VideoVaeConfig
from ..shot import Shot

TEXT_TOKENS = 40
MOTION_SHAPE = 16, 9, 16  # channels, rows and columns


def fastest(work: Callable[[], Tensor], repeats: int) -> float:
    def once() -> float:
        start = time.perf_counter()
        work().flatten()[:1].cpu()  # reading a value waits for the device
        return time.perf_counter() - start

    return min(once() for _ in range(repeats))


@dataclass
class Workload:
    """Both guidance branches through one of Open-Sora's 28 pairs of blocks, or one video through its VAE."""

    shot: Shot
    layers: Layers

    def random(self, *shape: int) -> Tensor:
        return torch.randn(shape, device=self.layers.device, dtype=self.layers.dtype)

    @cached_property
    def dit(self) -> STDiT:
        return STDiT(DitConfig(depth=1), self.layers)

    @cached_property
    def grid(self) -> tuple[int, int]:
        rows, columns = self.shot.latent_size
        return -(-rows // 2), -(-columns // 2)

    @cached_property
    def tokens(self) -> Tensor:
        return self.random(2, latent_count(self.shot.frames), self.grid[0] * self.grid[1], self.dit.config.width)

    def step(self) -> Callable[[], Tensor]:
        text = self.dit.prepare_text(self.random(2, TEXT_TOKENS, self.dit.config.text_width))
        tokens, modulation = self.tokens, self.random(2, 1, 1, 6, self.dit.config.width)
        return lambda: self.dit.run_blocks(tokens.clone(), modulation, self.grid, text)

    def camera(self) -> Callable[[], Tensor]:
        """What the adapter adds to that pair. The LoRA is merged into the weights, and adds nothing."""
        (channels, *cells), frames = MOTION_SHAPE, self.tokens.shape[1]
        adapter = Adapter(AdapterConfig(), self.dit.config, channels, self.layers)
        motion, latent = self.random(2, channels, frames, *cells), self.random(2, 4, frames, *self.shot.latent_size)
        return lambda: adapter.hook(motion, latent, None, 1.0)(0, self.tokens)

    def products(self) -> list[tuple[Callable[[], Tensor], int]]:
        """Each matrix product of the pair as Open-Sora defines it, with nothing between, and how often it comes."""
        config, (batch, frames, positions, width) = self.dit.config, self.tokens.shape
        head, slab = width // config.heads, self.random(positions, config.mlp_width)

        def linear(inputs: int, outputs: int) -> Callable[[], Tensor]:
            x, weight = slab[:, :inputs].contiguous(), self.random(outputs, inputs)
            return lambda: x @ weight.T

        def attention(sequences: int, queries: int, keys: int) -> Callable[[], Tensor]:
            q, k = (self.random(sequences * config.heads, count, head) for count in (queries, keys))
            return lambda: q @ k.mT @ k

        sizes = [(width, 3 * width), *[(width, width)] * 3, (width, config.mlp_width), (config.mlp_width, width)]
        return [
            *((linear(*size), 2 * batch * frames) for size in sizes),
            (attention(1, positions, positions), batch * frames),
            (attention(positions, frames, frames), batch),
            (attention(1, positions, TEXT_TOKENS), 2 * batch * frames),
        ]

    def decode(self) -> Callable[[], Tensor]:
        vae = VideoVae(VideoVaeConfig(), self.layers)
        latent = self.random(1, 4, latent_count(self.shot.frames), *self.shot.latent_size)
        return lambda: vae.decode(latent, self.shot.frames)
