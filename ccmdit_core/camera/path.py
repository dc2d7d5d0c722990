"""The saved form of a camera move: keys and presets on a rig, independent of size and frame count.

The rig swings round the subject (`orbit`, `elevation`), carries the camera at `x`, `y`, `z`, and turns it
there (`pan`, `tilt`, `roll`). With every channel at rest the camera is at the origin, looking along z.
Interpolating these channels, not poses, makes orbits exact circles and lets a turn pass 180 degrees.
"""

import difflib
from itertools import pairwise
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator
from scipy.interpolate import PchipInterpolator
from scipy.spatial.transform import Rotation

from ..errors import InputError, explain
from .presets import PRESETS
from .trajectory import DEFAULT_FOV, Array, Trajectory, centred_lens, check_format, focal_from_fov, rigid

VERSION = 1
CHANNELS = ("x", "y", "z", "orbit", "elevation", "pan", "tilt", "roll", "zoom")

Time = Annotated[float, Field(ge=0, le=1)]  # 0 is the first frame, 1 the last
Value = Annotated[float, Field(ge=-1e6, le=1e6)]
Easing = Literal["linear", "smooth", "ease_in", "ease_out"]


class _Document(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Key(_Document):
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


class Move(_Document):
    """A preset, added to the keys between two times and held afterwards."""

    preset: str
    amount: Value | None = None  # None is the preset's default
    start: Time = 0
    end: Time = 1
    easing: Easing = "smooth"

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

    @property
    def change(self) -> Array:
        preset = PRESETS[self.preset]
        amount = preset.amount if self.amount is None else self.amount
        return amount * np.array([preset.channels.get(name, 0.0) for name in CHANNELS])


class CameraPath(_Document):
    version: int
    fov: Annotated[float, Field(ge=1, le=170)] = DEFAULT_FOV  # degrees across the long side
    keys: Annotated[tuple[Key, ...], Field(max_length=10_000)] = ()
    moves: Annotated[tuple[Move, ...], Field(max_length=100)] = ()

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

    def channels(self, times: Array) -> Array:
        """(times, channels): the keys' curve plus every move."""
        times = np.concatenate([times, [move.start for move in self.moves]])
        values = _through_keys(self.keys or (Key(time=0),), times)
        count = len(times) - len(self.moves)
        for index, move in sorted(enumerate(self.moves), key=lambda item: item[1].start):
            change = move.change
            # A move travels the way the camera faces as it starts, so a dolly after a pan goes forward.
            change[:3] = _head(values[count + index] * (np.array(CHANNELS) != "roll")).apply(change[:3])
            progress = np.clip((times - move.start) / (move.end - move.start), 0, 1)
            values += _EASINGS[move.easing](progress)[:, None] * change
        return values[:count]

    def trajectory(self, width: int, height: int, frames: int, fps: float = 24.0) -> Trajectory:
        check_format(width, height, frames, fps)
        values = self.channels(np.linspace(0, 1, frames))
        zoom = values[:, 8]
        if zoom.min() <= 0:
            raise InputError("The camera path zooms out to a focal length of 0; keep zoom_out's amount below 1.")
        subject = np.array([0.0, 0.0, 1.0])
        swing = Rotation.from_euler("YX", -values[:, 3:5], degrees=True)
        poses = rigid((swing * _head(values)).as_matrix(), subject + swing.apply(values[:, :3] - subject))
        return Trajectory(poses, centred_lens(focal_from_fov(self.fov) * zoom, width, height), width, height, fps)


_EASINGS = {
    "linear": lambda u: u,
    "smooth": lambda u: u * u * (3 - 2 * u),
    "ease_in": lambda u: u * u,
    "ease_out": lambda u: u * (2 - u),
}


def _head(values: Array) -> Rotation:
    return Rotation.from_euler("YXZ", values[..., 5:8], degrees=True)


def _through_keys(keys: tuple[Key, ...], times: Array) -> Array:
    """PCHIP never overshoots a key, and holds exactly between two equal ones."""
    values = np.array([[getattr(key, name) for name in CHANNELS] for key in keys], dtype=float)
    if len(keys) == 1:
        return np.repeat(values, len(times), axis=0)
    eased = np.clip(times, keys[0].time, keys[-1].time)
    for key, following in pairwise(keys):
        inside, span = (times > key.time) & (times < following.time), following.time - key.time
        eased[inside] = key.time + span * _EASINGS[key.easing]((times[inside] - key.time) / span)
    return PchipInterpolator([key.time for key in keys], values)(eased)
