from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation
from torch.testing import assert_close

from ccmdit_core import bundled, chunks
from ccmdit_core.arrows import arrow_pictures, image_motion
from ccmdit_core.camera.trajectory import rigid
from ccmdit_core.models.checkpoints import read_dit
from ccmdit_core.models.lora import CameraLora
from ccmdit_core.motion import FieldRecipe, motion_field
from support.footage import move


def field_of(trajectory):
    return motion_field(trajectory, FieldRecipe())


@pytest.fixture(scope="module")
def motion_vae():
    return CameraLora.load(bundled.LORA, read_dit(bundled.MODEL)[0]).motion_vae


@pytest.mark.parametrize(("size", "grid"), [((640, 360), (9, 16)), ((1280, 720), (9, 16)), ((360, 640), (16, 9))])
def test_the_stride_is_relative_to_a_long_side_of_640(size, grid):
    assert field_of(move("pan_left", *size)).differences.shape == (6, 17, *grid)


def test_the_field_is_the_difference_of_pluecker_coordinates():
    trajectory = move("orbit_left+zoom_in+tilt_up", 640, 360)

    def pluecker(frame):
        pose = np.linalg.inv(trajectory.world_from_camera[7]) @ trajectory.world_from_camera[frame]
        ray = pose[:3, :3] @ np.linalg.inv(trajectory.intrinsics[frame]) @ [3.5 * 40, 2.5 * 40, 1]
        return np.concatenate([np.cross(pose[:3, 3], ray), ray]) / np.linalg.norm(ray)

    differences = field_of(trajectory).differences
    np.testing.assert_allclose(differences[:, 8, 2, 3], pluecker(8) - pluecker(7), atol=1e-7)
    assert not differences[:, 0].any()


def test_the_field_ignores_world_placement_and_units():
    trajectory = move("orbit_left+dolly_in")
    poses = rigid(Rotation.random(1, rng=0).as_matrix(), np.array([[5.0, -2, 9]])) @ trajectory.world_from_camera
    poses[:, :3, 3] *= 100
    moved = replace(trajectory, world_from_camera=poses, subject_distance=100)
    assert_close(field_of(moved).differences, field_of(trajectory).differences)


def test_rgb_frames_show_travel_beside_turn():
    travel, turn = field_of(move("truck_left")).rgb_frames().chunk(2, dim=2)
    assert (turn == 0.5).all()
    assert (travel[8] - 0.5).abs().max() > 0.1


def test_arrows_point_the_way_the_picture_moves():
    assert (image_motion(move("pan_right"), 16, 9)[1:, ..., 0] < 0).all()
    zooming = image_motion(move("zoom_in"), 16, 9)[8, 4, :, 0]
    assert (np.sign(zooming) == [-1] * 8 + [1] * 8).all()
    ink = (arrow_pictures(field_of(move("pan_right", 640, 360))) < 200).sum(axis=(1, 2, 3))
    assert ink[8] > 2 * ink[1]  # the move eases in


@pytest.mark.parametrize(("frames", "latents"), [(1, 1), (2, 5), (17, 5), (18, 6), (21, 7), (51, 15), (72, 22)])
def test_motion_latents_line_up_with_the_videos(motion_vae, frames, latents):
    assert motion_vae.encode_field(field_of(move("pan_left", frames=frames))).samples.shape[2] == latents
    assert chunks.latent_count(chunks.sampled_length(frames)) == latents


def test_every_length_is_sampled_as_one_that_decodes_without_doubt():
    for frames in range(1, 300):
        sampled = chunks.sampled_length(frames)
        assert frames <= sampled <= max(17, frames + 3)
        assert chunks.frame_count(chunks.latent_count(sampled)) == sampled


@pytest.mark.parametrize(("frame", "first_changed"), [(0, 0), (1, 1), (4, 1), (5, 2), (16, 4), (17, 5), (33, 9)])
def test_the_motion_vae_is_causal_and_reads_every_frame(motion_vae, frame, first_changed):
    signal = field_of(move("orbit_left", frames=34)).signal[None]
    changed = signal.clone()
    changed[:, :, frame] += 0.2
    differs = (motion_vae.encode(changed) - motion_vae.encode(signal)).abs().amax(dim=(0, 1, 3, 4)) > 1e-5
    assert differs.int().argmax() == first_changed


def test_the_bundled_motion_vae_reconstructs_a_field(motion_vae):
    signal = field_of(move("orbit_left+tilt_up")).signal[None]
    assert (motion_vae.decode(motion_vae.encode(signal)) - signal).norm() < 0.15 * signal.norm()
