"""`ccmdit bench`."""

import json
from dataclasses import dataclass
from typing import Literal

import torch
import tyro

from ..bench.memory import decoding_memory, sampling_memory
from ..bench.timing import Workload, fastest
from ..camera.trajectory import DEFAULT_FPS, DEFAULT_FRAMES
from ..models.layers import Layers
from ..models.stdit import DitConfig
from ..precision import DTYPES, fastest_dtype
from ..shot import Shot
from . import options


@dataclass
class Bench:
    """Measure Open-Sora at full width, with random weights."""

    what: tyro.conf.Positional[Literal["step", "camera", "products", "decode", "memory"]]
    """A guided step through a pair of blocks; the camera's part in it; its bare products; the VAE; or memory."""
    dtype: options.DtypeName = "auto"
    """auto is the fastest that the device has."""
    frames: int = DEFAULT_FRAMES
    """The video's length."""
    size: str = "640x360"
    """WIDTHxHEIGHT."""
    repeats: int = 2
    """The fastest of these is reported."""
    device: str = "auto"
    """auto, cpu, cuda or cuda:N."""
    json: bool = False
    """Print JSON."""

    @torch.no_grad()
    def run(self) -> None:
        options.check_range("frames", self.frames, 1, 408)
        options.check_range("repeats", self.repeats, 1, 1000)
        device, shot = (
            options.choose_device(self.device),
            Shot(*options.parse_size(self.size), self.frames, DEFAULT_FPS),
        )
        shot.check(DitConfig(), self.frames)
        dtype = DTYPES.get(self.dtype) or fastest_dtype(device)
        figures, name = self._figures(Workload(shot, Layers(device=device, dtype=dtype)), dtype), str(dtype)[6:]
        if self.json:
            print(json.dumps(figures | {"dtype": name, "device": str(device)}))
        else:
            print(
                ", ".join(f"{value:.3f} {key.replace('_', ' ')}" for key, value in figures.items()),
                f"in {name} on {device}",
            )

    def _figures(self, work: Workload, dtype: torch.dtype) -> dict[str, float]:
        if self.what == "memory":
            sizes = sampling_memory(work.shot, dtype, DitConfig()), decoding_memory(work.shot, dtype)
            return {"GB_sampling": sum(sizes[0]) / 1e9, "GB_decoding": sum(sizes[1]) / 1e9}
        parts = work.products() if self.what == "products" else [(getattr(work, self.what)(), 1)]
        return {"seconds": sum(count * fastest(part, self.repeats) for part, count in parts)}
