"""The bundled model follows its camera. `benchmarks/demonstration.py` runs the same trials on more scenes."""

from dataclasses import replace

import numpy as np
import pytest
import skimage.data
import torch

from ccmdit_core.pipeline import Pipeline
from ccmdit_core.training.quality import psnr, turn_found
from ccmdit_core.training.trials import MOVES, PARALLAX, SIZE, TURNS, Trials, unseen_samples
from ccmdit_core.warp.guide import Guide
from ccmdit_core.warp.scene import WarpScene
from support.footage import move


@pytest.fixture(scope="module")
def trials():
    return Trials(Pipeline.load())


@pytest.fixture(scope="module")
def photographs():
    return [torch.from_numpy(load()) / 255 for load in (skimage.data.astronaut, skimage.data.chelsea)]


def mean_psnr(samples, make):
    return np.mean([sample.psnr(make(sample)) for sample in samples])


@pytest.fixture(scope="module")
def short(trials):
    return [(sample, trials.video(sample.frames[0], sample.camera)) for sample in unseen_samples(16)]


def test_the_adapter_beats_a_still_and_the_wrong_camera(trials, short):
    samples = [sample for sample, _ in short]
    others = iter([*samples[1:], samples[0]])
    adapter = np.mean([sample.psnr(video) for sample, video in short])
    assert adapter >= mean_psnr(samples, lambda sample: sample.frames[0]) + 7
    assert adapter >= mean_psnr(samples, lambda sample: trials.video(sample.frames[0], next(others).camera)) + 7


def test_the_camera_is_followed_at_17_frames_and_as_well_at_72(trials, short):
    errors = [sample.cam_mc(video) for sample, video in short]
    long = [sample.cam_mc(trials.video(sample.frames[0], sample.camera)) for sample in unseen_samples(6, 72)]
    assert np.mean(errors) <= 0.05
    assert np.mean(long) <= 1.15 * np.mean(errors[:6])  # the same six moves


def test_with_parallax_the_adapter_beats_a_flat_warp(trials):
    samples = list(unseen_samples(12, seed=9001, least_travel=PARALLAX))
    flat = mean_psnr(samples, lambda sample: sample.scene(with_depth=False).render()[0])
    assert mean_psnr(samples, lambda sample: trials.video(sample.frames[0], sample.camera)) > flat


@pytest.mark.parametrize("path", MOVES)
def test_photographs_move_as_the_camera_implies(trials, photographs, path):
    assert trials.flow_cosine(photographs, path) >= 0.95
    assert trials.flow_cosine([None], path) >= 0.8


def test_the_turn_is_read_from_the_frames_and_not_from_the_camera_asked(photographs):
    made, asked = (move(path, *SIZE) for path in ("pan_left:9+roll_left:12", "tilt_up:5"))
    found = turn_found(WarpScene(photographs[0], None, made).render()[0], asked)
    np.testing.assert_allclose(found.as_matrix(), made.relative_poses[-1, :3, :3], atol=0.003)


@pytest.mark.parametrize("path", TURNS)
def test_turns_come_close_to_the_angle_asked(trials, photographs, path):
    assert max(trials.turn_errors(photographs, path)) <= 0.15


def test_adapter_and_guide_together_follow_closely(trials):
    errors = [s.cam_mc(trials.video(s.frames[0], s.camera, Guide(s.scene()))) for s in unseen_samples(8)]
    assert np.mean(errors) <= 0.03


def test_fast_mode_gives_nearly_the_exact_video(trials, short):
    fast = [replace(trials, fast=True).video(sample.frames[0], sample.camera) for sample, _ in short[:4]]
    assert all(27 <= psnr(made, exact) < np.inf for made, (_, exact) in zip(fast, short, strict=False))
