import cv2
import numpy as np
import pytest
import skimage.data
import torch
from torch.testing import assert_close

from ccmdit_core.camera.trajectory import Trajectory
from ccmdit_core.chain import Clip
from ccmdit_core.pictures import fit_pictures, to_video
from ccmdit_core.warp.depth import from_metric, from_relative, subject_depth
from ccmdit_core.warp.guide import Guide, snap_window
from ccmdit_core.warp.scene import WarpScene
from support.footage import move, photo_scene, rendered


def psnr(frame, truth, where):
    return -10 * torch.log10((frame - truth)[where > 0].square().mean())


def card_before_wall(path, blur=0.0):
    """A red square at distance 1 before a blue wall at 3."""
    picture, nearness = torch.tensor([0.0, 0.0, 1.0]).repeat(120, 160, 1), torch.full((120, 160), 1 / 3)
    picture[40:80, 60:100], nearness[40:80, 60:100] = torch.tensor([1.0, 0.0, 0.0]), 1
    nearness = torch.from_numpy(cv2.GaussianBlur(nearness.numpy(), (0, 0), blur)) if blur else nearness
    frames, visible = WarpScene(picture, nearness, move(path, 160, 120, 2)).render()
    return frames[1], visible[1] > 0


def test_the_second_view_of_a_real_stereo_pair():
    left, right, disparity = skimage.data.stereo_motorcycle()
    focal, baseline, offset = 994.978, 0.193001, 31.086
    depth = torch.from_numpy(focal * baseline / (disparity + offset))
    poses = np.tile(np.eye(4), (2, 1, 1))
    poses[1, 0, 3] = baseline
    lens = np.array([[focal, focal, 311.693 + shift, 255.377] for shift in (0, offset)]) / [741, 500, 741, 500]
    camera = Trajectory(poses, lens, 741, 500, subject_distance=subject_depth(depth))
    frames, visible = WarpScene(torch.from_numpy(left) / 255, from_metric(depth), camera).render()
    assert visible[1].mean() >= 0.8
    assert psnr(frames[1], torch.from_numpy(right) / 255, visible[1]) >= 27
    assert visible[0].all()
    assert_close(frames[0], torch.from_numpy(left) / 255, atol=1e-3, rtol=0)


@pytest.mark.parametrize(
    ("path", "needs_depth"),
    [("pan_left+roll_right+zoom_in", False), ("orbit_left", True), ("dolly_out+pedestal_up", True)],
)
def test_the_render_matches_a_true_one(path, needs_depth):
    camera = move(path, 256, 160, 3)
    truth, depth = rendered(camera)
    frames, visible = WarpScene(truth[0], from_metric(depth[0], 1.0), camera).render()
    assert 0.4 < visible[-1].mean() < 0.95
    assert psnr(frames[-1], truth[-1], visible[-1]) > 28
    flat, covered = WarpScene(truth[0], None, camera).render()
    assert (psnr(flat[-1], truth[-1], covered[-1]) < 25) == needs_depth


@pytest.mark.parametrize("closer", [0.3, 0.6, 0.7, 0.9])
def test_moving_closer_opens_no_cracks(closer):
    frame, visible = card_before_wall(f"dolly_in:{closer}")
    half = min(60, int(18 / (1 - closer)))
    inside = slice(60 - half, 60 + half), slice(80 - half, 80 + half)
    assert visible[inside].all()
    assert (frame[inside][..., 0] > 0.99).all()


@pytest.mark.parametrize("blur", [0.0, 1.0])
def test_near_hides_far_and_what_is_uncovered_is_a_clean_hole(blur):
    frame, visible = card_before_wall("truck_right:0.3", blur)  # the card moves 42 pixels left and the wall 14
    assert (frame[44:76, 21:56, 0] > 0.99).all()
    assert not visible[44:76, 62:83].any()
    assert frame[44:76, 70:83, 0].mean() < 0.1  # filled from the wall, not from the card
    assert visible[:36, :140].all()


def test_a_camera_that_faces_away_sees_nothing():
    for path in ("pan_left:180", "dolly_in:1.5", "orbit_left:180"):
        frames, visible = photo_scene(path, frames=2).render()
        assert not visible[1].any()
        assert frames.isfinite().all()


def test_picture_depth_and_lens_are_cropped_alike():
    camera = move("truck_left", 256, 160, 2)
    truth, depth = rendered(camera)
    frames, visible = WarpScene(truth[0], from_metric(depth[0, ::2, ::2], 1.0), camera).fitted(80, 120, 2).render()
    assert psnr(frames[1], fit_pictures(truth, 80, 120)[1], visible[1]) > 26


def test_relative_depth_puts_the_subject_at_one():
    picture = torch.linspace(0.2, 0.7, 101)[:, None].expand(101, 50)
    nearness = from_relative(picture, 0.8)
    assert nearness[50, 0] == pytest.approx(1, abs=0.01)
    assert nearness[-1, 0] / nearness[0, 0] == pytest.approx(5)
    assert (from_relative(picture, 0.0) == 1).all()


def test_a_later_clip_warps_the_last_frame_anew():
    camera = move("orbit_left:30", 128, 80, 51)
    truth, depth = rendered(camera)
    guide = Guide(WarpScene(truth[0], from_metric(depth[0], 1.0), camera))
    clip = Clip(17, 34, torch.zeros(1), torch.zeros(1), to_video(truth[None, 17:34]))
    frames, visible = (part[-34:] for part in guide.clip_scene(clip, 128, 80, 51).render())
    assert_close(frames[16], truth[33], atol=1e-3, rtol=0)
    assert visible[-1].mean() > guide.scene.render()[1][-1].mean() + 0.1
    assert psnr(frames[-1], truth[-1], visible[-1]) > 24


@pytest.mark.parametrize("steps", [2, 3, 4, 8, 50])
@pytest.mark.parametrize(("start", "release"), [(1, 1), (0.99, 0.97), (0.9, 0.4), (0.01, 0.01)])
def test_there_is_always_a_guided_and_a_free_step(steps, start, release):
    first, released = snap_window(np.linspace(1, 0, steps + 1).tolist(), start, release, from_noise=True)
    assert 0 <= first < released < steps
