"""Clips that need no dataset: procedural scenes, and exact turns and zooms over photographs."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

import cv2
import numpy as np
import torch
from numpy.random import Generator
from pydantic import Field

from ...chunks import CHUNK_FRAMES
from ...errors import InputError
from ...media import read_picture
from ...pictures import to_frames
from .footage import ClipShapes, FolderSource, Footage, Source
from .moves import random_move
from .scenes import SceneMaker

SCENES = 1_000_000
ON_THE_SPOT = ("pan", "tilt", "roll", "zoom")
MAX_ENLARGEMENT = 2.0

_scene_maker = lru_cache(maxsize=2)(SceneMaker)


class Procedural(Source):
    kind: Literal["procedural"] = "procedural"
    textures: int = Field(default=48, ge=1, le=4096)
    texture_seed: int = Field(default=0, ge=0)

    def items(self) -> Sequence[str]:
        return ["scene"] * SCENES

    def footage(self, item: str, shapes: ClipShapes, rng: Generator) -> Footage:
        camera = random_move(rng, *shapes.draw(rng))
        scene = _scene_maker(self.texture_seed, max(map(max, shapes.sizes)), self.textures).scene(rng)
        parts = (
            scene.render(camera[: first + CHUNK_FRAMES], first)[0] for first in range(0, len(camera), CHUNK_FRAMES)
        )
        return Footage(torch.cat([to_frames(part[None])[0] for part in parts]), camera)


class Photographs(FolderSource):
    """A camera that stays on the spot sees a homography of the photograph, so no depth is guessed."""

    SUFFIXES = ".jpg", ".jpeg", ".png", ".webp", ".tif", ".tiff", ".bmp"

    kind: Literal["photographs"] = "photographs"

    def items(self) -> Sequence[str]:
        return self.files(self.SUFFIXES)

    def footage(self, item: str, shapes: ClipShapes, rng: Generator) -> Footage:
        photograph = read_picture(self.folder / item)[0].numpy()
        width, height, frames = shapes.draw(rng)
        camera = random_move(rng, width, height, frames, ON_THE_SPOT)
        # The photograph is what the middle camera sees through a lens just wide enough to hold every frame.
        turns = camera.relative_poses[:, :3, :3]
        plane_from_pixel = turns[frames // 2].T @ turns @ np.linalg.inv(camera.intrinsics)
        corners = plane_from_pixel @ np.array([[0, width, 0, width], [0, 0, height, height], [1, 1, 1, 1]])
        reach = corners[:, :2] / np.maximum(corners[:, 2:], 1e-3)
        low, extent = reach.min(axis=(0, 2)), np.ptp(reach, axis=(0, 2))
        size, focal = np.array(photograph.shape[1::-1]), camera.intrinsics[0, 0, 0]
        detail = (size / extent).min() / focal  # the photograph's pixels for each of the video's
        if detail < 1 / MAX_ENLARGEMENT:
            raise InputError(f"At {size[0]}x{size[1]}, it is too small for a move at {width}x{height}.")
        shrink = min(1, rng.uniform(1, 1.3) / detail) if detail < 2 else rng.uniform(1, 1.3) / detail
        size = np.ceil(size * shrink).astype(int)
        photograph, scale = cv2.resize(photograph, size.tolist(), interpolation=cv2.INTER_AREA), (size / extent).min()
        x, y = rng.random(2) * (size - scale * extent) - scale * low - 0.5  # OpenCV's pixel centres are whole numbers
        maps = (
            np.array([[scale, 0, x], [0, scale, y], [0, 0, 1]])
            @ plane_from_pixel
            @ [[1, 0, 0.5], [0, 1, 0.5], [0, 0, 1]]
        )
        flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
        views = [cv2.warpPerspective(photograph, m, (width, height), None, flags, cv2.BORDER_REPLICATE) for m in maps]
        return Footage(torch.from_numpy(np.stack(views)).clamp(0, 1), camera, self.caption_beside(item))
