"""The options that describe a camera, and what it sees."""

import os
import re
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from torch import Tensor

from ..camera.formats.reading import FORMATS, CameraFile, read_camera
from ..camera.formats.stored import Axes, Choices, Direction, RotationOrder
from ..camera.path import CameraPath
from ..camera.trajectory import Trajectory
from ..errors import InputError
from ..media import read_depth, read_picture
from ..warp.depth import from_metric, from_relative, subject_depth
from ..warp.scene import WarpScene
from .options import check_range


@dataclass(kw_only=True)
class FileOptions:
    camera_name: str | None = None
    """Which camera, in a glTF or ReCamMaster file."""
    rotation_order: RotationOrder = "XYZ"
    """For .chan files: XYZ in Blender, ZXY in Nuke."""
    format: str | None = None
    """The camera file's format. The default goes by its content."""
    direction: Direction | None = None
    """Overrides the format's."""
    axes: Axes | None = None
    """Overrides the format's."""

    def choices(self) -> Choices:
        if self.format is not None and self.format not in FORMATS:
            raise InputError(f"--format {self.format} is not one of {', '.join(FORMATS)}.")
        return Choices(self.format, self.direction, self.axes, self.rotation_order, self.camera_name)

    def open_camera(self, text: str) -> CameraFile:
        """A file, or else presets or JSON."""
        if not text.lstrip().startswith("{") and (os.path.exists(text) or re.search(r"[/\\]|\.[A-Za-z]", text)):
            return read_camera(Path(text), self.choices())
        try:
            return CameraFile(CameraPath.parse(text), "A camera path.")
        except InputError as error:
            raise InputError(f"--camera: {error}") from None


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
        return replace(camera, subject_distance=self._distance) if isinstance(camera, Trajectory) else camera

    def scene(self, picture: Tensor, trajectory: Trajectory) -> WarpScene:
        """`picture` is (height, width, 3)."""
        check_range("depth-amount", self.depth_amount, 0, 1)
        nearness, subject = None, trajectory.subject_offset(picture.shape[1], len(picture))
        if self._metric_depth is not None:
            nearness = from_metric(self._metric_depth, self.subject_distance, subject)
        elif self.depth is not None:
            amount = trajectory.depth_amount if self.depth_amount is None else self.depth_amount
            nearness = from_relative(read_picture(self.depth)[0].mean(-1), amount, subject)
        return WarpScene(picture, nearness, trajectory)

    @cached_property
    def _metric_depth(self) -> Tensor | None:
        return read_depth(self.depth) if self.depth and self.depth.suffix.lower() == ".npy" else None

    @property
    def _distance(self) -> float:
        return self.subject_distance or (1.0 if self._metric_depth is None else subject_depth(self._metric_depth))
