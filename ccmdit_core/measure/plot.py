"""A picture of the asked and the found path: from above, from the side, and the turn over time."""

import textwrap

import cv2
import numpy as np

from .score import Score
from .wording import move_curves

PANEL, MARGIN, HEADER = 340, 36, 84
INK, FAINT, ASKED, FOUND = (40, 40, 40), (215, 215, 215), (30, 110, 220), (235, 120, 20)


def plot_score(score: Score) -> np.ndarray:
    """(height, width, 3) bytes."""
    picture = np.full((HEADER + PANEL, 3 * PANEL, 3), 255, np.uint8)
    for number, line in enumerate(textwrap.wrap(score.sentence.replace("°", " deg"), 112)[:2]):
        _write(picture, line, (16, 24 + 22 * number), INK)
    _write(picture, "asked", (16, 72), ASKED)
    _write(picture, "found", (80, 72), FOUND)
    above, side, turn = np.split(picture[HEADER:], 3, axis=1)
    cameras = score.asked, score.recovery.trajectory
    poses = [camera.relative_poses for camera in cameras]
    _draw_paths(above, "From above", [pose[:, [0, 2], 2:] * [[1], [-1]] for pose in poses])
    _draw_paths(side, "From the side", [pose[:, [2, 1], 2:] for pose in poses])
    _draw_turns(turn, [move_curves(camera)[:, :3] for camera in cameras])
    return picture


def _draw_paths(panel: np.ndarray, title: str, paths: list[np.ndarray]) -> None:
    """Each path is (frames, 2 axes, 2): the viewing direction, then the position."""
    positions = np.concatenate([path[:, :, 1] for path in paths])
    span = max(0.2, 1.5 * np.ptp(positions, axis=0).max())
    middle, scale = (positions.min(axis=0) + positions.max(axis=0)) / 2, (PANEL - 2 * MARGIN) / span
    _frame(panel, f"{title} ({span:.2f} subject distances wide)")
    for path, colour, thickness in zip(paths, (ASKED, FOUND), (4, 2), strict=True):
        pixels = (path[:, :, 1] - middle) * scale + PANEL / 2
        _line(panel, pixels, colour, thickness)
        for frame in np.linspace(0, len(path) - 1, 5).astype(int):
            _line(panel, pixels[frame] + [[0], [40]] * path[frame, :, 0], colour, thickness // 2)


def _draw_turns(panel: np.ndarray, curves: list[np.ndarray]) -> None:
    reach, inner = max(2.0, *(1.15 * np.abs(angles).max() for angles in curves)), PANEL - 2 * MARGIN
    _frame(panel, f"Turn over time (+/- {reach:.0f} deg)")
    for angles, colour, thickness in zip(curves, (ASKED, FOUND), (4, 2), strict=True):
        times = MARGIN + inner * np.arange(len(angles)) / max(1, len(curves[0]) - 1)
        for name, angle in zip(("pan", "tilt", "roll"), angles.T, strict=True):
            heights = PANEL / 2 - angle / reach * inner / 2
            _line(panel, np.column_stack([times, heights]), colour, thickness)
            if colour == ASKED and np.abs(angle).max() > 0.1 * reach:
                _write(panel, name, (PANEL - MARGIN + 4, int(heights[-1]) + 4), INK, 0.42)


def _frame(panel: np.ndarray, title: str) -> None:
    cv2.rectangle(panel, (MARGIN, MARGIN), (PANEL - MARGIN, PANEL - MARGIN), FAINT)
    _write(panel, title, (MARGIN, MARGIN - 10), INK, 0.42)


def _line(panel: np.ndarray, pixels: np.ndarray, colour: tuple[int, int, int], thickness: int) -> None:
    cv2.polylines(panel, [np.round(16 * pixels).astype(np.int32)], False, colour, thickness, cv2.LINE_AA, shift=4)


def _write(picture: np.ndarray, text: str, at: tuple[int, int], colour: tuple[int, ...], size: float = 0.52) -> None:
    cv2.putText(picture, text, at, cv2.FONT_HERSHEY_SIMPLEX, size, colour, 1, cv2.LINE_AA)
