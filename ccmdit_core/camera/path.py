"""The saved form of a camera move: keys and presets on a rig, independent of size and frame count."""

import difflib
from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import Field, ValidationError, field_validator, model_validator

from ..errors import InputError, explain
from ..settings import Settings
from .presets import PRESETS, Easing
from .rig import Rig
from .trajectory import (
    DEFAULT_DEPTH_AMOUNT,
    DEFAULT_FOV,
    Trajectory,
    centred_lens,
    check_format,
    focal_from_fov,
)

VERSION = 1

Time = Annotated[float, Field(ge=0, le=1)]  # 0 is the first frame, 1 the last
Value = Annotated[float, Field(ge=-1e6, le=1e6)]
Offset = Annotated[float, Field(ge=-0.5, le=0.5)]


class Key(Settings):
    """The rig at one time. Lengths are in subject distances, angles in degrees."""

    time: Time
    x: Value = 0  # right
    y: Value = 0  # down
    z: Value = 0  # forward
    orbit: Value = 0  # to the right, round the subject
    elevation: Value = 0  # up, over the subject
    pan: Value = 0  # right
    tilt: Value = 0  # up
    roll: Value = 0  # clockwise, as the operator sees it
    zoom: Annotated[Value, Field(gt=0)] = 1  # times the focal length
    easing: Easing = "linear"  # on the way to the next key


class Move(Settings):
    """A preset, added to the keys between two times and held afterwards."""

    preset: str
    amount: Value | None = None  # None is the preset's default
    start: Time = 0
    end: Time = 1
    easing: Easing | None = None  # None is the preset's own

    @field_validator("preset")
    @classmethod
    def _known(cls, name: str) -> str:
        if name not in PRESETS:
            nearest = difflib.get_close_matches(name, PRESETS) or PRESETS
            raise ValueError(f"there is no preset {name!r}; try {', '.join(nearest)}")
        return name

    @model_validator(mode="after")
    def _forward(self) -> Self:
        if self.end <= self.start:
            raise ValueError(f"the move ends at {self.end}, which is not after its start at {self.start}")
        return self


class Shake(Settings):
    amount: Annotated[float, Field(ge=0, le=20)] = 0  # roughly, degrees
    seed: Annotated[int, Field(ge=0, le=999_999_999)] = 0


class CameraPath(Settings):
    version: int
    fov: Annotated[float, Field(ge=1, le=170)] = DEFAULT_FOV  # degrees across the long side
    keys: Annotated[tuple[Key, ...], Field(max_length=10_000)] = ()
    moves: Annotated[tuple[Move, ...], Field(max_length=100)] = ()
    aim: Literal["free", "subject", "path"] = "free"  # pan and tilt add to this
    subject: tuple[Offset, Offset] = (0, 0)  # right of and below the picture's centre, in fractions of the long side
    horizon: Annotated[float, Field(ge=-80, le=80)] = 0  # degrees by which the picture looks down
    depth_amount: Annotated[float, Field(ge=0, le=1)] = DEFAULT_DEPTH_AMOUNT
    constant_speed: bool = False
    shake: Shake = Shake()

    @field_validator("version")
    @classmethod
    def _readable(cls, version: int) -> int:
        if version != VERSION:
            raise ValueError(f"this release reads version {VERSION}, not {version}; update the pack")
        return version

    @field_validator("keys")
    @classmethod
    def _in_order(cls, keys: tuple[Key, ...]) -> tuple[Key, ...]:
        for earlier, later in pairwise(keys):
            if later.time - earlier.time < 1e-9:
                raise ValueError(f"times must rise, but {later.time} follows {earlier.time}")
        return keys

    @classmethod
    def parse(cls, text: str) -> "CameraPath":
        """Reads a JSON document, or presets in short form: `orbit_left`, `pan_right:30 + dolly_in`."""
        try:
            if text.lstrip().startswith(("{", "[")):
                return cls.model_validate_json(text)
            parts = [part.partition(":") for part in text.split("+")]
            moves = [{"preset": name.strip(), "amount": amount.strip() or None} for name, _, amount in parts]
            return cls.model_validate({"version": VERSION, "moves": moves})
        except ValidationError as error:
            raise InputError(f"The camera path is malformed: {explain(error)}.") from None

    def trajectory(self, width: int, height: int, frames: int, fps: float = 24.0) -> Trajectory:
        check_format(width, height, frames, fps)
        (poses, zoom), focal = Rig(self).cameras(frames, fps), focal_from_fov(self.fov)
        if zoom.min() <= 0:
            raise InputError(
                "The camera path zooms out to a focal length of 0; keep the amount that it zooms out below 1."
            )
        lens, subject = centred_lens(focal * zoom, width, height), (self.subject[0] / focal, self.subject[1] / focal)
        return Trajectory(poses, lens, width, height, fps, subject=subject, depth_amount=self.depth_amount)
