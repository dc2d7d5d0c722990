"""Camera files."""

from pathlib import Path

from ...errors import InputError
from ..path import CameraPath
from ..trajectory import Trajectory
from .realestate10k import parse_realestate10k

MAX_FILE_BYTES = 2**28


def read_camera(path: Path) -> Trajectory | CameraPath:
    """A file of poses, or a saved camera path. The content decides which."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InputError(f"it is larger than {MAX_FILE_BYTES >> 20} MB.")
        text = path.read_text(encoding="utf-8-sig", errors="replace")
        return CameraPath.parse(text) if text.lstrip().startswith("{") else parse_realestate10k(text)
    except OSError as error:
        raise InputError(f"Cannot read the camera file {path.name}: {error.strerror}.") from None
    except InputError as error:
        raise InputError(f"Cannot read the camera file {path.name}: {error}") from None
