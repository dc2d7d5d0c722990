"""Picture and depth files."""

import struct
import warnings
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path
from tokenize import TokenError

import numpy as np
import torch
from PIL import Image, ImageOps
from torch import Tensor

from .errors import InputError
from .files import replacing
from .pictures import MAX_PIXELS, check_pixels


def read_picture(path: Path) -> Tensor:
    """(1, height, width, 3), from 0 to 1 and the right way up."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as file:  # its own limit is above ours
            check_pixels(*file.size)
            picture = ImageOps.exif_transpose(file)
            if picture.mode[0] in "IF":  # 16-bit or floating-point grey, which converting would clip
                grey = np.asarray(picture, np.float32) / (65535 if picture.mode[0] == "I" else 1)
                values = np.repeat(np.nan_to_num(grey).clip(0, 1)[..., None], 3, axis=-1)
            else:
                values = np.asarray(picture.convert("RGB"), np.float32) / 255
    except (
        OSError,
        ValueError,
        SyntaxError,
        LookupError,
        TypeError,
        struct.error,
        Image.DecompressionBombError,
    ) as error:
        cause = getattr(error, "strerror", None) or str(error).rstrip(".")
        raise InputError(f"Cannot read the picture {path}: {cause}.") from None
    return torch.from_numpy(values)[None]


def read_depth(path: Path) -> Tensor:
    """A .npy file of z-depth, as (height, width)."""
    try:
        depth = np.load(path, mmap_mode="r", allow_pickle=False).squeeze()
    except (OSError, ValueError, EOFError, AttributeError, SyntaxError, TypeError, TokenError) as error:
        raise InputError(f"Cannot read the depth map {path}: {getattr(error, 'strerror', None) or error}.") from None
    if depth.ndim != 2 or depth.dtype.kind not in "fiu" or not 0 < depth.size <= MAX_PIXELS:
        raise InputError(f"The depth map {path} holds {depth.shape} of {depth.dtype}; give one number for each pixel.")
    return torch.from_numpy(np.array(depth, np.float32, order="C"))


def write_pictures(folder: Path, frames: Iterable[np.ndarray]) -> None:
    """Numbered PNGs, compressed in parallel. Frames left by a longer earlier run are removed."""

    def write(number: int, pixels: np.ndarray) -> None:
        with replacing(folder / f"frame_{number:07}.png") as temporary:
            Image.fromarray(pixels).save(temporary, compress_level=1)

    numbered, count = enumerate(frames), 0
    with ThreadPoolExecutor() as pool:
        while group := list(islice(numbered, 16)):
            count += len(list(pool.map(lambda item: write(*item), group)))
    for path in folder.glob(f"frame_{'[0-9]' * 7}.png"):
        if int(path.stem.removeprefix("frame_")) >= count:
            path.unlink()
