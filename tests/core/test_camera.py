import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from ccmdit_core.camera.path import CameraPath
from ccmdit_core.camera.presets import PRESETS
from ccmdit_core.camera.rig import Rig
from ccmdit_core.errors import InputError
from support.footage import move


def seen_at(trajectory, point):
    """Where each frame shows a point, in pixels from the centre."""
    pixels = trajectory.intrinsics @ (np.linalg.inv(trajectory.relative_poses) @ [*point, 1])[:, :3, None]
    return pixels[:, :2, 0] / pixels[:, 2:, 0] - [trajectory.width / 2, trajectory.height / 2]


@pytest.mark.parametrize(
    ("preset", "drift", "turns", "travels"),
    [
        ("pan_right", (-1, 0), True, False),
        ("tilt_up", (0, 1), True, False),
        ("truck_right", (-1, 0), False, True),
        ("pedestal_up", (0, 1), False, True),
        ("orbit_right", (1, 0), True, True),
        ("orbit_up", (0, -1), True, True),
    ],
)
def test_presets_move_the_background_the_right_way(preset, drift, turns, travels):
    trajectory = move(preset)
    assert tuple(np.sign(seen_at(trajectory, (0, 0, 3))[-1].round(6))) == drift
    assert (trajectory.turn > 0, trajectory.travel > 0) == (turns, travels)


def test_roll_dolly_and_zoom():
    assert seen_at(move("roll_right"), (0.3, 0, 1))[-1, 1] < 0  # the camera turns clockwise, so the scene turns back
    for path, near, far in (("dolly_in:0.5", 2, 1.2), ("zoom_in:1", 2, 2), ("dolly_in:0.5+zoom_out:0.5", 1, 0.6)):
        for depth, growth in ((1, near), (3, far)):
            first, *_, last = seen_at(move(path), (0.1, 0, depth))[:, 0]
            assert last / first == pytest.approx(growth)


@pytest.mark.parametrize("size", [(640, 360), (360, 640)])
@pytest.mark.parametrize("degrees", [10, 90, 360])
def test_an_orbit_circles_the_subject(size, degrees):
    trajectory = move(f"orbit_left:{degrees}", *size, 73)
    assert np.abs(seen_at(trajectory, (0, 0, 1))).max() < 1e-6
    assert_allclose(np.linalg.norm(trajectory.relative_poses[:, :3, 3] - [0, 0, 1], axis=1), 1)
    assert trajectory.turn == pytest.approx(min(degrees, 180))


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_ends_at_the_same_pose_at_any_length(preset):
    for frames in (2, 51, 72):
        assert_allclose(move(preset, frames=frames).relative_poses[-1], move(preset).relative_poses[-1], atol=1e-12)


def test_keys_are_hit_and_held_and_never_overshot():
    keys = [
        {"time": 0},
        {"time": 0.25, "pan": 200, "easing": "smooth"},
        {"time": 0.5, "pan": 200},
        {"time": 1, "pan": 90},
    ]
    pan = Rig(CameraPath.parse(json.dumps({"version": 1, "keys": keys}))).channels(np.linspace(0, 1, 41))[:, 5]
    assert_allclose(pan[[0, 10, 15, 20, 40]], [0, 200, 200, 200, 90])
    assert pan.max() <= 200


def path_of(frames=41, **fields):
    return move(json.dumps({"version": 1, **fields}), 640, 360, frames)


def test_an_orbit_is_level_and_keeps_a_chosen_subject_where_it_is():
    trajectory = path_of(moves=[{"preset": "orbit_left", "amount": 200}], horizon=35, subject=[0.2, -0.1])
    assert_allclose(seen_at(trajectory, (*trajectory.subject, 1)) - [128, -64], 0, atol=1e-6)
    assert_allclose(trajectory.world_from_camera[:, 1, [0, 3]], 0, atol=1e-12)  # no bank, no climb
    assert_allclose(trajectory.subject_offset(1280, 1280), (0.2, -0.1))


