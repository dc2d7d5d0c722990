"""`ccmdit preview`."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from ..errors import InputError
from ..media import read_picture, write_pictures
from ..pictures import to_bytes
from ..video import write_video
from ..warp.scene import Fill
from . import options
from .camera import ShotOptions


@dataclass(kw_only=True)
class Preview(ShotOptions):
    """Render a picture along a camera move, at the picture's size. No model is used."""

    image: Path
    """What the first camera sees."""
    camera: str
    """Presets (orbit_left, or 'pan_right:20+dolly_in') or a camera file."""
    output: Path
    """An .mp4 file, or a folder for RGBA PNGs whose alpha marks what the picture shows."""
    hole_fill: Fill = "background"
    """What covers the parts that the picture does not show."""
    device: str = "auto"
    """auto, cpu, cuda or cuda:N."""

    def run(self) -> None:
        if self.output.suffix.lower() in (".mov", ".mkv", ".webm", ".avi", ".gif", ".webp", ".png", ".jpg"):
            raise InputError(f"--output {self.output} must name an .mp4 file, or a folder for PNGs.")
        camera, picture = self.read_camera(self.camera), read_picture(self.image)[0]
        frames, fps = self.length_and_rate(camera)
        scene = self.scene(picture, camera.trajectory(picture.shape[1], len(picture), frames, fps))
        options.tell(scene.notes())
        device = options.choose_device(self.device)

        def rendered(with_alpha: bool) -> Iterator[np.ndarray]:
            for colour, visible in scene.batches(self.hole_fill, device):
                yield from to_bytes(torch.cat([colour, visible[..., None]], -1) if with_alpha else colour).cpu().numpy()

        if self.output.suffix.lower() == ".mp4":
            write_video(self.output, rendered(with_alpha=False), fps)
        else:
            write_pictures(self.output, rendered(with_alpha=True))
        print(f"Wrote {frames} frames to {self.output}")
