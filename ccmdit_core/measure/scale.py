"""The distance to the subject, which turns a known camera's arbitrary units into those that a model sees."""

from dataclasses import replace

from ..camera.trajectory import Trajectory
from ..errors import InputError
from .recover import CameraFinder
from .tracks import Tracks

MAX_MISFIT = 0.01  # of the long side


def with_subject_distance(camera: Trajectory, tracks: Tracks) -> Trajectory:
    """Triangulates the first frame's points. Refuses a camera that is not this video's."""
    finder = CameraFinder(tracks, float(camera.intrinsics[0, 0, 0]) / max(tracks.size), camera.fps)
    if tracks.problem or not finder.usable:
        raise InputError(f"Its scale cannot be measured: {tracks.problem or 'too few points can be tracked'}.")
    reach = camera.travel * camera.subject_distance or 1.0
    fit = finder.solver.placed(replace(camera, subject_distance=reach))
    if finder.error(fit) > MAX_MISFIT * finder.long_side:
        raise InputError("Its poses do not fit its frames.")
    return replace(camera, subject_distance=reach / finder.subject_nearness(fit))
