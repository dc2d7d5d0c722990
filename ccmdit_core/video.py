"""Video files."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

import av
import numpy as np
from av.container import InputContainer
from av.error import FFmpegError

from .errors import InputError
from .files import replacing

MAX_GAP = 0.25  # seconds between a time that is asked for and the nearest frame


@contextmanager
def _opened(path: Path) -> Iterator[tuple[InputContainer, av.VideoStream]]:
    """FFmpeg gets the open file and no protocol, so neither a name nor a playlist can send it elsewhere."""
    try:
        with path.open("rb") as file, av.open(file, "r", options={"protocol_whitelist": "none"}) as container:
            if not container.streams.video or container.streams.video[0].codec_context is None:
                raise InputError(f"{path} holds no video in a known codec.")
            container.streams.video[0].codec_context.thread_type = "AUTO"
            yield container, container.streams.video[0]
    except (OSError, FFmpegError) as error:
        raise InputError(f"Cannot read the video {path}: {error.strerror}.") from None


def _upright(frame: av.VideoFrame, pixel_format: str, scale: float = 1.0) -> np.ndarray:
    width, height = (max(1, round(side * scale)) for side in (frame.width, frame.height))
    pixels = frame.to_ndarray(format=pixel_format, width=width, height=height, interpolation="AREA")
    return np.ascontiguousarray(np.rot90(pixels, round(frame.rotation / 90)))


class VideoInfo(NamedTuple):
    size: tuple[int, int]  # width and height, the right way up
    seconds: float
    fps: float  # the mean, where it varies

    @classmethod
    def of(cls, path: Path) -> "VideoInfo":
        with _opened(path) as (container, stream):
            first, rate = next(container.decode(stream), None), stream.average_rate or stream.guessed_rate
            seconds = (stream.duration or 0) * (stream.time_base or 0) or (container.duration or 0) / av.time_base
            if first is None or not rate or not seconds:
                raise InputError(f"The video {path} has no frames, or does not state its length.")
            height, width = _upright(first, "gray").shape
            return cls((width, height), float(seconds), float(rate))


def read_grey_video(path: Path) -> Iterator[np.ndarray]:
    """Every frame, the right way up."""
    with _opened(path) as (container, stream):
        yield from (_upright(frame, "gray") for frame in container.decode(stream))


def frame_times(path: Path) -> np.ndarray:
    """When each frame is shown, in the file's own ticks. Nothing is decoded."""
    with _opened(path) as (container, stream):
        return np.sort([packet.pts for packet in container.demux(stream) if packet.pts is not None])


def read_frames_at(path: Path, seconds: np.ndarray, scale: float = 1.0) -> list[np.ndarray]:
    """RGB bytes of the frame nearest to each of some rising times, counted from the video's start."""
    with _opened(path) as (container, stream):
        tick, start = float(stream.time_base or 1), stream.start_time or 0
        container.seek(start + int(max(0, seconds[0] - MAX_GAP) / tick), stream=stream)
        decoded = ((((frame.pts or 0) - start) * tick, frame) for frame in container.decode(stream))
        nearest, following, frames = (-np.inf, None), next(decoded, None), []
        for wanted in seconds:
            while following is not None and following[0] - wanted <= wanted - nearest[0]:
                nearest, following = following, next(decoded, None)
            if nearest[1] is None or abs(nearest[0] - wanted) > MAX_GAP:
                raise InputError(f"The video {path} has no frame at {wanted:.2f} s; it may be cut short.")
            frames.append(_upright(nearest[1], "rgb24", scale))
        return frames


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
