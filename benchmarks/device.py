"""Everything worth checking on a GPU, in one command: python -m benchmarks.device"""

import subprocess
import sys
import time

import torch
import tyro

from ccmdit_core import bundled
from ccmdit_core.camera.path import CameraPath
from ccmdit_core.chain import Clip
from ccmdit_core.chunks import latent_count
from ccmdit_core.cli.options import choose_device
from ccmdit_core.media import read_picture
from ccmdit_core.models.layers import Layers
from ccmdit_core.models.stdit import DitConfig, STDiT
from ccmdit_core.pipeline import Pipeline
from ccmdit_core.precision import DTYPES, fastest_dtype
from ccmdit_core.sampler import Prompt, Sampler, seeded_noise
from ccmdit_core.shot import Shot
from ccmdit_core.training.trials import SIZE, Trials
from ccmdit_core.warp.guide import Guide
from ccmdit_core.warp.scene import WarpScene

from . import training


def main(device: str = "auto", depth: int = 28, frames: int = 72, steps: int = 4) -> None:
    where, picture = choose_device(device), read_picture(bundled.PICTURE)[0]
    camera = CameraPath.parse("truck_left+pan_right").trajectory(*SIZE, 17)
    guide = Guide(WarpScene(picture, torch.linspace(0.5, 1.5, 40)[:, None], camera))
    expected = Trials(Pipeline.load(), steps).video(picture, camera, guide)
    for name, dtype in DTYPES.items():
        video = Trials(Pipeline.load(device=where, dtype=dtype), steps).video(picture, camera, guide)
        print(f"Demonstration model, {name} on {where}: {(video - expected).norm() / expected.norm():.1e} from the CPU")

    def command(*words: object) -> None:
        print("ccmdit", *words, flush=True)
        subprocess.run([sys.executable, "-m", "ccmdit_core.cli", *map(str, words)], check=True)

    dit = STDiT(DitConfig(depth=depth), Layers(device=where, dtype=fastest_dtype(where)))
    shot, given = Shot(640, 360, frames, 24), torch.zeros(1, 4, latent_count(frames), 45, 80)
    clip = Clip(0, frames, given, torch.ones(1, given.shape[2]), None)
    for count in (1, steps):  # the first run warms up
        start = time.perf_counter()
        Sampler(dit, shot, seeded_noise(0), count, Prompt(torch.randn(1, 40, 4096)))(clip).cpu()
        print(f"Full width, random weights: {(time.perf_counter() - start) / count:.2f} s a guided step")
    if where.type == "cuda":
        print(f"Peak memory: {torch.cuda.max_memory_allocated(where) / 1e9:.1f} GB")
        for what in ("step", "products", "camera", "decode", "memory"):
            command("bench", what, "--frames", frames)
        training.main(steps=20)


if __name__ == "__main__":
    tyro.cli(main)
