"""Cameras for the key frames of a set of tracks, from several starting guesses."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from ..camera.trajectory import DEFAULT_FOV, Trajectory, focal_from_fov
from .bundle import Bundle, Freedom, Sightings, adjust, locate
from .tracks import MIN_POINTS, Tracks

TURNS, ZOOMS = Freedom(travels=False, zooms=False), Freedom(travels=False, zooms=True)
TRAVELS, TRAVELS_AND_ZOOMS = Freedom(travels=True, zooms=False), Freedom(travels=True, zooms=True)
MOST_KEYS = 14  # more are used only where the view changes too much between them
LENSES = (0.6, 1.0, 1.7)  # times the usual focal length, tried when the lens is unknown
CLOSING_IN = (16.0, 4.0, 2.0, 1.0, 0.5)  # softnesses that find the majority's motion from a rough guess


@dataclass(frozen=True, eq=False)
class Fit:
    bundle: Bundle
    freedom: Freedom
    errors: np.ndarray  # each point's root mean square, in tracking pixels


class KeySolver:
    """`focal` is the first frame's, in tracking pixels, if it is known."""

    def __init__(self, tracks: Tracks, focal: float | None) -> None:
        self.keys = _choose_keys(tracks)
        ids, counts = np.unique(np.concatenate([tracks.ids[key] for key in self.keys]), return_counts=True)
        self.ids, self.counts = ids[counts > 1], counts[counts > 1]
        self.tracks, self.seen = tracks, self.sightings(tracks, self.keys)
        self.focal = focal or focal_from_fov(DEFAULT_FOV) * max(tracks.size) * tracks.scale
        self.lens_guess = None if focal else self.focal
        self.softness = 0.5 * max(1.0, tracks.scale / 2)

    def sightings(self, tracks: Tracks, frames: list[int]) -> Sightings:
        ids = np.concatenate([tracks.ids[frame] for frame in frames])
        camera = np.repeat(np.arange(len(frames)), [len(tracks.ids[frame]) for frame in frames])
        xy = np.concatenate([tracks.points[frame] for frame in frames])
        return Sightings(camera, np.searchsorted(self.ids, ids), xy).where(np.isin(ids, self.ids))

    def on_the_spot(self, freedom: Freedom) -> Fit:
        return self.refined(self._grown(self._at_rest(self.focal), freedom, 1), freedom)

    def travelling(self) -> Fit:
        """Tries each reading of two well-separated views, and carries the best through the whole shot."""
        seen, first = self.seen, self.seen.point[self.seen.camera == 0]
        shared = np.bincount(seen.camera[np.isin(seen.point, first)], minlength=len(self.keys))
        last = max(1, int(np.flatnonzero(shared >= min(shared[1], max(3 * MIN_POINTS, 0.35 * len(first))))[-1]))
        wide = max(range(1, last + 1), key=lambda key: np.quantile(np.abs(np.subtract(*self._pair(key)[1:])), 0.8))
        points, before, after = self._pair(wide)
        opening = seen.where(np.isin(seen.point, points) & (seen.camera <= last))
        few = opening.where(np.isin(opening.camera, [0, wide // 2, wide, last]))
        starts, lenses = [self._at_rest(self.focal).triangulated(opening)], [1] if self.lens_guess is None else LENSES
        for focal in self.focal * np.array(lenses):
            for rotation, centre in _two_view_poses(before / focal, after / focal, 2 * self.softness / focal):
                start = self._at_rest(focal)
                start.camera_from_world[wide], start.centre[wide] = rotation, centre
                start = start.triangulated(few.where(np.isin(few.camera, [0, wide])))
                if (typical := np.median(start.nearness[points])) > 0:
                    nearness = (start.nearness / typical).clip(0, 10)
                    starts.append(replace(start, centre=start.centre * typical, nearness=nearness))
        starts = [locate(start, few.where(few.camera > 0), TRAVELS, CLOSING_IN) for start in starts]
        tried = [adjust(start, few, TRAVELS, self.lens_guess, self.softness, 6) for start in starts]
        best = min(tried, key=lambda bundle: bundle.cost(few, self.softness))
        best = locate(best, opening.where(opening.camera > 0), TRAVELS, CLOSING_IN)
        return self.refined(self._grown(best, TRAVELS, last + 1), TRAVELS)

    def placed(self, trajectory: Trajectory) -> Fit:
        """The points as a given camera would have them. It has a pose for each frame of the video."""
        poses, zoom = trajectory.relative_poses[self.keys], trajectory.lens[self.keys, 0] / trajectory.lens[0, 0]
        freedom = TRAVELS if trajectory.travel > 1e-3 else TURNS
        cameras = poses[:, :3, :3].swapaxes(1, 2), poses[:, :3, 3] * freedom.travels, self.focal * zoom
        bundle = Bundle.of_cameras(*cameras, len(self.ids)).triangulated(self.seen)
        return self._fit(replace(bundle, nearness=bundle.nearness.clip(0, 10)), freedom)

    def starting_from(self, trajectory: Trajectory) -> Fit:
        """The best fit near a given camera. Its zoom is kept."""
        start = self.placed(trajectory)
        return self.refined(adjust(start.bundle, self.seen, start.freedom, self.lens_guess, 4.0, 3), start.freedom)

    def refined(self, bundle: Bundle, freedom: Freedom) -> Fit:
        return self._fit(adjust(bundle, self.seen, freedom, self.lens_guess, self.softness, 12), freedom)

    def polished(self, fit: Fit, inliers: np.ndarray) -> Fit:
        """Fits the inliers alone, then places the other points again, so that they can be judged afresh."""
        seen, others = (self.seen.where(inliers[self.seen.point] == kept) for kept in (True, False))
        softness = max(0.1, 2 * float(np.median(fit.errors[inliers])))
        bundle = adjust(fit.bundle, seen, fit.freedom, self.lens_guess, softness, 10)
        return self._fit(bundle.triangulated(others) if len(others.point) else bundle, fit.freedom)

    def _fit(self, bundle: Bundle, freedom: Freedom) -> Fit:
        return Fit(
            bundle, freedom, np.sqrt(np.bincount(self.seen.point, bundle.squared_errors(self.seen)) / self.counts)
        )

    def _at_rest(self, focal: float) -> Bundle:
        count = len(self.keys)
        cameras = np.tile(np.eye(3), (count, 1, 1)), np.zeros((count, 3)), np.full(count, focal)
        return Bundle.of_cameras(*cameras, len(self.ids))

    def _pair(self, key: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The points seen by both the first key and this one, and where each sees them."""
        first, other = (self.seen.where(self.seen.camera == camera) for camera in (0, key))
        points, here, there = np.intersect1d(first.point, other.point, return_indices=True)
        return points, first.xy[here], other.xy[there]

    def _grown(self, bundle: Bundle, freedom: Freedom, start: int) -> Bundle:
        """Adds the cameras from `start` on, each found from the points that the earlier ones placed."""
        seen = self.seen
        for key in range(start, len(self.keys)):
            earlier = seen.where(seen.camera < key)
            bundle, sightings = bundle.triangulated(earlier), np.bincount(earlier.point, minlength=len(self.ids))
            if freedom.travels:
                bundle = adjust(bundle, earlier.where(earlier.camera >= key - 8), freedom, None, self.softness, 2)
            for values in (bundle.camera_from_world, bundle.centre, bundle.focal):
                values[key] = values[key - 1]
            placed = seen.where((seen.camera == key) & (sightings[seen.point] > freedom.travels))
            bundle = locate(bundle, placed, freedom, CLOSING_IN)
        bundle = bundle.triangulated(seen)
        return replace(bundle, nearness=bundle.nearness.clip(0, 100))


def _choose_keys(tracks: Tracks) -> list[int]:
    keys, gap = [0], len(tracks.ids) / MOST_KEYS
    for key, following in zip(tracks.keys[1:], tracks.keys[2:], strict=False):
        shared = np.isin(tracks.ids[keys[-1]], tracks.ids[following])
        if key - keys[-1] >= gap or shared.sum() < min(150, 0.5 * len(shared)):
            keys.append(key)
    return [*keys, tracks.keys[-1]]


def _two_view_poses(before: np.ndarray, after: np.ndarray, tolerance: float) -> list[tuple[np.ndarray, np.ndarray]]:
    """Camera-from-world and centre of the second view, by the essential matrix and, for a flat scene, a homography."""
    if len(before) < MIN_POINTS:
        return []
    poses = []
    essential, inliers = cv2.findEssentialMat(before, after, np.eye(3), cv2.USAC_ACCURATE, 0.999, tolerance)
    if essential is not None and essential.shape == (3, 3):
        poses.append(cv2.recoverPose(essential, before, after, np.eye(3), mask=inliers)[1:3])
    homography, _ = cv2.findHomography(before, after, cv2.RANSAC, 2 * tolerance)
    if homography is not None:
        _, rotations, shifts, normals = cv2.decomposeHomographyMat(homography, np.eye(3))
        poses += [pose[:2] for pose in zip(rotations, shifts, normals, strict=True) if pose[2][2, 0] > 0.1]
    return [(rotation, -rotation.T @ shift.ravel()) for rotation, shift in poses if np.isfinite(shift).all()]
