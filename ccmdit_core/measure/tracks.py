"""Corners followed through a video by Lucas-Kanade."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from ..errors import InputError

LONG_SIDE = 480  # frames are tracked at this size, or at 4 times their own if that is less
MAX_POINTS = 500
MAX_FRAMES = 5000
MIN_POINTS = 12
KEY_GAP = 4  # frames are matched to a key frame, not to their neighbour, so that errors add up less often
KEY_MOTION = 12.0  # pixels
ROUND_TRIP = 0.6  # pixels by which a point may miss its start when tracked there and back
LOST = 0.2  # a frame that keeps less than this share of the points ends the shot


@dataclass(frozen=True, eq=False)
class Tracks:
    ids: list[np.ndarray]  # for each frame up to any break, rising
    points: list[np.ndarray]  # (n, 2) for each of those frames, in tracking pixels from the picture's centre
    keys: list[int]
    size: tuple[int, int]  # the video's width and height
    scale: float  # tracking pixels per video pixel
    frames: int  # in the whole video
    problem: str | None  # why tracking ended early


def track(frames: Iterable[np.ndarray]) -> Tracks:
    """`frames` are (height, width) or (height, width, 3), as bytes or from 0 to 1. One is held at a time."""
    tracker, count = None, 0
    for count, frame in enumerate(frames, 1):
        if count > MAX_FRAMES:
            raise InputError(f"The video has more than {MAX_FRAMES} frames. Trim it to the shot.")
        if tracker is None:
            tracker = _Tracker(frame)
        elif tracker.problem is None:
            tracker.follow(frame)
    if tracker is None:
        raise InputError("The video has no frames.")
    centre, stretch = np.array(tracker.shape) / 2 - 0.5, tracker.scale * np.array(tracker.size) / tracker.shape
    keys = sorted({*tracker.keys, len(tracker.ids) - 1})
    points = [(xy - centre) * stretch for xy in tracker.points]
    return Tracks(tracker.ids, points, keys, tracker.size, tracker.scale, count, tracker.problem)


class _Tracker:
    def __init__(self, first: np.ndarray) -> None:
        self.size = first.shape[1], first.shape[0]
        self.scale = min(4.0, LONG_SIDE / max(self.size))
        self.shape = tuple(max(1, round(side * self.scale)) for side in self.size)
        self.ids, self.points = [np.zeros(0, int)], [np.zeros((0, 2), np.float32)]
        self.keys: list[int] = []
        self.problem: str | None = None
        self._next_id, self._velocity = 0, np.zeros(2, np.float32)
        self._previous = self._grey(first)
        self._make_key()

    def follow(self, frame: np.ndarray) -> None:
        grey = self._grey(frame)
        found, kept = self._match(grey)
        if kept.mean() < 0.6 and self.keys[-1] < len(self.ids) - 1:  # the key frame may just be too far back
            self._make_key()
            found, kept = self._match(grey)
        if kept.sum() < max(MIN_POINTS, LOST * len(kept)):
            number, detailed = len(self.ids) + 1, len(_corners(grey, None, MAX_POINTS)) >= 3 * MIN_POINTS
            cause = "there is a cut, or a jump too large to follow," if detailed else "there is too little detail"
            self.problem = f"{cause} at frame {number}"
            return
        self._velocity = np.median((found - self.points[-1])[kept], axis=0)
        self.ids.append(self.ids[-1][kept])
        self.points.append(found[kept])
        self._anchors, self._previous = self._anchors[kept], grey
        motion = np.median(np.linalg.norm(self.points[-1] - self._anchors, axis=1))
        if len(self.ids) - 1 - self.keys[-1] >= KEY_GAP or motion > KEY_MOTION or kept.mean() < 0.8:
            self._make_key()

    def _grey(self, frame: np.ndarray) -> np.ndarray:
        grey = cv2.cvtColor(frame, cv2.COLOR_RGB2GRAY) if frame.ndim == 3 else frame
        grey = cv2.resize(grey, self.shape, interpolation=cv2.INTER_AREA if self.scale < 1 else cv2.INTER_CUBIC)
        return grey if grey.dtype == np.uint8 else cv2.convertScaleAbs(np.maximum(grey, 0), alpha=255)

    def _match(self, grey: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        side = 2 * round(5 * max(1.0, self.scale / 2)) + 1
        options: dict[str, Any] = {"winSize": (side, side), "maxLevel": 3, "flags": cv2.OPTFLOW_USE_INITIAL_FLOW}
        guess = self.points[-1] + self._velocity
        found, there, _ = cv2.calcOpticalFlowPyrLK(self._key, grey, self._anchors, guess.copy(), **options)
        # The way back starts from the predicted motion, not from the answer, or it would always agree.
        returned, back, _ = cv2.calcOpticalFlowPyrLK(grey, self._key, found, found - guess + self._anchors, **options)
        inside = ((found >= side / 2) & (found <= np.array(self.shape) - 1 - side / 2)).all(axis=1)
        agrees = np.linalg.norm(returned - self._anchors, axis=1) < ROUND_TRIP * max(1.0, self.scale / 2)
        return found, np.logical_and(there, back).ravel() & inside & agrees

    def _make_key(self) -> None:
        """Makes the latest frame the one to match against, and adds corners where it has none."""
        self.keys.append(len(self.ids) - 1)
        points = self.points[-1]
        if len(points) < 0.85 * MAX_POINTS:
            taken = np.zeros(self._previous.shape, np.uint8)
            taken[tuple(points.round().astype(int).T[::-1])] = 1
            taken = cv2.dilate(taken, np.ones((2 * _spacing(taken) - 3,) * 2))
            fresh = _corners(self._previous, 1 - taken, MAX_POINTS - len(points))
            self.points[-1] = np.concatenate([points, fresh])
            self.ids[-1] = np.concatenate([self.ids[-1], self._next_id + np.arange(len(fresh))])
            self._next_id += len(fresh)
        self._key, self._anchors = self._previous, self.points[-1]
        if len(self._anchors) < MIN_POINTS:
            self.problem = f"there is too little detail at frame {len(self.ids)}"


def _spacing(grey: np.ndarray) -> int:
    return max(4, round(0.75 * (grey.size / MAX_POINTS) ** 0.5))


def _corners(grey: np.ndarray, mask: np.ndarray | None, count: int) -> np.ndarray:
    """Faint corners count too, and all keep their distance, so one bold thing cannot outvote the background."""
    corners = cv2.goodFeaturesToTrack(grey, count, 3e-4, _spacing(grey), mask=mask, blockSize=5)
    return np.zeros((0, 2), np.float32) if corners is None else corners.reshape(-1, 2)
