"""Whether a video followed the camera that was asked for."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from ..camera.edits import trimmed
from ..camera.trajectory import Trajectory
from . import metrics
from .recover import CameraFinder, Recovery
from .tracks import Tracks
from .wording import compare_in_words


@dataclass(frozen=True, eq=False)
class Score:
    followed: bool | None  # None: the video does not tell
    sentence: str
    asked: Trajectory
    recovery: Recovery

    @property
    def aligned(self) -> Trajectory:
        """The recovered camera in the asked camera's world and units."""
        found, distance = self.recovery.trajectory, self.asked.subject_distance
        poses = found.relative_poses
        poses[:, :3, 3] *= distance
        return replace(
            found,
            world_from_camera=self.asked.world_from_camera[0] @ poses,
            subject_distance=distance,
            source=trimmed(self.asked, 1, len(found)).source,
        )

    def slip(self) -> np.ndarray:
        """For each frame, the pixels within which the two cameras agree on where 9 in 10 of the scene's points are."""
        found, points, slips = self.recovery.trajectory, self.recovery.points.T, []
        for wanted, got in zip(self.asked[: len(found)].projections, found.projections, strict=True):
            there, here = (seen[:2] / np.maximum(seen[2], 1e-3) for seen in (wanted @ points, got @ points))
            in_view = ((here >= 0) & (here <= [[found.width], [found.height]])).all(axis=0)
            slips.append(np.quantile(np.linalg.norm(there - here, axis=0)[in_view], 0.9) if in_view.any() else 0.0)
        return np.array(slips)

    def lines(self) -> list[str]:
        """For people."""
        figures = "RotErr {rot_err:.3f}, TransErr {trans_err:.3f}, CamMC {cam_mc:.3f}; slip up to {slip_pixels:.1f} px."
        return [self.sentence] if self.recovery.problem else [self.sentence, figures.format(**self.report)]

    @cached_property
    def report(self) -> dict[str, Any]:
        """For JSON. Figures are None where no trustworthy camera was found for the whole video."""
        found, figures = self.recovery.trajectory, [None] * 6
        if self.recovery.problem is None:
            poses = self.asked.relative_poses, found.relative_poses
            figures = [
                *metrics.cami2v(*poses),
                metrics.per_frame_cam_mc(*poses),
                float(self.slip().max()),
                _size(found),
            ]
        names = "rot_err", "trans_err", "cam_mc", "per_frame_cam_mc", "slip_pixels", "found"
        verdict = {"followed": self.followed, "sentence": self.sentence, "frames": len(self.asked)}
        return verdict | dict(zip(names, figures, strict=True)) | {"asked": _size(self.asked)}


def score_video(tracks: Tracks, asked: Trajectory) -> Score:
    """`asked` is cropped and retimed to the video. Its first lens is taken to be the video's."""
    asked = asked.trajectory(*tracks.size, tracks.frames, asked.fps)
    focal = float(asked.intrinsics[0, 0, 0]) / max(tracks.size)
    finder = CameraFinder(tracks, focal, asked.fps, asked.subject_offset(*tracks.size))
    fit = finder.simplest_fit() if finder.usable else None
    recovery = finder.recovery(fit)
    if fit is None or recovery.problem:
        return Score(None, f"Cannot tell: {recovery.problem}.", asked, recovery)

    followed: bool | None = follows(asked, recovery.trajectory)
    # Before saying no, see whether the asked move explains the video too. On a flat scene a dolly and a zoom do.
    if not followed and finder.explains(rival := finder.solver.starting_from(asked), fit):
        other = finder.recovery(rival)
        if follows(asked, other.trajectory):
            is_simplest = not rival.freedom.travels and asked.zoom < 1.001
            followed, recovery = (True, other) if is_simplest or not finder.explains(fit, rival) else (None, recovery)
    words = compare_in_words(asked, recovery.trajectory, with_fault=not followed)
    sentences = {
        True: f"Followed: the camera {words}.",
        False: f"Not followed: the camera {words}{_when(asked, recovery.trajectory)}.",
        None: f"Cannot tell: the video fits the move asked, but just as well a camera that {words}.",
    }
    return Score(followed, sentences[followed], asked, recovery)


def follows(asked: Trajectory, found: Trajectory) -> bool:
    return bool(_excess(asked, found).max() <= 1)


def _excess(asked: Trajectory, found: Trajectory) -> np.ndarray:
    """Each frame's worst error in turn, travel or zoom, as a multiple of what is allowed.

    Travel gets more room than turn, because its scale rests on the subject's estimated distance. Each also gets a
    little room for the size of the others, since a tracker trades one for another.
    """
    wanted, got = asked.relative_poses, found.relative_poses
    turn, travel, zoom = np.radians(asked.turn), asked.travel, np.log(asked.zoom)
    zooms = np.log(asked.lens[:, 0] / asked.lens[0, 0] / (found.lens[:, 0] / found.lens[0, 0]))
    errors = (
        metrics.angles_between(wanted, got) / (0.2 * turn + 0.08 * travel + np.radians(0.5)),
        np.linalg.norm((wanted - got)[:, :3, 3], axis=1) / (0.3 * travel + 0.08 * min(turn, 0.6) + 0.01),
        np.abs(zooms) / (0.25 * zoom + 0.08 * travel + 0.015),
    )
    return np.max(errors, axis=0)


def _when(asked: Trajectory, found: Trajectory) -> str:
    """Says where it went wrong, if the end of the move does not."""
    excess = _excess(asked, found)
    return f", but was off the path around frame {excess.argmax() + 1}" if excess[-1] <= 1 < excess.max() else ""


def _size(trajectory: Trajectory) -> dict[str, float]:
    return {"turn_degrees": trajectory.turn, "travel": trajectory.travel, "zoom": trajectory.zoom}
