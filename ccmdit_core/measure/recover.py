"""The camera of a video: the simplest move that explains its tracks."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.transform import Rotation, Slerp

from ..camera.trajectory import CENTRE, DEFAULT_FOV, Trajectory, centred_lens, focal_from_fov, rigid, subject_window
from .bundle import Freedom, locate
from .solver import TRAVELS_AND_ZOOMS, TURNS, ZOOMS, Fit, KeySolver
from .tracks import MIN_POINTS, Tracks

MAX_ERROR = 0.005  # of the long side; beyond it no rigid scene explains the video
ROUGH = 0.75  # pixels, of the video or of tracking, whichever are larger
NEAREST = 3.0  # times the nearness of most points
AMPLE_PARALLAX = 10.0  # tracking pixels
STILL = 0.3  # tracking pixels


@dataclass(frozen=True, eq=False)
class Recovery:
    trajectory: Trajectory  # a camera for each frame that was tracked, in subject distances
    points: np.ndarray  # (n, 4): the scene's points, homogeneous, in the first camera's axes
    problem: str | None  # why it covers only part of the video, or cannot be trusted
    lens_measured: bool = False
    is_rough: bool = False

    def notes(self) -> list[str]:
        how = "measured as" if self.lens_measured else "taken to be"
        lens = f"The clip's lens is {how} {self.trajectory.fov:.0f}° wide."
        covered = f"This covers frames 1 to {len(self.trajectory)} of the clip, and {self.problem}."
        rough = "The tracks fit only roughly, as when moving things fill the picture. Check the result."
        return [lens, *[covered] * bool(self.problem), *[rough] * self.is_rough]


class CameraFinder:
    """`focal` is the first frame's focal length as a fraction of the long side, if it is known."""

    def __init__(self, tracks: Tracks, focal: float | None, fps: float, subject: tuple[float, float] = CENTRE) -> None:
        self.tracks, self.fps, self.subject = tracks, fps, subject
        self.long_side = max(tracks.size) * tracks.scale
        self.solver = KeySolver(tracks, focal and focal * self.long_side)
        self.usable = len(tracks.ids) > 1 and len(self.solver.ids) >= MIN_POINTS

    def simplest_fit(self) -> Fit:
        solver = self.solver
        turning = solver.on_the_spot(TURNS)
        if np.quantile(self._long(turning.errors), 0.9) < 0.15:
            return turning
        travelling, zooming = solver.travelling(), solver.on_the_spot(ZOOMS)
        starts = (
            [travelling.bundle, zooming.bundle]
            if self.error(zooming) < self.error(turning) / 2
            else [travelling.bundle]
        )
        freest = min((solver.refined(start, TRAVELS_AND_ZOOMS) for start in starts), key=self.error)
        best = min(freest, travelling, key=self.error)
        return next(fit for fit in (turning, zooming, travelling, freest) if self.explains(fit, best))

    def error(self, fit: Fit) -> float:
        return float(np.median(self._long(fit.errors)))

    def explains(self, fit: Fit, best: Fit) -> bool:
        """Whether a fit is as good as the best, given that more freedom always soaks up some tracking error."""
        slack = max(0.04, 0.25 * (self.tracks.scale - 1.5))  # a tiny video is enlarged, and its errors with it
        if self.error(fit) > 1.6 * self.error(best) + slack:
            return False
        limit = self._limit(best)
        missed = (fit.errors > 2 * limit) & (best.errors < limit)
        if missed.mean() < 0.04:
            return True
        # Before a camera on a tripod, anything that moves in one piece could pass for parallax. Parallax is spread
        # over the picture, though, and a moving thing is not.
        seen = self.solver.seen
        first = np.unique(seen.point, return_index=True)[1][missed]
        opening = seen.xy[first[seen.camera[first] == np.bincount(seen.camera[first]).argmax()]]
        extent = np.ptp(np.quantile(opening, [0.1, 0.9], axis=0), axis=0) / (
            self.tracks.scale * np.array(self.tracks.size)
        )
        return fit.freedom == TURNS and extent[0] < 0.5

    def recovery(self, fit: Fit | None) -> Recovery:
        """Every frame's camera. With no fit, a single camera and the reason."""
        solver, tracks = self.solver, self.tracks
        if fit is None:
            problem = tracks.problem or "the video has a single frame"
            still = self._trajectory(np.eye(4)[None], np.array([solver.focal]))
            return Recovery(still, np.zeros((0, 4)), problem)
        fit = solver.polished(fit, self._inliers(fit))
        inliers = self._inliers(fit)
        fit, frames = solver.polished(fit, inliers), np.arange(len(tracks.ids))
        keys = fit.bundle
        guess = replace(
            keys,
            camera_from_world=Slerp(solver.keys, Rotation.from_matrix(keys.camera_from_world))(frames).as_matrix(),
            centre=np.column_stack([np.interp(frames, solver.keys, column) for column in keys.centre.T]),
            focal=np.interp(frames, solver.keys, keys.focal),
        )
        seen = solver.sightings(tracks, frames.tolist())
        seen = seen.where(inliers[seen.point] & (seen.camera > 0))
        freedom = Freedom(fit.freedom.travels, zooms=bool(np.ptp(np.log(keys.focal)) > 1e-6))
        bundle = locate(guess, seen, freedom, (4.0, 1.0, solver.softness, solver.softness))

        scale = self.subject_nearness(fit) if fit.freedom.travels else 1.0
        poses = rigid(bundle.camera_from_world.swapaxes(1, 2), bundle.centre * scale)
        trajectory = self._trajectory(poses, bundle.focal)
        if freedom == TURNS and np.radians(trajectory.turn) * solver.focal < STILL:
            trajectory = self._trajectory(np.tile(np.eye(4), (len(frames), 1, 1)), bundle.focal)
        points = np.column_stack([keys.direction + keys.nearness[:, None] * keys.origin, keys.nearness / scale])
        is_rigid = self.error(fit) < max(MAX_ERROR * self.long_side, 0.6 * tracks.scale)
        problem = tracks.problem or (None if is_rigid else "the picture does not move as a rigid scene would")
        swing = np.degrees(np.arccos(poses[:, 2, 2].clip(-1, 1)).max())  # only a pan or tilt reveals the lens
        is_rough = self.error(fit) > ROUGH * max(1.0, tracks.scale)
        return Recovery(trajectory, points[inliers], problem, solver.lens_guess is not None and swing > 3, is_rough)

    def _trajectory(self, poses: np.ndarray, focal: np.ndarray) -> Trajectory:
        return Trajectory(poses, centred_lens(focal / self.long_side, *self.tracks.size), *self.tracks.size, self.fps)

    def _long(self, errors: np.ndarray) -> np.ndarray:
        """A short track fits any camera."""
        return errors[self.solver.counts >= np.quantile(self.solver.counts, 0.4)]

    def _limit(self, fit: Fit) -> float:
        return max(0.25, 3 * self.error(fit))

    def _inliers(self, fit: Fit) -> np.ndarray:
        """A thing that moves by itself can often be fitted as a very near point, which then has great leverage.

        Such points are left out when the others show enough parallax to do without them.
        """
        fitting, bundle = fit.errors < self._limit(fit), fit.bundle
        usual = np.quantile(bundle.nearness[fitting], 0.6)
        parallax = usual * np.linalg.norm(bundle.centre, axis=1).max() * bundle.focal[0]
        return fitting & (bundle.nearness <= NEAREST * usual) if parallax > AMPLE_PARALLAX else fitting

    def subject_nearness(self, fit: Fit) -> float:
        """A video has no scale, so travel is given in distances to the subject of the first frame."""
        inliers = fit.errors < self._limit(fit)
        first = self.solver.seen.where((self.solver.seen.camera == 0) & inliers[self.solver.seen.point])
        if not len(first.point):
            return 1.0
        nearness = fit.bundle.nearness[first.point] / fit.bundle.in_camera(first)[:, 2]
        off_centre = np.abs(first.xy / (self.tracks.scale * np.array(self.tracks.size)) - self.subject).max(axis=1) * 2
        middle = off_centre <= max(subject_window(self.subject), np.sort(off_centre)[:5].max())
        return max(float(np.median(nearness[middle])), 0.05 * float(np.quantile(nearness, 0.9)), 1e-6)


def recover_camera(tracks: Tracks, focal: float | None = None, fps: float = 24.0) -> Recovery:
    finder = CameraFinder(tracks, focal, fps)
    recovery = finder.recovery(finder.simplest_fit() if finder.usable else None)
    if focal is None and not recovery.lens_measured:  # a lens that the move does not reveal would only drift
        return recover_camera(tracks, focal_from_fov(DEFAULT_FOV), fps)
    return recovery