def test_aiming_at_the_subject_and_along_the_path():
    keys = [{"time": 0}, {"time": 0.5, "x": 0.4, "y": -0.2, "z": 0.3}, {"time": 1, "x": 0.9, "y": -0.3, "z": 1.4}]
    assert np.abs(seen_at(path_of(keys=keys, aim="subject"), (0, 0, 1))).max() < 1e-6
    poses = path_of(keys=keys, aim="path").world_from_camera
    velocity = np.gradient(poses[:, :3, 3], axis=0)
    assert ((poses[:, :3, 2] * velocity).sum(1) / np.linalg.norm(velocity, axis=1))[10:].min() > 0.99
    assert_allclose(poses[0], np.eye(4), atol=1e-12)


def test_constant_speed_evens_the_steps():
    keys = [{"time": 0, "easing": "smooth"}, {"time": 0.2, "x": 1}, {"time": 0.6, "x": 1}, {"time": 1, "x": 2}]
    assert_allclose(np.diff(path_of(keys=keys, constant_speed=True).relative_poses[:, 0, 3]), 0.05, atol=1e-3)


def test_shake_is_seeded_and_starts_on_the_picture():
    one, same, other = (path_of(shake={"amount": 1, "seed": seed}) for seed in (1, 1, 2))
    assert_allclose(one.world_from_camera, same.world_from_camera)
    assert_allclose(one.world_from_camera[0], np.eye(4))
    assert not np.allclose(one.world_from_camera, other.world_from_camera, atol=1e-3)
    assert 0.3 < one.turn < 3


@pytest.mark.parametrize("preset", PRESETS)
def test_a_chained_preset_starts_where_the_last_move_ended(preset):
    first = {"preset": "arc_left", "end": 0.5}
    alone, chained = (
        path_of(201, moves=moves).world_from_camera for moves in ([first], [first, {"preset": preset, "start": 0.5}])
    )
    assert_allclose(chained[:101], alone[:101], atol=1e-12)
    assert np.abs(np.diff(chained, axis=0)).max() < 0.03
    assert np.allclose(chained, alone) == (preset in ("static", "zoom_in", "zoom_out"))


def test_a_dolly_after_a_pan_goes_the_new_way():
    moves = [{"preset": "pan_right", "amount": 90, "end": 0.5}, {"preset": "dolly_in", "amount": 1, "start": 0.5}]
    assert_allclose(move(json.dumps({"version": 1, "moves": moves})).relative_poses[-1, :3, 3], [1, 0, 0], atol=1e-12)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no preset"),
        ("orbit_lft", "try orbit_left"),
        ("pan_left:far", "amount"),
        ("pan_left:nan", "amount"),
        ("zoom_out:1", "focal length of 0"),
        ('{"version": 1', "Invalid JSON"),
        ('{"keys": []}', "version"),
        ('{"version": 2}', "update the pack"),
        ('{"version": 1, "keys": [{"time": 0.5}, {"time": 0.5}]}', "times must rise"),
        ('{"version": 1, "keys": [{"time": 0, "yaw": 3}]}', "keys.0.yaw"),
        ('{"version": 1, "moves": [{"preset": "static", "start": 1}]}', "not after its start"),
    ],
)
def test_a_malformed_path_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        move(text)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.integers(16, 2000), st.integers(16, 2000), st.integers(2, 200))
def test_cropping_keeps_square_pixels_and_retiming_keeps_both_ends(width, height, frames):
    original = move("orbit_left:70+zoom_in", 640, 360, 16)
    fitted = original.trajectory(width, height, frames)
    assert_allclose(fitted.world_from_camera[[0, -1]], original.world_from_camera[[0, -1]], atol=1e-9)
    cover = max(width / 640, height / 360)
    assert_allclose(seen_at(fitted, (0.2, 0.1, 2))[-1], cover * seen_at(original, (0.2, 0.1, 2))[-1])
