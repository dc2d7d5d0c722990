"""`ccmdit bench`."""

import json
import time
from dataclasses import dataclass
from typing import Literal

import torch
import tyro

from ..chunks import latent_count
from ..models.layers import Layers
from ..models.stdit import DitConfig, STDiT
from ..precision import DTYPES, fastest_dtype
from ..shot import DEFAULT_FRAMES
from . import options

GRID = (23, 40)  # tokens at 640x360
TEXT_TOKENS = 40


@dataclass
class Bench:
    """Time one guided step through one full-width pair of blocks, with random weights, at 640x360."""

    what: tyro.conf.Positional[Literal["step"]]
    dtype: options.DtypeName = "auto"
    """auto is the fastest that the device has."""
    frames: int = DEFAULT_FRAMES
    """The video's length."""
    repeats: int = 3
    """The fastest of these is reported."""
    device: str = "auto"
    """auto, cpu, cuda or cuda:N."""
    json: bool = False
    """Print JSON."""

    @torch.inference_mode()
    def run(self) -> None:
        options.check_range("frames", self.frames, 1, 408)
        options.check_range("repeats", self.repeats, 1, 1000)
        device, config = options.choose_device(self.device), DitConfig(depth=1)
        dtype = DTYPES.get(self.dtype) or fastest_dtype(device)
        dit = STDiT(config, Layers(device=device, dtype=dtype))

        def random(*shape: int) -> torch.Tensor:
            return torch.randn(shape, device=device, dtype=dtype)

        text = dit.prepare_text(random(2, TEXT_TOKENS, config.text_width))
        tokens, modulation = (
            random(2, latent_count(self.frames), GRID[0] * GRID[1], config.width),
            random(2, 1, 1, 6, config.width),
        )
        times = []
        for _ in range(self.repeats):
            x, start = tokens.clone(), time.perf_counter()
            dit.run_blocks(x, modulation, GRID, text)[0, 0, 0, 0].item()  # reading a value waits for the device
            times.append(time.perf_counter() - start)
        result = {"seconds": min(times), "dtype": str(dtype).removeprefix("torch."), "device": str(device)}
        print(json.dumps(result) if self.json else "{seconds:.3f} s in {dtype} on {device}".format(**result))
