"""Picture and video files."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import islice
from pathlib import Path

import av
import numpy as np
import torch
from av.error import FFmpegError
from PIL import Image, ImageOps
from torch import Tensor

from .errors import InputError
from .files import replacing


def read_picture(path: Path) -> Tensor:
    """(1, height, width, 3), from 0 to 1 and the right way up."""
    try:
        with Image.open(path) as file:
            picture = ImageOps.exif_transpose(file)
            if picture.mode.startswith("I"):  # 16-bit grey, which converting would clip
                values = np.repeat(np.asarray(picture, np.float32)[..., None] / 65535, 3, axis=-1)
            else:
                values = np.asarray(picture.convert("RGB"), np.float32) / 255
    except (OSError, Image.DecompressionBombError) as error:
        raise InputError(f"Cannot read the picture {path}: {getattr(error, 'strerror', None) or error}.") from None
    return torch.from_numpy(values)[None]


def read_depth(path: Path) -> Tensor:
    """A .npy file of z-depth, as (height, width)."""
    try:
        depth = np.load(path, mmap_mode="r", allow_pickle=False).squeeze().astype(np.float32)
    except (OSError, ValueError, EOFError, AttributeError) as error:
        raise InputError(f"Cannot read the depth map {path}: {getattr(error, 'strerror', None) or error}.") from None
    if depth.ndim != 2:
        raise InputError(f"The depth map {path} has shape {depth.shape}; give one value for each pixel.")
    return torch.from_numpy(np.array(depth))


def read_grey_video(path: Path) -> Iterator[np.ndarray]:
    """Frames the right way up. Where a phone's rate varies, the frames are taken as they come."""
    try:
        with path.open("rb") as file, av.open(file, "r") as container:  # given a name, FFmpeg would also open URLs
            if not container.streams.video:
                raise InputError(f"{path} holds no video.")
            container.streams.video[0].codec_context.thread_type = "AUTO"
            for frame in container.decode(video=0):
                yield np.rot90(frame.to_ndarray(format="gray"), round(frame.rotation / 90))
    except (OSError, FFmpegError) as error:
        raise InputError(f"Cannot read the video {path}: {error.strerror}.") from None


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


def write_video(path: Path, frames: Iterable[np.ndarray], fps: float, crf: int = 12) -> None:
    """H.264 from RGB bytes, tagged with its colour matrix so that players need not guess."""
    # x264's macroblock tree gives different bytes from run to run on some processors.
    options = {"crf": str(crf), "preset": "fast", "mbtree": "0"}
    with replacing(path) as temporary, av.open(str(temporary), "w", format="mp4") as container:
        stream = container.add_stream("libx264", Fraction(fps).limit_denominator(1001), options)
        assert isinstance(stream, av.VideoStream)
        encoder = stream.codec_context
        for index, pixels in enumerate(frames):
            if index == 0:
                encoder.height, encoder.width = pixels.shape[:2]
                encoder.pix_fmt = "yuv444p" if encoder.width % 2 or encoder.height % 2 else "yuv420p"
                encoder.colorspace = encoder.color_range = 1  # BT.709, limited range
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(pixels), "rgb24")
            container.mux(stream.encode(frame.reformat(format=encoder.pix_fmt, dst_colorspace="ITU709")))
        container.mux(stream.encode())
