"""The options that say how to read a camera file."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from ..camera.formats.reading import FORMATS, CameraFile, read_camera
from ..camera.formats.stored import Axes, Choices, Direction, RotationOrder
from ..camera.path import CameraPath
from ..errors import InputError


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
