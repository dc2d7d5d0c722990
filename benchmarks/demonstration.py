"""The demonstration model's figures: python -m benchmarks.demonstration"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
import skimage.data
import torch
import tyro
from torch import Tensor

from ccmdit_core import bundled
from ccmdit_core.pipeline import Pipeline
from ccmdit_core.sampler import DEFAULT_STEPS
from ccmdit_core.training.quality import psnr
from ccmdit_core.training.trials import MOVES, PARALLAX, SIZE, TURNS, Sample, Trials, unseen_samples
from ccmdit_core.warp.guide import Guide

Videos = dict[str, Tensor]


def compare(title: str, samples: list[Sample], make: Callable[[Sample, Sample], Videos]) -> None:
    rows = defaultdict(list)
    for sample, other in zip(samples, [*samples[1:], samples[0]], strict=True):
        for name, video in make(sample, other).items():
            rows[name].append([sample.psnr(video), sample.cam_mc(video)])
    print(f"\n| {title}, {len(samples)} scenes | PSNR, dB | Per-frame CamMC |\n|---|---|---|")
    for name, figures in rows.items():
        print("| {} | {:.1f} | {:.4f} |".format(name, *np.mean(figures, axis=0)))


def main(scenes: int = 48, folder: Path = bundled.FOLDER, steps: int = DEFAULT_STEPS) -> None:
    """`folder` holds the three files that configs/demo.toml makes."""
    model, codec, lora = (folder / file.name for file in (bundled.MODEL, bundled.CODEC, bundled.LORA))
    adapter, base = Trials(Pipeline.load(model, codec, lora), steps), Trials(Pipeline.load(model, codec, None), steps)

    def essentials(sample: Sample, other: Sample) -> Videos:
        return {
            "First frame repeated": sample.frames[0].expand_as(sample.frames),
            "No model: the warp as a flat wall": sample.scene(with_depth=False).render()[0],
            "Adapter": adapter.video(sample.frames[0], sample.camera),
        }

    def everything(sample: Sample, other: Sample) -> Videos:
        picture, camera, guide = sample.frames[0], sample.camera, Guide(sample.scene())
        return essentials(sample, other) | {
            "Adapter, given another scene's camera": adapter.video(picture, other.camera),
            "Guide, true depth": base.video(picture, camera, guide),
            "Adapter and guide, true depth": adapter.video(picture, camera, guide),
            "No model: the warp with true depth": sample.scene().render()[0],
            "The true render": sample.frames,
        }

    def fast(sample: Sample, picture: Tensor | None, guide: Guide | None) -> list[float]:
        exact, quick = (replace(adapter, fast=fast).video(picture, sample.camera, guide) for fast in (False, True))
        return [psnr(quick, exact), *((sample.cam_mc(exact), sample.cam_mc(quick)) if picture is not None else (0, 0))]

    compare("17 frames", list(unseen_samples(scenes)), everything)
    compare("72 frames", list(unseen_samples(scenes, 72)), essentials)
    compare("Portrait", list(unseen_samples(scenes // 2, size=(SIZE[1], SIZE[0]))), essentials)
    compare("With parallax", list(unseen_samples(scenes, seed=9001, least_travel=PARALLAX)), essentials)

    few = list(unseen_samples(scenes // 4))
    for name, rows in {
        "a picture": [fast(sample, sample.frames[0], None) for sample in few],
        "a picture and the guide": [fast(sample, sample.frames[0], Guide(sample.scene())) for sample in few],
        "no picture": [fast(sample, None, None) for sample in few],
    }.items():
        (mean, exact, quick), worst = np.mean(rows, axis=0), np.min(rows, axis=0)[0]
        print(f"Fast mode with {name}: {mean:.1f} dB, at worst {worst:.1f}; CamMC {exact:.4f} exact, {quick:.4f} fast")

    loaders = skimage.data.astronaut, skimage.data.chelsea, skimage.data.coffee, skimage.data.rocket
    photos = [torch.from_numpy(load()) / 255 for load in loaders]
    for path in MOVES:
        cosines = adapter.flow_cosine(photos, path), adapter.flow_cosine([None] * 4, path)
        print("{}: flow cosine {:.3f} on photographs, {:.3f} with no picture".format(path, *cosines))
    for path in TURNS:
        errors = adapter.turn_errors(photos, path)
        print(f"{path}: off by {np.mean(errors):.1%} of the turn, at worst {max(errors):.1%}")


if __name__ == "__main__":
    tyro.cli(main)
