"""An imported camera as text inside a workflow, so that the shot does not depend on the file."""

from dataclasses import replace
from typing import Annotated, Literal

import numpy as np
from pydantic import Field, ValidationError

from ..errors import InputError, explain
from ..settings import Settings
from .edits import estimate_subject_distance
from .formats.stored import Convention, Stored
from .trajectory import Timing, Trajectory

MOST_POSES = 2000

_Row = Annotated[list[float], Field(min_length=16, max_length=16)]


class SavedCamera(Settings):
    version: Literal[1]
    description: str
    size: tuple[int, int]
    start_frame: int
    fps: float
    frames: int = Field(ge=1)  # in the file, which may have had more than are kept
    subject_distance: float  # estimated, unless the file is a camera path
    subject: tuple[float, float]
    depth_amount: float = Field(ge=0, le=1)
    has_world: bool
    rows: list[_Row]  # world-from-camera as 3x4, then the lens; even in time

    @classmethod
    def of(cls, trajectory: Trajectory, description: str) -> "SavedCamera":
        kept, timing = trajectory.resampled(min(len(trajectory), MOST_POSES), evenly=True), trajectory.timing
        rows = np.column_stack([kept.world_from_camera[:, :3].reshape(-1, 12), kept.lens]).round(9).tolist()
        return cls(
            version=1,
            description=description,
            size=(kept.width, kept.height),
            subject_distance=kept.subject_distance if kept.source is None else estimate_subject_distance(kept),
            subject=kept.subject,
            depth_amount=kept.depth_amount,
            has_world=kept.source is not None,
            rows=rows,
            **timing._asdict(),
        )

    @classmethod
    def parse(cls, text: str) -> "SavedCamera":
        try:
            return cls.model_validate_json(text)
        except ValidationError as error:
            raise InputError(f"The poses saved in this workflow are damaged: {explain(error)}.") from None

    def trajectory(self) -> Trajectory:
        rows = np.reshape(self.rows, (-1, 16))
        stored = Stored(
            rows[:, :12].reshape(-1, 3, 4), range(1, len(rows) + 1), "Saved pose", rows[:, 12:], self.size, self.fps
        )
        source = Timing(self.start_frame, self.fps, self.frames) if self.has_world else None
        scene = self.model_dump(include={"subject_distance", "subject", "depth_amount"})
        return replace(stored.trajectory(Convention("camera to world", "OpenCV")), source=source, **scene)
