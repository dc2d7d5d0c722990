"""Robust bundle adjustment.

A point is a direction and a nearness (inverse range) from the camera that first saw it. Points at infinity, and
cameras that only turn, are then ordinary cases.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from scipy import linalg, sparse
from scipy.spatial.transform import Rotation

NEARNESS_PRIOR = 1e-3  # fixes the scale, and the depth of points that show no parallax
FARTHEST = -0.02  # a nearness just beyond infinity, so that noise does not bias points that are at it
LENS_PRIOR = 1.0  # decides the lens only where the move says nothing about it


class Freedom(NamedTuple):
    """What the camera may do besides turning."""

    travels: bool
    zooms: bool


class Sightings(NamedTuple):
    """Sorted by camera."""

    camera: np.ndarray
    point: np.ndarray
    xy: np.ndarray

    def where(self, kept: np.ndarray) -> "Sightings":
        return Sightings(self.camera[kept], self.point[kept], self.xy[kept])


@dataclass(frozen=True, eq=False)
class Bundle:
    camera_from_world: np.ndarray  # (cameras, 3, 3)
    centre: np.ndarray  # (cameras, 3)
    focal: np.ndarray  # (cameras,), in pixels
    origin: np.ndarray  # (points, 3)
    direction: np.ndarray  # (points, 3), of unit length
    nearness: np.ndarray  # (points,)

    @classmethod
    def of_cameras(cls, camera_from_world: np.ndarray, centre: np.ndarray, focal: np.ndarray, points: int) -> "Bundle":
        ahead = np.tile([0.0, 0.0, 1.0], (points, 1))
        return cls(camera_from_world, centre, focal, np.zeros((points, 3)), ahead, np.ones(points))

    def rays(self, seen: Sightings) -> np.ndarray:
        """In world axes, of unit length."""
        rays = np.column_stack([seen.xy, self.focal[seen.camera]])
        rays /= np.linalg.norm(rays, axis=1, keepdims=True)
        return np.einsum("nji,nj->ni", self.camera_from_world[seen.camera], rays)

    def in_camera(self, seen: Sightings) -> np.ndarray:
        """Each sighted point in its camera's axes, times its nearness."""
        baseline = self.origin[seen.point] - self.centre[seen.camera]
        world = self.direction[seen.point] + self.nearness[seen.point, None] * baseline
        return np.einsum("nij,nj->ni", self.camera_from_world[seen.camera], world)

    def project(self, seen: Sightings) -> np.ndarray:
        local = self.in_camera(seen)
        return self.focal[seen.camera, None] * local[:, :2] / np.maximum(local[:, 2:], 1e-3)

    def squared_errors(self, seen: Sightings) -> np.ndarray:
        return np.square(self.project(seen) - seen.xy).sum(axis=1)

    def cost(self, seen: Sightings, softness: float) -> float:
        """Cauchy's: an error well beyond `softness` pixels counts for little."""
        return softness**2 * float(np.log1p(self.squared_errors(seen) / softness**2).sum())

    def triangulated(self, seen: Sightings) -> "Bundle":
        """Places each sighted point along its first ray, at the nearness that best fits the others."""
        rays, (points, first) = self.rays(seen), np.unique(seen.point, return_index=True)
        origin, direction, nearness = self.origin.copy(), self.direction.copy(), self.nearness.copy()
        origin[points], direction[points] = self.centre[seen.camera[first]], rays[first]
        miss = np.cross(rays, direction[seen.point])
        parallax = np.cross(rays, origin[seen.point] - self.centre[seen.camera])
        sums = (np.bincount(seen.point, (parallax * term).sum(axis=1))[points] for term in (-miss, parallax))
        nearness[points] = np.divide(*(total + 1e-7 for total in sums))
        return replace(self, origin=origin, direction=direction, nearness=nearness)

    def _moved(self, cameras: np.ndarray, points: np.ndarray | None = None) -> "Bundle":
        """Steps are (cameras, 7): turn, centre and log focal length; and (points, 3): two sideways and nearness."""
        moved = replace(
            self,
            camera_from_world=Rotation.from_rotvec(cameras[:, :3]).as_matrix() @ self.camera_from_world,
            centre=self.centre + cameras[:, 3:6],
            focal=self.focal * np.exp(np.clip(cameras[:, 6], -0.3, 0.3)),
        )
        if points is None:
            return moved
        direction = self.direction + np.einsum("pij,pj->pi", self._sideways(), points[:, :2])
        direction /= np.linalg.norm(direction, axis=1, keepdims=True)
        return replace(moved, direction=direction, nearness=np.maximum(self.nearness + points[:, 2], FARTHEST))

    def _settled(self, seen: Sightings, softness: float, inverse_normals: np.ndarray) -> "Bundle":
        """One step of the points alone."""
        residual, _, by_ray = self._linearised(seen, softness)
        pulls = (residual[:, None] @ by_ray @ self._point_axes(seen))[:, 0]
        gradient = np.column_stack([np.bincount(seen.point, pull, len(self.nearness)) for pull in pulls.T])
        return self._moved(np.zeros((len(self.focal), 7)), (inverse_normals @ gradient[..., None])[..., 0])

    def _point_axes(self, seen: Sightings) -> np.ndarray:
        """(n, 3, 3): how a sighting's world ray changes with its point's three parameters."""
        baseline = self.origin[seen.point] - self.centre[seen.camera]
        return np.concatenate([self._sideways()[seen.point], baseline[:, :, None]], axis=2)

    def _sideways(self) -> np.ndarray:
        across = np.cross(self.direction, np.eye(3)[np.abs(self.direction).argmin(axis=1)])
        across /= np.linalg.norm(across, axis=1, keepdims=True)
        return np.stack([across, np.cross(self.direction, across)], axis=2)

    def _linearised(self, seen: Sightings, softness: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Weighted: residuals (n, 2), and their slopes by camera (n, 2, 7) and by the point's world ray (n, 2, 3)."""
        local, focal = self.in_camera(seen), self.focal[seen.camera, None]
        depth = np.maximum(local[:, 2:], 1e-3)
        flat = local[:, :2] / depth
        residual = seen.xy - focal * flat
        weight = (local[:, 2:] > 1e-3) / np.sqrt(1 + np.square(residual).sum(axis=1, keepdims=True) / softness**2)
        (x, y), rotation = flat.T, self.camera_from_world[seen.camera]
        by_ray = (rotation[:, :2] - flat[:, :, None] * rotation[:, 2:]) * (weight * focal / depth)[:, :, None]
        by_turn = np.stack([-x * y, 1 + x * x, -y, -1 - y * y, x * y, x], axis=1).reshape(-1, 2, 3)
        gain = (weight * focal)[:, :, None]
        by_centre = -self.nearness[seen.point, None, None] * by_ray
        return weight * residual, np.concatenate([gain * by_turn, by_centre, gain * flat[:, :, None]], axis=2), by_ray


def locate(bundle: Bundle, seen: Sightings, freedom: Freedom, softnesses: tuple[float, ...]) -> Bundle:
    """Moves each camera by itself to fit points that stay put, with one step for each softness."""
    free = np.array([True] * 3 + [freedom.travels] * 3 + [freedom.zooms])
    for softness in softnesses:
        residual, by_camera, _ = bundle._linearised(seen, softness)
        normal, gradient = _per_camera(by_camera * free, residual, seen, len(bundle.focal))
        bundle = bundle._moved(
            np.linalg.solve(normal * (1 + 1e-6 * np.eye(7)) + np.eye(7), gradient[..., None])[..., 0]
        )
    return bundle


def adjust(
    bundle: Bundle, seen: Sightings, freedom: Freedom, lens_guess: float | None, softness: float, steps: int
) -> Bundle:
    """Levenberg-Marquardt on cameras and points together. With a `lens_guess`, the first focal length is free too."""
    cameras, points = len(bundle.focal), len(bundle.nearness)
    expand = _free_parameters(cameras, freedom, lens_guess is not None)
    by_point_sum = sparse.csr_array(
        (np.ones(len(seen.point)), (seen.point, np.arange(len(seen.point)))), (points, len(seen.point))
    )

    def lens_error(state: Bundle) -> float:
        return 0.0 if lens_guess is None else float(np.log(lens_guess / state.focal[0]))

    def cost(state: Bundle) -> float:
        priors = NEARNESS_PRIOR * np.square(state.nearness - 1).sum() + LENS_PRIOR * lens_error(state) ** 2
        return state.cost(seen, softness) + priors

    best, damping = cost(bundle), 1e-7
    for _ in range(steps):
        residual, by_camera, by_ray = bundle._linearised(seen, softness)
        by_point = by_ray @ bundle._point_axes(seen)
        blocks, camera_gradient = _per_camera(by_camera, residual, seen, cameras)
        blocks[0, 6, 6] += LENS_PRIOR
        camera_gradient[0, 6] += LENS_PRIOR * lens_error(bundle)
        camera_normal = expand.T @ linalg.block_diag(*blocks) @ expand
        products = by_point.swapaxes(1, 2) @ np.concatenate([by_camera, by_point, residual[:, :, None]], axis=2)
        sums = (by_point_sum @ products[:, :, 7:].reshape(-1, 12)).reshape(-1, 3, 4)
        point_normal, point_gradient = sums[:, :, :3] + NEARNESS_PRIOR * np.eye(3), sums[:, :, 3]
        point_gradient[:, 2] += NEARNESS_PRIOR * (1 - bundle.nearness)
        point_normal[(bundle.nearness <= FARTHEST) & (point_gradient[:, 2] < 0), 2, 2] += 1e9  # held at the bound
        coupling = np.zeros((points, 3, cameras, 7))
        coupling[seen.point, :, seen.camera] = products[:, :, :7]
        coupling = coupling.reshape(3 * points, -1) @ expand

        for _ in range(5):  # the points are eliminated (Schur), which leaves a small system for the cameras
            inverse = np.linalg.inv(point_normal * (1 + damping * np.eye(3)))
            spread = (inverse @ coupling.reshape(points, 3, -1)).reshape(coupling.shape)
            reduced = camera_normal + np.diag(damping * camera_normal.diagonal() + 1e-6) - coupling.T @ spread
            step = np.linalg.solve(reduced, camera_gradient.ravel() @ expand - point_gradient.ravel() @ spread)
            point_step = (inverse @ point_gradient[..., None])[..., 0] - (spread @ step).reshape(-1, 3)
            trial = bundle._moved((expand @ step).reshape(-1, 7), point_step)
            if cost(trial) >= best:  # along a curved valley, such as the lens's, the points fall behind the cameras
                trial = trial._settled(seen, softness, inverse)
            if (trial_cost := cost(trial)) < best:
                break
            damping *= 40
        else:
            return bundle
        if best - trial_cost < 1e-3 * best:
            return trial
        bundle, best, damping = trial, trial_cost, max(damping / 10, 1e-9)
    return bundle


def _per_camera(slopes: np.ndarray, residual: np.ndarray, seen: Sightings, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Each camera's normal matrix (7, 7) and gradient."""
    rows = np.concatenate([slopes, residual[:, :, None]], axis=2).reshape(-1, 8)
    products = np.stack([part.T @ part for part in np.split(rows, 2 * np.searchsorted(seen.camera, range(1, count)))])
    return products[:, :7, :7], products[:, :7, 7]


def _free_parameters(cameras: int, freedom: Freedom, lens_is_free: bool) -> np.ndarray:
    """Maps what is free to all 7 parameters of every camera. The first camera's pose never moves."""
    free = np.tile([True] * 3 + [freedom.travels] * 3 + [freedom.zooms], (cameras, 1))
    free[0] = False
    columns = np.eye(7 * cameras)[:, free.ravel()]
    return np.column_stack([columns, np.arange(7 * cameras) % 7 == 6]) if lens_is_free else columns
