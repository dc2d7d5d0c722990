"""Clips cut from real videos: RealEstate10K's, which come with cameras, and a user's own, which do not."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Literal

import numpy as np
import torch
from numpy.random import Generator
from pydantic import Field, PositiveInt, TypeAdapter, ValidationError

from ...camera.formats import source, tables
from ...camera.formats.reading import read_camera
from ...camera.formats.stored import Choices
from ...camera.trajectory import Array, Trajectory, focal_from_fov
from ...errors import InputError, explain
from ...measure.recover import recover_camera
from ...measure.scale import with_subject_distance
from ...measure.tracks import LONG_SIDE, track
from ...pictures import fit_pictures
from ...video import VideoInfo, read_frames_at
from .footage import ClipShapes, FolderSource, Footage


class Recordings(FolderSource):
    SUFFIXES = ".mp4", ".mov", ".mkv", ".webm", ".m4v", ".avi"

    strides: tuple[PositiveInt, ...] = Field(default=(1, 2, 3, 4), min_length=1)  # a clip takes every nth frame

    def window(self, available: int, shapes: ClipShapes, rng: Generator) -> range:
        """The frames of one clip, of a length and a stride that fit the recording."""
        if not (lengths := [length for length in shapes.lengths if length <= available]):
            raise InputError(f"It has {available} frames, and the shortest clip needs {min(shapes.lengths)}.")
        length = int(rng.choice(lengths))
        stride = min(int(rng.choice(self.strides)), (available - 1) // (length - 1))
        start = int(rng.integers(available - (length - 1) * stride))
        return range(start, start + length * stride, stride)

    def frames_at(self, path: Path, info: VideoInfo, seconds: Array, shapes: ClipShapes) -> list[np.ndarray]:
        """Uncropped, and no larger than tracking and training need."""
        width, height = shapes.nearest_size(*info.size)
        scale = max(LONG_SIDE / max(info.size), width / info.size[0], height / info.size[1])
        return read_frames_at(path, seconds, min(1, scale))


def _fitted(frames: list[np.ndarray], camera: Trajectory, shapes: ClipShapes, caption: str | None) -> Footage:
    size = shapes.nearest_size(camera.width, camera.height)
    fitted = torch.cat([fit_pictures(torch.from_numpy(frame)[None] / 255, *size) for frame in frames])
    return Footage(fitted, camera.cropped_to(*size), caption)


class OwnVideos(Recordings):
    kind: Literal["videos"] = "videos"
    fov: float | None = Field(default=None, gt=1, lt=170)  # degrees across the long side, where it is known

    def items(self) -> Sequence[str]:
        return self.files(self.SUFFIXES)

    def footage(self, item: str, shapes: ClipShapes, rng: Generator) -> Footage:
        info = VideoInfo.of(self.folder / item)
        window = self.window(round(info.seconds * info.fps), shapes, rng)
        frames = self.frames_at(self.folder / item, info, np.array(window) / info.fps, shapes)
        recovery = recover_camera(track(frames), self.fov and focal_from_fov(self.fov), info.fps / window.step)
        if recovery.problem or recovery.is_rough:
            problem = recovery.problem or "the tracks fit only roughly"
            raise InputError(f"The camera from {window.start / info.fps:.1f} s on is unreliable: {problem}.")
        return _fitted(frames, recovery.trajectory, shapes, self.caption_beside(item))


class RealEstate10K(Recordings):
    """Pose files, and anywhere under the same folder the videos, named for their YouTube ids or their pose files."""

    kind: Literal["realestate10k"] = "realestate10k"
    captions: Path | None = None  # JSON: from a pose file's name to a caption, or a list of them

    def items(self) -> Sequence[str]:
        _ = self._videos, self._captions  # a fault in either is the whole source's, not one clip's
        return self.files([".txt"])

    def inputs(self) -> list[Path]:
        return super().inputs() + ([self.captions] if self.captions else [])

    @cached_property
    def _videos(self) -> dict[str, Path]:
        paths = (self.folder / name for name in self.files(self.SUFFIXES))
        return {re.sub(r".*\[([\w-]{11})\]$", r"\1", path.stem): path for path in paths}  # yt-dlp writes Title [id]

    @cached_property
    def _captions(self) -> dict[str, list[str]]:
        if self.captions is None:
            return {}
        try:
            table = TypeAdapter(dict[str, str | list[str]]).validate_python(json.loads(self.captions.read_bytes()))
        except (ValueError, RecursionError) as error:
            cause = explain(error) if isinstance(error, ValidationError) else error
            raise InputError(f"Cannot read the captions in {self.captions} as JSON: {cause}.") from None
        return {Path(name).stem: [text] if isinstance(text, str) else text for name, text in table.items()}

    def footage(self, item: str, shapes: ClipShapes, rng: Generator) -> Footage:
        path = self.folder / item
        camera, text = read_camera(path, Choices("realestate10k")).camera, source.Source(path).text
        assert isinstance(camera, Trajectory)
        seconds = np.array([float(words[0]) for _, words in tables.rows_of(text)]) / 1e6
        if (np.diff(seconds) <= 0).any():
            raise InputError("Its timestamps do not rise, so its frames cannot be found.")
        link = re.search(r"(?:v=|youtu\.be/)([\w-]+)", text)
        if (video := self._videos.get(path.stem) or self._videos.get(link[1] if link else "")) is None:
            raise InputError(f"Its video{f' {link[1]}' if link else ''} is missing.")
        info = VideoInfo.of(video)
        if video.stem == path.stem and info.seconds < np.ptp(seconds) + min(0.5, seconds[0]):
            seconds -= seconds[0]  # it has been cut down to the clip
        window = list(self.window(len(camera), shapes, rng))
        frames = self.frames_at(video, info, seconds[window], shapes)
        fps = float(np.clip((len(window) - 1) / np.ptp(seconds[window]), 1, 120))
        camera = replace(camera[window], width=frames[0].shape[1], height=len(frames[0]), fps=fps)
        captions = self._captions.get(path.stem)
        caption = captions[rng.integers(len(captions))] if captions else None
        return _fitted(frames, with_subject_distance(camera, track(frames)), shapes, caption)
