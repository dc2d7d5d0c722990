import json
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose

from ccmdit_core.camera import edits
from ccmdit_core.camera.saved import SavedCamera
from ccmdit_core.camera.trajectory import Timing
from support.footage import move


def imported(path, frames, units=1.0):
    camera = move(path, 640, 360, frames)
    poses = move("arc_right+roll_left").world_from_camera[-1] @ camera.world_from_camera
    poses[:, :3, 3] *= units
    return replace(camera, world_from_camera=poses, source=Timing(1001, 24, frames))


def test_a_retimed_camera_goes_back_onto_its_own_frames():
    original = imported("orbit_left:60+zoom_in", 120)
    back = original.trajectory(832, 480, 81, 16).as_imported()
    assert back.timing == Timing(1001, 24, 120)
    assert_allclose(back.world_from_camera, original.world_from_camera, atol=3e-4)
    part = edits.trimmed(original, 11, 40).resampled(17).as_imported()
    assert part.timing == Timing(1011, 24, 30)
    assert_allclose(part.world_from_camera[0], original.world_from_camera[10], atol=1e-12)


def test_reverse_and_scale():
    assert_allclose(edits.reversed_(move("orbit_left")).relative_poses, move("orbit_right").relative_poses, atol=1e-12)
    scaled = edits.scaled(imported("pan_left:300+pedestal_up", 17), travel=2, turn=0.5)
    assert_allclose(scaled.relative_poses, move("pan_left:150+pedestal_up:0.3").relative_poses, atol=1e-12)


def test_a_join_has_no_repeated_frame_and_no_jump():
    def steady(preset, amount, frames):
        return move(
            json.dumps({"version": 1, "moves": [{"preset": preset, "amount": amount, "easing": "linear"}]}),
            frames=frames,
        )

    half = steady("orbit_left", 20, 9)
    assert_allclose(edits.joined(half, half).relative_poses, steady("orbit_left", 40, 17).relative_poses, atol=1e-12)
    assert edits.joined(move("zoom_in:1"), move("zoom_in:1")).zoom == pytest.approx(4)


def test_smoothing_removes_shake_and_keeps_both_ends():
    shaky = move('{"version": 1, "moves": [{"preset": "arc_left"}], "shake": {"amount": 2}}', frames=49)
    smooth = edits.smoothed(shaky, 4)
    jitter = [np.abs(np.diff(camera.curves(), 2, axis=0)).mean() for camera in (shaky, smooth)]
    assert jitter[1] < jitter[0] / 4
    assert_allclose(smooth.relative_poses[[0, -1]], shaky.relative_poses[[0, -1]], atol=1e-9)


def test_the_subject_is_where_the_views_meet_in_any_units():
    assert edits.estimate_subject_distance(imported("orbit_left:40", 17, 250)) == pytest.approx(250)
    assert edits.estimate_subject_distance(imported("dolly_in:6", 17)) == pytest.approx(20)
    assert edits.estimate_subject_distance(imported("pan_left", 17)) == 1


def test_keys_and_the_saved_form_keep_the_move():
    camera = imported("spiral_up:250+zoom_in+roll_left", 33)
    keyed = edits.as_path(camera).trajectory(640, 360, 33)
    assert_allclose(keyed.relative_poses, camera.relative_poses, atol=1e-5)
    assert_allclose(keyed.lens, camera.lens, atol=1e-5)
    saved = SavedCamera.parse(SavedCamera.of(camera, "").model_dump_json()).trajectory()
    assert_allclose(saved.world_from_camera, camera.world_from_camera, atol=1e-8)
    assert saved.source == camera.source


def test_the_saved_form_of_a_path_keeps_its_subject():
    camera = move('{"version": 1, "moves": [{"preset": "truck_left"}], "subject": [0.1, 0], "depth_amount": 0.4}')
    saved = SavedCamera.parse(SavedCamera.of(camera, "").model_dump_json()).trajectory()
    assert (saved.subject, saved.depth_amount, saved.subject_distance, saved.source) == (camera.subject, 0.4, 1, None)
