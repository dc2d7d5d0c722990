"""`ccmdit measure`."""

import json
from dataclasses import dataclass
from pathlib import Path

import tyro
from PIL import Image

from ..camera.trajectory import Trajectory
from ..files import replacing
from ..measure.plot import plot_score
from ..measure.score import score_video
from ..measure.tracks import track
from ..video import frame_times, read_grey_video
from .camera import CameraOptions


@dataclass(kw_only=True)
class Measure(CameraOptions):
    """Score a video against the camera that it was meant to follow."""

    video: tyro.conf.Positional[Path]
    camera: str
    """Presets (orbit_left, or 'pan_right:20+dolly_in') or a camera file. It is spread over the whole video."""
    json: bool = False
    """Print JSON."""
    plot: Path | None = None
    """A PNG to draw both paths in."""

    def run(self) -> None:
        camera = self.read_camera(self.camera)
        tracks = track(read_grey_video(self.video))
        asked, times = camera.trajectory(*tracks.size, tracks.frames), frame_times(self.video)
        has_a_pose_for_each = isinstance(camera, Trajectory) and len(camera) == tracks.frames
        if len(times) == tracks.frames and not has_a_pose_for_each:  # a phone's rate varies
            asked = asked.at(times)
        score = score_video(tracks, asked)
        print(json.dumps(score.report) if self.json else "\n".join(score.lines()))
        if self.plot is not None:
            with replacing(self.plot) as temporary:
                Image.fromarray(plot_score(score)).save(temporary, "PNG")
