"""`ccmdit convert`."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import tyro

from ..camera.formats.stored import WIDESCREEN
from ..camera.formats.writing import WRITERS, write_camera
from ..camera.trajectory import DEFAULT_FRAMES, MAX_FRAMES, Trajectory
from ..errors import InputError
from . import options
from .files import FileOptions


@dataclass(kw_only=True)
class Convert(FileOptions):
    """Convert a camera file. Its world, units, rate and first frame number are kept."""

    source: tyro.conf.Positional[str]
    """A camera file, a COLMAP model's folder, or presets."""
    target: tyro.conf.Positional[Path]
    """.txt (RealEstate10K), .json (nerfstudio), .tum, .chan, .gltf or .glb."""
    to: Literal["realestate10k", "nerfstudio", "tum", "chan", "gltf", "glb"] | None = None
    """The format to write, where the suffix does not say."""
    frames: int | None = None
    """Spread the move over this many poses. The default is one for one."""
    fps: float | None = None
    """The rate to write."""
    start_frame: int | None = None
    """The first frame's number."""
    size: str | None = None
    """WIDTHxHEIGHT to crop the lens to."""

    def run(self) -> None:
        options.check_range("frames", self.frames, 1, MAX_FRAMES)
        by_suffix = {writer.suffix: kind for kind, writer in WRITERS.items()}
        if (kind := self.to or by_suffix.get(self.target.suffix.lower())) is None:
            raise InputError(f"{self.target} has no known format; end it in {', '.join(by_suffix)}, or give --to.")
        if self.target.exists() and Path(self.source).exists() and self.target.samefile(self.source):
            raise InputError(f"{self.target} is the file being read; converting would replace it.")
        file = self.open_camera(self.source)
        camera, size = file.camera, None if self.size is None else options.parse_size(self.size)
        if not isinstance(camera, Trajectory):
            camera = camera.trajectory(*(size or WIDESCREEN), self.frames or DEFAULT_FRAMES, self.fps or 24)
        if size or not file.has_lens:
            camera = camera.cropped_to(*(size or WIDESCREEN))
        if self.frames:
            camera = camera.resampled(self.frames, evenly=True)
        if self.fps is not None:
            camera = replace(camera, fps=self.fps, times=None)
        if self.start_frame is not None:
            camera = camera.timed(camera.timing._replace(start_frame=self.start_frame))
        options.tell(write_camera(self.target, camera, kind, self.choices()))
        print(f"{file.description}\nWrote {self.target}: {camera.summary('units')}")
