"""`ccmdit preview`."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from ..camera.trajectory import DEFAULT_FPS, DEFAULT_FRAMES, MAX_FRAMES, Trajectory
from ..media import read_picture, write_pictures
from ..pictures import to_bytes
from ..video import write_video
from ..warp.scene import Fill
from . import options
from .camera import CameraOptions


@dataclass(kw_only=True)
class Preview(CameraOptions):
    """Render a picture along a camera move, at the picture's size. No model is used."""

    image: Path
    """What the first camera sees."""
    camera: str
    """Presets (orbit_left, or 'pan_right:20+dolly_in') or a camera file."""
    output: Path
    """An .mp4 file, or a folder for RGBA PNGs whose alpha marks what the picture shows."""
    frames: int | None = None
    """The length. The default is one frame per pose of a file, or else 51."""
    fps: float = DEFAULT_FPS
    """Frames per second."""
    hole_fill: Fill = "background"
    """What covers the parts that the picture does not show."""
    device: str = "auto"
    """auto, cpu, cuda or cuda:N."""

    def run(self) -> None:
        options.check_range("frames", self.frames, 1, MAX_FRAMES)
        options.check_range("fps", self.fps, 1, 240)
        camera, picture = self.read_camera(self.camera), read_picture(self.image)[0]
        frames = self.frames or (len(camera) if isinstance(camera, Trajectory) else DEFAULT_FRAMES)
        scene = self.scene(picture, camera.trajectory(picture.shape[1], len(picture), frames, self.fps))
        options.tell(scene.notes())
        device = options.choose_device(self.device)

        def rendered(with_alpha: bool) -> Iterator[np.ndarray]:
            for colour, visible in scene.batches(self.hole_fill, device):
                yield from to_bytes(torch.cat([colour, visible[..., None]], -1) if with_alpha else colour).cpu().numpy()

        if self.output.suffix.lower() == ".mp4":
            write_video(self.output, rendered(with_alpha=False), self.fps)
        else:
            write_pictures(self.output, rendered(with_alpha=True))
        print(f"Wrote {frames} frames to {self.output}")
