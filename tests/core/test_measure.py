from functools import cache

import numpy as np
import pytest
from numpy.testing import assert_allclose

from ccmdit_core.measure import metrics
from ccmdit_core.measure.plot import ASKED, FOUND, plot_score
from ccmdit_core.measure.recover import recover_camera
from ccmdit_core.measure.score import score_video
from ccmdit_core.measure.tracks import track
from ccmdit_core.pictures import to_bytes
from ccmdit_core.training.data.scenes import with_passer_by
from support.footage import move, photo_scene, rendered

SHOT = 400, 240, 17


@cache
def footage(path, seed=5):
    return to_bytes(rendered(move(path, *SHOT), seed)[0]).numpy()


@cache
def tracks_of(path):
    return track(footage(path))


@pytest.mark.parametrize(
    "path",
    [
        "static",
        "pan_left",
        "tilt_up+roll_right",
        "zoom_in",
        "truck_right",
        "dolly_in",
        "orbit_left",
        "truck_left+zoom_in",
    ],
)
def test_a_video_follows_its_own_camera(path):
    asked = move(path, *SHOT)
    score = score_video(tracks_of(path), asked)
    found = score.recovery.trajectory
    assert score.followed is True
    assert found.turn == pytest.approx(asked.turn, abs=0.3)
    assert found.travel == pytest.approx(asked.travel, rel=0.15)
    assert found.zoom == pytest.approx(asked.zoom, abs=0.02)
    assert score.slip().max() < 5


@pytest.mark.parametrize(
    ("shot", "asked", "words"),
    [
        ("pan_left", "pan_left:30", "panned left 15° of the 30° asked"),
        ("pan_left", "pan_right", "panned left 15° where 15° right was asked"),
        ("pan_left", "truck_left", "panned left 15° unasked"),
        ("truck_right", "truck_right:0.4", "of the 0.40 asked"),
        ("truck_right", "truck_right:0.1", "of the 0.10 asked"),
        ("dolly_in", "zoom_in", "unasked"),
        ("static", "orbit_left", "did not pan right the 20° asked"),
        ("orbit_left", "static", "unasked"),
    ],
)
def test_a_wrong_size_or_direction_is_not_followed(shot, asked, words):
    score = score_video(tracks_of(shot), move(asked, *SHOT))
    assert score.followed is False
    assert words in score.sentence
    assert score.slip().max() > 5


def test_a_dolly_zoom_fits_but_cannot_be_sized():
    """Moving along the axis while zooming looks the same for a whole family of moves and depths."""
    tracks = tracks_of("dolly_in+zoom_out")
    assert score_video(tracks, move("dolly_in+zoom_out", *SHOT)).followed is not False
    assert score_video(tracks, move("dolly_in", *SHOT)).followed is False


def test_on_a_flat_scene_a_dolly_cannot_be_told_from_a_zoom():
    frames, _ = photo_scene("zoom_in:0.3333", *SHOT).render()
    assert score_video(track(frames.numpy()), move("dolly_in:0.25", *SHOT)).followed is None


@pytest.mark.parametrize("fov", [40, 85])
def test_the_lens_is_recovered(fov):
    path = f'{{"version": 1, "fov": {fov}, "moves": [{{"preset": "pan_left"}}, {{"preset": "truck_left"}}]}}'
    recovery = recover_camera(tracks_of(path))
    assert recovery.lens_measured
    assert recovery.trajectory.fov == pytest.approx(fov, abs=3)
    assert not recover_camera(tracks_of("zoom_in")).lens_measured


@pytest.mark.parametrize("path", ["static", "pan_left", "orbit_left"])
def test_a_moving_foreground_is_not_the_camera(path):
    found = recover_camera(track(with_passer_by(iter(footage(path)), 17, np.random.default_rng(0))), 0.866).trajectory
    assert found.turn == pytest.approx(move(path).turn, abs=0.5)
    assert (found.travel > 0) == (path == "orbit_left")


def test_a_cut_is_reported_and_not_scored():
    tracks = track([*footage("pan_left")[:9], *footage("pan_left", seed=2)[9:]])
    score = score_video(tracks, move("pan_left", *SHOT))
    assert (score.followed, score.report["cam_mc"], len(score.recovery.trajectory)) == (None, None, 9)
    assert "cut" in score.sentence
    assert "frame 10" in score.sentence


@pytest.mark.parametrize(
    "frames",
    [np.full((9, 90, 160), 128, np.uint8), np.random.default_rng(0).random((9, 90, 160), np.float32), np.eye(90)[None]],
)
def test_blank_noise_or_a_single_frame_cannot_be_told(frames):
    score = score_video(track(frames), move("pan_left"))
    assert score.followed is None
    assert plot_score(score).ndim == 3


def test_the_plot_shows_both_paths():
    panels = plot_score(score_video(tracks_of("orbit_left"), move("orbit_right", *SHOT)))[100:]
    assert all((panels == colour).all(axis=-1).sum() > 200 for colour in (ASKED, FOUND))


def test_metrics_follow_their_definitions():
    def poses(path):
        return move(path, frames=3).relative_poses  # at rest, half way, and all the way

    chord = 2 * np.sqrt(2) * np.sin(np.radians([5, 10]) / 2).sum()
    assert_allclose(metrics.cami2v(poses("pan_left:10"), poses("static")), [np.radians(15), 0, chord])
    assert_allclose(metrics.cami2v(poses("truck_left:1"), poses("truck_right:7")), [0, 3, 3])
    assert_allclose(metrics.cami2v(poses("truck_left:1"), poses("truck_left:7")), 0, atol=1e-8)
    assert metrics.per_frame_cam_mc(poses("truck_left:1"), poses("truck_left:7")) == pytest.approx(3)
