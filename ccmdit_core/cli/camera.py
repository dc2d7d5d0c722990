"""The options that describe a camera, and what it sees. PyTorch is imported late, as `measure` seldom needs it."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ..camera.edits import estimate_subject_distance
from ..camera.path import CameraPath
from ..camera.trajectory import DEFAULT_FPS, DEFAULT_FRAMES, MAX_FRAMES, Trajectory
from .files import FileOptions
from .options import check_range, tell

if TYPE_CHECKING:
    from torch import Tensor

    from ..warp.scene import WarpScene


@dataclass(kw_only=True)
class CameraOptions(FileOptions):
    depth: Path | None = None
    """The first frame's depth: a .npy of z-depth in the camera's units, or a picture with white near."""
    depth_amount: float | None = None
    """How deep a depth picture is: 0 is flat, and 1 puts black at infinity. The default is the path's, or 0.8."""
    subject_distance: float | None = None
    """In the units of the camera file and the depth. The default is the depth in the middle, or else 1."""

    def read_camera(self, text: str) -> Trajectory | CameraPath:
        """A path is in subject distances already."""
        check_range("subject-distance", self.subject_distance, 1e-9, 1e12)
        camera = self.open_camera(text).camera
        if not isinstance(camera, Trajectory):
            return camera
        camera = replace(camera, subject_distance=self._distance)
        if self.subject_distance is None and self._metric_depth is None and camera.travel > 1:
            doubt = f"The camera travels {camera.travel:.3g} units, but the subject is taken to be 1 away."
            tell([f"{doubt} Give --subject-distance, which looks like {estimate_subject_distance(camera):.3g}."])
        return camera

    def scene(self, picture: "Tensor", trajectory: Trajectory) -> "WarpScene":
        """`picture` is (height, width, 3)."""
        from ..media import read_picture
        from ..warp.depth import from_metric, from_relative
        from ..warp.scene import WarpScene

        check_range("depth-amount", self.depth_amount, 0, 1)
        nearness, subject = None, trajectory.subject_offset(picture.shape[1], len(picture))
        if self._metric_depth is not None:
            nearness = from_metric(self._metric_depth, self.subject_distance, subject)
        elif self.depth is not None:
            amount = trajectory.depth_amount if self.depth_amount is None else self.depth_amount
            nearness = from_relative(read_picture(self.depth)[0].mean(-1), amount, subject)
        return WarpScene(picture, nearness, trajectory)

    @cached_property
    def _metric_depth(self) -> "Tensor | None":
        if self.depth is None or self.depth.suffix.lower() != ".npy":
            return None
        from ..media import read_depth

        return read_depth(self.depth)

    @property
    def _distance(self) -> float:
        if self.subject_distance or self._metric_depth is None:
            return self.subject_distance or 1.0
        from ..warp.depth import subject_depth

        return subject_depth(self._metric_depth)


@dataclass(kw_only=True)
class ShotOptions(CameraOptions):
    frames: int | None = None
    """The length. The default is one frame per pose of a file, or else 51."""
    fps: float | None = None
    """Frames per second. The default is a file's own if the length is too, or else 24."""

    def length_and_rate(self, camera: Trajectory | CameraPath | None) -> tuple[int, float]:
        check_range("frames", self.frames, 1, MAX_FRAMES)
        check_range("fps", self.fps, 1, 240)
        if self.frames is None and isinstance(camera, Trajectory):
            return len(camera), self.fps or camera.fps
        return self.frames or DEFAULT_FRAMES, self.fps or DEFAULT_FPS
