"""What a user asks a model for, checked against that model before any work starts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from torch import Tensor

from .camera.trajectory import DEFAULT_FPS, DEFAULT_FRAMES, Trajectory, check_format
from .chunks import CHUNK_FRAMES, PIXELS_PER_LATENT
from .errors import InputError
from .models.stdit import DitConfig

STILL_FPS = 120.0  # how Open-Sora marks a single picture
MAX_CLIP_CELLS = 2**23  # latent cells in one clip; Open-Sora's largest, 1280x720 by 408 frames, has a fifth of this

# Open-Sora's 360p sizes, the paper's resolution.
OPEN_SORA_SIZES = ((640, 360), (588, 392), (554, 416), (480, 480), (416, 554), (392, 588), (360, 640))


def closest_in_shape(sizes: Sequence[tuple[int, int]], width: int, height: int) -> tuple[int, int]:
    return min(sizes, key=lambda size: abs(math.log(size[0] * height / (size[1] * width))))


def nearest_size(config: DitConfig, width: int = 16, height: int = 9) -> tuple[int, int]:
    """Among the model's own sizes."""
    return closest_in_shape(config.sizes or OPEN_SORA_SIZES, width, height)


@dataclass(frozen=True)
class Shot:
    width: int
    height: int
    frames: int
    fps: float

    @classmethod
    def of(cls, trajectory: Trajectory) -> "Shot":
        return cls(trajectory.width, trajectory.height, len(trajectory), trajectory.fps)

    @property
    def model_fps(self) -> float:
        return STILL_FPS if self.frames == 1 else self.fps

    @property
    def latent_size(self) -> tuple[int, int]:
        return self.height // PIXELS_PER_LATENT, self.width // PIXELS_PER_LATENT

    @property
    def made_size(self) -> tuple[int, int]:
        """The width and height that the VAE gives."""
        rows, columns = self.latent_size
        return columns * PIXELS_PER_LATENT, rows * PIXELS_PER_LATENT

    def check(self, config: DitConfig, clip_frames: int) -> list[str]:
        """Refuses what the model cannot make, and returns notes on what it will make differently."""
        check_format(self.width, self.height, self.frames, self.fps)
        size, (rows, columns) = f"{self.width}x{self.height}", self.latent_size
        if config.sizes and (self.width, self.height) not in config.sizes:
            sizes = ", ".join(f"{width}x{height}" for width, height in config.sizes)
            raise InputError(f"This model cannot make {size}: it was trained on {sizes} alone. Choose one of those.")
        if min(rows, columns) < 2:
            raise InputError(f"The size {size} is too small; each side needs at least 16 pixels.")
        if rows * columns * min(self.frames, clip_frames) / 3.4 > MAX_CLIP_CELLS:
            raise InputError(f"{size} is too large to sample. Open-Sora was trained up to 1280x720.")
        if self.frames > clip_frames and (clip_frames % CHUNK_FRAMES or clip_frames < 2 * CHUNK_FRAMES):
            raise InputError(
                f"Clips of {clip_frames} frames cannot be chained; use 34, 51, 68 or another multiple of 17."
            )
        made = "{}x{}".format(*self.made_size)
        return [] if made == size else [f"The video will be {made}: the VAE rounds {size} down to multiples of 8."]


def choose_shot(
    config: DitConfig,
    camera: Trajectory | None,
    pictures: Tensor | None,
    width: int,
    height: int,
    frames: int,
    fps: float,
) -> Shot:
    """Settles the values given as 0: from the camera, or else from the model and the picture's shape."""
    asked = {"width": width, "height": height, "frames": frames, "fps": fps}
    asked = {name: value for name, value in asked.items() if value}
    if camera is None:
        size = nearest_size(config) if pictures is None else nearest_size(config, pictures.shape[2], pictures.shape[1])
        return replace(Shot(*size, DEFAULT_FRAMES, DEFAULT_FPS), **asked)
    shot = Shot.of(camera)
    for name, value in asked.items():
        if value != getattr(shot, name):
            raise InputError(
                f"The camera has {name} {getattr(shot, name)}, but this node asks {value}. Set it to 0 here."
            )
    return shot


def check_codec(config: DitConfig, latent_channels: int) -> None:
    if latent_channels != config.channels:
        raise InputError(
            f"The VAE has {latent_channels} latent channels and the model {config.channels}, so they do not belong "
            "together. Use Open-Sora's VAE with Open-Sora, and the demonstration codec with the demonstration model."
        )
