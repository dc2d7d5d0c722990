"""Picture and video files."""

from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
import torch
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


def write_video(path: Path, frames: Iterable[np.ndarray], fps: float) -> None:
    """H.264 from RGB bytes, tagged with its colour matrix so that players need not guess."""
    with replacing(path) as temporary, av.open(str(temporary), "w", format="mp4") as container:
        stream = container.add_stream("libx264", Fraction(fps).limit_denominator(1001), {"crf": "12", "preset": "fast"})
        assert isinstance(stream, av.VideoStream)
        for index, pixels in enumerate(frames):
            if index == 0:
                stream.height, stream.width = pixels.shape[:2]
                stream.pix_fmt = "yuv444p" if stream.width % 2 or stream.height % 2 else "yuv420p"
                stream.codec_context.colorspace = stream.codec_context.color_range = 1  # BT.709, limited range
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(pixels), "rgb24")
            container.mux(stream.encode(frame.reformat(format=stream.pix_fmt, dst_colorspace="ITU709")))
        container.mux(stream.encode())
