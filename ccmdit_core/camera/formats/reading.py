"""Any camera file to a trajectory. The content decides the format."""

import struct
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np

from ...errors import InputError
from ..path import CameraPath
from ..trajectory import Trajectory
from . import colmap, gltf, research, tables
from .source import Source
from .stored import Choices, Convention, Stored

_W2C_CV, _C2W_CV = Convention("world to camera", "OpenCV"), Convention("camera to world", "OpenCV")
_C2W_GL = Convention("camera to world", "OpenGL")
_PATH = "camera path"

FORMATS: dict[str, tuple[Callable[[Source, Choices], Stored], Convention]] = {
    "realestate10k": (lambda source, choices: tables.read_realestate10k(source.text, choices), _W2C_CV),
    "tum": (lambda source, choices: tables.read_tum(source.text, choices), _C2W_CV),
    "chan": (lambda source, choices: tables.read_chan(source.text, choices), _C2W_GL),
    "motionctrl": (lambda source, choices: research.read_motionctrl(source.document, choices), _W2C_CV),
    "recammaster": (lambda source, choices: research.read_recammaster(source.document, choices), _C2W_CV),
    "nerfstudio": (lambda source, choices: research.read_camera_path(source.document, choices), _C2W_GL),
    "transforms": (lambda source, choices: research.read_transforms(source.document, choices), _C2W_GL),
    "colmap": (colmap.read_colmap, _W2C_CV),
    "gltf": (gltf.read_gltf, _C2W_GL),
}
# What a file of the wrong structure raises on the way through a reader.
_MALFORMED = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, struct.error)


@dataclass(frozen=True)
class CameraFile:
    camera: Trajectory | CameraPath
    description: str  # what it was read as
    has_lens: bool = True


def read_camera(path: Path, choices: Choices | None = None) -> CameraFile:
    choices, kind = choices or Choices(), "a camera file"
    try:
        is_model = path.is_dir() or (path.stem.lower() in ("cameras", "points3d") and path.suffix in (".txt", ".bin"))
        source = Source(path) if path.is_file() or not is_model else None
        if source is None or (is_model and _detect(source) is None):
            source = Source(colmap.images_file(path))
        if (kind := choices.format or _detect(source)) is None:
            raise InputError(f"it holds no poses in a format that can be read ({', '.join(FORMATS)}).")
        if kind == _PATH:
            return CameraFile(CameraPath.parse(source.text), "A camera path.")
        read, own = FORMATS[kind]
        with np.errstate(all="ignore"):  # whatever is not finite is refused by name
            stored, convention = read(source, choices), Convention(choices.direction or own[0], choices.axes or own[1])
            trajectory = stored.trajectory(convention)
    except OSError as error:
        raise InputError(f"Cannot read the camera file {path.name}: {error.strerror}.") from None
    except InputError as error:
        raise InputError(f"Cannot read the camera file {path.name}: {error}") from None
    except RecursionError:
        raise InputError(f"Cannot read the camera file {path.name}: it is nested too deeply.") from None
    except _MALFORMED as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else f"it is damaged or cut short ({error})"
        raise InputError(f"Cannot read {path.name} as {kind}: {cause}.") from None
    notes = stored.note, "It has no lens, so 60° is assumed." if stored.lens is None else None
    read_as = f"Read as {kind}: {convention.direction}, {convention.axes} axes, {len(trajectory)} poses."
    return CameraFile(trajectory, " ".join(filter(None, (read_as, *notes))), stored.lens is not None)


def _detect(source: Source) -> str | None:
    if source.data[:4] == b"glTF":
        return "gltf"
    opening = source.data[:65536].decode("utf-8-sig", errors="replace")
    if source.data[4:8] == bytes(4) and source.path.stem.lower() not in ("cameras", "points3d"):
        return "colmap"  # a 64-bit count; the binary files have no other mark
    if opening.lstrip().startswith(("{", "[")):
        if isinstance(document := source.document, list):
            return "motionctrl"
        marks = {"asset": "gltf", "camera_path": "nerfstudio", "frames": "transforms", "frame0": "recammaster"}
        return next((kind for key, kind in (marks | {"version": _PATH}).items() if key in document), None)
    rows = [words for _, words in islice(tables.rows_of(opening), 9)]
    widths = [len(words) for words in rows]
    if not rows or source.data[4:8] == bytes(4):
        return None
    if widths[0] != 19 and colmap.is_image_line(rows[0]) and (source.path.parent / "cameras.txt").exists():
        return "colmap"
    width = max(widths, key=widths.count)
    if width not in (7, 8):
        return "realestate10k" if width > 8 else None
    # Four last values of unit length are a quaternion. Otherwise they are angles, and perhaps a field of view.
    lengths = np.square(np.genfromtxt([" ".join(words[4:]) for words in rows if len(words) == width], ndmin=2)).sum(
        axis=1
    )
    if np.isnan(lengths).all() or not rows[0][1][-1].isdigit():
        return None
    return "tum" if width == 8 and abs(np.nanmedian(lengths) - 1) < 0.1 else "chan"
