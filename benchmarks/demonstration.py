"""The demonstration model's figures: python -m benchmarks.demonstration"""

from collections import defaultdict

import numpy as np
import skimage.data
import torch
import tyro

from ccmdit_core.pipeline import Pipeline
from ccmdit_core.training.trials import MOVES, TURNS, Trials, unseen_samples
from ccmdit_core.warp.guide import Guide


def main(scenes: int = 48, frames: int = 17, photographs: bool = True) -> None:
    adapter, base = Trials(Pipeline.load()), Trials(Pipeline.load(lora=None))
    samples, rows = list(unseen_samples(scenes, frames)), defaultdict(list)
    for sample, other in zip(samples, [*samples[1:], samples[0]], strict=True):
        picture, camera, guide = sample.frames[0], sample.camera, Guide(sample.scene())
        videos = {
            "First frame repeated": picture.expand_as(sample.frames),
            "Adapter, given another scene's camera": adapter.video(picture, other.camera),
            "Adapter": adapter.video(picture, camera),
            "Guide, true depth": base.video(picture, camera, guide),
            "Adapter and guide, true depth": adapter.video(picture, camera, guide),
            "No model: the warp as a flat wall": sample.scene(with_depth=False).render()[0],
            "No model: the warp with true depth": sample.scene().render()[0],
        }
        for name, video in videos.items():
            rows[name].append([sample.psnr(video), sample.cam_mc(video)])
        rows["The true render"].append([np.inf, sample.cam_mc(sample.frames)])
    print("| Method | PSNR, dB | Per-frame CamMC |\n|---|---|---|")
    for name, figures in rows.items():
        print("| {} | {:.1f} | {:.3f} |".format(name, *np.mean(figures, axis=0)))

    if photographs:
        loaders = skimage.data.astronaut, skimage.data.chelsea, skimage.data.coffee, skimage.data.rocket
        photos = [torch.from_numpy(load()) / 255 for load in loaders]
        for path in MOVES:
            print(f"{path}: flow cosine {adapter.flow_cosine(photos, path):.2f}")
        for path in TURNS:
            errors = adapter.turn_errors(photos, path)
            print(f"{path}: off by {np.mean(errors):.0%} of the turn, at worst {max(errors):.0%}")


if __name__ == "__main__":
    tyro.cli(main)
