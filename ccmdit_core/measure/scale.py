"""The distance to the subject, which turns a camera's arbitrary units into those that a model sees."""

from dataclasses import replace

import numpy as np

from ..camera.trajectory import Array, Trajectory
from ..errors import InputError
from ..warp.depth import CENTRE, subject_window
from .tracks import MIN_POINTS, Tracks

MAX_MISFIT = 0.01  # radians


def subject_nearness(nearness: Array, xy: Array, tracks: Tracks, subject: tuple[float, float] = CENTRE) -> float:
    """From points of the first frame: their inverse depths, and their places in tracking pixels."""
    off_centre = np.abs(xy / (tracks.scale * np.array(tracks.size)) - subject).max(axis=1) * 2
    middle = off_centre <= max(subject_window(subject), np.sort(off_centre)[:5].max())
    return max(float(np.median(nearness[middle])), 0.05 * float(np.quantile(nearness, 0.9)), 1e-6)


def with_subject_distance(camera: Trajectory, tracks: Tracks) -> Trajectory:
    """Triangulates the first frame's points under known cameras. Refuses cameras that are not this video's."""
    if tracks.problem:
        raise InputError(f"Its scale cannot be measured: {tracks.problem}.")
    reach = camera.travel * camera.subject_distance or 1.0
    from_first = np.linalg.inv(replace(camera, subject_distance=reach).relative_poses)

    def rays(frame: int, chosen: np.ndarray | slice) -> Array:
        pixels = tracks.points[frame][chosen] / tracks.scale + np.array(tracks.size) / 2
        return np.column_stack([pixels, np.ones(len(pixels))]) @ np.linalg.inv(camera.intrinsics[frame]).T

    # A point of nearness n is seen along turned + n * shift. Its last sighting has the widest baseline.
    first, count = rays(0, slice(None)), len(tracks.ids[0])
    seen, turned, shift, last = *np.zeros((3, count, 3)), np.zeros(count, int)
    for frame in range(1, len(tracks.ids)):
        _, here, there = np.intersect1d(tracks.ids[0], tracks.ids[frame], return_indices=True)
        seen[here], turned[here] = rays(frame, there), first[here] @ from_first[frame, :3, :3].T
        shift[here], last[here] = from_first[frame, :3, 3], frame
    kept = last >= max(1, np.median(last) / 2 if count else 0)
    if kept.sum() < MIN_POINTS:
        raise InputError("Its scale cannot be measured: too few points can be tracked.")
    offset, slope = np.cross(seen, turned)[kept], np.cross(seen, shift)[kept]
    nearness = (-(offset * slope).sum(1) / (np.square(slope).sum(1) + 1e-12)).clip(min=0)
    if np.median(np.linalg.norm(offset + nearness[:, None] * slope, axis=1)) > MAX_MISFIT:
        raise InputError("Its poses do not fit its frames.")
    return replace(camera, subject_distance=reach / subject_nearness(nearness, tracks.points[0][kept], tracks))
