"""The paper's ablations on a small model: python -m benchmarks.ablations

As in the paper, the base never sees a camera and is then frozen. Each variant trains for the same steps on the same
clips, once for each seed. Finished runs are kept in the output folder, so the command resumes.
"""

import json
import shutil
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
import tyro
from scipy.ndimage import gaussian_filter1d
from scipy.spatial.transform import Rotation

from ccmdit_core.camera.trajectory import Trajectory, rigid
from ccmdit_core.pipeline import Pipeline
from ccmdit_core.training.recipe import Recipe
from ccmdit_core.training.run import Run
from ccmdit_core.training.trials import Sample, unseen_samples

RECIPE = Path(__file__).parents[1] / "configs" / "ablation.toml"
PAPERS = "Stride 40, adaptive normalisation, LoRA (the paper's choice)"
VARIANTS: dict[str, dict[str, Any]] = {
    PAPERS: {},
    "Stride 20": {"motion_vae": {"field": {"stride": 20}}},
    "Stride 80": {"motion_vae": {"field": {"stride": 80}}},
    "Concatenation": {"adapter": {"injection": "concatenation"}},
    "Cross-attention": {"adapter": {"injection": "cross_attention"}},
    "No LoRA": {"lora": {"trained": False}},
}
STEPS = 4


def handheld(camera: Trajectory, rng: np.random.Generator) -> Trajectory:
    """With a wobble of about a degree, which changes within a few frames."""
    wobble = gaussian_filter1d(rng.normal(size=(len(camera), 3)), 1.5, axis=0)
    turns = Rotation.from_rotvec((wobble - wobble[0]) / wobble.std(), degrees=True).as_matrix()
    return replace(camera, world_from_camera=camera.world_from_camera @ rigid(turns, np.zeros((len(camera), 3))))


def figures(pipeline: Pipeline, samples: list[Sample], poses: int | None = None) -> list[float]:
    """The means of PSNR and CamMC, with the camera given as that many poses."""
    rows = []
    for sample in samples:
        camera = sample.camera.resampled(poses or len(sample.camera)).resampled(len(sample.camera))
        video = pipeline.video(camera, sample.frames[0], steps=STEPS)
        rows.append([sample.psnr(video), sample.cam_mc(video)])
    return np.mean(rows, axis=0).tolist()


def main(output: Path = Path("runs/ablations"), seeds: int = 3, scenes: int = 24) -> None:
    recipe, cache = Recipe.read(RECIPE), output / "cache"
    base = Run(Recipe.read(RECIPE, dropout={"camera": 1.0}, lora_stage={"steps": 1, "rate": 1e-9}), output, cache)
    base.train()
    frozen, size = {"scratch": None, "model": base.model_file, "vae": base.vae_file}, recipe.clips.sizes[0]
    short = list(unseen_samples(scenes, 17, size))
    long = {"smooth": list(unseen_samples(scenes // 4, 72, size))}
    long["handheld"] = list(unseen_samples(scenes // 4, 72, size, edit=handheld))
    table = defaultdict(list)
    for seed in range(seeds):
        for number, (name, changes) in enumerate(VARIANTS.items()):
            folder = output / f"seed{seed}-variant{number}"
            if not (results := folder / "figures.json").exists():
                if number and "motion_vae" not in changes:  # it would train the same motion VAE again
                    folder.mkdir(exist_ok=True)
                    shutil.copy(output / f"seed{seed}-variant0" / "motion.checkpoint", folder)
                pipeline = Run(Recipe.read(RECIPE, seed=seed, **frozen, **changes), folder, cache).train()
                rows = {name: figures(pipeline, short)}
                for kind, samples in long.items() if name == PAPERS else ():
                    rows[f"72 frames, {kind}, every frame's pose"] = figures(pipeline, samples)
                    rows[f"72 frames, {kind}, 16 poses interpolated"] = figures(pipeline, samples, 16)
                results.write_text(json.dumps(rows))
            for row, values in json.loads(results.read_bytes()).items():
                table[row].append(values)
    with torch.no_grad():
        table["The base, with no camera"].append(figures(Pipeline.load(base.model_file, base.vae_file, None), short))
    print("| Variant | PSNR, dB | Per-frame CamMC |\n|---|---|---|")
    for name, values in sorted(table.items(), key=lambda item: item[0].startswith("72")):
        (psnr, cam_mc), low, high = np.mean(values, axis=0), np.min(values, axis=0), np.max(values, axis=0)
        print(f"| {name} | {psnr:.2f} ({low[0]:.2f} to {high[0]:.2f}) | {cam_mc:.3f} ({low[1]:.3f} to {high[1]:.3f}) |")


if __name__ == "__main__":
    tyro.cli(main)
